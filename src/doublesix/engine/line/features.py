"""What the policy is told about a position and a move.

A feature is a few small counts taken together. Each combination of their values has its own row of
weights. Only the mover's own hand and public facts are read.
"""

import math
from typing import Annotated

import numpy as np

from doublesix.engine.line.moves import PASS, number_of, tile_of
from doublesix.engine.line.play import next_seat
from doublesix.engine.line.position import Position
from doublesix.engine.line.state import PackedRules, Table
from doublesix.engine.line.table import extend, points_for_count, tallied
from doublesix.engine.line.tiles import (
    DOUBLES,
    FITTING,
    NUMBERS,
    PIPS,
    SUIT,
    TILES,
    numbers_in,
    pips_in,
)
from doublesix.engine.native.bits import count
from doublesix.engine.native.compiler import compiled, inlined, local_copy
from doublesix.engine.native.structs import Array, Struct
from doublesix.engine.search.deck import mask_of

Feature = tuple[int, int, int, int, int]
_declared: list[int] = []


def _feature(first: int, second: int = 1, third: int = 1, fourth: int = 1) -> Feature:
    """Reserve rows for counts with so many values each. Larger counts share the last value."""
    start = sum(_declared)
    _declared.append(first * second * third * fourth)
    return start, first, second, third, fourth


SUIT_HELD = _feature(NUMBERS, 4, 7, 2)
HAND_SIZES = _feature(10, 10)
PILE = _feature(15)
OTHER_HAND_SIZES = _feature(7, 7)
KEEP = _feature(6, 6)
LAY = _feature(NUMBERS, NUMBERS)
COVERED, EXPOSED = [
    (_feature(4, 7, 3, 3), _feature(4, 2, 3, 2), _feature(3, 3, 3, 3)) for _ in range(2)
]
ENDS = _feature(3, 4, 6, 6)
RIVAL_STUCK = _feature(9, 5, 4)
RIVAL_THREATS = _feature(7, 7, 3)
VARIETY = _feature(8, 4, 8)
WAY_OUT = _feature(4, 5, 7)
DEAD_WEIGHT = _feature(14, 4)
BLOCK = _feature(17, 6)
OTHERS_STUCK = _feature(6, 6, 3)
SCORE = _feature(8)
COUNT = _feature(36)
RIVAL_SCORES = _feature(9, 7)
OWN_SCORES = _feature(4, 7)
ROWS = sum(_declared)


def _odds_of_no_fit(possible: int, fitting: int, held: int) -> int:
    """Return, in eighths, how likely a hand drawn from the possible tiles is to have no fit."""
    held = min(held, possible)
    if fitting == 0 or fitting > possible:
        return 8
    chance = math.comb(possible - fitting, held) / math.comb(possible, held)
    return min(7, math.ceil(8 * math.sqrt(chance) - 0.5))


_STUCK = np.array(
    [[[_odds_of_no_fit(p, f, h) for h in range(8)] for f in range(16)] for p in range(56)], np.int8
)

# The tiles that, laid on a number, put an end that counts so much (modulo five) in its place.
_ADDING = np.array(
    [
        [
            mask_of(t for t in TILES if n in t and (t.pips - n * (not t.is_double)) % 5 == rest)
            for rest in range(5)
        ]
        for n in range(NUMBERS)
    ],
    np.int64,
)


class Rows(Struct):
    """The rows of weights that describe something."""

    size: int
    items: Annotated[Array, np.uint16, 32]


class Outlook(Struct):
    """The mover's picture of the others. The rival is the seat that moves next."""

    hand: int
    unseen: int
    rival: int
    rival_tiles: int  # that the rival may hold
    rival_size: int
    rival_pips: int  # as many as a hand of that size holds on average
    second: int  # the seat after the rival: the partner, where there are teams
    previous: int


@inlined
def _note(rows: Rows, feature: Feature, a: int, b: int, c: int, d: int) -> None:
    start, first, second, third, fourth = feature
    row = min(a, first - 1) * second + min(b, second - 1)
    row = (row * third + min(c, third - 1)) * fourth + min(d, fourth - 1)
    rows.items[rows.size & 31] = start + row
    rows.size += 1


@inlined
def _stuck(possible: int, fitting: int, held: int) -> int:
    odds = _STUCK[count(possible), min(count(possible & fitting), 15), min(held, 7) & 7]
    return np.int64(odds)  # type: ignore[return-value]


@inlined
def describe_position(rules: PackedRules, position: Position, outlook: Outlook, rows: Rows) -> None:
    """Fill in the mover's outlook, and the rows that all of its moves share."""
    state = position.state
    hand = outlook.hand = state.hands[state.turn & 7]
    unseen = outlook.unseen = position.off_table & ~hand
    rival = outlook.rival = next_seat(rules, state.turn) & 7
    outlook.second = next_seat(rules, rival)
    outlook.previous = (state.turn or rules.players) - 1
    possible = outlook.rival_tiles = unseen & ~position.lacks[rival]
    size = outlook.rival_size = count(state.hands[rival])
    outlook.rival_pips = int(pips_in(possible) * size / max(count(possible), size))

    rows.size = 0
    for number in range(rules.numbers):
        suit = SUIT[number]
        is_open = state.table.numbers >> number & 1
        _note(rows, SUIT_HELD, number, count(hand & suit), count(unseen & suit), is_open)
    _note(rows, HAND_SIZES, count(hand) - 1, size - 1, 0, 0)
    _note(rows, PILE, max(0, state.pile - rules.reserve), 0, 0, 0)
    if rules.players > 2:
        second, previous = state.hands[outlook.second], state.hands[outlook.previous]
        _note(rows, OTHER_HAND_SIZES, count(second) - 1, count(previous) - 1, 0, 0)


@inlined
def describe_move(
    rules: PackedRules, position: Position, outlook: Outlook, move: int, rows: Rows
) -> None:
    """Fill in the rows of one move, mostly from how things stand after it."""
    rows.size = 0
    if move == PASS:
        _note(rows, KEEP, count(outlook.hand) - 1, outlook.rival_size - 1, 0, 0)
        return
    table = local_copy(position.state.table)
    extend(rules, table, move)
    hand = outlook.hand & ~(1 << tile_of(move))
    covered = number_of(move)
    exposed = PIPS[tile_of(move)] - covered

    _note(rows, LAY, covered, exposed, 0, 0)
    _describe_number(rules, position, outlook, table, hand, covered, COVERED, rows)
    _describe_number(rules, position, outlook, table, hand, exposed, EXPOSED, rows)
    _describe_ends(outlook, table, hand, exposed, rows)
    _describe_hand(outlook, table, hand, rows)
    if rules.players > 2:
        _describe_others(position, outlook, table, rows)
    if rules.count_ends:
        _describe_count(rules, outlook, table, hand, rows)


@inlined
def _describe_number(
    rules: PackedRules,
    position: Position,
    outlook: Outlook,
    table: Table,
    hand: int,
    number: int,
    features: tuple[Feature, Feature, Feature],
    rows: Rows,
) -> None:
    """Who holds this number, and who has shown a liking for it."""
    holders, rival_past, others_past = features
    suit = SUIT[number & 15]
    own = count(hand & suit)
    double = count(hand & suit & DOUBLES) + 2 * count(outlook.unseen & suit & DOUBLES)
    places = tallied(table.places, number)
    _note(rows, holders, own, count(outlook.rival_tiles & suit), places, double)

    rival = outlook.rival & 7
    laid = count(position.laid[rival] & suit)
    lacked = min(1, count(position.lacks[rival] & outlook.unseen & suit))
    _note(rows, rival_past, laid, position.exposed[rival] >> number & 1, own, lacked)
    if rules.players > 2:
        second = _liking(position, outlook.second, number)
        previous = _liking(position, outlook.previous, number)
        _note(rows, others_past, second, previous, own, count(outlook.unseen & suit) >> 1)


@inlined
def _liking(position: Position, seat: int, number: int) -> int:
    """Return 0 if the seat lacks the number, 2 if it has left it open, and otherwise 1."""
    may_hold = SUIT[number & 15] & ~position.lacks[seat & 7] != 0
    return may_hold * (1 + (position.exposed[seat & 7] >> number & 1))  # type: ignore[no-any-return]


@inlined
def _describe_ends(outlook: Outlook, table: Table, hand: int, exposed: int, rows: Rows) -> None:
    """Who can lay next, and on what."""
    fitting = FITTING[table.numbers & 1023]
    new_end = SUIT[exposed & 15]
    old_ends = FITTING[table.numbers & ~(1 << exposed) & 1023]
    rival = outlook.rival_tiles
    own_old, own_new = count(hand & old_ends), count(hand & new_end)
    _note(rows, ENDS, own_old, own_new, count(rival & old_ends), count(rival & new_end))

    stuck = _stuck(rival, fitting, outlook.rival_size)
    _note(rows, RIVAL_STUCK, stuck, outlook.rival_size - 1, count(hand & fitting), 0)

    own_numbers = numbers_in(hand)
    strange = FITTING[~(own_numbers | table.numbers) & 1023]
    threats = count(rival & fitting & strange)
    harmless = count(rival & fitting) - threats
    _note(rows, RIVAL_THREATS, threats, harmless, count(own_numbers & table.numbers), 0)


@inlined
def _describe_hand(outlook: Outlook, table: Table, hand: int, rows: Rows) -> None:
    """How easily the rest of the hand goes out, and what it costs if it does not."""
    fitting = FITTING[table.numbers & 1023]
    size = count(hand)
    _note(rows, VARIETY, count(numbers_in(hand)), count(hand & DOUBLES), size, 0)

    waiting = hand & ~fitting
    stranded = waiting & ~FITTING[numbers_in(hand & fitting) & 1023]
    _note(rows, WAY_OUT, count(stranded), count(waiting), size, 0)
    _note(rows, DEAD_WEIGHT, (pips_in(waiting) + 2) // 3, outlook.rival_size - 1, 0, 0)

    lighter_by = max(0, outlook.rival_pips - pips_in(hand) + 25) // 3
    _note(rows, BLOCK, lighter_by, count(outlook.unseen & fitting), 0, 0)


@inlined
def _describe_others(position: Position, outlook: Outlook, table: Table, rows: Rows) -> None:
    """How likely the seats beyond the rival are to have no match."""
    fitting = FITTING[table.numbers & 1023]
    hands, unseen = position.state.hands, outlook.unseen
    second, previous = outlook.second & 7, outlook.previous & 7
    second_stuck = _stuck(unseen & ~position.lacks[second], fitting, count(hands[second]))
    previous_stuck = _stuck(unseen & ~position.lacks[previous], fitting, count(hands[previous]))
    size = count(hands[second]) - 1
    _note(rows, OTHERS_STUCK, second_stuck * 5 >> 3, previous_stuck * 5 >> 3, size, 0)


@compiled
def _scoring_tiles(rules: PackedRules, table: Table) -> int:
    """Return the tiles that would make the count a multiple of five."""
    tiles = 0
    for number in range(rules.numbers):
        on_double = tallied(table.on_doubles, number)
        is_last_side = (on_double == 1) & ~(table.opened >> number)
        at_end = _ADDING[number, (number - table.count) % 5]
        at_double = _ADDING[number, (2 * number * is_last_side - table.count) % 5]
        tiles |= at_end * (tallied(table.places, number) > on_double)
        tiles |= at_double * (on_double > 0)
    return tiles


@inlined
def _describe_count(
    rules: PackedRules, outlook: Outlook, table: Table, hand: int, rows: Rows
) -> None:
    """What the lay scores, and what it lets the next lay score."""
    scoring = _scoring_tiles(rules, table)
    fives = table.count // 5
    _note(rows, SCORE, points_for_count(rules, table) // 5, 0, 0, 0)
    _note(rows, COUNT, table.count, 0, 0, 0)
    _note(rows, RIVAL_SCORES, _stuck(outlook.rival_tiles, scoring, outlook.rival_size), fives, 0, 0)
    _note(rows, OWN_SCORES, count(hand & scoring), fives, 0, 0)
