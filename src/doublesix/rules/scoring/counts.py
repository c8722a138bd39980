"""What the count of the ends scores."""

from doublesix.rules.house import Rules


def for_count(rules: Rules, count: int) -> int:
    return count if count % 5 == 0 else 0
