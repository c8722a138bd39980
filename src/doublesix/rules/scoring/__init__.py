"""What a move scores, what a round's end scores, and how a game is won."""

from doublesix.rules.scoring.awards import charge
from doublesix.rules.scoring.bonuses import for_passing
from doublesix.rules.scoring.counts import for_count
from doublesix.rules.scoring.ends import result_of
from doublesix.rules.scoring.matches import is_wiped, match_of, reaches_target
from doublesix.rules.scoring.moves import scored_lay
from doublesix.rules.scoring.result import Award, Finish, Points, Result, Seats, credit

__all__ = [
    "Award",
    "Finish",
    "Points",
    "Result",
    "Seats",
    "charge",
    "credit",
    "for_count",
    "for_passing",
    "is_wiped",
    "match_of",
    "reaches_target",
    "result_of",
    "scored_lay",
]
