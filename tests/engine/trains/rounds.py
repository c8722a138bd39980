"""Rules and compiled steps that the tests of trains and feet share."""

import numpy as np

from doublesix.engine.native.compiler import entry_point
from doublesix.engine.scoring.settling import settle
from doublesix.engine.search.deck import open_deck
from doublesix.engine.search.history import history_of
from doublesix.engine.trains import kernel
from doublesix.engine.trains.dealing import deal, undealt
from doublesix.engine.trains.play import MOST_MOVES, list_moves, play
from tests.engine.positions import is_a_line
from tests.support import every_preset, random_rules

PRESETS = [rules for _, rules in every_preset() if not is_a_line(rules)]


def centre_rules(rng, **fixed):
    """Any house rules with trains or feet."""
    doubles = rng.choice(["cover", "cover", "crosswise", "foot", "foot"])
    ground = {"opening": "centre", "doubles": doubles, "trains": doubles != "foot"}
    ground["first_turn"] = rng.choice(["one", "run"])
    return random_rules(rng, **ground | fixed)


@entry_point
def _follow(rules, history, state, moves):
    deal(rules, history, state)
    for index in range(history.length):
        play(rules, state, np.int64(history.moves[index]))
    size = list_moves(rules, state, moves)
    if size == 0:
        settle(rules, state)
    return size


def followed(round_):
    """The kernel's state after the round's moves, and the moves that it lists."""
    rules, view = round_.rules, round_.view(None)
    state, moves = undealt(view, open_deck(round_)), np.zeros(MOST_MOVES, np.int64)
    size = _follow(kernel.pack(rules), history_of(view, kernel.encoder(rules)), state, moves)
    return state, moves[:size].tolist()
