"""Who won a finished round, and what it is worth."""

from doublesix.engine.native import bits, tilesets
from doublesix.engine.native.compiler import compiled, inlined
from doublesix.engine.native.tilesets import Tiles, TileSetTable
from doublesix.engine.scoring.limits import NO_LIMIT
from doublesix.engine.scoring.moves import BLANK_DOUBLE, goes_over
from doublesix.engine.scoring.terms import (
    ALL,
    CLOSER_OR_NEXT,
    DIFFERENCE,
    FEWEST_TILES,
    LOWEST_HAND,
    NO_SCORING,
    OWN,
    ROUNDS,
    Standing,
    Terms,
)
from doublesix.engine.search.deck import ALL_TILES, mask_of

_PIP_BITS = TileSetTable(mask_of(t for t in ALL_TILES if t.pips >> bit & 1) for bit in range(5))


@inlined
def pips_in(tiles: Tiles) -> int:
    """Add up the pips in a set of tiles, one binary digit at a time."""
    total = 0
    for bit in range(5):
        total += tilesets.count(tiles & _PIP_BITS[bit]) << bit
    return total


@compiled
def settle(rules: Terms, state: Standing) -> None:
    """Score the hands of a round that is over. It is blocked unless `winners` has been set."""
    if rules.scoring == OWN:
        _charge(rules, state)
        return
    scoring = rules.scoring
    if not state.winners:
        state.winners, scoring = _block_winners(rules, state), rules.block_scoring
    if bits.count(state.winners) == 1 and not state.reached_target:
        side = bits.lowest(state.winners)
        state.points[side] += _award(rules, state, side, scoring)
        if not goes_over(rules, state, side, state.round_bonus):
            state.points[side] += state.round_bonus


@inlined
def _tiles_of_side(rules: Terms, state: Standing, side: int) -> Tiles:
    tiles: Tiles = state.hands[side & 7]
    while side + rules.sides < rules.players:
        side += rules.sides
        tiles |= state.hands[side & 7]
    return tiles


@inlined
def _rounded(rules: Terms, points: int) -> int:
    return points if rules.round_to == 1 else (points + rules.slack) // 5 * 5


@inlined
def _charge(rules: Terms, state: Standing) -> None:
    least, lightest = NO_LIMIT, 0
    for side in range(rules.sides):
        tiles = _tiles_of_side(rules, state, side)
        owed = pips_in(tiles) + rules.blank_double * tilesets.has(tiles, BLANK_DOUBLE)
        charge = state.points[side] = _rounded(rules, owed)
        lightest = lightest * (charge >= least) | (charge <= least) << side
        least = min(least, charge)
    state.winners = state.winners or lightest


@inlined
def _block_winners(rules: Terms, state: Standing) -> int:
    if rules.blocked == CLOSER_OR_NEXT:
        closer = state.closer & 7
        after = closer + 1 if closer + 1 < rules.players else 0
        is_lighter = pips_in(state.hands[after]) < pips_in(state.hands[closer])
        return 1 << ((after if is_lighter else closer) & rules.side_mask)

    by_hand = rules.blocked == LOWEST_HAND
    by_tiles = rules.blocked == FEWEST_TILES
    least, winners = NO_LIMIT, 0
    for seat in range(rules.players if by_hand else rules.sides):
        tiles = state.hands[seat] if by_hand else _tiles_of_side(rules, state, seat)
        weight = tilesets.count(tiles) if by_tiles else pips_in(tiles)
        winners *= weight >= least
        winners |= (weight <= least) << (seat & rules.side_mask)
        least = min(least, weight)
    return winners if by_tiles or bits.count(winners) == 1 else 0


@inlined
def _award(rules: Terms, state: Standing, side: int, scoring: int) -> int:
    if scoring == NO_SCORING:
        return 0
    if scoring == ROUNDS:
        return 1
    held = state.hands[0]
    for seat in range(1, rules.players):
        held |= state.hands[seat & 7]
    award = pips_in(held)
    own = pips_in(_tiles_of_side(rules, state, side))
    if scoring == DIFFERENCE:
        award = max(0, award - 2 * own)
    elif scoring != ALL:
        award -= own
    return _rounded(rules, award)


@inlined
def share_of_win(rules: Terms, state: Standing, side: int) -> float:
    """Return a side's share of a settled round's win. If nobody won, all share alike."""
    if not state.winners:
        return 1 / rules.sides
    return (state.winners >> side & 1) / bits.count(state.winners)


@compiled
def value_for(rules: Terms, state: Standing, side: int) -> float:
    """Return a side's points minus the others', or its share of the win if there are no points.

    Where points are charges, it is the others' mean charge minus the side's own.
    """
    if not rules.scores_points:
        return share_of_win(rules, state, side)
    own: int = state.points[side]
    others = -own
    for each in range(rules.sides):
        others += state.points[each]
    return others / (rules.sides - 1) - own if rules.scoring == OWN else float(own - others)
