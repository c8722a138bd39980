"""Moves and Views as the numbers that a learner takes. docs/bots.md lists their order."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

import numpy as np
from numpy.typing import ArrayLike, NDArray

from doublesix.bots.clues import missing_numbers
from doublesix.rules import PUBLIC, IllegalMoveError, Move, Rules, Table, Tile, Train, View

_TOP_SCORE_WITHOUT_TARGET = 100
_ROUNDS_TOLD_APART = 5


def action_count(rules: Rules) -> int:
    """The lays of each tile, and then a draw and a pass."""
    return len(rules.tiles) * _actions_per_tile(rules) + 2


def action_for(rules: Rules, table: Table, seat: int, move: Move) -> int:
    """Moves that differ only in where on the table the tile lies have the same action."""
    if move.tile is None:
        return action_count(rules) - (2 if move.kind == "draw" else 1)
    way = _train_index(rules, table, seat, move) if rules.trains else _end_index(rules, move)
    return _index(move.tile) * _actions_per_tile(rules) + way


def features(view: View) -> NDArray[np.float32]:
    """The View as numbers from 0 to 1. Seats come in playing order, from the viewer's own."""
    assert view.seat is not None
    rules = view.rules
    tiles = len(rules.tiles)
    parts: list[ArrayLike] = [
        _marks(rules, view.hand),
        _marks(rules, view.table.tiles),
        _ends(view),
        [view.table.spinner == Tile(number, number) for number in range(rules.highest + 1)],
        [len(view.pile) / tiles, view.has_drawn],
    ]
    top_score = rules.target or _TOP_SCORE_WITHOUT_TARGET * (rules.rounds or 1)
    missing = missing_numbers(view)
    for step in range(rules.players):
        seat = (view.seat + step) % rules.players
        score = min((view.scores[seat] + view.points[seat]) / top_score, 1)
        parts += [
            _marks(rules, [event.move.tile for event in view.history if event.seat == seat]),
            [number in missing[seat] for number in range(rules.highest + 1)],
            [view.hand_sizes[seat] / tiles, score, seat == view.turn],
        ]
    return np.concatenate([*parts, *_later_parts(view, view.seat)], dtype=np.float32)


def _later_parts(view: View, seat: int) -> Iterator[ArrayLike]:
    """What only some rules need. The first six games have none of it."""
    rules, turn = view.rules, view.to_move
    if rules.rounds or rules.round_bonus:
        yield [min(view.number / (rules.rounds or _ROUNDS_TOLD_APART), 1)]
    if centre := rules.centre(view.number):
        yield _one_of(rules, centre.high)
    if rules.next_lead == "winning-side" or (rules.trains and rules.first_turn == "run"):
        yield [turn.may_stop, turn.runs_left / rules.players]
    if rules.all_pass_bonus or rules.lead_pass_bonus or rules.blocked == "closer-or-next":
        since = takewhile(lambda event: not event.move.tile, reversed(view.history))
        yield [min(sum(event.move.kind == "pass" for event in since) / rules.players, 1)]
    owed = view.table.owed_places(rules)
    if rules.doubles in ("cover", "foot"):
        yield _one_of(rules, owed[0].number if owed else None)
    if rules.trains:
        ends = {place.train: place for place in view.table.places}
        for train in _trains_from(rules, seat):
            end = ends[train]
            yield _one_of(rules, end.number)
            yield [end.starts is None, train in view.table.markers, end in owed]


def _one_of(rules: Rules, chosen: int | None) -> list[bool]:
    return [number == chosen for number in range(rules.highest + 1)]


def _trains_from(rules: Rules, seat: int) -> list[Train]:
    return [*((seat + step) % rules.players for step in range(rules.players)), PUBLIC]


def _train_index(rules: Rules, table: Table, seat: int, move: Move) -> int:
    place = table.place_for(move)
    if place is None or place.train is None:
        raise IllegalMoveError(f"{move} lays on the end of no train, so it has no action now")
    return _trains_from(rules, seat).index(place.train)


def _marks(rules: Rules, tiles: Iterable[Tile | None]) -> NDArray[np.float64]:
    """A 1 for each of these tiles, and a 0 for the rest of the set."""
    marks = np.zeros(len(rules.tiles))
    marks[[_index(tile) for tile in tiles if tile]] = 1
    return marks


def _ends(view: View) -> NDArray[np.float64]:
    """The places that ask for each number: plain ends, the sides of doubles, and their tips."""
    numbers = view.rules.highest + 1
    ends = np.zeros((3, numbers))
    for anchor, number, tip in view.table.places:
        ends[anchor.is_double + tip, number] += 1 / numbers
    # Eight trains and the public one can start from one number of the smallest set.
    return np.minimum(ends.ravel(), 1)


def _index(tile: Tile) -> int:
    """The position of `tile` in `Rules.tiles`."""
    return tile.high * (tile.high + 1) // 2 + tile.low


def _actions_per_tile(rules: Rules) -> int:
    if rules.trains:
        return rules.players + 1
    return 4 if rules.count_ends or "spinner" in rules.doubles else 2


def _end_index(rules: Rules, move: Move) -> int:
    """Which half touches, plus 2 against a double where that can differ from a plain end."""
    if move.tile is None or move.anchor is None:
        return 0
    against_double = move.anchor.is_double and _actions_per_tile(rules) == 4
    return (move.number != move.tile.high) + 2 * against_double
