import random
import subprocess
import sys

import numpy as np
import pytest

from doublesix import Rules, arena, bots
from doublesix.bots.clues import missing_numbers
from doublesix.rules import IllegalMoveError
from tests.support import deal, every_preset, play, random_deal, random_positions, random_rules

GAMES = {"picture": 300, "classic": 60, "block": 20, "draw": 20, "fives": 20, "partners": 20}


def many_rules(count):
    rng = random.Random(1)
    return [rules for _, rules in every_preset()] + [random_rules(rng) for _ in range(count)]


def medium_plays(round_):
    view = round_.view(round_.turn)
    return {str(bots.create("medium", seed).choose(view)) for seed in range(10)}


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_plain_level_plays_legally_under_any_rules(level):
    rng, bot = random.Random(2), bots.create(level, seed=2)
    for rules in many_rules(100):
        round_ = random_deal(rules, rng)
        while not round_.over:
            move = bot.choose(round_.view(round_.turn))
            assert move in round_.legal_moves()
            round_ = round_.play(move)


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_bot_refuses_a_view_that_is_not_to_move(level):
    round_ = deal("block", "6-5", "4-3")
    with pytest.raises(IllegalMoveError, match="seat 0 is to move"):
        bots.create(level).choose(round_.view(1))
    with pytest.raises(IllegalMoveError, match="the round is over"):
        bots.create(level).choose(round_.play("6-5").view(1))


def test_easy_lays_any_tile_and_a_seed_repeats_it():
    view = deal("block", "6-5 3-2 1-0", "4-3 4-4 2-2").view(0)
    choices = [bots.create("easy", seed).choose(view) for seed in range(30)]
    assert set(choices) == set(view.legal_moves())
    assert choices == [bots.create("easy", seed).choose(view) for seed in range(30)]


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_drawn_tile_that_fits_is_laid(level):
    round_ = deal("picture", "1-0 2-0", "4-3 4-4", pile="6-5 6-1").play("draw")
    choices = {str(bots.create(level, seed).choose(round_.view(0))) for seed in range(10)}
    assert choices == {"6-1@6-5"}


def test_medium_sheds_its_heaviest_tile_when_all_else_is_equal():
    round_ = play(deal("block", "3-3 0-0 1-1", "6-3 3-1 5-5"), "3-3")
    assert medium_plays(round_) == {"3-6@3-3"}


def test_medium_takes_points_before_shedding_pips():
    round_ = play(deal("fives", "5-5 1-1 2-2", "6-5 5-0 3-3"), "5-5")
    assert medium_plays(round_) == {"5-0@5-5"}


@pytest.mark.parametrize(("teams", "expected"), [(True, "6-2@6-6"), (False, "2-6@3-2")])
def test_medium_does_not_shut_out_its_partner(teams, expected):
    hands = "6-6 2-1 6-2", "6-3 5-5 4-4", "1-1 4-1 5-1", "3-2 5-4 6-0"
    round_ = play(deal("partners", *hands, teams=teams), "6-3@6-6 pass 3-2@6-3")
    assert medium_plays(round_) == {expected}


@pytest.mark.parametrize(("preset", "games"), GAMES.items())
def test_medium_beats_easy(preset, games):
    assert arena.compare("medium", "easy", Rules.preset(preset), games=games, seed=1).low > 0.5


@pytest.mark.parametrize(
    ("rules", "games"),
    [
        (Rules.preset("mexican-train", players=2, rounds=3), 20),
        (Rules.preset("chicken-foot", players=2), 30),
        (Rules.preset("fives-and-threes"), 20),
        (Rules.preset("dominican"), 40),
    ],
    ids=repr,
)
def test_medium_beats_easy_in_the_later_games(rules, games):
    assert arena.compare("medium", "easy", rules, games=games, seed=1).low > 0.5


def test_hard_beats_medium():
    assert arena.compare("hard", "medium", Rules.preset("classic"), games=30, seed=1).share >= 0.58


def test_number_called_missing_is_in_no_tile_of_that_hand():
    rng, claims = random.Random(3), 0
    for rules in many_rules(150):
        for round_ in random_positions(rules, rng):
            for hand, missing in zip(round_.hands, missing_numbers(round_.view(None)), strict=True):
                claims += len(missing)
                assert all(missing.isdisjoint(tile) for tile in hand)
    assert claims > 5_000


def test_pass_shows_the_ends_missing_but_a_kept_tile_shows_nothing():
    passed = play(deal("block", "6-5 6-1", "4-3 4-4"), "6-5 pass")
    assert missing_numbers(passed.view(0)) == [set(), {5, 6}]
    kept = play(deal("picture", "1-0 2-0", "6-3 4-4", pile="6-5 3-3"), "draw pass")
    assert missing_numbers(kept.view(1)) == [set(), set()]


def test_every_level_is_offered_under_any_rules():
    assert {bots.levels(rules) for rules in many_rules(300)} == {bots.LEVELS}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["exprt"], "did you mean 'expert'"),
        ([None], "no level called None"),
        (["expert", 1, 0], "think_ms must be a number above 0"),
        (["expert", 1, float("nan")], "think_ms must be a number above 0"),
        (["expert", 1, 20, 0], "effort must be a whole number above 0"),
    ],
)
def test_create_names_what_is_wrong(arguments, cause):
    with pytest.raises(bots.BotError, match=cause):
        bots.create(*arguments)


def test_plain_levels_and_hints_load_no_compiled_code():
    script = """
import sys
from doublesix import Game, Rules, bots
from doublesix.bots import hints, review
game = Game.start(Rules.preset("classic"), seed=1)
bots.levels(game.rules)
bots.create("medium").choose(game.view(game.turn))
hints.hint(game.view(game.turn))
sys.exit(bool({"numba", "numpy"} & set(sys.modules)))
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@pytest.mark.parametrize("level", bots.LEVELS)
def test_the_numbers_of_numpy_serve_as_plain_ones(level):
    view = deal("block", "6-6 6-5 3-1", "5-5 4-2 2-1").view(0)
    bot = bots.create(level, np.int64(1), think_ms=np.int64(20), effort=np.int64(50))
    assert bot.choose(view) == bots.create(level, 1, effort=50).choose(view)


@pytest.mark.parametrize("level", bots.LEVELS)
def test_a_round_in_place_of_a_view_is_explained(level):
    with pytest.raises(TypeError, match="needs a View"):
        bots.create(level).choose(deal("block", "6-6 6-5", "5-5 4-2"))
