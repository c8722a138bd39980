"""The engine's random numbers: SplitMix64, which gives the same stream on every machine."""

import hashlib

import numpy as np

from doublesix.engine.native.compiler import inlined
from doublesix.engine.native.structs import Array, Struct

_STEP = 0x9E3779B97F4A7C15 - (1 << 64)
_FIRST_MIX = np.uint64(0xBF58476D1CE4E5B9)
_SECOND_MIX = np.uint64(0x94D049BB133111EB)


class Chance(Struct):
    """A stream of random numbers."""

    counter: int


def seeded(*seeds: int) -> Chance:
    """Return a stream that is unrelated to that of any other seeds."""
    digest = hashlib.sha256(" ".join(map(str, seeds)).encode()).digest()
    return Chance.new(counter=int.from_bytes(digest[:8], "little", signed=True))


@inlined
def below(chance: Chance, limit: int) -> int:
    """Return a whole number from 0 up to `limit`, which is excluded and at most 2**31."""
    chance.counter += _STEP
    word = np.uint64(chance.counter)
    word = (word ^ (word >> np.uint64(30))) * _FIRST_MIX
    word = (word ^ (word >> np.uint64(27))) * _SECOND_MIX
    return (np.int64(word >> np.uint64(32)) * limit) >> 32  # type: ignore[return-value]


@inlined
def fraction(chance: Chance) -> float:
    """Return a number from 0 up to 1."""
    return below(chance, 1 << 30) / (1 << 30)


@inlined
def mix_top(chance: Chance, deck: Array, size: int) -> int:
    """Swap any of the first `size` tiles to the top of them, and return it: a shuffle's step."""
    other = np.uint64(below(chance, size))
    top = np.uint64(size - 1)
    tile: int = deck[other]
    deck[other] = deck[top]
    deck[top] = tile
    return tile
