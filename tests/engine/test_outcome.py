"""The chance to win a game, beside games that are strung together from random rounds."""

import numpy as np
import pytest

from doublesix import Rules, simulate
from doublesix.engine.line.dealing import fresh_state
from doublesix.engine.line.kernel import pack, play_at_random
from doublesix.engine.native.compiler import entry_point
from doublesix.engine.scoring.outcome import chance_to_win
from doublesix.engine.scoring.pace import set_pace
from doublesix.engine.scoring.terms import set_stakes

GAMES = 4000


@entry_point
def _estimate(rules, state):
    return chance_to_win(rules, state, 0, 0.0)


def estimate(rules, totals, number=1):
    """Side 0's chance, once round `number` has left the sides with these totals."""
    state = fresh_state(rules)
    set_stakes(state, rules, number=number)
    set_pace(state, rules, play_at_random)
    state.points[: len(totals)] = totals
    return _estimate(pack(rules), state)


def share_of_games_won(rules, totals, number=1):
    points = simulate(rules, 20_000, seed=1)[:, : len(totals)]
    rng, going, won = np.random.default_rng(1), np.tile(totals, (GAMES, 1)), 0
    while len(going):
        number += 1
        going += points[rng.integers(len(points), size=len(going))]
        going[going.all(axis=1) & rules.wipe] = 0
        is_over = (going.max(axis=1) >= (rules.target or np.inf)) | (number == rules.rounds)
        ended, going = going[is_over] * (-1 if rules.low_wins else 1), going[~is_over]
        is_best = ended == ended.max(axis=1, keepdims=True)
        won += (is_best[:, 0] / is_best.sum(axis=1)).sum()
    return won / GAMES


def assert_near(rules, standings, tolerance=0.05, number=1):
    for totals in standings:
        played = share_of_games_won(rules, totals, number)
        assert estimate(rules, totals, number) == pytest.approx(played, abs=tolerance), totals


@pytest.mark.parametrize("preset", ["classic", "block", "partners", "fives"])
def test_chance_to_win_is_near_the_share_of_games_won_from_that_score(preset):
    rules = Rules.preset(preset, target=100)
    assert_near(rules, [(0, 30), (0, 70), (70, 40), (70, 90), (95, 40)], 0.06)


def test_under_a_wipe_only_a_streak_counts():
    rules = Rules.preset("jamaican", key_bonus=0, opening="free")
    assert_near(rules, [(0, 0), (1, 0), (4, 0), (5, 0), (0, 5)], 0.03)
    assert estimate(rules, (5, 1)) == estimate(rules, (6, 1)) == 0.5
    streaks = [estimate(rules, (wins, 0)) for wins in range(7)]
    assert streaks == sorted(set(streaks))


def test_with_every_seat_for_itself_a_wipe_needs_all_to_score():
    rules = Rules.preset("cut-throat", key_bonus=0, opening="free")
    assert_near(rules, [(5, 0, 0, 0), (5, 1, 1, 0), (0, 5, 1, 1), (3, 4, 0, 0)], 0.03)


@pytest.mark.parametrize("scoring", ["opponents", "own"])
def test_lead_is_worth_more_as_the_last_round_nears(scoring):
    rules = Rules.preset("block", scoring=scoring, target=None, rounds=10)
    for number in 2, 8:
        assert_near(rules, [(30, 10), (10, 50)], number=number)
    best = float(scoring != "own")
    assert [estimate(rules, totals, 10) for totals in [(9, 8), (8, 8)]] == [best, 0.5]


def test_lowest_total_wins_once_a_side_reaches_the_target():
    rules = Rules.preset("block", players=3, scoring="own", target=100)
    assert_near(rules, [(10, 30, 20), (60, 80, 90), (90, 70, 75)], 0.07)
    assert estimate(rules, (40, 100, 41)) == 1
    assert estimate(rules, (40, 100, 39)) == 0
