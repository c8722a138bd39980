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

    def after(self, rules: Rules, turn: Turn, move: Move, table: Table) -> Turn:
        """The turn that follows `move`, which has led to `table`."""
        if move.kind == "draw":
            return _DRAWN[turn.seat]
        return _FRESH[(turn.seat + 1) % rules.players]


_IN_TURN = Order()


def order_of(rules: Rules) -> Order:
    return _IN_TURN
