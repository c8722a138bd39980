"""Hints: a good move, with a reason that is true of the position."""

from typing import NamedTuple

from doublesix import engine
from doublesix.bots.base import options
from doublesix.bots.ladder import create
from doublesix.bots.outlook import is_line, outlooks
from doublesix.bots.reasons import reasons, why_no_lay
from doublesix.rules import IllegalMoveError, Move, Rules, View

__all__ = ["Hint", "explain", "hint"]

# A fixed effort and seed give the same hint however often it is asked for.
EFFORT = 8_000
_EFFORT_OFF_A_LINE = 2_000
SEED = 0


class Hint(NamedTuple):
    move: Move
    reason: str
    """A key of the language catalogues."""
    details: dict[str, int]
    """What fills the reason's text. `number` is the half of a tile."""


def hint(view: View) -> Hint:
    """The move that `expert` would make, or `medium` where the engine cannot answer at once."""
    level = "expert" if engine.ready(view.rules) else "medium"
    return explain(view, create(level, SEED, effort=effort_for(view.rules)).choose(view))


def effort_for(rules: Rules) -> int:
    """How many deals a hint may sample. With trains or feet, each costs far more."""
    return EFFORT if is_line(rules) else _EFFORT_OFF_A_LINE


def explain(view: View, move: Move) -> Hint:
    """One of `view.legal_moves()`, with the most telling thing that can be said for it."""
    if move not in options(view):
        raise IllegalMoveError(f"{move} is not one of the legal moves")
    lays = outlooks(view)
    if move.kind != "lay":
        return Hint(move, why_no_lay(view, move, lays), {})
    chosen = next(lay for lay in lays if lay.move == move)
    return Hint(move, *next(reasons(view, chosen, lays)))
