"""The public moves of a round, in the form that compiled code reads."""

from collections.abc import Callable
from typing import Annotated

import numpy as np

from doublesix.engine.native.structs import Array, Struct
from doublesix.engine.search.deck import ALL_TILES, MOST_SEATS
from doublesix.rules import Move, View

# Between one lay or draw and the next, each seat passes at most once.
LONGEST = 2 * len(ALL_TILES) * (MOST_SEATS + 1)


class History(Struct):
    """The moves are in their kernel's codes."""

    leader: int  # the seat that moved first, even if only to pass the lead
    forced: int  # how many of the first moves the rules made
    length: int
    moves: Annotated[Array, np.int16, LONGEST]


def history_of(view: View, encode: Callable[[Move], int]) -> History:
    """Translate a view's history."""
    events = [event for event in view.history if event.seat is not None]
    leader = events[0].seat if events else view.leader
    history = History.new(leader=leader, length=len(events))
    history.forced = sum(event.forced for event in events)
    history.moves[: len(events)] = [encode(event.move) for event in events]
    return history
