"""Tiles as bits.

A mask of tiles has one bit for each tile, and a mask of numbers has one for each number.
"""

from collections.abc import Iterable

import numpy as np

from doublesix.engine.line.limits import HIGHEST
from doublesix.engine.native import bits
from doublesix.engine.native.compiler import inlined
from doublesix.engine.search.deck import ALL_TILES, mask_of

NUMBERS = HIGHEST + 1
TILES = tuple(tile for tile in ALL_TILES if tile.high <= HIGHEST)


def _unions(masks: Iterable[int]) -> list[int]:
    """Return the union of each choice among `masks`, indexed by the choice's own mask."""
    unions = [0]
    for mask in masks:
        unions += [union | mask for union in unions]
    return unions


HIGH = np.array([tile.high for tile in TILES], np.int64)
LOW = np.array([tile.low for tile in TILES], np.int64)
PIPS = HIGH + LOW
DOUBLES = mask_of(tile for tile in TILES if tile.is_double)

# The tiles that show a number, and those that show any in a mask of numbers.
SUIT = np.array([mask_of(t for t in TILES if number in t) for number in range(NUMBERS)], np.int64)
FITTING = np.array(_unions(SUIT.tolist()), np.int64)

_PIP_BITS = tuple(mask_of(t for t in TILES if t.pips >> bit & 1) for bit in range(5))

_CHUNK = 11
_SHOWN = [1 << tile.high | 1 << tile.low for tile in TILES]
_SHOWN_BY_CHUNK = np.array(
    [_unions(_SHOWN[start : start + _CHUNK]) for start in range(0, len(TILES), _CHUNK)], np.int16
)


@inlined
def pips_in(tiles: int) -> int:
    """Add up the pips in a mask of tiles, one binary digit at a time."""
    total = 0
    for bit in range(5):
        total += bits.count(tiles & _PIP_BITS[bit]) << bit
    return total


@inlined
def numbers_in(tiles: int) -> int:
    """Return the mask of the numbers that these tiles show."""
    numbers = 0
    for chunk in range(5):
        numbers |= _SHOWN_BY_CHUNK[chunk, (tiles >> chunk * _CHUNK) & ((1 << _CHUNK) - 1)]
    return numbers
