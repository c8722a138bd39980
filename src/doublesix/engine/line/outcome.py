"""What a finished round means for the game."""

import math

from doublesix.engine.line.limits import NO_LIMIT
from doublesix.engine.line.scoring import share_of_win
from doublesix.engine.line.state import PackedRules, State
from doublesix.engine.native.compiler import compiled

_STEEPNESS = 2.4


@compiled
def chance_to_win(rules: PackedRules, state: State, side: int, stride: float) -> float:
    """Estimate a side's chance to win the game after a settled round, between equal players.

    Points come in lumps of about `stride`. The square root of the lumps that a side still needs is
    uncertain by the same amount wherever it stands, so the odds follow the gap between the roots.
    """
    is_won = rules.target == NO_LIMIT
    for each in range(rules.sides):
        is_won |= state.points[each] >= state.needs[each]
    if is_won:
        return share_of_win(rules, state, side)

    own = math.sqrt((state.needs[side] - state.points[side]) / stride + 0.5)
    odds_against = 0.0
    for each in range(rules.sides):
        if each != side:
            other = math.sqrt((state.needs[each] - state.points[each]) / stride + 0.5)
            odds_against += math.exp(_STEEPNESS * (own - other))
    return 1 / (1 + odds_against)
