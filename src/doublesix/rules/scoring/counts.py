"""What the count of the ends scores."""

from doublesix.rules.house import Rules


def for_count(rules: Rules, count: int) -> int:
    if rules.count_by == "fives-and-threes":
        return sum(count // step for step in (5, 3) if count % step == 0)
    return count if count % 5 == 0 else 0


def is_too_low(rules: Rules, count: int, score: int) -> bool:
    """Whether a side that has `score` needs a higher count to get on the board."""
    return score == 0 and count < rules.first_count


def goes_over(rules: Rules, score: int) -> bool:
    """Whether `score` is past a target that must be met exactly."""
    return rules.exact and rules.target is not None and score > rules.target
