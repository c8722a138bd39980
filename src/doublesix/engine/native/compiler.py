"""The ways in which the engine's functions are compiled.

Numba compiles them on the machine that runs them. A browser has no Numba, and calls the
WebAssembly that Numba made of the same functions beforehand.
"""

# mypy: disable-error-code="empty-body"

import sys
from collections.abc import Callable
from typing import ParamSpec, TypeVar

if sys.platform == "emscripten":
    from doublesix.engine.native import webassembly as _backend
else:
    from doublesix.engine.native import jit as _backend

P = ParamSpec("P")
R = TypeVar("R")

compiled = _backend.compiled
entry_point = _backend.entry_point
instruction = _backend.instruction
has_fast_deposit = _backend.has_fast_deposit
prepare = _backend.prepare


def inlined(function: Callable[P, R]) -> Callable[P, R]:
    """Compile a function into each of its callers."""
    return compiled(function, forceinline=True)


@instruction
def overwrite(target: R, source: R) -> None:
    """Copy one structure over another. Numba's own assignment goes byte by byte."""


@instruction
def local_copy(source: R) -> R:
    """Copy a structure to the stack, where it can live in registers. Never return the copy."""
