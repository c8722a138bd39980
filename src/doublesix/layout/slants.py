"""Directions in steps of 15 degrees, as whole numbers, so that no machine rounds differently."""

UNIT = 4096
"""The length of a direction. A power of two, so that dividing by it is exact."""

STEP = 15
"""Degrees between two headings."""

HEADINGS = 360 // STEP
QUARTER = HEADINGS // 4

_COSINES = (4096, 3956, 3547, 2896, 2048, 1060, 0)
_FIRST_QUARTER = [(_COSINES[step], _COSINES[QUARTER - step]) for step in range(QUARTER)]
_FIRST_HALF = _FIRST_QUARTER + [(-y, x) for x, y in _FIRST_QUARTER]

DIRECTIONS = tuple(_FIRST_HALF + [(-x, -y) for x, y in _FIRST_HALF])
"""For each heading, which counts steps clockwise from +x, with y down."""


def reach_of(length: int, angle: int) -> tuple[float, float]:
    """How far across and down from its centre a piece reaches that is one wide."""
    dx, dy = map(abs, DIRECTIONS[angle // STEP])
    return (length * dx + dy) / (2 * UNIT), (length * dy + dx) / (2 * UNIT)
