"""All that one device may know of a table.

A snapshot is built up from a spectator's View and the hands that the device may see. It is never
a whole state with the secrets taken out.
"""

from collections.abc import Mapping, Sequence
from itertools import filterfalse
from typing import Any

from pydantic_core import to_json

from doublesix import bots
from doublesix.layout import Layout
from doublesix.rules import DRAW, PASS, Hand, View
from doublesix.server import describe, play
from doublesix.server.attendance import Attendance
from doublesix.server.describe import Json
from doublesix.server.startup.address import Address
from doublesix.server.state import TableState
from doublesix.server.viewer import Sight, Viewer


class Snapshots:
    """The snapshots of one moment. What is public is worked out once, for all of them."""

    def __init__(
        self, state: TableState, layout: Layout, present: Attendance, address: Address
    ) -> None:
        self._state, self._present = state, present
        deal = state.deal
        self._round = deal.round if deal else None
        self._hands = self._round.hands if self._round else deal.hands if deal else None
        view = self._round.view(None) if self._round else None
        self._laid = set(view.table.tiles if view else ())
        self._seats = _seats(state, view, present, self._hands)
        self._public = {
            **_game(state),
            **describe.round_(state.rules, view, self._hands),
            "invitation": _invitation(state, present, address),
            "face_down": describe.face_down(state.rules, deal),
            "table": describe.geometry(layout),
            "shuffles": describe.shuffles(state),
        }
        self._public_text: str | None = None

    def of(self, viewer: Viewer) -> Json:
        return self._public | self._private(viewer)

    def message(self, viewer: Viewer) -> str:
        """The message that carries `of(viewer)`. Most of its text is the same for everyone."""
        self._public_text = self._public_text or _members(self._public)
        members = f"{self._public_text},{_members(self._private(viewer))}"
        return f'{{"type":"state","state":{{{members}}}}}'

    def face_up(self, device: str) -> Json:
        """A frame in the replay of a round that has ended."""
        own = self._state.seats_of(device)
        everyone = range(len(self._state.seats))
        snapshot = self._with_hands(device, Sight(own[0] if own else None), everyone)
        snapshot["can"] = dict.fromkeys(("pick", "draw", "pass", "take_back", "hint"), False)
        return self._public | snapshot

    def _private(self, viewer: Viewer) -> Json:
        state, device = self._state, viewer.device
        sight = viewer.sight(state)
        moving = state.stage == "playing" and sight.seat == state.turn
        moves = state.game.legal_moves() if moving else []
        snapshot = self._with_hands(device, sight, self._shown(device, sight))
        if moves:
            snapshot["choices"] = describe.choices(state.game.view(sight.seat), moves)
        snapshot["can"] = {
            "pick": state.stage == "picking" and state.turn in state.seats_of(device),
            "draw": DRAW in moves,
            "pass": PASS in moves,
            "take_back": play.may_take_back(state, device),
            "hint": moving and play.gives_hints(state),
        }
        return snapshot

    def _shown(self, device: str, sight: Sight) -> Sequence[int]:
        state = self._state
        is_open = state.options.open_hands and state.seats_of(device)
        if is_open or (state.deal and state.deal.finished):
            return range(len(state.seats))
        return () if sight.seat is None else (sight.seat,)

    def _with_hands(self, device: str, sight: Sight, shown: Sequence[int]) -> Json:
        state = self._state
        own = state.seats_of(device)
        hands = {seat: self._hands[seat] for seat in shown} if self._hands else {}
        seats = [
            seat | {"mine": index in own, "hand": _hand(hands, index)}
            for index, seat in enumerate(self._seats)
        ]
        seen = self._laid.union(*hands.values())
        return {
            "host": self._present.is_host(state, device),
            "seats": seats,
            "seat": sight.seat,
            "curtain": sight.curtain,
            "choices": [],
            "unseen": describe.names(filterfalse(seen.__contains__, state.rules.tiles)),
        }


def _members(values: Json) -> str:
    """A JSON object without its braces."""
    return to_json(values).decode()[1:-1]


def _hand(hands: Mapping[int, Hand], seat: int) -> list[str] | None:
    return describe.names(hands[seat]) if seat in hands else None


def _game(state: TableState) -> Json:
    game = state.game
    sheet = [round_.result.points for round_ in game.rounds if round_.result]
    shows_result = state.deal is not None and state.deal.stage == "round-over"
    return {
        "id": state.id,
        "version": state.version,
        "preset": state.preset,
        "rules": state.rules.to_dict(),
        "options": state.options,
        "stage": state.stage,
        "levels": bots.levels(state.rules),
        "turn": state.turn,
        "deal": state.deal_number,
        "round": len(sheet) + (not shows_result),
        "sheet": sheet,
        "winners": game.winners,
        "rematch": state.rematch,
    }


def _seats(
    state: TableState, view: View | None, present: Attendance, hands: Sequence[Hand] | None
) -> list[Json]:
    scores, playing = state.game.scores, state.status == "playing"
    passed_on = describe.passed_on(view) if view else {}
    return [
        {
            "kind": seat.kind,
            "level": seat.level,
            "name": seat.name,
            "side": state.rules.side(index),
            "tiles": len(hands[index]) if hands else 0,
            "score": scores[index],
            "passed_on": sorted(passed_on.get(index, ())),
            "away": seat.left or seat.device in present.away,
            "replaceable": playing and not seat.stand_in and seat.device in present.long_away,
            "stand_in": seat.stand_in,
            "ready": index in state.ready,
        }
        for index, seat in enumerate(state.seats)
    ]


def _invitation(state: TableState, present: Attendance, address: Address) -> dict[str, Any] | None:
    if state.code is None:
        return None
    return {
        "code": state.code,
        "url": address.invitation(state.code),
        "local_only": address.private,
        "spectators": sum(not state.seats_of(device) for device in present.here),
    }
