"""Reaching a position from a deck and the moves that were made from it."""

import numpy as np

from doublesix.engine.line.dealing import clear, fresh_state, turn_up
from doublesix.engine.line.play import play, take
from doublesix.engine.line.state import CENTRE, FROM_PILE, PackedRules, State
from doublesix.engine.native import tilesets
from doublesix.engine.native.compiler import compiled
from doublesix.engine.scoring.terms import set_stakes
from doublesix.engine.search.history import History
from doublesix.rules import View


def undealt(view: View, deck: list[int]) -> State:
    """Return the state of a view's round before this deck is dealt."""
    state = fresh_state(view.rules)
    state.deck[: len(deck)] = deck
    set_stakes(state, view.rules, view.scores, view.number)
    return state


@compiled
def deal(rules: PackedRules, history: History, state: State) -> None:
    """Deal the state's deck as it lies, ready for the history's first move."""
    clear(rules, state)
    for seat in range(rules.players):
        hand = state.fitting & tilesets.NONE
        for _ in range(rules.hand):
            hand = tilesets.plus(hand, take(state))
        state.hands[seat] = hand
    if rules.opening in (FROM_PILE, CENTRE):
        turn_up(rules, state, take(state), history.leader)
    else:
        state.turn, state.may_pass = history.leader, rules.passes_lead


@compiled
def replay(rules: PackedRules, history: History, state: State) -> None:
    """Deal the state's deck, and make the history's moves."""
    deal(rules, history, state)
    for index in range(history.length):
        play(rules, state, np.int64(history.moves[index]))  # type: ignore[arg-type]
