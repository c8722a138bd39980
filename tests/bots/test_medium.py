"""`medium` with trains, with feet, and where more than pips is at stake."""

import hashlib

import pytest

from doublesix import Game, Rules, bots
from doublesix.bots.clues import missing_numbers
from tests.bots.test_levels import medium_plays
from tests.support import deal, play

FIRST_RELEASE = {
    "picture": "32e324654b1a",
    "classic": "f899df1b0c0a",
    "block": "a6fffb49c676",
    "draw": "7e047b7bc9a1",
    "fives": "60b02d18304e",
    "partners": "983765f3b216",
}


@pytest.mark.parametrize("preset", FIRST_RELEASE)
def test_a_seed_gives_the_games_of_the_first_release(preset):
    moves = hashlib.sha256()
    for seed in range(4):
        game, bot = Game.start(Rules.preset(preset), seed=seed), bots.create("medium", seed)
        while not game.over:
            game = game.next_round() if game.round.over else game
            move = bot.choose(game.view(game.turn))
            moves.update(str(move).encode())
            game = game.play(move)
    assert moves.hexdigest()[:12] == FIRST_RELEASE[preset]


def test_it_starts_the_longest_train_and_not_the_heaviest_tile():
    round_ = deal("mexican-train", "12-1 1-2 2-3 12-11", "12-5 5-6 7-7 8-8")
    round_ = play(round_, "12-11@12-12/public 12-5@12-12/1")
    assert medium_plays(round_) == {"12-1@12-12/0"}


def test_it_sheds_a_spare_tile_elsewhere_and_keeps_its_train():
    round_ = deal("mexican-train", "12-10 10-11 11-9 12-0", "5-5 5-6 7-7 8-8")
    assert medium_plays(round_) == {"12-0@12-12/public"}


def test_it_lifts_its_marker_before_it_sheds():
    round_ = deal("mexican-train", "12-3 8-6 9-6 1-0", "12-5 5-9 3-1 0-0", pile="4-4")
    round_ = play(round_, "12-3@12-12/0 12-5@12-12/public draw pass 5-9@12-5 9-6@9-5 3-1@12-3")
    assert round_.table.markers == {0}
    assert medium_plays(round_) == {"1-0@3-1"}


def test_it_lays_a_double_that_it_can_cover_and_holds_back_one_that_it_cannot():
    opening = "12-3@12-12/0 12-5@12-12/public"
    other = "12-5 7-7 8-8 9-9"
    assert medium_plays(play(deal("mexican-train", "12-3 5-5 5-1 3-2", other), opening)) == {
        "5-5@12-5"
    }
    assert medium_plays(play(deal("mexican-train", "12-3 5-5 6-1 3-2", other), opening)) == {
        "3-2@12-3"
    }


def test_it_runs_its_whole_train():
    round_ = deal(
        "mexican-train", "12-1 1-1 1-2 12-11 7-6", "5-5 5-6 7-7 8-8 9-9", first_turn="run"
    )
    bot, moves = bots.create("medium", 1), []
    while round_.turn == 0:
        moves.append(bot.choose(round_.view(0)))
        round_ = round_.play(moves[-1])
    assert " ".join(map(str, moves)) == "12-1@12-12/0 1-1@12-1 1-2@1-1 pass"


def test_it_sheds_the_blank_double_before_a_heavy_tile():
    round_ = deal("chicken-foot", "9-0 9-1 0-0 8-7", "9-8 9-2 3-3 4-4")
    round_ = play(round_, "9-0@9-9 9-8@9-9 9-1@9-9 9-2@9-9")
    assert medium_plays(round_) == {"0-0@9-0"}


def test_it_lays_the_foot_that_it_can_fill():
    round_ = deal("chicken-foot", "9-3 9-4 3-3 4-4 3-1 3-0", "9-8 9-7 5-5 6-6 6-5 7-7")
    round_ = play(round_, "9-3@9-9 9-8@9-9 9-4@9-9 9-7@9-9")
    assert medium_plays(round_) == {"3-3@9-3"}


@pytest.mark.parametrize(("score", "expected"), [(0, "6-6@6-3"), (59, "3-4@6-3")])
def test_it_takes_no_count_that_would_pass_the_exact_target(score, expected):
    round_ = deal("fives-and-threes", "6-3 1-1 2-2", "6-6 4-3 0-0", scores=(0, score))
    assert medium_plays(round_.play("6-3")) == {expected}


@pytest.mark.parametrize(("first_count", "expected"), [(0, "1-1@3-1"), (10, "3-6@3-1")])
def test_it_does_not_play_for_a_count_too_low_to_get_on_the_board(first_count, expected):
    round_ = deal("fives", "3-1 5-5 4-4", "1-1 6-3 0-0", first_count=first_count)
    assert medium_plays(round_.play("3-1")) == {expected}


@pytest.mark.parametrize(("bonus", "expected"), [(0, "0-0@1-0"), (100, "2-0@2-1")])
def test_it_keeps_the_blank_double_to_go_out_on(bonus, expected):
    round_ = deal("block", "1-0 0-0 2-0", "2-1 5-5 4-4", blank_bonus=bonus)
    assert medium_plays(play(round_, "1-0 1-2@1-0")) == {expected}


@pytest.mark.parametrize(("hand", "passes"), [("6-5 4-3 2-1", True), ("6-6 6-3 2-1", False)])
def test_it_passes_the_lead_only_with_a_poor_hand(hand, passes):
    round_ = deal("cuban", hand, "9-9 9-8 9-7", "8-8 8-7 8-6", "7-7 7-6 7-5")
    assert (medium_plays(round_) == {"pass"}) == passes


def test_pass_shows_nothing_of_a_closed_train():
    round_ = deal("mexican-train", "12-5 1-1", "5-4 5-3", pile="2-2")
    round_ = play(round_, "12-5@12-12/0 draw pass")
    assert missing_numbers(round_.view(0)) == [set(), {12}]


def test_pass_that_ends_a_run_shows_nothing():
    round_ = deal("mexican-train", "12-5 5-1", "5-4 5-3", first_turn="run")
    assert missing_numbers(play(round_, "12-5@12-12/0 pass").view(1)) == [set(), set()]
