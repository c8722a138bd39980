"""The named games. Each states only how it differs from the defaults of `Rules`."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

PRESETS: Mapping[str, Mapping[str, object]] = MappingProxyType(
    {
        "picture": {
            "hand": 5,
            "faces": "pictures",
            "opening": "from-pile",
            "draw": "one",
            "doubles": "lengthwise",
            "blocked": "fewest-tiles",
            "scoring": "none",
            "target": None,
        },
        "classic": {
            "hand": 5,
            "pick": True,
            "opening": "highest-double",
            "draw": "until-able",
            "hand_limit": 10,
            "doubles": "branching",
        },
        "block": {
            "next_lead": "rotate",
        },
        "draw": {
            "next_lead": "rotate",
            "draw": "until-able",
        },
        "fives": {
            "next_lead": "winner",
            "draw": "until-able",
            "doubles": "spinner",
            "count_ends": True,
            "scoring": "opponents",
            "round_to": 5,
            "target": 150,
        },
        "partners": {
            "players": 4,
            "teams": True,
            "hand": 7,
            "opening": "highest-double",
            "next_lead": "rotate",
            "scoring": "opponents",
        },
    }
)

UNNAMED = "house-rules"
"""The name of a game that was given none, and is not plainly one of the presets."""


def preset_values(name: str, overrides: Mapping[str, Any]) -> dict[str, Any]:
    """A preset's values under `overrides`, with those that follow from the others unless given."""
    values: dict[str, Any] = {**PRESETS[name], **overrides}
    values.setdefault("hand", 7 if values.get("players", 2) == 2 else 5)
    return values
