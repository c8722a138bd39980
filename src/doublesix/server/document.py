"""A table as the store keeps it: one JSON document, and a summary for lists of games."""

import json
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_json

from doublesix import records
from doublesix.rules import DominoError
from doublesix.server.errors import RefusedError
from doublesix.server.state import TableState
from doublesix.server.store import Listing, Row

FORMAT = 1

_STATE = TypeAdapter(TableState)


def to_row(state: TableState) -> Row:
    # The record is spliced in as text, because each deal keeps its own once written.
    around = _STATE.dump_json(state, exclude={"game"}).decode()[1:-1]
    game = records.dumps(state.game, unfinished=True)
    return Row(
        id=state.id,
        version=state.version,
        status=state.status,
        code=state.code if state.unfinished else None,
        summary=to_json(_summary(state)).decode(),
        document=f'{{"format":{FORMAT},{around},"game":{game}}}',
    )


def from_row(row: Row) -> TableState:
    """The table in a row, with its whole game replayed and checked."""
    try:
        fields = json.loads(row.document)
        is_newer = fields["format"] > FORMAT
        fields |= {"id": row.id, "version": row.version}
        state = None if is_newer else _STATE.validate_python(fields)
    except (ValueError, TypeError, KeyError, RecursionError):
        # The cause may name hidden tiles, so it is neither sent nor logged.
        raise RefusedError("damaged") from None
    if state is None:
        raise RefusedError("newer-format")
    if not _is_coherent(state):
        raise RefusedError("damaged")
    return state


def summary_for(listing: Listing, device: str, damaged: bool = False) -> dict[str, Any]:
    """One entry of a device's list of games."""
    entry = {"id": listing.id, "updated": listing.updated, "status": listing.status}
    try:
        summary: dict[str, Any] = json.loads(listing.summary)
        for seat in summary["seats"]:
            holder, left = seat.pop("device"), seat.pop("left")
            seat["mine"] = holder == device if summary["shared"] else holder is not None
            if seat["mine"] and left:
                entry["status"] = "abandoned"
    except (ValueError, TypeError, KeyError, AttributeError):
        summary, damaged = _UNKNOWN, True
    return summary | entry | ({"status": "damaged"} if damaged else {})


_UNKNOWN: dict[str, Any] = {
    "preset": "classic",
    "seats": [],
    "teams": False,
    "target": None,
    "winners": [],
    "rounds": 0,
    "shared": False,
    "lesson": False,
}


def _summary(state: TableState) -> dict[str, Any]:
    game = state.game
    seats = [
        {
            "name": seat.name,
            "level": seat.level,
            "score": score,
            "device": seat.device,
            "left": seat.left,
        }
        for seat, score in zip(state.seats, game.scores, strict=True)
    ]
    return {
        "preset": state.preset,
        "seats": seats,
        "teams": game.rules.teams,
        "target": game.rules.target,
        "winners": game.winners,
        "rounds": len(game.rounds),
        "shared": state.shared,
        "lesson": state.options.lesson,
    }


def _is_coherent(state: TableState) -> bool:
    players = state.rules.players
    if state.mixing:
        try:
            state.game.mix(state.mixing.shuffle)
        except DominoError:
            return False
    return len(state.seats) == players and state.stage != "new"
