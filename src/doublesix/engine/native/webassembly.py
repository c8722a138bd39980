"""Calling the engine where it is WebAssembly: under Pyodide, with no Numba.

The module is a shared library in Pyodide's own memory, so nothing is copied. A structure is passed
as its address, and an array as its address and its shape.
"""

import ctypes
import functools
import os
from collections.abc import Callable, Iterable
from typing import Any, ParamSpec, TypeVar, cast

import numpy as np

P = ParamSpec("P")
R = TypeVar("R")

_library: ctypes.CDLL | None = None


def load(path: str | os.PathLike[str]) -> None:
    """Link the compiled engine into this interpreter. Raises OSError if that cannot be done."""
    global _library
    _library = ctypes.CDLL(os.fspath(path))


def export_name(function: Callable[..., Any], layouts: Iterable[tuple[int, int]]) -> str:
    """Name an entry point by the item size and dimensions of each of its arguments.

    A module that was built for other structures then lacks the name, and cannot misread them.
    """
    arguments = (f"{size}x{dimensions}" for size, dimensions in layouts)
    return "_".join([*function.__module__.split("."), function.__name__, *arguments])


def entry_point(function: Callable[P, R]) -> Callable[P, R]:
    """Call a function's export. It takes structures and arrays, and returns a small integer."""

    @functools.wraps(function)
    def call(*arguments: Any) -> Any:
        if _library is None:
            raise RuntimeError("the engine is not loaded: call engine.use_webassembly first")
        arrays = [np.asarray(argument) for argument in arguments]
        if not all(array.flags.c_contiguous for array in arrays):
            raise ValueError(f"{function.__name__} takes only contiguous arrays")
        name = export_name(function, [(array.itemsize, array.ndim) for array in arrays])
        if not hasattr(_library, name):
            raise RuntimeError(f"the WebAssembly engine is of another version: it lacks {name}")
        words = [word for array in arrays for word in (array.ctypes.data, *array.shape)]
        return getattr(_library, name)(*words)

    return cast(Callable[P, R], call)


def compiled(function: Callable[P, R], **_: Any) -> Callable[P, R]:
    """Leave alone a function that only compiled code calls: the module has it inside."""
    return function


instruction = compiled


def prepare(call_entry_points: Callable[[str], None], kernel: str) -> None:
    """See that the module has all that this function calls for one kernel."""
    call_entry_points(kernel)


def has_fast_deposit() -> bool:
    """WebAssembly has no instruction that scatters bits."""
    return False
