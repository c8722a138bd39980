import random

import pytest

from doublesix.arena import Outcome


def width(shares):
    outcome = Outcome.from_shares(shares, seed=0)
    return outcome.high - outcome.low


@pytest.mark.parametrize("games", [20, 51, 200])
@pytest.mark.parametrize("truth", [0.5, 0.7, 0.95])
@pytest.mark.parametrize("alike", [0, 0.5, 1])
def test_interval_holds_the_true_share_19_times_in_20(games, truth, alike):
    """`alike` is how often the second game of a pair simply repeats the first."""
    rng, runs, held = random.Random(1), 600, 0
    for _ in range(runs):
        shares = []
        for index in range(games):
            repeats = index % 2 and rng.random() < alike
            shares.append(shares[-1] if repeats else float(rng.random() < truth))
        outcome = Outcome.from_shares(shares, seed=0)
        assert 0 <= outcome.low <= outcome.share <= outcome.high <= 1
        held += outcome.low <= truth <= outcome.high
    assert held / runs > 0.93


def test_independent_games_give_the_binomial_interval():
    assert width([0, 0, 0, 1, 1, 0, 1, 1] * 1250) == pytest.approx(2 * 1.96 * 0.005, rel=0.02)


def test_luck_of_the_deal_that_cancels_in_a_pair_narrows_the_interval():
    assert width([1, 0] * 500) < width([0, 0, 0, 1, 1, 0, 1, 1] * 125) < width([1, 1, 0, 0] * 250)


def test_clean_sweep_is_not_called_certain():
    outcome = Outcome.from_shares([1] * 10, seed=0)
    assert (outcome.share, outcome.high) == (1, 1)
    assert 0.4 < outcome.low < 0.7


@pytest.mark.parametrize("games", [20, 100])
def test_the_margins_interval_holds_the_true_margin_19_times_in_20(games):
    rng, runs, held = random.Random(1), 600, 0
    for _ in range(runs):
        rounds = [rng.randint(3, 20) for _ in range(games)]
        margins = [rng.gauss(2 * count, 10 * count**0.5) for count in rounds]
        outcome = Outcome.from_tallies([[1] * games, rounds, rounds, margins], seed=0)
        held += abs(outcome.margin - 2) <= outcome.margin_error
    assert 0.92 < held / runs < 0.98


def test_a_short_run_has_a_margin_but_no_interval_for_it():
    outcome = Outcome.from_tallies([[1, 0], [3, 5], [2, 2], [20, -4]], seed=0)
    assert (outcome.rounds, outcome.rounds_share, outcome.margin) == (8, 0.5, 2)
    assert outcome.margin_error is None
