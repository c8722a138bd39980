"""What the hands are worth when a round ends."""

from collections.abc import Mapping

from doublesix.rules.house import Rules
from doublesix.rules.scoring.blocks import block_of
from doublesix.rules.scoring.result import Award, Ending, Finish, Result, Seats, credit
from doublesix.rules.tiles import pips


class Scoring:
    """The winning side scores its opponents' pips."""

    def blocked(self, rules: Rules, finish: Finish) -> Result:
        block = block_of(rules)
        sides = block.lightest(rules, finish)
        if len(sides) == 1:
            return self.won(rules, finish, sides[0], "blocked")
        sharing = sorted(seat for side in sides for seat in side) if block.shares_a_tie else ()
        return Result(tuple(sharing), finish.counted, "blocked")

    def won(self, rules: Rules, finish: Finish, winners: Seats, ending: Ending) -> Result:
        award = self.award(rules, finish, winners)
        return Result(
            winners, credit(rules, finish.counted, winners[0], award.points), ending, award
        )

    def award(self, rules: Rules, finish: Finish, winners: Seats) -> Award:
        held = list(map(pips, finish.hands))
        added, subtracted = self.added(rules, winners), self.subtracted(winners)
        exact = sum([held[seat] for seat in added]) - sum([held[seat] for seat in subtracted])
        return Award(added, subtracted, exact, _rounded(rules, max(exact, 0)))

    def added(self, rules: Rules, winners: Seats) -> Seats:
        """The seats whose pips the winners score."""
        return tuple([seat for seat in range(rules.players) if seat not in winners])

    def subtracted(self, winners: Seats) -> Seats:
        """The seats whose pips are taken off that."""
        return ()


class Difference(Scoring):
    def subtracted(self, winners: Seats) -> Seats:
        return winners


class AllPips(Scoring):
    def added(self, rules: Rules, winners: Seats) -> Seats:
        return tuple(range(rules.players))


class NoPips(Scoring):
    def added(self, rules: Rules, winners: Seats) -> Seats:
        return ()


_SCORINGS: Mapping[str, Scoring] = {
    "none": NoPips(),
    "difference": Difference(),
    "opponents": Scoring(),
    "all": AllPips(),
}


def scoring_of(rules: Rules) -> Scoring:
    return _SCORINGS[rules.scoring]


def _rounded(rules: Rules, points: int) -> int:
    step = rules.round_to
    return (points + step // 2) // step * step
