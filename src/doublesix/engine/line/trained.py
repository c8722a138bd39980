"""The trained networks, and which of them suits a set of rules."""

import functools
from pathlib import Path

from doublesix.engine.line.limits import HIGHEST_IN_A_WORD
from doublesix.engine.search.networks import Network, load, trained_rules
from doublesix.rules import HOUSE_RULES, Rules

FOLDER = Path(__file__).with_name("weights")


@functools.lru_cache(maxsize=256)
def network_for(rules: Rules) -> Network:
    """Return the network that was trained on the rules most like these."""
    trained = trained_rules(FOLDER)
    return load(min(trained, key=lambda path: _distance(rules, trained[path])))


@functools.lru_cache(maxsize=256)
def knows_stride(rules: Rules) -> bool:
    """Tell whether the network's own stride suits the rules, as it does the plainer scorings."""
    is_later = (rule.is_later(getattr(rules, name)) for name, rule in HOUSE_RULES.items())
    return rules.highest <= HIGHEST_IN_A_WORD and not any(is_later)


def _distance(one: Rules, other: Rules) -> int:
    """Add up the differences between two games, each by how much it changes good play."""
    differences = [
        (16, one.count_ends != other.count_ends),
        (10, one.highest != other.highest),
        (8, one.teams != other.teams),
        (6, (one.scoring == "none") != (other.scoring == "none")),
        (5, _branches(one) != _branches(other)),
        (4, (one.players > 2) != (other.players > 2)),
        (3, (one.draw == "none") != (other.draw == "none")),
        (1, one.draw != other.draw),
    ]
    return sum(weight for weight, differs in differences if differs)


def _branches(rules: Rules) -> bool:
    return rules.doubles not in ("lengthwise", "crosswise")
