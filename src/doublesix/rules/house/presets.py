"""The named games. Each states only how it differs from the defaults of `Rules`."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from doublesix.rules.tiles import full_set

_PARTNERS = {
    "players": 4,
    "teams": True,
    "hand": 7,
    "opening": "highest-double",
    "next_lead": "rotate",
    "scoring": "opponents",
}
_FROM_A_CENTRE = {
    "players": 4,
    "opening": "centre",
    "next_lead": "rotate",
    "draw": "one-then-lay",
    "scoring": "own",
    "target": None,
}
_CARIBBEAN = _PARTNERS | {"direction": "anticlockwise"}
_JAMAICAN = _CARIBBEAN | {
    "next_lead": "winning-side",
    "blocked": "lowest-hand",
    "scoring": "rounds",
    "key_bonus": 1,
    "wipe": True,
    "target": 6,
}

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
        "partners": _PARTNERS,
        "mexican-train": {
            **_FROM_A_CENTRE,
            "highest": 12,
            "trains": True,
            "doubles": "cover",
        },
        "chicken-foot": {
            **_FROM_A_CENTRE,
            "highest": 9,
            "doubles": "foot",
            "blank_double": 50,
        },
        "fives-and-threes": {
            "next_lead": "rotate",
            "count_ends": True,
            "count_by": "fives-and-threes",
            "scoring": "none",
            "out_bonus": 1,
            "exact": True,
            "target": 61,
        },
        "jamaican": _JAMAICAN,
        "cut-throat": {
            **_JAMAICAN,
            "teams": False,
            "next_lead": "winner",
        },
        "puerto-rican": {
            **_CARIBBEAN,
            "next_lead": "winner",
            "scoring": "all",
            "round_bonus": 100,
            "both_ends_bonus": 100,
            "blank_bonus": 100,
            "target": 500,
        },
        "dominican": {
            **_CARIBBEAN,
            "next_lead": "winner",
            "blocked": "closer-or-next",
            "scoring": "all",
            "both_ends_bonus": 25,
            "all_pass_bonus": 25,
            "lead_pass_bonus": 25,
            "target": 200,
        },
        "cuban": {
            **_CARIBBEAN,
            "highest": 9,
            "hand": 10,
            "opening": "free",
            "next_lead": "winning-side",
            "blocked": "lowest-hand",
        },
    }
)

UNNAMED = "house-rules"
"""The name of a game that was given none, and is not plainly one of the presets."""

FOLLOWED = ("players", "highest")
"""The house rules from which a preset's `hand` and `rounds` follow, unless they are given."""

# By the number of players.
_CENTRE_HANDS = {
    "mexican-train": {2: 15, 3: 15, 4: 15, 5: 12, 6: 12, 7: 10, 8: 10},
    "chicken-foot": {2: 7, 3: 7, 4: 7, 5: 7, 6: 7, 7: 5, 8: 5},
}
_LEAST_PILE_SHARE = 10


def preset_values(name: str, overrides: Mapping[str, Any]) -> dict[str, Any]:
    """A preset's values under `overrides`, with those that follow from the others unless given."""
    values: dict[str, Any] = {**PRESETS[name], **overrides}
    players = values.get("players", 2)
    if name not in _CENTRE_HANDS:
        return {"hand": 7 if players == 2 else 5} | values
    highest = values["highest"]
    hand = min(_CENTRE_HANDS[name][players], _largest_hand(players, highest))
    return {"hand": hand, "rounds": highest + 1} | values


def _largest_hand(players: int, highest: int) -> int:
    """The most tiles each that leave a centre, and a pile of a tenth of the set."""
    tiles = len(full_set(highest))
    least_pile = -(-tiles // _LEAST_PILE_SHARE)
    return (tiles - 1 - least_pile) // players
