"""Plain structures that Python and compiled code share.

A structure is declared as a class with annotated fields. At run time it is a NumPy record, which
compiled code gets as a pointer: there is no reference count to keep and nothing to allocate.
"""

import functools
from collections.abc import Iterable
from typing import Annotated, Any, Self, cast, get_args, get_origin, get_type_hints

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

Tiles = Annotated[int, "a set of tiles"]
"""In compiled code, a value with the operations of `tilesets`."""

NARROW, WIDE = 1, 2
SET_FIELD = "words_of_set"


class TileSet(int):
    """A mask of up to 128 bits, which compiled code takes for a constant set of tiles."""


class TileSetTable:
    """Constant sets of tiles, which compiled code looks up by an index that it does not check."""

    def __init__(self, masks: Iterable[int]) -> None:
        self.masks = tuple(masks)

    def __getitem__(self, index: int) -> Tiles:
        return self.masks[index]


class Struct:
    """Declare fields as `int`, `float`, `Tiles`, a Struct or `Annotated[Array, element, length]`.

    Each set of tiles in a structure, at any depth, has as many `words` as the structure is given.
    """

    @classmethod
    def array(cls, length: int, words: int = WIDE) -> Array:
        """Return that many structures, filled with zeros."""
        return np.zeros(length, _layout(cast(type, cls), words))

    @classmethod
    def new(cls, words: int = WIDE, /, **fields: object) -> Self:
        """Return one structure, with zeros in the fields that are not given."""
        record = cls.array(1, words)[0]
        for name, value in fields.items():
            record[name] = value
        return cast(Self, record)


def mask_in(stored: Any) -> int:
    """Read, in Python, a set of tiles that is stored in a structure."""
    return int.from_bytes(stored.tobytes(), "little")


@functools.cache
def _layout(declared: Any, words: int) -> np.dtype[Any]:
    if declared == Tiles:
        return np.dtype([(SET_FIELD, np.int64, (words,))], align=True)
    if get_origin(declared) is Annotated:
        _, element, length = get_args(declared)
        return np.dtype((_layout(element, words), length))
    if issubclass(declared, Struct):
        hints = get_type_hints(declared, include_extras=True)
        fields = [(name, _layout(hint, words)) for name, hint in hints.items()]
        return np.dtype((np.record, np.dtype(fields, align=True)))
    return np.dtype({int: np.int64, float: np.float64}.get(declared, declared))
