"""What a move scores, what a round's end scores, and how a game is won."""

from doublesix.rules.scoring.counts import for_count
from doublesix.rules.scoring.ends import blocked, reached_target, went_out
from doublesix.rules.scoring.matches import match_of
from doublesix.rules.scoring.result import Award, Finish, Points, Result, Seats, credit

__all__ = [
    "Award",
    "Finish",
    "Points",
    "Result",
    "Seats",
    "blocked",
    "credit",
    "for_count",
    "match_of",
    "reached_target",
    "went_out",
]
