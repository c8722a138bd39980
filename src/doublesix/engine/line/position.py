"""A state together with what an attentive player remembers of the play."""

from typing import Annotated

import numpy as np

from doublesix.engine.line.limits import SEATS
from doublesix.engine.line.moves import DRAW, number_of, tile_of
from doublesix.engine.line.play import play
from doublesix.engine.line.state import PackedRules, State
from doublesix.engine.line.tiles import PIPS
from doublesix.engine.native.compiler import compiled
from doublesix.engine.native.structs import Array, Struct


class Position(Struct):
    """The memory here is public, and rough: it guides the policy, and never the sampling."""

    state: State
    off_table: int  # the tiles in the hands and the pile
    lacks: Annotated[Array, np.int64, SEATS]  # tiles that the seat seems not to hold
    laid: Annotated[Array, np.int64, SEATS]
    exposed: Annotated[Array, np.int16, SEATS]  # numbers that the seat's lays left open


@compiled
def clear_memory(rules: PackedRules, position: Position) -> None:
    """Clear the memory for a round that has just been dealt."""
    state = position.state
    off_table = 0
    for slot in range(state.pile):
        off_table |= 1 << state.deck[slot]
    for seat in range(rules.players):
        off_table |= state.hands[seat]
        position.lacks[seat] = position.laid[seat] = position.exposed[seat] = 0
    position.off_table = off_table


@compiled
def advance(rules: PackedRules, position: Position, move: int) -> None:
    """Make a move, and remember what it shows."""
    state = position.state
    seat = state.turn & 7
    if move > DRAW:
        tile = tile_of(move)
        position.off_table &= ~(1 << tile)
        position.laid[seat] |= 1 << tile
        position.exposed[seat] |= 1 << (PIPS[tile] - number_of(move))
    elif state.has_drawn:
        # The seat keeps a tile that it drew, which may show any number it lacked before.
        position.lacks[seat] = state.fitting
    else:
        position.lacks[seat] |= state.fitting
    play(rules, state, move)
