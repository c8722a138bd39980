"""The mixes of house rules that cannot be played, each refused with its reason."""

from doublesix.rules.errors import RulesError
from doublesix.rules.house.declared import Declared


def check_playable(rules: Declared) -> None:
    """Raise RulesError if some of the house rules cannot be played together."""
    starter = 1 if rules.opening == "from-pile" else 0
    needed, held = rules.players * rules.hand + starter, len(rules.tiles)
    if needed > held:
        raise RulesError(
            f"too few tiles: {rules.players} players with {rules.hand} each need {needed}, "
            f"and the set has {held}",
            "too-few-tiles",
            needed=needed,
            held=held,
        )
    if rules.teams and rules.players not in (4, 6, 8):
        raise RulesError(
            f"teams need 4, 6 or 8 players to be of equal size, not {rules.players}",
            "unequal-teams",
        )
    if rules.faces == "pictures" and rules.highest > 6:
        raise RulesError(
            "there are only seven pictures, so they need the double-six set (highest = 6)",
            "too-few-pictures",
        )
    if rules.count_ends and rules.doubles == "branching":
        raise RulesError("count_ends cannot be played with branching doubles", "count-branching")
    if rules.hand_limit is not None and rules.hand_limit < rules.hand:
        raise RulesError(
            f"hand_limit {rules.hand_limit} is below the hand of {rules.hand} tiles",
            "limit-below-hand",
        )
    if rules.target is not None and not rules.has_points:
        raise RulesError(
            "a target needs a way to score: choose a scoring, count_ends, or no target",
            "no-way-to-score",
        )
