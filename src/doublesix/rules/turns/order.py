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

    def first(self, rules: Rules, seat: int, is_free: bool) -> Turn:
        """The leader's turn. With `is_free`, it leads a tile of its choice."""
        return _FRESH[seat]

    def after(self, rules: Rules, turn: Turn, move: Move, table: Table, is_out: bool) -> Turn:
        """The turn that follows `move`, which has led to `table`, and may have emptied the hand."""
        if move.kind == "draw":
            return _DRAWN[turn.seat]
        return _FRESH[(turn.seat + 1) % rules.players]


class PartnerMayLead(Order):
    """The leader may pass the lead two seats on, to a partner who must take it."""

    def first(self, rules: Rules, seat: int, is_free: bool) -> Turn:
        return Turn(seat, may_stop=is_free)

    def after(self, rules: Rules, turn: Turn, move: Move, table: Table, is_out: bool) -> Turn:
        if table.lays:
            return super().after(rules, turn, move, table, is_out)
        return _FRESH[(turn.seat + 2) % rules.players]


class Covering(Order):
    """Whoever lays a double that must be covered moves again, and may draw once more."""

    def after(self, rules: Rules, turn: Turn, move: Move, table: Table, is_out: bool) -> Turn:
        if _is_open(rules, move, table):
            return _FRESH[turn.seat]
        return super().after(rules, turn, move, table, is_out)


class Runs(Covering):
    """Each seat's first turn goes on, on its own train, until it passes or goes out."""

    def first(self, rules: Rules, seat: int, is_free: bool) -> Turn:
        return Turn(seat, runs_left=rules.players)

    def after(self, rules: Rules, turn: Turn, move: Move, table: Table, is_out: bool) -> Turn:
        if not turn.runs_left:
            return super().after(rules, turn, move, table, is_out)
        if move.kind == "pass" or is_out:
            return Turn((turn.seat + 1) % rules.players, runs_left=turn.runs_left - 1)
        if move.kind == "draw":
            return turn._replace(has_drawn=True)
        return turn._replace(has_drawn=False, may_stop=not _is_open(rules, move, table))


def _is_open(rules: Rules, move: Move, table: Table) -> bool:
    """Whether `move` has laid a double that must be covered."""
    return any(place.anchor == move.tile for place in table.owed_places(rules))


_IN_TURN, _PARTNER_MAY_LEAD, _COVERING, _RUNS = Order(), PartnerMayLead(), Covering(), Runs()


def order_of(rules: Rules) -> Order:
    if rules.trains:
        return _RUNS if rules.first_turn == "run" else _COVERING
    return _PARTNER_MAY_LEAD if rules.next_lead == "winning-side" else _IN_TURN
