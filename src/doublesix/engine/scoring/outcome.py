"""What a finished round means for the game."""

import math

import numpy as np

from doublesix.engine.native.compiler import compiled, inlined
from doublesix.engine.scoring.settling import share_of_win
from doublesix.engine.scoring.terms import OWN, Standing, Terms

_STEEPNESS = 2.4
# A logistic curve as steep as this is within a hundredth of the normal one.
_AS_NORMAL = 1.7

# Under a wipe, each side's wins are taken to come at random, one in each unit of time.
_LONGEST_STREAK, _MOMENTS, _MOMENT = 12, 32, 0.5


def _fewer_wins(wins: int, time: float) -> float:
    return math.exp(-time) * sum(time**won / math.factorial(won) for won in range(wins))


# The chance of fewer than so many wins, at the start and in the middle of each moment.
_SHORT_OF = np.array(
    [
        [_fewer_wins(wins, half * _MOMENT / 2) for half in range(2 * _MOMENTS + 1)]
        for wins in range(_LONGEST_STREAK + 1)
    ]
)


@compiled
def chance_to_win(rules: Terms, state: Standing, side: int, stride: float) -> float:
    """Estimate a side's chance to win the game after a settled round, between equal players.

    Points come in lumps of about `stride`, unless `set_pace` has given the state a measure of its
    own. It must have, for charges, for a fixed number of rounds and for an exact target.
    """
    if rules.winner_takes_game:
        return share_of_win(rules, state, side)
    stride = state.stride or stride
    least = most = _needs(state, 0)
    for each in range(1, rules.sides):
        least, most = min(least, _needs(state, each)), max(most, _needs(state, each))

    if rules.wipe and most < rules.target:
        return 1 / rules.sides
    if least <= 0 or state.rounds_left == 0:
        return _share_of_best(rules, state, side, most if rules.scoring == OWN else least)
    if rules.scoring == OWN:
        rounds = min(state.rounds_left, least / state.gain + 0.5)
        return _ahead_after(rules, state, side, rounds, stride)
    if state.gain and state.rounds_left * state.gain < least:
        return _ahead_after(rules, state, side, state.rounds_left, stride)
    if rules.wipe:
        return _first_to_a_streak(rules, state, side, stride)
    return _first_to_target(rules, state, side, stride)


@inlined
def _needs(state: Standing, side: int) -> int:
    return state.needs[side & 7] - state.points[side & 7]  # type: ignore[no-any-return]


@inlined
def _share_of_best(rules: Terms, state: Standing, side: int, best: int) -> float:
    sharing = 0
    for each in range(rules.sides):
        sharing += _needs(state, each) == best
    return (_needs(state, side) == best) / sharing


@inlined
def _ahead_after(rules: Terms, state: Standing, side: int, rounds: float, stride: float) -> float:
    """Each round to come moves the gap between two sides at random."""
    slope = _AS_NORMAL / math.sqrt(rounds * 2 * state.gain * stride)
    if rules.scoring == OWN:
        slope = -slope
    odds_against = 0.0
    for each in range(rules.sides):
        if each != side:
            odds_against += math.exp(slope * (_needs(state, side) - _needs(state, each)))
    return 1 / (1 + odds_against)


@inlined
def _first_to_target(rules: Terms, state: Standing, side: int, stride: float) -> float:
    """The odds follow the gap between the square roots of the lumps that the sides still need.

    Such a root is uncertain by the same amount wherever a side stands.
    """
    # An exact target keeps a side waiting for the right count, for about half a round.
    spare = 0.5 + rules.exact * state.gain / (2 * stride)
    own = math.sqrt(_needs(state, side) / stride + spare)
    odds_against = 0.0
    for each in range(rules.sides):
        if each != side:
            other = math.sqrt(_needs(state, each) / stride + spare)
            odds_against += math.exp(_STEEPNESS * (own - other))
    return 1 / (1 + odds_against)


@inlined
def _first_to_a_streak(rules: Terms, state: Standing, side: int, stride: float) -> float:
    """A side reaches the target before the next wipe, or else all start again alike."""
    own = anyone = 0.0
    for each in range(rules.sides):
        chance = _finishes_unwiped(rules, state, each, stride)
        own += chance * (each == side)
        anyone += chance
    return own + (1 - anyone) / rules.sides


@inlined
def _wins_needed(state: Standing, side: int, stride: float) -> int:
    return min(math.ceil(_needs(state, side) / stride), _LONGEST_STREAK)


@inlined
def _finishes_unwiped(rules: Terms, state: Standing, side: int, stride: float) -> float:
    """Add up the moments at which the side finishes first, while another has not yet scored."""
    wins, chance = _wins_needed(state, side, stride), 0.0
    for start in range(0, 2 * _MOMENTS, 2):
        all_short = all_scored = 1.0
        for each in range(rules.sides):
            if each != side:
                short = _SHORT_OF[_wins_needed(state, each, stride), start + 1]
                at_love = _SHORT_OF[1, start + 1] * (_needs(state, each) == rules.target)
                all_short *= short
                all_scored *= short - at_love
        finishes = _SHORT_OF[wins, start] - _SHORT_OF[wins, start + 2]
        chance += finishes * (all_short - all_scored)
    return chance
