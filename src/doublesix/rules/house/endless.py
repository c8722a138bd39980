"""The mixes of house rules under which a game would never end, or not in a lifetime."""

from doublesix.rules.errors import RulesError
from doublesix.rules.house.declared import Declared

# Under a wipe, each more round that must be won in a row doubles the length of a game.
_LONGEST_STREAK = 10
_PIPS_A_ROUND = 15
_MOST_RARE_BONUSES = 10
_ROUNDS_WITH_A_BONUS = 4


def check_can_end(rules: Declared) -> None:
    """Raise RulesError if only the target can end the game, and it is out of reach."""
    if rules.target is None:
        return
    if not rules.has_points or (rules.rounds is None and not _keeps_scoring(rules, rules.target)):
        raise RulesError(
            "a target needs a way to score: choose a scoring, count_ends, or no target",
            "no-way-to-score",
        )
    if rules.exact and not _can_land_on(rules, rules.target):
        raise RulesError(
            f"the counts and bonuses cannot be sure to make exactly {rules.target}: "
            "change the target, or do not ask for an exact one",
            "exact-out-of-reach",
        )
    if rules.wipe and rules.rounds is None and not _can_outrun_a_wipe(rules, rules.target):
        raise RulesError(
            f"with wipe, no side would reach {rules.target} before the others score: "
            "lower the target, or set rounds",
            "wipe-out-of-reach",
        )


def round_bonuses(rules: Declared) -> list[int]:
    """What winning each of the first rounds is worth: all of the bonus, then a quarter less."""
    quarters = range(_ROUNDS_WITH_A_BONUS, 0, -1)
    return [rules.round_bonus * left // _ROUNDS_WITH_A_BONUS for left in quarters]


def _keeps_scoring(rules: Declared, target: int) -> bool:
    """Round bonuses run out, and a bonus for a pass never brings a side to the target."""
    if rules.scoring != "none" or rules.out_bonus or _counts_score(rules):
        return True
    if not rules.has_two_ends or rules.hand == 1:
        return False  # Here a block, or a particular last tile, may hardly ever come.
    rare = max(rules.both_ends_bonus, rules.key_bonus, rules.blank_bonus)
    return rules.block_scoring != "same" or target <= _MOST_RARE_BONUSES * rare


def _counts_score(rules: Declared) -> bool:
    """Whether a side with no points can make a count that gets it on the board."""
    has_two_doubles = rules.hand > 1 and rules.doubles != "lengthwise"
    highest_count = 4 * rules.highest - 2 if has_two_doubles else 2 * rules.highest
    return rules.count_ends and rules.first_count <= highest_count - highest_count % 5


def _can_land_on(rules: Declared, target: int) -> bool:
    """Whether the smallest gain that keeps coming can close any gap that the others leave."""
    count = 5 if rules.count_by == "fives" else 1
    steady = [rules.out_bonus] if rules.out_bonus else []
    if _counts_come_alone(rules) and (steady or _first_count_fits(rules, target)):
        steady.append(count)
    gains = [target, count * rules.count_ends, *rules.bonuses.values(), *round_bonuses(rules)]
    return bool(steady) and all(gain % min(steady) == 0 for gain in gains)


def _counts_come_alone(rules: Declared) -> bool:
    """With one tile each, the lead also goes out, and may be a forced double every time."""
    is_free = rules.hand > 1 or (not rules.out_bonus and rules.opening != "highest-double")
    return is_free and _counts_score(rules)


def _first_count_fits(rules: Declared, target: int) -> bool:
    if rules.count_by == "fives":
        return rules.first_count <= target
    return rules.first_count <= 5 or target >= 8  # A count of 15, the richest, scores 8.


def _can_outrun_a_wipe(rules: Declared, target: int) -> bool:
    if rules.count_ends:
        return False  # Every side scores in nearly every round.
    usual = {"none": 0, "rounds": 1}.get(rules.scoring, _PIPS_A_ROUND) + rules.out_bonus
    return target <= _LONGEST_STREAK * usual
