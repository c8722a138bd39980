"""Checking the arguments of the engine's public functions."""

import operator
from typing import SupportsIndex


def whole_number(name: str, value: SupportsIndex) -> int:
    """Return an argument as a Python int, or raise a TypeError that names it."""
    try:
        return operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {value!r:.40}") from None
