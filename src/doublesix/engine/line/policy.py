"""Quick ways to choose a move, and playing a round out with one of them.

The learned policy is a network with one hidden layer. It adds up the rows that describe the
position and the move, and reads the move's worth from that sum.
"""

from typing import Annotated

import numpy as np

from doublesix.engine.line.dealing import heaviest
from doublesix.engine.line.features import describe_move, describe_position
from doublesix.engine.line.play import MOST_MOVES, list_moves, playable
from doublesix.engine.line.position import Position, advance
from doublesix.engine.line.random_play import anywhere
from doublesix.engine.line.rows import ROWS, Rows
from doublesix.engine.line.state import PackedRules
from doublesix.engine.native.chance import Chance, below
from doublesix.engine.native.compiler import compiled, inlined, local_copy
from doublesix.engine.native.structs import Array, Struct
from doublesix.engine.scoring.settling import settle
from doublesix.engine.search.layers import Layer, add_to, rectified_dot

# A network is an array of layers: a row for each feature's value, and then these two.
BIAS = ROWS
OUTPUT = ROWS + 1
LAYERS = ROWS + 2


class Options(Struct):
    """Room for the moves of one turn and for weighing them."""

    size: int
    rows: Rows
    moves: Annotated[Array, np.int64, MOST_MOVES]
    worths: Annotated[Array, np.float64, MOST_MOVES]


@inlined
def add_rows(total: Layer, network: Array, rows: Rows) -> None:
    """Add the network's weights in these rows to a total."""
    for index in range(rows.size):
        add_to(total, network[rows.items[index]])


@compiled
def weigh(rules: PackedRules, network: Array, position: Position, options: Options) -> int:
    """Fill in the worth of each listed move, and return the best of them."""
    outlook, rows = local_copy(position.outlook), local_copy(options.rows)
    describe_position(rules, position, outlook, rows)
    shared = local_copy(network[BIAS])
    add_rows(shared, network, rows)

    best, best_worth = 0, -np.inf
    for index in range(options.size):
        describe_move(rules, position, outlook, options.moves[index], rows)
        hidden = local_copy(shared)
        add_rows(hidden, network, rows)
        worth = options.worths[index] = rectified_dot(hidden, network[OUTPUT])
        best = options.moves[index] if worth > best_worth else best
        best_worth = max(worth, best_worth)
    return best


@compiled
def play_out(
    rules: PackedRules, network: Array, position: Position, options: Options, chance: Chance
) -> None:
    """Finish the round. Without a network, all lay doubles first and then the heaviest tile."""
    state = position.state
    while True:
        options.size = list_moves(rules, state, options.moves)
        if options.size == 0:
            break
        if options.size == 1:
            move = options.moves[0]
        elif len(network):
            move = weigh(rules, network, position, options)
        else:
            move = anywhere(rules, state, chance, heaviest(playable(state)), below(chance, 2))
        advance(rules, position, move)
    settle(rules, state)
