"""Mexican Train with `first_turn = "run"`."""

from functools import partial

from tests.rules.scripted import scripted
from tests.support import legal, play, refusal

run = partial(scripted, "mexican-train", first_turn="run")


def test_a_first_turn_is_on_the_seats_own_train_only():
    round_ = run("draw pass", "1-1", "12-5")
    assert (round_.table.markers, legal(round_)) == ({0}, {"12-5@12-12/1"})
    assert refusal(round_, "12-5@12-12/public") == "own-train-first"


def test_with_nothing_laid_a_tile_that_fits_must_be_laid():
    assert refusal(run("", "12-5", "1-1"), "pass") == "must-lay"


def test_after_a_plain_tile_the_seat_may_lay_again_or_pass_and_cannot_draw():
    round_ = run("12-5@12-12/0", "5-4 9-9", "1-1")
    assert (legal(round_), refusal(round_, "draw")) == ({"5-4@12-5", "pass"}, "cannot-draw")


def test_a_run_ends_with_a_pass_even_when_nothing_fits_and_that_sets_no_marker():
    round_ = run("12-5@12-12/0", "9-9", "1-1")
    assert (round_.turn, legal(round_)) == (0, {"pass"})
    after = round_.play("pass")
    assert (after.turn, after.table.markers, after.history[-1].by_choice) == (1, set(), True)


def test_a_seats_own_open_double_must_be_covered():
    assert legal(run("12-5@12-12/0 5-5@12-5", "5-4", "1-1")) == {"5-4@5-5"}


def test_a_drawn_tile_that_is_laid_continues_the_run():
    script = "draw 12-5@12-12/0 5-5@12-5 draw 5-4@5-5"
    assert legal(run(script, "4-3 9-9", "1-1", pile="12-5 5-4")) == {"4-3@5-4", "pass"}


def test_doubles_left_open_wait_for_every_first_turn_and_are_covered_oldest_first():
    script = "12-5@12-12/0 5-5@12-5 draw pass | 12-4@12-12/1 4-4@12-4 draw pass"
    keep = ["9-9 8-8 7-7", "5-3 6-6 3-3", "12-1 4-2 5-2 2-2 1-1"]
    round_ = run(script, *keep, pile="0-0 1-0 2-0")
    assert (round_.table.markers, legal(round_)) == ({0, 1}, {"12-1@12-12/2"})
    round_ = play(round_, "12-1@12-12/2 pass draw pass")
    assert legal(round_) == {"5-3@5-5"}
    assert legal(round_.play("5-3@5-5")) == {"4-2@4-4"}


def test_a_waiting_double_closes_if_its_number_runs_out():
    second = "6-1@6-6/1 1-0@6-1 0-2@1-0 2-3@2-0 3-0@3-2 0-4@3-0 4-5@4-0 5-0@5-4 pass"
    script = f"6-0@6-6/0 0-0@6-0 pass | {second}"
    round_ = run(script, "6-2", "1-1", highest=6, draw="none")
    assert round_.table.owed_places(round_.rules) == []
    assert "6-2@6-6/public" in legal(round_)


def test_a_double_whose_number_has_run_out_leaves_only_the_pass_that_ends_the_run():
    first = "6-1@6-6/0 1-0@6-1 0-2@1-0 2-3@2-0 3-0@3-2 0-4@3-0 4-5@4-0 5-0@5-4 pass"
    round_ = run(f"{first} | 6-0@6-6/1 0-0@6-0", "1-1", "2-2", highest=6)
    assert (legal(round_), round_.play("pass").table.markers) == ({"pass"}, set())


def test_no_round_is_blocked_before_every_seat_has_had_its_first_turn():
    round_ = run("pass", "1-1", "2-2", draw="none")
    assert (round_.over, round_.play("pass").result.ending) == (False, "blocked")


def test_the_others_get_their_first_turn_after_a_seat_goes_out():
    round_ = run("12-5@12-12/0 5-4@12-5 | 12-1@12-12/1", "", "1-0")
    result = round_.play("pass").result
    assert (round_.over, result.winners, result.points) == (False, (0,), (0, 1))


def test_all_who_go_out_in_their_runs_share_the_win():
    round_ = run("12-5@12-12/0 5-4@12-5 | 12-1@12-12/1 1-0@12-1", "", "")
    assert (round_.result.winners, round_.result.ending) == ((0, 1), "out")


def test_a_win_that_two_sides_share_scores_nothing():
    round_ = run("12-5@12-12/0 | 12-1@12-12/1 | draw pass", "", "", "9-9", scoring="all")
    assert (round_.result.winners, round_.result.points) == ((0, 1), (0, 0, 0))


def test_later_turns_are_one_tile():
    round_ = run("12-5@12-12/0 pass | 12-1@12-12/1 pass | 5-4@12-5", "4-3", "9-9")
    assert round_.turn == 1
