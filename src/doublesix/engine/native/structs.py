"""Plain structures that Python and compiled code share.

A structure is declared as a class with annotated fields. At run time it is a NumPy record, which
compiled code gets as a pointer: there is no reference count to keep and nothing to allocate.
"""

import functools
from typing import Annotated, Any, Self, cast, get_args, get_origin, get_type_hints

import numpy as np
from numpy.typing import NDArray


class Struct:
    """Declare fields as `int`, `float`, a Struct, or `Annotated[Array, element type, length]`."""

    @classmethod
    def array(cls, length: int) -> "Array":
        """Return that many structures, filled with zeros."""
        return np.zeros(length, _layout(cast(type, cls)))

    @classmethod
    def new(cls, **fields: object) -> Self:
        """Return one structure, with zeros in the fields that are not given."""
        record = cls.array(1)[0]
        for name, value in fields.items():
            record[name] = value
        return cast(Self, record)


Array = NDArray[Any]


@functools.cache
def _layout(declared: Any) -> np.dtype[Any]:
    if get_origin(declared) is Annotated:
        _, element, length = get_args(declared)
        return np.dtype((element, length))
    if issubclass(declared, Struct):
        hints = get_type_hints(declared, include_extras=True)
        fields = [(name, _layout(hint)) for name, hint in hints.items()]
        return np.dtype((np.record, np.dtype(fields, align=True)))
    return np.dtype({int: np.int64, float: np.float64}[declared])
