"""Compiling with Numba, for this machine."""

import functools
import shutil
import threading
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar, cast

import numba
import numpy as np
from llvmlite import binding
from numba.extending import intrinsic

from doublesix.engine.native import cache, instructions
from doublesix.engine.native.set_types import with_sets

P = ParamSpec("P")
R = TypeVar("R")

# Without Numba's run-time library, code that would allocate fails to compile.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_config: Any = numba.config
_type_of: Any = numba.typeof

# Held while code is compiled or loaded, so that callers wait for that work and do not repeat it.
_loading = threading.RLock()

loaded: dict[tuple[Any, ...], Any] = {}
"""What Numba made of each entry point that has been called, by it and its kinds of argument."""


def compiled(function: Callable[P, R], **options: Any) -> Callable[P, R]:
    """Compile a function that only compiled code calls."""
    options |= {**_OPTIONS, "no_cpython_wrapper": True}
    dispatcher = numba.njit(**options)(function)
    compile_for = dispatcher.get_call_template

    # Numba would otherwise compile the function again for each constant that it is called with.
    def ignoring_constants(arguments: Any, keywords: Any) -> Any:
        return compile_for([getattr(each, "literal_type", each) for each in arguments], keywords)

    dispatcher.get_call_template = ignoring_constants
    return cast(Callable[P, R], dispatcher)


def entry_point(function: Callable[P, R]) -> Callable[P, R]:
    """Compile a function that Python calls. It is cached, and runs without the GIL."""

    @functools.wraps(function)
    def call(*arguments: Any) -> Any:
        # Numba's own choice of code by the arguments would not know a set of tiles.
        key = (function, *map(_kind_of, arguments))
        if key not in loaded:
            with _loading:
                if key not in loaded:
                    signature = tuple(with_sets(_type_of(each)) for each in arguments)
                    loaded[key] = _load(function, signature)
        return loaded[key].entry_point(*arguments)

    return cast(Callable[P, R], call)


def instruction(declared: Callable[P, R]) -> Callable[P, R]:
    """Give a function the body that `instructions` writes for its name, in LLVM's own terms."""
    return cast(Callable[P, R], intrinsic(getattr(instructions, declared.__name__)))


def prepare(call_entry_points: Callable[[str], None], kernel: str) -> None:
    """Load all that this function calls for one kernel.

    Compiling holds the interpreter's lock for seconds, so a child process does it first.
    """
    with _loading:
        cache.fill_in_child(call_entry_points, kernel)
        call_entry_points(kernel)


def has_fast_deposit() -> bool:
    """Tell whether code is compiled for a processor that scatters bits quickly."""
    if _config.CPU_NAME is not None or _config.CPU_FEATURES is not None:
        return False
    # AMD's processors before Zen 3 have the instruction, but take hundreds of cycles over it.
    if binding.get_host_cpu_name() in {"bdver4", "znver1", "znver2"}:
        return False
    return cache.processor_features().get("bmi2", False)


def _kind_of(argument: Any) -> tuple[Any, ...]:
    array = np.asarray(argument)
    return type(argument), array.dtype, array.ndim, array.flags.c_contiguous


def _load(function: Callable[..., Any], signature: tuple[Any, ...]) -> Any:
    new_dispatcher = numba.njit(nogil=True, **_OPTIONS)
    # Numba reads this setting when caching is enabled; other users of Numba keep their own.
    previous = _config.CACHE_DIR
    try:
        _config.CACHE_DIR = str(cache.claim())
        dispatcher = new_dispatcher(function)
        dispatcher.enable_caching()
        dispatcher.compile(signature)
    except Exception:
        # Whatever is wrong with the cache costs only time. Any other error will come again.
        shutil.rmtree(cache.folder(), ignore_errors=True)
        dispatcher = new_dispatcher(function)
        dispatcher.compile(signature)
    finally:
        _config.CACHE_DIR = previous
    return dispatcher.overloads[signature]
