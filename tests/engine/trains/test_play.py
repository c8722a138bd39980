"""The kernel for trains and feet agrees with the plain rules, move for move."""

import random
import statistics

import pytest

from doublesix import Rules, RulesError, engine, simulate, solve
from doublesix.engine.search.deck import mask_of
from doublesix.engine.trains import kernel
from tests.engine.positions import MORE, any_round, hands_in
from tests.engine.trains.rounds import PRESETS, centre_rules, followed
from tests.support import deal, play, random_deal


def assert_agrees(round_):
    rules = round_.rules
    state, moves = followed(round_)
    sides = [rules.side(seat) for seat in range(rules.players)]
    assert sorted(moves) == sorted(set(map(kernel.encoder(rules), round_.legal_moves())))
    assert hands_in(state, rules) == [mask_of(hand) for hand in round_.hands]
    assert state.pile == len(round_.pile)
    if rules.trains:
        assert len(moves) == len(round_.legal_moves())
        marked = {seat for seat in range(rules.players) if state.table.markers >> seat & 1}
        assert marked == round_.table.markers
    if round_.over:
        winners = [seat for seat, side in enumerate(sides) if state.winners >> side & 1]
        assert tuple(winners) == round_.result.winners
        assert tuple(state.points[sides]) == round_.result.points
    else:
        assert state.turn == round_.turn
        assert tuple(state.points[sides]) == round_.points


@pytest.mark.parametrize("rules", PRESETS, ids=repr)
def test_every_preset_is_played_as_the_plain_rules_play_it(rules):
    assert engine.kernel_for(rules) is kernel
    rng = random.Random(rules.players)
    for _ in range(2 * MORE):
        for round_ in any_round(rules, rng):
            assert_agrees(round_)


def test_random_house_rules_are_played_as_the_plain_rules_play_them():
    rng, seen = random.Random(1), set()
    for _ in range(400 * MORE):
        rules = centre_rules(rng)
        assert engine.kernel_for(rules) is kernel
        for round_ in any_round(rules, rng):
            assert_agrees(round_)
        seen |= {round_.result.ending, *(bonus.name for bonus in round_.result.bonuses)}
    assert seen == {"out", "blocked", "out_bonus", "blank_bonus", "round_bonus", "all_pass_bonus"}


def test_doubles_left_open_by_runs_are_covered_as_in_the_plain_rules():
    rng, most_open, shared = random.Random(2), 0, 0
    for hand in [2, 4, 6] * 100:
        rules = Rules.preset("mexican-train", highest=6, hand=hand, first_turn="run")
        for round_ in any_round(rules, rng):
            assert_agrees(round_)
            most_open = max(most_open, len(round_.table.owed_places(rules)))
        shared += sum(not hand for hand in round_.hands) > 1
    assert most_open > 1
    assert shared


def test_line_from_a_centre_is_left_to_the_line_kernel():
    assert engine.kernel_for(Rules.preset("block", opening="centre")) is not kernel


def at_random(round_, rng):
    """A move of `simulate`: any tile, then either of its numbers, then any place."""
    moves = round_.legal_moves()
    lays = [move for move in moves if move.tile]
    for part in ("tile", "number") if lays else ():
        chosen = rng.choice(sorted({getattr(lay, part) for lay in lays}))
        lays = [lay for lay in lays if getattr(lay, part) == chosen]
    return rng.choice(lays or moves)


@pytest.mark.parametrize(
    "rules",
    [
        Rules.preset("mexican-train", highest=6, players=3, hand=4, first_turn="run"),
        Rules.preset("chicken-foot", highest=6, players=3, hand=5, redeal_doubles=3),
    ],
    ids=repr,
)
def test_simulate_charges_what_random_play_by_the_plain_rules_does(rules):
    rng, charges = random.Random(3), []
    for _ in range(1500):
        round_ = random_deal(rules, rng)
        while not round_.over:
            round_ = round_.play(at_random(round_, rng))
        charges.append(sum(round_.result.points))
    points = simulate(rules, 200_000, seed=1)
    error = statistics.stdev(charges) / len(charges) ** 0.5
    assert points.sum(axis=1).mean() == pytest.approx(statistics.mean(charges), abs=3.5 * error)
    assert points.mean(axis=0) == pytest.approx([points.mean()] * 3, rel=0.03)


def test_solve_refuses_trains_and_says_why():
    round_ = play(deal("mexican-train", "12-1 1-1", "12-2 2-2"), "12-1@12-12/0")
    with pytest.raises(RulesError, match="not trains or feet"):
        solve(round_)
