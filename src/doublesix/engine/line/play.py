"""The course of a round: what is legal, and what each move does."""

from doublesix.engine.line.moves import DRAW, ON_DOUBLE, PASS, lay_of, tile_of
from doublesix.engine.line.state import PackedRules, State
from doublesix.engine.line.table import extend, points_for_count, tallied
from doublesix.engine.line.tiles import FITTING, HIGH, LOW, TILES
from doublesix.engine.native import bits
from doublesix.engine.native.compiler import compiled, inlined
from doublesix.engine.native.structs import Array

# Each tile can go on two numbers, and on each of those against the double or elsewhere.
MOST_MOVES = 4 * len(TILES)


@inlined
def next_seat(rules: PackedRules, seat: int) -> int:
    """Return the seat that moves after this one."""
    return seat + 1 if seat + 1 < rules.players else 0


@inlined
def take(state: State) -> int:
    """Take the next tile off the pile."""
    state.pile -= 1
    return state.deck[state.pile & 63]  # type: ignore[no-any-return]


@inlined
def put(rules: PackedRules, state: State, lay: int) -> None:
    """Put a tile on the table, whoever's it was."""
    extend(rules, state.table, lay)
    state.fitting = FITTING[state.table.numbers & 1023]


@inlined
def end_turn(rules: PackedRules, state: State) -> None:
    """Hand the turn to the next seat. Alone, this is a pass."""
    state.turn = next_seat(rules, state.turn)
    state.has_drawn = 0


@inlined
def lay_tile(rules: PackedRules, state: State, lay: int) -> None:
    """Lay a tile from the mover's hand, and score its count."""
    seat = state.turn & 7
    side = seat & rules.side_mask
    hand = state.hands[seat] & ~(1 << tile_of(lay))
    state.hands[seat] = hand
    state.winners = (hand == 0) << side
    put(rules, state, lay)
    if rules.count_ends:
        state.points[side] += points_for_count(rules, state.table)
        if state.points[side] >= state.needs[side]:
            state.winners = 1 << side
            state.reached_target = 1
    end_turn(rules, state)


@inlined
def draw_tile(state: State) -> None:
    """Move the next tile of the pile into the mover's hand."""
    state.hands[state.turn & 7] |= 1 << take(state)
    state.has_drawn = 1


@compiled
def play(rules: PackedRules, state: State, move: int) -> None:
    """Make a legal move."""
    if move == DRAW:
        draw_tile(state)
    elif move == PASS:
        end_turn(rules, state)
    else:
        lay_tile(rules, state, move)


@inlined
def playable(state: State) -> int:
    """Return the mover's tiles that fit."""
    return state.hands[state.turn & 7] & state.fitting  # type: ignore[no-any-return]


@inlined
def may_keep(rules: PackedRules, state: State) -> int:
    """Tell whether the mover has drawn its one tile, and so may pass whatever it holds."""
    return rules.draws_one & state.has_drawn


@inlined
def _has_room(rules: PackedRules, state: State, seat: int) -> bool:
    return state.pile > rules.reserve and bits.count(state.hands[seat & 7]) < rules.hand_limit


@inlined
def must_draw(rules: PackedRules, state: State) -> bool:
    """Tell whether a mover with no tile that fits draws, rather than passes."""
    return _has_room(rules, state, state.turn) and not may_keep(rules, state)


@inlined
def is_blocked(rules: PackedRules, state: State) -> bool:
    """Tell whether no hand holds a tile that fits and no seat may draw."""
    can_move = False
    for seat in range(rules.players):
        can_move |= state.hands[seat] & state.fitting != 0
        can_move |= _has_room(rules, state, seat)
    return not can_move


@compiled
def list_moves(rules: PackedRules, state: State, moves: Array) -> int:
    """Write the legal moves that differ, and return how many: none once the round is over."""
    if state.winners:
        return 0
    tiles = playable(state)
    if not tiles:
        moves[0] = DRAW if must_draw(rules, state) else PASS
        return 0 if is_blocked(rules, state) else 1

    size = 0
    while tiles:
        tile = bits.highest(tiles)
        tiles ^= 1 << tile
        size = _list_lays(state, tile, HIGH[tile], moves, size)
        if LOW[tile] != HIGH[tile] and state.table.places:
            size = _list_lays(state, tile, LOW[tile], moves, size)
    moves[size] = PASS
    return size + may_keep(rules, state)


@inlined
def _list_lays(state: State, tile: int, number: int, moves: Array, size: int) -> int:
    # Each lay is written first and counted only if legal: that costs less than a branch.
    on_double = tallied(state.table.on_doubles, number)
    moves[size] = lay_of(tile, number)
    size += (tallied(state.table.places, number) > on_double) | (state.table.places == 0)
    moves[size] = lay_of(tile, number) | ON_DOUBLE
    return size + (on_double > 0)
