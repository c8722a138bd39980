import pytest

from doublesix import Rules
from tests.rules.scripted import rounds_of, scripted
from tests.support import deal, ends, legal, play, refusal

FOOT = "chicken-foot"
ARMS = "9-1@9-9 | 9-2@9-9 | 9-3@9-9 | 9-4@9-9 |"


def test_four_play_with_a_double_nine_set_for_ten_rounds():
    rules = Rules.preset(FOOT)
    assert (rules.players, len(rules.tiles), rules.rounds) == (4, 55, 10)
    assert [Rules.preset(FOOT, players=n).hand for n in range(2, 9)] == [7, 7, 7, 7, 7, 5, 5]


@pytest.mark.parametrize(("highest", "hand", "rounds"), [(6, 6, 7), (12, 7, 13)])
def test_other_sets_are_ordinary(highest, hand, rounds):
    rules = Rules.preset(FOOT, highest=highest)
    assert (rules.hand, rules.rounds) == (hand, rounds)


def test_the_centre_goes_down_and_the_lowest_total_wins():
    *_, game = rounds_of(Rules.preset(FOOT, players=2), most=99)
    assert [round_.table.tiles[0].high for round_ in game.rounds] == list(range(9, -1, -1))
    assert game.winners == (game.scores.index(min(game.scores)),)


@pytest.mark.parametrize("arms", [4, 6])
def test_the_centre_has_its_arms(arms):
    assert ends(deal(FOOT, "9-1", "9-2", arms=arms)) == [9] * arms


def test_every_arm_is_filled_before_any_other_place():
    round_ = scripted(FOOT, "9-1@9-9 | 9-2@9-9 | 9-3@9-9", "8-8", "3-1 2-1")
    assert (legal(round_), refusal(round_, "3-1@9-3")) == ({"draw"}, "double-first")


def test_once_the_arms_are_filled_anyone_lays_anywhere():
    assert legal(scripted(FOOT, ARMS, "2-1", "8-8")) == {"1-2@9-1", "2-1@9-2"}


def test_a_pass_follows_one_draw_and_sets_no_marker():
    round_ = deal(FOOT, "1-1", "9-2").play("draw")
    assert (legal(round_), round_.play("pass").table.markers) == ({"pass"}, set())


def test_a_double_opens_three_toes_and_ends_the_turn():
    round_ = scripted(FOOT, f"{ARMS} 1-1@9-1", "8-8", "5-1 5-2")
    assert (ends(round_), round_.turn, legal(round_)) == ([1, 1, 1, 2, 3, 4], 1, {"1-5@1-1"})


def test_all_three_toes_are_filled_before_any_other_place():
    round_ = scripted(FOOT, f"{ARMS} 1-1@9-1 | 1-5@1-1 | 1-6@1-1", "8-2", "7-1 5-2")
    assert legal(round_) == {"1-7@1-1"}
    assert legal(round_.play("1-7@1-1")) == {"2-8@9-2"}


def test_unfilled_toes_close_once_their_number_has_run_out():
    arms = "6-0@6-6 | 6-1@6-6 | 6-2@6-6 | 6-3@6-6 |"
    script = f"{arms} 1-0@6-1 | 2-0@6-2 | 3-0@6-3 | 0-0@6-0 | 0-4@0-0"
    round_ = scripted(FOOT, script, "4-4 1-1", "5-0 2-2 3-3", highest=6)
    assert legal(round_) == {"0-5@0-0"}
    assert legal(round_.play("0-5@0-0")) == {"4-4@4-0"}


def test_six_arms_use_up_a_number_of_the_smallest_set():
    script = "|".join(f"6-{half}@6-6" for half in range(6))
    assert legal(scripted(FOOT, script, "1-1", "2-2", highest=6, arms=6)) == {"1-1@6-1"}


def test_it_is_blocked_when_no_hand_holds_a_tile_for_a_place_that_may_be_filled_now():
    result = play(deal(FOOT, "9-1 2-1", "1-1 3-1", draw="none"), "9-1@9-9").result
    assert (result.ending, result.points, result.winners) == ("blocked", (3, 6), (0,))


def test_the_double_blank_is_charged_fifty():
    round_ = scripted(FOOT, "9-1@9-9 | draw 9-3@9-9 | 9-2@9-9", "", "0-0 3-1", pile="9-3")
    assert round_.result.points == (0, 54)


def test_a_block_compares_charges_and_not_pips():
    assert deal(FOOT, "0-0", "8-8", draw="none").result.winners == (1,)
    assert deal(FOOT, "0-0", "8-8", draw="none", blank_double=0).result.winners == (0,)
