"""Rules of thumb: what a lay is worth on a line, with trains and with feet, in pips shed."""

from math import comb

from doublesix.bots.outlook import Outlook, pips_matter, total_of
from doublesix.bots.planning import longest_train
from doublesix.rules import Hand, Rules, Table, Tile, View, charge

_DOUBLE = 4
_FITTING_TILE = 2
_OPPONENT_SHUT_OUT = 6
# How often a last tile that would earn a bonus still can when its turn comes, as one in so many.
_ODDS_OF_LAST_TILE = 4
_LONG_SUIT = 4

_SPARE_TILE = 12
_PLANNED_PIP = 0.2
_MARKER = 40
_EXTRA_LAY = 6
_FORCED_DRAW = 35

_FOOT = 8
_TOE_HELD = 3
_KNOWN_NUMBER = 2


def worth_on_a_line(view: View, lay: Outlook) -> float:
    opponents = len(lay.shut_out) - partners_shut_out(view, lay)
    worth = _FITTING_TILE * lay.fitting + _OPPONENT_SHUT_OUT * opponents
    worth += _DOUBLE * lay.tile.is_double + _weight(view.rules, lay.tile)
    return worth + _hope_of_last_tile(view.rules, lay) + _hope_of_lead(view, lay)


def worth_with_trains(view: View, lay: Outlook) -> float:
    """How little the hand is left to fear, once any double is covered as well as it can be."""
    rules, seat = view.rules, view.turn
    if not lay.owes:
        return _standing(view, lay.table, lay.hand)
    covers = [move for move in lay.table.lays_for(lay.hand) if move.anchor == lay.tile]
    standings = [
        _standing(view, lay.table.lay(rules, cover, seat), _without(lay.hand, cover.tile))
        for cover in covers
    ]
    if standings:
        return max(standings) + _EXTRA_LAY
    return _standing(view, lay.table, lay.hand) - _FORCED_DRAW


def worth_with_feet(view: View, lay: Outlook) -> float:
    """Shed what is charged most, lay the feet that it can fill, and keep a tile for any number."""
    worth = _weight(view.rules, lay.tile) + _KNOWN_NUMBER * variety(lay.hand)
    if lay.tile.is_double:
        return worth + _FOOT + _TOE_HELD * held(lay.hand, lay.tile.high)
    # An end is opened for the doubles in the hand, which fit nowhere else.
    ends = lay.table.numbers
    waiting = [tile for tile in lay.hand if tile.is_double and tile.high in ends]
    worth += sum(_weight(view.rules, tile) + _FOOT for tile in waiting) // 2
    return worth + sum(not ends.isdisjoint(tile) for tile in lay.hand)


def is_poor_to_lead(hand: Hand, lays: list[Outlook]) -> bool:
    """Whether a hand has no lead that scores, no long suit, and no double with a tile to follow."""
    if any(lay.wins or lay.points for lay in lays):
        return False
    has_long_suit = any(held(hand, half) >= _LONG_SUIT for tile in hand for half in tile)
    return not has_long_suit and not any(lay.tile.is_double and lay.fitting for lay in lays)


def partners_shut_out(view: View, lay: Outlook) -> int:
    side = view.rules.side
    return sum(side(seat) == side(view.turn) for seat in lay.shut_out)


def own_train(table: Table, seat: int, hand: Hand) -> list[Tile]:
    """The longest train that `hand` can add to the seat's own."""
    end = next(place for place in table.places if place.train == seat)
    return [tile for tile, _ in longest_train(hand, end.number)]


def held(tiles: Hand, number: int) -> int:
    return sum(number in tile for tile in tiles)


def variety(hand: Hand) -> int:
    return len({number for tile in hand for number in tile})


def _weight(rules: Rules, tile: Tile) -> int:
    return charge(rules, (tile,)) if pips_matter(rules) else 0


def _without(hand: Hand, laid: Tile | None) -> Hand:
    return tuple(tile for tile in hand if tile != laid)


def _standing(view: View, table: Table, hand: Hand) -> float:
    """Less than 0 by the tiles that have no place in the seat's train, and by its marker."""
    planned = own_train(table, view.turn, hand)
    fear = float(_MARKER * (view.turn in table.markers and bool(hand)))
    for tile in hand:
        weight = _weight(view.rules, tile)
        fear += _PLANNED_PIP * weight if tile in planned else _SPARE_TILE + weight
    return -fear


def _hope_of_last_tile(rules: Rules, lay: Outlook) -> float:
    """What it is worth to be left with one tile that would earn a bonus on these ends."""
    if len(lay.hand) != 1 or not lay.fitting:
        return 0
    (last,) = lay.hand
    bonus = rules.blank_bonus * (last.pips == 0)
    if not last.is_double and lay.table.numbers == set(last):
        bonus += rules.both_ends_bonus
    return bonus / _ODDS_OF_LAST_TILE


def _hope_of_lead(view: View, lay: Outlook) -> float:
    """The bonus for a pass on this lead, times the chance that the next hand has no match."""
    rules = view.rules
    bonus = rules.lead_pass_bonus * (1 if lay.tile.is_double else 2)
    is_too_near = rules.target is not None and total_of(view, view.turn) + bonus >= rules.target
    if not bonus or lay.place is not None or is_too_near:
        return 0
    unseen = view.unseen
    useless = sum(lay.table.numbers.isdisjoint(tile) for tile in unseen)
    return bonus * comb(useless, rules.hand) / comb(len(unseen), rules.hand)
