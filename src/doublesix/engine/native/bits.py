"""Operations on bit masks.

LLVM turns `count`, `lowest` and `highest` into single instructions where the processor has them,
and into portable code where it does not. For `nth` we make that choice ourselves.
"""

# mypy: disable-error-code="empty-body"

from doublesix.engine.native.compiler import has_fast_deposit, inlined, instruction


@instruction
def count(mask: int) -> int:
    """Return how many bits are set."""


@instruction
def lowest(mask: int) -> int:
    """Return the index of the lowest set bit."""


@instruction
def leading_zeros(mask: int) -> int:
    """Return how many bits lie above the highest set bit."""


@instruction
def deposit(bits: int, mask: int) -> int:
    """Scatter the low bits of `bits` to the places that are set in the mask."""


@inlined
def highest(mask: int) -> int:
    """Return the index of the highest set bit."""
    return 63 - leading_zeros(mask)


@inlined
def _nth_by_deposit(mask: int, index: int) -> int:
    return lowest(deposit(1 << index, mask))


@inlined
def _nth_by_clearing(mask: int, index: int) -> int:
    for _ in range(index):
        mask &= mask - 1
    return lowest(mask)


HARDWARE = has_fast_deposit()

# The index of a mask's set bit number `index`, counting from 0 at the low end.
nth = _nth_by_deposit if HARDWARE else _nth_by_clearing
