"""What a page needs to show the scores, so that it works out no rule."""

from doublesix.rules import Rules
from doublesix.tables.messages import Json


def match(rules: Rules) -> Json:
    centres = map(rules.centre, range(1, rules.highest + 2))
    return {
        "has_points": rules.has_points,
        "low_wins": rules.low_wins,
        "one_round": rules.is_one_round,
        "centres": [str(centre) for centre in centres if centre is not None],
    }
