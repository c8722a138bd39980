"""Best play when every tile is known."""

from typing import NamedTuple

from doublesix.engine.arguments import whole_number
from doublesix.engine.kernels import kernel_for
from doublesix.rules import DominoError, IllegalMoveError, Move, Round, RulesError

WORK_LIMIT = 50_000_000


class WorkLimitError(DominoError):
    """A round could not be solved within the work limit."""


class Solution(NamedTuple):
    """A best move, and what the round comes to if both sides play their best."""

    move: Move
    value: float
    """The mover's side's points in the round minus the other's.

    Where rounds score no points it is that side's share of the win: 0, 0.5 or 1.
    """


def solve(round_: Round, limit: int = WORK_LIMIT) -> Solution:
    """Find the best move of a round between two sides, with all hands and the pile known.

    Raises WorkLimitError if that takes more than `limit` positions.
    """
    if not isinstance(round_, Round):
        raise TypeError(f"what is solved must be a Round, not a {type(round_).__name__}")
    kernel, sides = kernel_for(round_.rules), len(round_.rules.sides)
    if sides != 2:
        raise RulesError(f"solve takes two sides, and this round has {sides}", "two-sides")
    if round_.over:
        raise IllegalMoveError("the round is over", "round-over")
    if not 1 <= whole_number("limit", limit) < 1 << 63:
        raise ValueError(f"limit must be a positive number of positions, not {limit}")

    solved = kernel.solve(round_, int(limit))
    if solved is None:
        raise WorkLimitError(
            f"the round is not solved after {limit:,} positions: "
            "raise the limit, or solve it later on",
            "work-limit",
            limit=limit,
        )
    move, value = solved
    return Solution(move, int(value) if round_.rules.has_points else value)
