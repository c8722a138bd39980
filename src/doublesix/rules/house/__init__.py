"""The house rules, each declared once, and the presets that are sets of them."""

from doublesix.rules.house.declaring import HouseRule
from doublesix.rules.house.endless import round_bonuses
from doublesix.rules.house.presets import PRESETS, UNNAMED
from doublesix.rules.house.rules import HOUSE_RULES, Rules, check_preset, house_rule

__all__ = [
    "HOUSE_RULES",
    "PRESETS",
    "UNNAMED",
    "HouseRule",
    "Rules",
    "check_preset",
    "house_rule",
    "round_bonuses",
]
