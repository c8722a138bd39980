"""Who won a finished round, and what it is worth."""

from doublesix.engine.line.limits import NO_LIMIT
from doublesix.engine.line.state import (
    ALL,
    DIFFERENCE,
    FEWEST_TILES,
    LOWEST_HAND,
    NO_SCORING,
    PackedRules,
    State,
)
from doublesix.engine.line.tiles import pips_in
from doublesix.engine.native import bits
from doublesix.engine.native.compiler import compiled, inlined


@compiled
def settle(rules: PackedRules, state: State) -> None:
    """Name the winners of a round that is over, and add the award for the hands to the points."""
    if not state.winners:
        state.winners = _block_winners(rules, state)
    if bits.count(state.winners) == 1 and not state.reached_target:
        side = bits.lowest(state.winners)
        state.points[side] += _award(rules, state, side)


@inlined
def _tiles_of_side(rules: PackedRules, state: State, side: int) -> int:
    tiles = 0
    while side < rules.players:
        tiles |= state.hands[side]
        side += rules.sides
    return tiles


@inlined
def _block_winners(rules: PackedRules, state: State) -> int:
    by_hand = rules.blocked == LOWEST_HAND
    by_tiles = rules.blocked == FEWEST_TILES
    least, winners = NO_LIMIT, 0
    for seat in range(rules.players if by_hand else rules.sides):
        tiles = state.hands[seat] if by_hand else _tiles_of_side(rules, state, seat)
        weight = bits.count(tiles) if by_tiles else pips_in(tiles)
        winners *= weight >= least
        winners |= (weight <= least) << (seat & rules.side_mask)
        least = min(least, weight)
    return winners if by_tiles or bits.count(winners) == 1 else 0


@inlined
def _award(rules: PackedRules, state: State, side: int) -> int:
    if rules.scoring == NO_SCORING:
        return 0
    held = 0
    for seat in range(rules.players):
        held |= state.hands[seat]
    award = pips_in(held)
    own = pips_in(_tiles_of_side(rules, state, side))
    if rules.scoring == DIFFERENCE:
        award = max(0, award - 2 * own)
    elif rules.scoring != ALL:
        award -= own
    return award if rules.round_to == 1 else (award + 2) // 5 * 5


@inlined
def share_of_win(rules: PackedRules, state: State, side: int) -> float:
    """Return a side's share of a settled round's win. If nobody won, all share alike."""
    if not state.winners:
        return 1 / rules.sides
    return (state.winners >> side & 1) / bits.count(state.winners)


@compiled
def value_for(rules: PackedRules, state: State, side: int) -> float:
    """Return a side's points minus the others', or its share of the win if there are no points."""
    if not rules.scores_points:
        return share_of_win(rules, state, side)
    total = 0
    for each in range(rules.sides):
        total += state.points[each]
    return float(2 * state.points[side] - total)
