"""Sets of tiles in compiled code, against Python's own integers."""

import random
from typing import Annotated

import numpy as np
import pytest

from doublesix.engine.native import tilesets
from doublesix.engine.native.compiler import entry_point, local_copy
from doublesix.engine.native.structs import NARROW, WIDE, Array, Struct, mask_in
from doublesix.engine.native.tilesets import NONE, Tiles, TileSet, TileSetTable

EVEN = TileSet(sum(1 << tile for tile in range(0, 91, 2)))
BELOW = TileSetTable((1 << tile) - 1 for tile in range(92))


class Sums(Struct):
    tile: int
    tiles: Tiles
    sets: Annotated[Array, Tiles, 6]
    numbers: Annotated[Array, np.int64, 8]


@entry_point
def work_out(sums, members):
    sums.tiles = NONE
    for member in members:
        sums.tiles = tilesets.plus(sums.tiles, member)
    tiles, tile = local_copy(sums).tiles, sums.tile
    gathered = NONE
    gathered |= tiles & EVEN
    sums.sets[0] = gathered
    sums.sets[1] = tiles | sums.sets[0] ^ tilesets.only(tiles, tile)
    sums.sets[2] = tiles & ~BELOW[tile]
    sums.sets[3] = tilesets.minus(tiles, tile)
    sums.sets[4] = BELOW[tile]
    sums.numbers[0] = tilesets.count(tiles)
    sums.numbers[1] = tilesets.has(tiles, tile)
    sums.numbers[2] = tilesets.lowest(tiles)
    sums.numbers[3] = tilesets.highest(tiles)
    sums.numbers[4] = tilesets.nth(tiles, tile % len(members))
    sums.numbers[5] = 1 if gathered else 0
    sums.numbers[6] = not gathered
    sums.numbers[7] = (gathered == tiles) + 2 * (sums.sets[3] != tiles)


@pytest.mark.parametrize(("words", "size"), [(NARROW, 55), (WIDE, 91)])
def test_sets_of_either_width_agree_with_integers(words, size):
    rng = random.Random(1)
    for _ in range(2000):
        members = sorted(rng.sample(range(size), rng.choice([1, 2, 5, 40, size])))
        tile, mask = rng.randrange(size), sum(1 << member for member in members)
        sums = Sums.new(words, tile=tile)
        work_out(sums, np.array(members))

        even, bit = mask & EVEN, 1 << tile
        assert mask_in(sums.tiles) == mask
        sets = [even, mask | even ^ bit, mask & -bit, mask & ~bit, bit - 1, 0]
        assert [mask_in(stored) for stored in sums.sets] == sets
        held, nth = tile in members, members[tile % len(members)]
        numbers = [len(members), held, members[0], members[-1], nth, bool(even), not even]
        assert sums.numbers.tolist() == [*numbers, (even == mask) + 2 * held]
