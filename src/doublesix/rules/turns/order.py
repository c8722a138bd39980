"""Whose turn follows a move."""

from doublesix.rules.grounds import Table
from doublesix.rules.house import HOUSE_RULES, Rules
from doublesix.rules.moves import Move, Turn

# Each turn is made once, since looking one up is faster.
_SEATS = range(max(HOUSE_RULES["players"].values))
_FRESH = [Turn(seat) for seat in _SEATS]
_DRAWN = [Turn(seat, has_drawn=True) for seat in _SEATS]


class Order:
    """A draw leaves the turn with the drawer. A lay or a pass hands it to the next seat."""

    def first(self, rules: Rules, seat: int) -> Turn:
        return _FRESH[seat]

    def after(self, rules: Rules, turn: Turn, move: Move, table: Table, is_out: bool) -> Turn:
        """The turn that follows `move`, which has led to `table`, and may have emptied the hand."""
        if move.kind == "draw":
            return _DRAWN[turn.seat]
        return _FRESH[(turn.seat + 1) % rules.players]

    def may_stop(self, turn: Turn, table: Table) -> bool:
        """Whether the seat has laid all that it must, and may pass without drawing."""
        return False

    def is_owed(self, turn: Turn) -> bool:
        """Whether this turn is played even though a seat is out or the round is blocked."""
        return False


_IN_TURN = Order()


def order_of(rules: Rules) -> Order:
    return _IN_TURN
