"""When a house rule can make a difference, so that a form offers only those that do."""

from typing import Any

# The rules are `Declared`, which is itself made from these.
Rules = Any


def opens_with_a_double(rules: Rules) -> bool:
    return bool(rules.opening == "highest-double")


def has_later_leads(rules: Rules) -> bool:
    # Passing the lead to a partner is allowed in a game's only round too.
    return not rules.is_one_round or rules.next_lead == "winning-side"


def has_a_circle(rules: Rules) -> bool:
    return bool(rules.players > 2)


def draws(rules: Rules) -> bool:
    return bool(rules.draw != "none")


def has_a_centre(rules: Rules) -> bool:
    return bool(rules.opening == "centre")


def has_trains(rules: Rules) -> bool:
    return bool(rules.trains)


def has_feet(rules: Rules) -> bool:
    return bool(rules.doubles == "foot")


def low_wins(rules: Rules) -> bool:
    return bool(rules.low_wins)


def high_wins(rules: Rules) -> bool:
    return not rules.low_wins


def may_count(rules: Rules) -> bool:
    return high_wins(rules) and not has_trains(rules) and not has_feet(rules)


def counts(rules: Rules) -> bool:
    return bool(rules.count_ends)


def scores_pips(rules: Rules) -> bool:
    if rules.scoring == "none":
        return bool(rules.block_scoring != "same")
    return bool(rules.scoring != "rounds")


def rounds_pips(rules: Rules) -> bool:
    return scores_pips(rules) and rules.round_to > 1


def scores_both_ends(rules: Rules) -> bool:
    return high_wins(rules) and rules.has_two_ends


def scores_the_lead(rules: Rules) -> bool:
    return high_wins(rules) and rules.opening in ("free", "highest-double")


def may_be_exact(rules: Rules) -> bool:
    scores_no_hand = rules.scoring == "none" and rules.block_scoring == "same"
    return scores_no_hand and rules.target is not None


def may_wipe(rules: Rules) -> bool:
    return high_wins(rules) and not rules.is_one_round
