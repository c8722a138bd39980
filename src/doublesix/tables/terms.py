"""The house rules that everyone at a table should see before the deal."""

from doublesix.rules import HOUSE_RULES, PRESETS, Rules
from doublesix.tables.messages import Json

_ALWAYS = ("highest", "hand", "draw", "target")


def terms(rules: Rules) -> Json:
    """Those that differ from the game's own, and the main ones among the rest."""
    overrides = rules.overrides(rules.name if rules.name in PRESETS else rules.nearest_preset())
    # The seats show how many play.
    applying = [name for name in rules.applying if name != "players"]
    return {
        "changed": [name for name in applying if name in overrides],
        "usual": [name for name in applying if name not in overrides and _is_main(rules, name)],
    }


def _is_main(rules: Rules, name: str) -> bool:
    """The later rules are what sets the later games apart."""
    value = getattr(rules, name)
    return value is not None and (name in _ALWAYS or HOUSE_RULES[name].is_later(value))
