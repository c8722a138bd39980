"""The longest train that a hand can make. Plain Python, so that it needs no engine.

Tiles make one train if they hang together and every number shows on an even count of halves, but
for the two at its ends. So the search asks which few tiles to leave out, and not in which order to
lay the rest: a large hand has millions of orders, and leaves out only two or three tiles.
"""

from collections.abc import Iterable
from functools import lru_cache

from doublesix.rules import Hand, Tile, as_hand, pips

__all__ = ["longest_train"]

Plan = tuple[tuple[Tile, int], ...]

# More than all the pips of a set, so that pips only decide between trains of one length.
_HALF = 2_000
_MOST_STEPS = 1_500


def longest_train(hand: Iterable[Tile], start_number: int) -> Plan:
    """The most tiles of `hand` that follow from `start_number`, each with its touching number.

    Of trains that are equally long, it is one with the most pips. The work is bounded: should the
    bound be reached, the train is the best one found by then.

    >>> hand = [Tile(9, 4), Tile(9, 2), Tile(4, 4), Tile(4, 1), Tile(7, 6)]
    >>> [f"{number}-{tile.other(number)}" for tile, number in longest_train(hand, 2)]
    ['2-9', '9-4', '4-4', '4-1']
    """
    return _planned(as_hand(hand), start_number)


@lru_cache(maxsize=512)
def _planned(hand: Hand, start: int) -> Plan:
    search = _Search(start)
    search.trim(hand, None)
    return _in_order(search.best, start)


class _Search:
    """Leaves tiles out until the rest make one train, and keeps the best that it comes to."""

    def __init__(self, start: int) -> None:
        self.best: Hand = ()
        self._best_worth = 0
        self._start = start
        self._tried: set[tuple[Hand, int | None]] = set()

    def trim(self, tiles: Hand, end: int | None) -> None:
        """Try the trains among `tiles` that finish on `end`, or with None anywhere."""
        if len(self._tried) >= _MOST_STEPS and self.best:
            return
        tiles = _joined(tiles, self._start)
        if (tiles, end) in self._tried:
            return
        self._tried.add((tiles, end))
        worth = 2 * _HALF * len(tiles) + pips(tiles)
        unpaired = _unpaired(tiles, self._start)
        if len(unpaired) == 1:
            if worth > self._best_worth:
                self.best, self._best_worth = tiles, worth
            return
        # Each unpaired number but the last of the train loses a half that shows it.
        losing = unpaired - {max(unpaired) if end is None else end}
        if worth - sum(_HALF + number for number in losing) > self._best_worth:
            self._pair_up(tiles, end, unpaired)

    def _pair_up(self, tiles: Hand, end: int | None, unpaired: set[int]) -> None:
        """Take the unpaired number that has the fewest tiles: it ends the train, or loses one."""
        links = {
            number: [tile for tile in tiles if number in tile and not tile.is_double]
            for number in sorted(unpaired - {end})
        }
        number = min(links, key=lambda number: len(links[number]))
        if end is None:
            self.trim(tiles, number)
        # A light tile that pairs up two numbers at once is the likeliest to be left out.
        for link in sorted(links[number], key=lambda link: (not unpaired >= set(link), link.pips)):
            self.trim(tuple([tile for tile in tiles if tile != link]), end)


def _joined(tiles: Hand, start: int) -> Hand:
    """Those of `tiles` that some train from `start` could reach."""
    reached, before = 1 << start, 0
    while reached != before:
        before = reached
        for high, low in tiles:
            if reached & (halves := 1 << high | 1 << low):
                reached |= halves
    return tuple([tile for tile in tiles if reached >> tile[0] & 1])


def _unpaired(tiles: Hand, start: int) -> set[int]:
    """The numbers on an odd count of halves, with the end that the train starts from as one."""
    odd = 1 << start
    for high, low in tiles:
        odd ^= 1 << high ^ 1 << low
    return {number for number in range(odd.bit_length()) if odd >> number & 1}


def _in_order(tiles: Hand, start: int) -> Plan:
    """Lay out tiles that make one train, by Hierholzer's method. Doubles and heavy ones lead."""
    left = sorted(tiles, key=lambda tile: (tile.is_double, tile.pips), reverse=True)
    walked: list[tuple[Tile, int]] = []
    backwards: list[tuple[Tile, int]] = []
    number = start
    while left or walked:
        tile = next((tile for tile in left if number in tile), None)
        if tile is None:
            backwards.append(walked.pop())
            number = backwards[-1][1]
        else:
            left.remove(tile)
            walked.append((tile, number))
            number = tile.other(number)
    return tuple(reversed(backwards))
