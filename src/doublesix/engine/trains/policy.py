"""A quick way to choose a move, and playing a round out with it.

A network here has no hidden layer: it is the weight of each feature, for each phase of a round.
Without one, the weights are those of a player who follows rules of thumb.
"""

from typing import Annotated

import numpy as np

from doublesix.engine.native.chance import Chance
from doublesix.engine.native.compiler import compiled, inlined
from doublesix.engine.native.structs import Array, Struct
from doublesix.engine.scoring.settling import settle
from doublesix.engine.search.layers import WIDTH
from doublesix.engine.trains.features import Sight, WithFeet, WithTrains, describe, look
from doublesix.engine.trains.moves import PASS
from doublesix.engine.trains.play import MOST_MOVES, list_moves
from doublesix.engine.trains.position import Position, advance
from doublesix.engine.trains.state import PackedRules

_THUMB_WITH_FEET = {
    WithFeet.CHARGE: 10,
    WithFeet.DOUBLE: 14,
    WithFeet.NO_TOE: -6,
    WithFeet.ONE_TOE: -3,
    WithFeet.VARIETY: 4,
    WithFeet.FITTING: 2,
    WithFeet.DOUBLES_FIT: 4,
    WithFeet.DOUBLES_CHARGE: 5,
    WithFeet.BLANK_FITS: 25,
}
_THUMB_WITH_TRAINS = {
    WithTrains.CHARGE: 10,
    WithTrains.PLANNED: 24,
    WithTrains.PLANNED_CHARGE: 16,
    WithTrains.MARKED: -40,
    WithTrains.DOUBLE: 6,
    WithTrains.SPARE_COVERS: 24,
    WithTrains.UNCOVERED: -40,
}
THUMB = np.zeros((2, WIDTH), np.float32)
"""The rules of thumb as weights: first for feet, then for trains."""
THUMB[0, list(_THUMB_WITH_FEET)] = list(_THUMB_WITH_FEET.values())
THUMB[1, list(_THUMB_WITH_TRAINS)] = list(_THUMB_WITH_TRAINS.values())

# The search judges the others' choices on the scale of a share of the win. This takes a move that
# is 8 pips worse to be a third as likely: trusting the policy more leaves few deals that count.
WORTH_OF_PIP = 0.008
_KEEPING = -1e4


class Options(Struct):
    """Room for the moves of one turn and for weighing them."""

    size: int
    sight: Sight
    features: Annotated[Array, np.float32, WIDTH]
    moves: Annotated[Array, np.int64, MOST_MOVES]
    worths: Annotated[Array, np.float64, MOST_MOVES]


@inlined
def _worth(rules: PackedRules, network: Array, phase: int, features: Array) -> float:
    total = 0.0
    for unit in range(WIDTH):
        weight = network[phase].units[unit] if len(network) else THUMB[rules.trains, unit]
        total += weight * features[unit]
    return total


@compiled
def weigh(rules: PackedRules, network: Array, position: Position, options: Options) -> int:
    """Fill in the worth of each listed move, and return the best. That is never a pass."""
    phase = look(rules, position, options.sight)
    best, best_worth = 0, -np.inf
    for index in range(options.size):
        move, worth = options.moves[index], _KEEPING
        if move != PASS:
            describe(rules, position, options.sight, move, options.features)
            worth = _worth(rules, network, phase, options.features)
        options.worths[index] = WORTH_OF_PIP * worth
        best = move if worth > best_worth else best
        best_worth = max(worth, best_worth)
    return best


@compiled
def play_out(
    rules: PackedRules, network: Array, position: Position, options: Options, _: Chance
) -> None:
    """Finish and settle the round."""
    while True:
        options.size = list_moves(rules, position.state, options.moves)
        if options.size == 0:
            break
        move = options.moves[0]
        if options.size > 1:
            move = weigh(rules, network, position, options)
        advance(rules, position, move)
    settle(rules, position.state)
