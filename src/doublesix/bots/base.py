"""What every computer player has in common."""

from typing import Protocol, runtime_checkable

from doublesix.rules import DominoError, IllegalMoveError, Move, View


@runtime_checkable
class Bot(Protocol):
    """A computer player: any object with this one method."""

    def choose(self, view: View) -> Move:
        """One of `view.legal_moves()`."""
        ...


# Between moves that win the game equally often, points decide.
WORTH_OF_POINT = 0.0001


class BotError(DominoError):
    """A computer player cannot be made, or failed while it played."""


def options(view: View) -> list[Move]:
    """The moves to choose from. Raises IllegalMoveError if the viewer is not to move."""
    if not isinstance(view, View):
        kind = type(view).__name__
        raise TypeError(f"a bot needs a View, such as round_.view(round_.turn), not a {kind}")
    moves = view.legal_moves()
    if moves:
        return moves
    if view.over:
        raise IllegalMoveError("the round is over", "round-over")
    raise IllegalMoveError(f"seat {view.turn} is to move, and this is not its view", "not-now")
