"""The house rules that this kernel implements."""

from collections.abc import Container, Mapping

# A hand is one 64-bit word, with room for double-nine's 55 tiles but not double-twelve's 91.
HIGHEST = 9
SEATS = 8
NO_LIMIT = 1 << 40

_EITHER = (False, True)
_ANY_COUNT = range(NO_LIMIT)

IMPLEMENTED: Mapping[str, Container[object]] = {
    "players": range(SEATS + 1),
    "teams": _EITHER,
    "highest": range(HIGHEST + 1),
    "hand": _ANY_COUNT,
    "opening": ("from-pile", "highest-double", "free"),
    "no_double": ("redeal", "heaviest"),
    "draw": ("none", "one", "until-able"),
    "reserve": _ANY_COUNT,
    "hand_limit": _ANY_COUNT,
    "doubles": ("lengthwise", "crosswise", "spinner", "all-spinners", "branching"),
    "count_ends": _EITHER,
    "blocked": ("fewest-tiles", "lowest-total", "lowest-hand"),
    "scoring": ("none", "difference", "opponents", "all"),
    "round_to": (1, 5),
    "target": _ANY_COUNT,
    # These change nothing in a round whose leader is known.
    "pick": _EITHER,
    "faces": ("dots", "pictures"),
    "next_lead": ("as-opening", "rotate", "winner"),
}
"""The values of each, spelled out so that one added to the rules is not taken on trust."""
