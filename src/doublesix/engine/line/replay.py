"""Reaching a position from a deck and the moves that were made from it."""

import numpy as np

from doublesix.engine.line.dealing import clear, fresh_state
from doublesix.engine.line.limits import NO_LIMIT
from doublesix.engine.line.moves import lay_of
from doublesix.engine.line.play import play, put, take
from doublesix.engine.line.state import FROM_PILE, PackedRules, State, pack
from doublesix.engine.line.tiles import HIGH
from doublesix.engine.native.compiler import compiled
from doublesix.engine.search.history import History
from doublesix.rules import View


def undealt(view: View, deck: list[int]) -> State:
    """Return the state of a view's round before this deck is dealt."""
    rules = view.rules
    state = fresh_state(pack(rules))
    state.deck[: len(deck)] = deck
    for side, seats in enumerate(rules.sides):
        state.needs[side] = rules.target - view.scores[seats[0]] if rules.target else NO_LIMIT
    return state


@compiled
def deal(rules: PackedRules, history: History, state: State) -> None:
    """Deal the state's deck as it lies, ready for the history's first move."""
    clear(rules, state)
    for seat in range(rules.players):
        hand = 0
        for _ in range(rules.hand):
            hand |= 1 << take(state)
        state.hands[seat] = hand
    state.turn = history.leader
    if rules.opening == FROM_PILE:
        tile = take(state)
        put(rules, state, lay_of(tile, HIGH[tile]))


@compiled
def replay(rules: PackedRules, history: History, state: State) -> None:
    """Deal the state's deck, and make the history's moves."""
    deal(rules, history, state)
    for index in range(history.length):
        play(rules, state, np.int64(history.moves[index]))  # type: ignore[arg-type]
