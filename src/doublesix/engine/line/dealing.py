"""Mixing, dealing and opening a round."""

from doublesix.engine.line.limits import SEATS
from doublesix.engine.line.moves import lay_of
from doublesix.engine.line.play import lay_tile, put, take
from doublesix.engine.line.state import FREE, FROM_PILE, PackedRules, State
from doublesix.engine.line.tiles import DOUBLES, HIGH, PIPS, TILES
from doublesix.engine.native import bits
from doublesix.engine.native.chance import Chance, below, mix_top
from doublesix.engine.native.compiler import inlined


@inlined
def clear(rules: PackedRules, state: State) -> None:
    """Put every tile back in the pile. The deck's order and the sides' needs stay."""
    table = state.table
    table.places = table.numbers = table.on_doubles = 0
    table.spinners = table.opened = table.count = 0
    state.fitting = (1 << rules.tiles) - 1
    state.has_drawn = state.winners = state.reached_target = 0
    state.pile = rules.tiles
    for side in range(SEATS):
        state.points[side] = 0


@inlined
def heaviest(tiles: int) -> int:
    """Return the highest double, or else the tile with most pips and then the higher half."""
    if tiles & DOUBLES:
        return bits.highest(tiles & DOUBLES)
    best = 0
    while tiles:
        tile = bits.lowest(tiles)
        tiles &= tiles - 1
        best = max(best, PIPS[tile] << 6 | tile)
    return best & 63


@inlined
def _deal_hands(rules: PackedRules, state: State, chance: Chance) -> int:
    """Deal, shuffling only the tiles that are taken, and return all of those."""
    dealt, left = 0, rules.tiles
    for seat in range(rules.players):
        hand = 0
        for _ in range(rules.hand):
            hand |= 1 << mix_top(chance, state.deck, left)
            left -= 1
        state.hands[seat] = hand
        dealt |= hand
    state.pile = left
    return dealt


@inlined
def start_round(rules: PackedRules, state: State, chance: Chance, opening: int) -> None:
    """Deal from the deck and open the round. The pile is left unshuffled."""
    clear(rules, state)
    needs_double = opening != FREE and opening != FROM_PILE and rules.redeals
    while True:
        dealt = _deal_hands(rules, state, chance)
        if dealt & DOUBLES or not needs_double:
            break

    if opening == FREE:
        state.turn = below(chance, rules.players)
    elif opening == FROM_PILE:
        state.turn = 0
        mix_top(chance, state.deck, state.pile)
        tile = take(state)
        put(rules, state, lay_of(tile, HIGH[tile]))
    else:
        tile = heaviest(dealt)
        holder = 0
        for seat in range(rules.players):
            holder += seat * (state.hands[seat] >> tile & 1)
        state.turn = holder
        lay_tile(rules, state, lay_of(tile, HIGH[tile]))


def fresh_state(rules: PackedRules) -> State:
    """Return a state with the whole set in its deck, and no score on any side."""
    return State.new(deck=range(len(TILES) + 1), needs=rules.target)
