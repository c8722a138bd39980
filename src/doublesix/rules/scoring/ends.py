"""The three ways in which a round ends, each with its result."""

from doublesix.rules.house import Rules
from doublesix.rules.scoring.awards import scoring_of
from doublesix.rules.scoring.result import Finish, Result


def went_out(rules: Rules, finish: Finish) -> Result:
    """A hand is empty, or several are where a turn was still owed."""
    out = [rules.sides[rules.side(seat)] for seat, hand in enumerate(finish.hands) if not hand]
    winners = out[0] if len(out) == 1 else tuple(sorted(set().union(*out)))
    return scoring_of(rules).won(rules, finish, winners, "out")


def blocked(rules: Rules, finish: Finish) -> Result:
    """Nobody can lay or draw."""
    return scoring_of(rules).blocked(rules, finish)


def reached_target(rules: Rules, finish: Finish, seat: int) -> Result:
    """A move has taken the side of `seat` to the target, so the hands are not scored."""
    return Result(rules.sides[rules.side(seat)], finish.counted, "target")
