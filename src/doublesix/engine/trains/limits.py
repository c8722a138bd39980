"""The house rules that this kernel implements."""

from collections.abc import Container, Mapping

from doublesix.engine.scoring.limits import ANY_COUNT, EITHER, SCORED

IMPLEMENTED: Mapping[str, Container[object]] = {
    **SCORED,
    "players": range(9),
    "highest": range(13),
    "hand": ANY_COUNT,
    "redeal_doubles": ANY_COUNT,
    "opening": ("centre",),
    "draw": ("none", "one", "one-then-lay", "until-able"),
    "reserve": ANY_COUNT,
    "hand_limit": ANY_COUNT,
    # Crosswise doubles without trains make a line, which the line kernels take first.
    "doubles": ("cover", "crosswise", "foot"),
    "trains": EITHER,
    "first_turn": ("one", "run"),
    "arms": (4, 6),
    # These change nothing in a round that nobody leads, and in which no ends are counted.
    "pick": EITHER,
    "faces": ("dots", "pictures"),
    "direction": ("clockwise", "anticlockwise"),
    "no_double": ("redeal", "heaviest"),
    "next_lead": ("as-opening", "rotate", "winner", "winning-side"),
    "count_by": ("fives", "fives-and-threes"),
    "first_count": ANY_COUNT,
}
"""The values of each, spelled out so that one added to the rules is not taken on trust."""
