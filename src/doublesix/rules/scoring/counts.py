"""What the count of the ends scores."""

from doublesix.rules.house import Rules


def for_count(rules: Rules, count: int) -> int:
    if rules.count_by == "fives-and-threes":
        return sum(multiples_in(count))
    return count if count % 5 == 0 else 0


def multiples_in(count: int) -> tuple[int, int]:
    """The fives and the threes that make up `count` exactly, or 0 where they do not."""
    return 0 if count % 5 else count // 5, 0 if count % 3 else count // 3


def is_too_low(rules: Rules, count: int, score: int) -> bool:
    """Whether a side that has `score` needs a higher count to get on the board."""
    return score == 0 and count < rules.first_count


def goes_over(rules: Rules, score: int) -> bool:
    """Whether `score` is past a target that must be met exactly."""
    return rules.exact and rules.target is not None and score > rules.target
