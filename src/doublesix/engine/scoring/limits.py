"""The house rules that a kernel implements by scoring with this package."""

from collections.abc import Container, Mapping

NO_LIMIT = 1 << 40

EITHER = (False, True)
ANY_COUNT = range(NO_LIMIT)

SCORED: Mapping[str, Container[object]] = {
    "teams": EITHER,
    "blocked": ("fewest-tiles", "lowest-total", "lowest-hand", "closer-or-next"),
    "scoring": ("none", "difference", "opponents", "all", "own", "rounds"),
    "block_scoring": ("same", "difference", "opponents", "all"),
    "blank_double": ANY_COUNT,
    "round_to": (1, 5),
    "rounding": ("nearest", "up"),
    "out_bonus": ANY_COUNT,
    "blank_bonus": ANY_COUNT,
    "round_bonus": ANY_COUNT,
    "all_pass_bonus": ANY_COUNT,
    "lead_pass_bonus": ANY_COUNT,
    "target": ANY_COUNT,
    "exact": EITHER,
    "wipe": EITHER,
    "rounds": ANY_COUNT,
}
