"""When a game is over, and who has won it."""

from doublesix.rules.house import Rules
from doublesix.rules.scoring.result import Points, Result, Seats


class Match:
    """One round is the game."""

    def is_over(self, rules: Rules, totals: Points, rounds: int) -> bool:
        """Whether the game ends with `totals`, after that many rounds."""
        return True

    def winners(self, totals: Points, last: Result) -> Seats:
        """The seats that have won a game that is over."""
        return last.winners


class HighestTotal(Match):
    """Rounds until the target or the last round. The best total wins, and a tie is shared."""

    def is_over(self, rules: Rules, totals: Points, rounds: int) -> bool:
        is_last = rules.is_one_round if rules.rounds is None else rounds >= rules.rounds
        return is_last or reaches_target(rules, max(totals))

    def winners(self, totals: Points, last: Result) -> Seats:
        best = self.best(totals)
        return tuple(seat for seat, total in enumerate(totals) if total == best)

    def best(self, totals: Points) -> int:
        return max(totals)


class LowestTotal(HighestTotal):
    def best(self, totals: Points) -> int:
        return min(totals)


_ONE_ROUND, _HIGHEST, _LOWEST = Match(), HighestTotal(), LowestTotal()


def match_of(rules: Rules) -> Match:
    if rules.low_wins:
        return _LOWEST
    return _ONE_ROUND if rules.target is None and rules.rounds is None else _HIGHEST


def reaches_target(rules: Rules, score: int) -> bool:
    return rules.target is not None and score >= rules.target


def is_wiped(rules: Rules, totals: Points) -> bool:
    """Whether a round that leaves `totals` sends every score back to 0."""
    return rules.wipe and all(totals)
