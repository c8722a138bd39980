"""Checks what a caller gives to start a round: the rules, hands, pile, scores and seats."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set
from functools import cache

from doublesix.rules.errors import DealError, NotationError, quote
from doublesix.rules.house import Rules
from doublesix.rules.scoring import Points
from doublesix.rules.tiles import Hand, Tile, as_hand, full_set

Tiles = Iterable[Tile | str | tuple[int, int]]


def read_deal(
    rules: Rules, hands: Iterable[Tiles], pile: Tiles, number: int
) -> tuple[tuple[Hand, ...], tuple[Tile, ...]]:
    """The hands and the pile as tiles, once they are shown to hold the whole set."""
    try:
        dealt = tuple(as_hand(read_tiles(hand)) for hand in hands)
        rest = read_tiles(pile)
    except NotationError as error:
        raise DealError(f"the deal is malformed: {error}") from None
    except TypeError:
        raise DealError("the hands and the pile must each be a list of tiles") from None
    if len(dealt) != rules.players:
        raise DealError(f"{rules.players} players need {rules.players} hands, not {len(dealt)}")
    for seat, hand in enumerate(dealt):
        if len(hand) != rules.hand:
            raise DealError(f"seat {seat} holds {len(hand)} tiles, not {rules.hand}")
    tiles, centre = sum(dealt, rest), rules.centre(number)
    if centre and centre in tiles:
        raise DealError(f"the {centre} is the centre of round {number}: leave it out of the deal")
    _check_whole_set(rules, (*tiles, centre) if centre else tiles)
    return dealt, rest


def read_scores(rules: Rules, scores: Iterable[int] | None) -> Points:
    """Each seat's score before the round."""
    if scores is None:
        return (0,) * rules.players
    is_in_seat_order = isinstance(scores, Iterable) and not isinstance(scores, Mapping | Set)
    before = tuple(scores) if is_in_seat_order else ()
    if len(before) != rules.players or not all(_is_count(score) for score in before):
        raise DealError(f"scores must be a list of {rules.players} whole numbers, none below 0")
    if rules.target is not None and max(before) >= rules.target:
        raise DealError(f"a score of {max(before)} has already reached the target {rules.target}")
    if any(before[seat] != before[side[0]] for side in rules.sides for seat in side):
        raise DealError("partners must have equal scores")
    return tuple(map(int, before))


def read_number(number: int) -> int:
    """A round's number in its game."""
    if not _is_count(number) or number < 1:
        raise DealError(f"a round's number must be a whole number from 1, not {quote(number)}")
    return int(number)


def check_rules(rules: object) -> None:
    """Raise TypeError unless these are Rules. The usual slip is a preset's name in their place."""
    if not isinstance(rules, Rules):
        raise TypeError(f'rules must be Rules, such as Rules.preset("block"), not {quote(rules)}')


def check_seat(rules: Rules, seat: object, role: str) -> None:
    """Raise DealError unless `seat` is one at this table."""
    if not _is_count(seat) or seat not in range(rules.players):
        raise DealError(f"{role} must be a seat from 0 to {rules.players - 1}, not {quote(seat)}")


def _is_count(value: object) -> bool:
    # `__index__` admits NumPy's integers, which a caller's scores often are.
    index = getattr(value, "__index__", None)
    return index is not None and not isinstance(value, bool) and index() >= 0


def read_tiles(tiles: Tiles) -> tuple[Tile, ...]:
    return tuple([tile if type(tile) is Tile else _read_tile(tile) for tile in tiles])


def _read_tile(tile: str | tuple[int, int]) -> Tile:
    if isinstance(tile, str):
        return Tile.parse(tile)
    if isinstance(tile, Sequence) and len(tile) == 2 and all(map(_is_count, tile)):
        return Tile(*map(int, tile))
    raise NotationError(f"{quote(tile)} is not a tile: write it like '6-3' or (6, 3)")


@cache
def _whole_set(highest: int) -> frozenset[Tile]:
    return frozenset(full_set(highest))


def _check_whole_set(rules: Rules, tiles: Sequence[Tile]) -> None:
    whole = _whole_set(rules.highest)
    if len(tiles) == len(whole) and whole == set(tiles):
        return
    for tile, copies in Counter(tiles).items():
        if tile not in whole:
            raise DealError(f"the {tile} is not in a double-{rules.highest} set")
        if copies > 1:
            raise DealError(f"the {tile} appears twice or more in the deal")
    missing = ", ".join(map(str, as_hand(whole.difference(tiles))))
    raise DealError(f"the deal is missing {missing}")
