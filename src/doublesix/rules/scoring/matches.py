"""When a game is over, and who has won it."""

from doublesix.rules.house import Rules
from doublesix.rules.scoring.result import Points, Result, Seats


class Match:
    """One round is the game."""

    def ends_at_once(self, rules: Rules, score: int) -> bool:
        """Whether a side that comes to `score` in mid-round wins on the spot."""
        return False

    def is_over(self, rules: Rules, totals: Points, rounds: int) -> bool:
        """Whether the game ends with `totals`, after that many rounds."""
        return True

    def winners(self, totals: Points, last: Result) -> Seats:
        """The seats that have won a game that is over."""
        return last.winners


class ToTarget(Match):
    """Rounds until a side reaches the target, which only the last round's winners can have done."""

    def ends_at_once(self, rules: Rules, score: int) -> bool:
        return rules.target is not None and score >= rules.target

    def is_over(self, rules: Rules, totals: Points, rounds: int) -> bool:
        return self.ends_at_once(rules, max(totals))


_ONE_ROUND, _TO_TARGET = Match(), ToTarget()


def match_of(rules: Rules) -> Match:
    return _ONE_ROUND if rules.target is None else _TO_TARGET
