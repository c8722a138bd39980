import math
import random
import threading
import time

import numpy as np
import pytest

from doublesix import Rules, simulate
from doublesix.engine.simulation import MOST_ROUNDS
from tests.engine.positions import MORE, engine_rules
from tests.support import random_deal

BLOCK = Rules.preset("block")


@pytest.mark.parametrize(("preset", "mean"), [("classic", 11.00), ("block", 8.06)])
def test_random_play_awards_the_known_mean(preset, mean):
    points = simulate(Rules.preset(preset), rounds=1_000_000, seed=1)
    assert points.sum(axis=1).mean() == pytest.approx(mean, abs=0.04)


def plain_random_points(rules, rng):
    first = rng.randrange(rules.players) if rules.opening in ("free", "centre") else None
    round_ = random_deal(rules, rng, first)
    while not round_.over:
        moves = round_.legal_moves()
        if moves[0].kind == "lay":
            moves = lays_of_a_random_tile(round_, rng)
        round_ = round_.play(rng.choice(moves))
    return round_.result.points


def lays_of_a_random_tile(round_, rng):
    """A lay for each place that asks for a random one of the tile's fitting numbers."""
    lays = [move for move in round_.legal_moves() if move.kind == "lay"]
    tile = rng.choice(sorted({lay.tile for lay in lays}))
    lays = [lay for lay in lays if lay.tile == tile]
    if not round_.table.lays:
        return lays
    number = rng.choice(sorted({lay.number for lay in lays}))
    anchors = [place.anchor for place in round_.table.places if place.number == number]
    return [lays[0]._replace(anchor=anchor) for anchor in anchors]


@pytest.mark.parametrize(
    "rules",
    [
        Rules.preset("fives", hand=3),
        Rules.preset("partners"),
        Rules.preset("picture", players=3, hand=2, scoring="all"),
        Rules.preset("classic", hand=2, no_double="heaviest", hand_limit=3),
        Rules.preset("dominican", key_bonus=100),
        Rules.preset("fives-and-threes", target=11),
        Rules.preset("draw", opening="centre", draw="one-then-lay", scoring="own", hand=3),
        Rules.preset("block", highest=12, players=4, hand=12, redeal_doubles=4),
    ],
    ids=["counted", "teams", "turned-up", "heaviest", "bonuses", "exact", "centre", "twelve"],
)
def test_each_seat_scores_as_in_random_play_by_the_plain_rules(rules):
    rng = random.Random(1)
    plain = np.array([plain_random_points(rules, rng) for _ in range(500 * MORE)])
    points = simulate(rules, rounds=100_000, seed=1)
    errors = points.std(axis=0) / math.sqrt(len(plain))
    assert (abs(points.mean(axis=0) - plain.mean(axis=0)) < 3.5 * errors).all()


def test_any_house_rules_give_points_that_they_allow():
    rng = random.Random(1)
    for seed in range(300 * MORE):
        rules = engine_rules(rng)
        points = simulate(rules, rounds=100, seed=seed)
        assert points.shape == (100, rules.players)
        assert (points >= 0).all()
        if not rules.bonuses and rules.count_by == "fives":
            assert (points % rules.round_to == 0).all()
        if rules.exact and rules.target:
            assert points.max() <= rules.target
        by_side = points[:, [seats[0] for seats in rules.sides]]
        assert (points == by_side[:, [rules.side(seat) for seat in range(rules.players)]]).all()
        if not (rules.count_ends or rules.low_wins or rules.all_pass_bonus + rules.lead_pass_bonus):
            assert np.count_nonzero(by_side, axis=1).max() <= rules.has_points


def test_seed_gives_the_same_rounds_on_any_number_of_threads():
    points = simulate(BLOCK, 100_000, seed=5)
    assert (simulate(BLOCK, 100_000, seed=5, threads=3) == points).all()
    assert (simulate(BLOCK, 100_000, seed=6) != points).any()
    assert (simulate(BLOCK, 1000) != simulate(BLOCK, 1000)).any()


def test_other_threads_run_while_rounds_are_played(monkeypatch):
    simulate(BLOCK, 1)
    # One batch is one compiled call, and its rows show how far that call has come.
    points = np.full((2_000_000, 2), -1, np.int32)
    monkeypatch.setattr("doublesix.engine.simulation._BATCH", len(points))
    monkeypatch.setattr("doublesix.engine.simulation.np.empty", lambda *_: points)
    thread = threading.Thread(target=simulate, args=(BLOCK, len(points)))
    thread.start()
    seen_under_way = False
    while thread.is_alive():
        seen_under_way |= points[0, 0] >= 0 > points[-1, 0]
        time.sleep(0.001)
    assert seen_under_way


def test_no_rounds_give_an_empty_array():
    assert simulate(BLOCK, 0).shape == (0, 2)


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"rounds": -1}, ValueError, "rounds must be from 0"),
        ({"rounds": MOST_ROUNDS + 1}, ValueError, "rounds must be from 0"),
        ({"rounds": 1, "threads": 0}, ValueError, "threads must be at least 1"),
        ({"rounds": 1e6}, TypeError, "rounds must be a whole number"),
        ({"rounds": 1, "seed": "1"}, TypeError, "seed must be a whole number"),
        ({"rounds": 1, "rules": "block"}, TypeError, "Rules.preset"),
    ],
)
def test_bad_arguments_are_refused_with_the_cause(arguments, error, cause):
    with pytest.raises(error, match=cause):
        simulate(**{"rules": BLOCK, **arguments})
