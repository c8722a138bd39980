"""Hints: a good move, with a reason that is true of the position."""

from collections.abc import Iterator
from typing import NamedTuple

from doublesix import engine
from doublesix.bots.base import options
from doublesix.bots.clues import missing_numbers
from doublesix.bots.ladder import create
from doublesix.bots.outlook import Outlook, outlooks, pips_matter
from doublesix.rules import Hand, IllegalMoveError, Move, View

__all__ = ["Hint", "explain", "hint"]

# A fixed effort and seed give the same hint however often it is asked for.
EFFORT = 8_000
SEED = 0

_Reason = tuple[str, dict[str, int]]


class Hint(NamedTuple):
    move: Move
    reason: str
    """A key of the language catalogues."""
    details: dict[str, int]
    """What fills the reason's text. `number` is the half of a tile."""


def hint(view: View) -> Hint:
    """The move that `expert` would make, or `medium` where the engine cannot answer at once."""
    level = "expert" if engine.ready(view.rules) else "medium"
    return explain(view, create(level, SEED, effort=EFFORT).choose(view))


def explain(view: View, move: Move) -> Hint:
    """One of `view.legal_moves()`, with the most telling thing that can be said for it."""
    if move not in options(view):
        raise IllegalMoveError(f"{move} is not one of the legal moves")
    lays = outlooks(view)
    if move.kind == "draw":
        return Hint(move, "hint.draw", {})
    if move.kind == "pass":
        return Hint(move, "hint.keep" if lays else "hint.pass", {})
    chosen = next(lay for lay in lays if lay.move == move)
    return Hint(move, *next(_reasons(view, chosen, lays)))


def _reasons(view: View, chosen: Outlook, lays: list[Outlook]) -> Iterator[_Reason]:
    """What is true of the `chosen` lay, the most telling first."""
    if chosen.reaches_target:
        yield "hint.reach_target", {}
    if not chosen.hand:
        yield "hint.go_out", {}
    if chosen.points:
        yield "hint.scores", {"count": chosen.points}
    only_tile = all(lay.tile == chosen.tile for lay in lays)
    if not only_tile or any(lay.table.numbers != chosen.table.numbers for lay in lays):
        yield from _about_others(view, chosen, lays)
        yield from _about_own_hand(view, chosen, lays)
    yield "hint.only_tile" if only_tile else "hint.balance", {}


def _about_others(view: View, chosen: Outlook, lays: list[Outlook]) -> Iterator[_Reason]:
    rules = view.rules
    next_seat = (view.turn + 1) % rules.players
    partners = set(rules.sides[rules.side(view.turn)])
    if next_seat in chosen.shut_out:
        yield "hint.shut_out", {}
    if partners.isdisjoint(chosen.shut_out) and any(partners & set(lay.shut_out) for lay in lays):
        yield "hint.partner", {}
    if not _gives_points(view, chosen) and any(_gives_points(view, lay) for lay in lays):
        yield "hint.safe_count", {}
    for number in _opened(chosen):
        if _held(chosen.hand, number) and not _held(view.unseen, number):
            yield "hint.own_end", {"number": number}
        if number in missing_numbers(view)[next_seat]:
            yield "hint.next_lacks", {"number": number}


def _about_own_hand(view: View, chosen: Outlook, lays: list[Outlook]) -> Iterator[_Reason]:
    if chosen.tile.is_double:
        yield "hint.double", {}
    most = max(_held(chosen.hand, number) for number in range(view.rules.highest + 1))
    for number in _opened(chosen):
        if _held(chosen.hand, number) == most > 1:
            yield "hint.strong_number", {"number": number}
    if pips_matter(view.rules) and _stands_out(chosen.tile.pips, [lay.tile.pips for lay in lays]):
        yield "hint.heaviest", {}
    if _stands_out(chosen.fitting, [lay.fitting for lay in lays]):
        yield "hint.follow", {}
    if _stands_out(_variety(chosen.hand), [_variety(lay.hand) for lay in lays]):
        yield "hint.variety", {}


def _stands_out(value: int, values: list[int]) -> bool:
    """Whether `value` is the highest, where that tells the lays apart."""
    return value == max(values) > min(values)


def _opened(lay: Outlook) -> list[int]:
    """The numbers that the tile's own places ask for."""
    return sorted({place.number for place in lay.table.places if place.anchor == lay.tile})


def _held(tiles: Hand, number: int) -> int:
    return sum(number in tile for tile in tiles)


def _variety(hand: Hand) -> int:
    return len({number for tile in hand for number in tile})


def _gives_points(view: View, lay: Outlook) -> bool:
    """Whether some tile that is not yet seen would score straight after `lay`."""
    rules = view.rules
    replies = lay.table.lays_for(view.unseen) if rules.count_ends else []
    return any(lay.table.lay(rules, reply).points(rules) for reply in replies)
