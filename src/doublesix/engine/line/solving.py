"""Putting a round to the alpha-beta search."""

from doublesix.engine.line.alphabeta import DEEPEST, Bounds, Frame, Task, search
from doublesix.engine.line.moves import encoder
from doublesix.engine.line.replay import undealt
from doublesix.engine.line.state import State, pack, words_for
from doublesix.engine.search.deck import deck_of, open_deck
from doublesix.engine.search.history import history_of
from doublesix.rules import Move, Round, Rules, View

# Most rounds are solved before a large table of positions could even be cleared.
_QUICK_LIMIT, _QUICK_TABLE, _LARGE_TABLE = 300_000, 1 << 14, 1 << 20


def solve(round_: Round, limit: int) -> tuple[Move, float] | None:
    """Return a best move and its value, or None if that takes more than `limit` positions."""
    view, encode = round_.view(None), encoder(round_.rules)
    task = Task.new(history=history_of(view, encode), side=round_.rules.side(round_.turn))
    if not _search(round_.rules, task, undealt(view, open_deck(round_)), limit):
        return None
    moves = round_.legal_moves()
    if len(set(map(encode, moves))) > 1:
        moves = [move for move in moves if encode(move) == task.best_move]
    return moves[0], float(task.value)


def solve_endgame(view: View, limit: int) -> dict[Move, float] | None:
    """Return each move's exact value, if the mover can tell where every tile is.

    That is so between two players once the pile is empty. Otherwise, and if the moves together
    take more than `limit` positions, return None.
    """
    if view.rules.players > 2 or view.pile:
        return None
    rules, encode = pack(view.rules), encoder(view.rules)
    state = undealt(view, deck_of(view, {view.turn: view.hand, 1 - view.turn: view.unseen}))
    task = Task.new(history=history_of(view, encode), side=view.turn, positions_left=limit)
    task.history.length += 1
    frames, known = Frame.array(DEEPEST, words_for(view.rules)), Bounds.array(_QUICK_TABLE)
    values = {}
    for move in view.legal_moves():
        task.history.moves[task.history.length - 1] = encode(move)
        if not search(rules, task, state, frames, known):
            return None
        values[move] = float(task.value)
    return values


def _search(rules: Rules, task: Task, state: State, limit: int) -> bool:
    packed, frames = pack(rules), Frame.array(DEEPEST, words_for(rules))
    task.positions_left = min(limit, _QUICK_LIMIT)
    if search(packed, task, state, frames, Bounds.array(_QUICK_TABLE)):
        return True
    task.positions_left = max(0, limit - _QUICK_LIMIT)
    return search(packed, task, state, frames, Bounds.array(_LARGE_TABLE))
