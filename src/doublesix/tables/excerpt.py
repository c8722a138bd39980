"""One round of a stored table, found without replaying the rounds before it."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import replace

from doublesix.tables import entries
from doublesix.tables.errors import RefusedError
from doublesix.tables.saved import Entry
from doublesix.tables.state import TableState


def excerpt(table: str, stored: Sequence[Entry], number: int, guest: str | None) -> TableState:
    """The table as it is now, with only its last deal and round `number`, if that has ended.

    To anybody but a guest it is as if there were no such table. None stands for any device.
    """
    checkpoints = stored[: entries.count_checkpoints([text for _, text in stored])]
    state = entries.read_alone(table, *checkpoints[-1])
    for step in stored[len(checkpoints) :]:
        state = entries.read(state, table, *step)
    if guest is not None and guest not in state.guests:
        raise RefusedError("no-such-table")
    last = state.game.deals[-1:]
    if not 1 <= number <= state.game.rounds_played:
        return state
    at = bisect(checkpoints, number, key=lambda entry: entries.first_round(entry.text) or 0) - 1
    then = entries.read_alone(table, *checkpoints[at], number).game
    wanted = [deal for deal in then.deals if deal.number == number and deal not in last]
    return replace(state, game=replace(state.game, deals=[*wanted, *last]))
