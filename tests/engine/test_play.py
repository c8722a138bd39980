"""The engine and the plain rules agree, move for move."""

import random

import numpy as np
import pytest

from doublesix import Rules
from doublesix.engine.line.moves import encoder
from doublesix.engine.line.play import MOST_MOVES, list_moves
from doublesix.engine.line.replay import replay, undealt
from doublesix.engine.line.state import pack
from doublesix.engine.native.compiler import entry_point
from doublesix.engine.scoring.settling import settle
from doublesix.engine.search.deck import mask_of, open_deck
from doublesix.engine.search.history import history_of
from doublesix.rules import HOUSE_RULES
from doublesix.rules.house.declared import BONUSES
from tests.engine.positions import MORE, any_round, engine_rules, hands_in, line_presets
from tests.support import deal, play


@entry_point
def follow(rules, history, state, moves):
    replay(rules, history, state)
    size = list_moves(rules, state, moves)
    if size == 0:
        settle(rules, state)
    return size


def assert_agrees(round_):
    rules, packed = round_.rules, pack(round_.rules)
    view, encode = round_.view(None), encoder(rules)
    state, moves = undealt(view, open_deck(round_)), np.zeros(MOST_MOVES, np.int64)
    size = follow(packed, history_of(view, encode), state, moves)
    sides = [rules.side(seat) for seat in range(rules.players)]

    assert sorted(moves[:size]) == sorted({encode(move) for move in round_.legal_moves()})
    assert hands_in(state, rules) == [mask_of(hand) for hand in round_.hands]
    assert state.pile == len(round_.pile)
    if rules.count_ends:
        assert state.table.count == round_.table.count(rules)
    if round_.over:
        winners = [seat for seat, side in enumerate(sides) if state.winners >> side & 1]
        assert tuple(winners) == round_.result.winners
        assert tuple(state.points[sides]) == round_.result.points
    else:
        assert state.turn == round_.turn
        assert tuple(state.points[sides]) == round_.points


@pytest.mark.parametrize(
    "rules", [pytest.param(rules, id=f"{name}-{rules.players}") for name, rules in line_presets()]
)
def test_every_preset_is_played_as_the_plain_rules_play_it(rules):
    rng = random.Random(rules.players)
    for _ in range(6 * MORE):
        for round_ in any_round(rules, rng):
            assert_agrees(round_)


def test_random_house_rules_are_played_as_the_plain_rules_play_them():
    rng = random.Random(1)
    endings, bonuses = set(), set()
    for _ in range(500 * MORE):
        for round_ in any_round(engine_rules(rng), rng):
            assert_agrees(round_)
        endings.add(round_.result.ending)
        bonuses |= {bonus.name for bonus in round_.result.bonuses}
    assert endings == {"out", "blocked", "target"}
    assert {"out_bonus", "round_bonus", "all_pass_bonus", "lead_pass_bonus"} <= bonuses


@pytest.mark.parametrize("highest", [6, 12])
def test_rare_bonuses_are_scored_alike(highest):
    bonuses = {name: 2**index for index, name in enumerate(BONUSES)}
    hand = (highest + 1) * (highest + 2) // 8
    rules = Rules.preset("dominican", highest=highest, hand=hand, **bonuses)
    rng, unseen = random.Random(1), set(bonuses)
    while unseen:
        *_, last = any_round(rules, rng)
        assert_agrees(last)
        unseen -= {bonus.name for bonus in last.result.bonuses}


@pytest.mark.parametrize("first_count", [0, 10])
def test_counts_that_are_lost_are_lost_alike(first_count):
    rules = Rules.preset("fives-and-threes", target=15, first_count=first_count)
    rng = random.Random(1)
    rounds = [any_round(rules, rng)[-1] for _ in range(100 * MORE)]
    for round_ in rounds:
        assert_agrees(round_)
    assert any(event.lost for round_ in rounds for event in round_.history)


@pytest.mark.parametrize("blocked", HOUSE_RULES["blocked"].values)
@pytest.mark.parametrize("teams", [False, True])
def test_tied_blocks_are_settled_alike(blocked, teams):
    hands = ["6-6 2-1", "3-0 1-0", "1-1 2-0", "2-2 0-0"]
    round_ = deal("block", *hands, teams=teams, blocked=blocked).play("6-6")
    assert round_.result.ending == "blocked"
    assert_agrees(round_)

    round_ = deal("block", "6-6 3-1", "2-0 1-1", blocked=blocked).play("6-6")
    assert_agrees(round_)


def test_spinner_and_end_that_ask_for_one_number_are_different_moves():
    round_ = deal("fives", "5-5 2-1 5-3", "5-2 5-1 0-0")
    round_ = play(round_, "5-5 5-2@5-5 2-1@5-2 1-5@2-1")
    assert len(set(map(encoder(round_.rules), round_.legal_moves()))) == 2
    assert_agrees(round_)
