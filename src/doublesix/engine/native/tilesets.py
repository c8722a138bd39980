"""Sets of tiles in compiled code: a bit for each tile, in one word or in two.

A set is a value, as an integer is. It has `&`, `|`, `^`, `~`, `==` and `!=`, is true unless it is
empty, and can be a structure's field or the element of one. It does not mix with integers.

Constants and tables are two words wide. A small set of dominoes is the start of a larger one, so
where one word meets two the result is one word, and the same source serves both widths.
"""

# mypy: disable-error-code="empty-body"

from doublesix.engine.native import bits
from doublesix.engine.native.compiler import inlined, instruction
from doublesix.engine.native.structs import Tiles, TileSet, TileSetTable

__all__ = ["NONE", "TileSet", "TileSetTable", "Tiles"]

NONE: Tiles = TileSet(0)


@instruction
def low_word(tiles: Tiles) -> int:
    """Return the mask of tiles 0 to 63."""


@instruction
def high_word(tiles: Tiles) -> int:
    """Return the mask of the tiles from 64 on, which is 0 in a set of one word."""


@instruction
def is_wide(tiles: Tiles) -> bool:
    """Tell whether a set has two words. The compiler knows, and drops the other branch."""


@instruction
def of_words(like: Tiles, low: int, high: int) -> Tiles:
    """Return the set of these words that is as wide as another."""


@inlined
def only(like: Tiles, tile: int) -> Tiles:
    """Return the set of one tile that is as wide as another."""
    bit = 1 << (tile & 63)
    is_high = is_wide(like) and tile >= 64
    return of_words(like, 0 if is_high else bit, bit if is_high else 0)


@inlined
def plus(tiles: Tiles, tile: int) -> Tiles:
    """Return a set with this tile in it."""
    return tiles | only(tiles, tile)


@inlined
def minus(tiles: Tiles, tile: int) -> Tiles:
    """Return a set without this tile."""
    return tiles & ~only(tiles, tile)


@inlined
def has(tiles: Tiles, tile: int) -> bool:
    """Tell whether a tile is in a set."""
    return bool(tiles & only(tiles, tile))


@inlined
def count(tiles: Tiles) -> int:
    """Return how many tiles a set has."""
    return bits.count(low_word(tiles)) + bits.count(high_word(tiles))


@inlined
def lowest(tiles: Tiles) -> int:
    """Return the first tile of a set that is not empty."""
    if is_wide(tiles) and not low_word(tiles):
        return 64 + bits.lowest(high_word(tiles))
    return bits.lowest(low_word(tiles))


@inlined
def highest(tiles: Tiles) -> int:
    """Return the last tile of a set that is not empty."""
    if high_word(tiles):
        return 64 + bits.highest(high_word(tiles))
    return bits.highest(low_word(tiles))


@inlined
def nth(tiles: Tiles, index: int) -> int:
    """Return a set's tile number `index`, counting from 0 at its first."""
    below = bits.count(low_word(tiles))
    is_high = is_wide(tiles) and index >= below
    word = high_word(tiles) if is_high else low_word(tiles)
    return 64 * is_high + bits.nth(word, index - below * is_high)


@inlined
def without_lowest(tiles: Tiles) -> Tiles:
    """Return a set without its first tile."""
    low, high = low_word(tiles), high_word(tiles)
    return of_words(tiles, low & low - 1, high if low else high & high - 1)
