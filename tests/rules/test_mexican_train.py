import pickle

import pytest

from doublesix import DealError, Game, Move, NotationError, Round, Rules, Tile
from tests.rules.scripted import rounds_of, scripted
from tests.support import deal, legal, play, refusal

TRAIN = "mexican-train"
EVERY_BLANK_BUT_THE_DOUBLE = (
    "6-0@6-6/0 | 6-1@6-6/public | 1-0@6-1 | 0-2@1-0 | 2-3@2-0 | 3-0@3-2 | 0-4@3-0 | 4-5@4-0 |"
    "5-0@5-4 |"
)


def test_four_play_with_a_double_twelve_set_for_thirteen_rounds():
    rules = Rules.preset(TRAIN)
    assert (rules.players, len(rules.tiles), rules.rounds, rules.target) == (4, 91, 13, None)


def test_hands_are_fifteen_up_to_four_players_then_twelve_then_ten():
    hands = [Rules.preset(TRAIN, players=players).hand for players in range(2, 9)]
    assert hands == [15, 15, 15, 12, 12, 10, 10]


def test_a_smaller_set_has_a_round_for_each_double_and_keeps_a_tenth_for_the_pile():
    rules = Rules.preset(TRAIN, highest=9)
    assert (rules.rounds, rules.hand, rules.pile_size) == (10, 12, 6)
    assert Rules.preset(TRAIN, highest=9, players=2).hand == 15
    given = Rules.preset(TRAIN, highest=9, hand=13, rounds=4)
    assert (given.hand, given.rounds) == (13, 4)


def test_the_centre_is_set_aside_and_goes_down_and_after_the_blank_starts_again():
    *_, game = rounds_of(Rules.preset(TRAIN, highest=6, players=2, rounds=9), most=9)
    assert [round_.table.tiles[0].high for round_ in game.rounds] == [6, 5, 4, 3, 2, 1, 0, 6, 5]
    for dealt in game.deals:
        assert dealt.round.table.tiles[0] not in dealt.order
        assert dealt.round.history[0].seat is None
        assert dealt.round.number == dealt.round.view(0).number == dealt.number


def test_the_first_leader_is_chosen_by_lot_and_the_lead_moves_one_seat():
    *_, game = rounds_of(Rules.preset(TRAIN, highest=6), most=5)
    lot = game.deals[0].lot
    assert [dealt.start.turn for dealt in game.deals] == [(lot + step) % 4 for step in range(5)]
    assert {Game.start(game.rules, seed=seed).turn for seed in range(20)} == {0, 1, 2, 3}


def test_from_a_deal_seat_first_moves_and_by_default_seat_zero():
    assert [deal(TRAIN, "1-0", "2-0", first=first).turn for first in (None, 1)] == [0, 1]


def test_a_deal_that_holds_the_centre_is_refused():
    rules = Rules.preset(TRAIN, players=2, hand=1)
    *pile, one, other = rules.tiles_to_mix(1)
    with pytest.raises(DealError, match="11-11 is the centre of round 2"):
        Round.from_deal(rules, [[one], [other]], pile, number=2)


@pytest.mark.parametrize("number", [0, -1, 1.0, "1", True, None])
def test_a_rounds_number_counts_from_one(number):
    with pytest.raises(DealError, match="whole number from 1"):
        Round.from_deal(Rules.preset(TRAIN), [], number=number)


def test_a_seat_may_start_its_own_train_or_the_public_one_and_must_if_it_can():
    round_ = deal(TRAIN, "12-5 1-1", "5-4 5-3")
    assert legal(round_) == {"12-5@12-12/0", "12-5@12-12/public"}
    refusals = [refusal(round_, move) for move in ("12-5@12-12/1", "draw", "pass")]
    assert refusals == ["train-closed", "must-lay", "must-lay"]


def test_a_train_is_a_single_line_with_one_end():
    round_ = scripted(TRAIN, "12-5@12-12/0 | 12-1@12-12/1 | 5-4@12-5 | 1-0@12-1", "5-3 4-3", "9-9")
    assert legal(round_) == {"4-3@5-4"}
    assert list(map(str, round_.table.trains[0])) == ["12-5@12-12/0", "5-4@12-5"]


def test_a_train_without_a_marker_is_closed():
    round_ = deal(TRAIN, "12-5 1-1", "5-4 5-3").play("12-5@12-12/0")
    assert (legal(round_), refusal(round_, "5-4@12-5")) == ({"draw"}, "train-closed")


def test_a_drawn_tile_that_fits_must_be_laid():
    round_ = deal(TRAIN, "1-1", "2-2", pile="12-3").play("draw")
    assert legal(round_) == {"12-3@12-12/0", "12-3@12-12/public"}


def test_after_one_drawn_tile_that_does_not_fit_the_seat_passes_and_marks_its_train():
    round_ = deal(TRAIN, "1-1", "12-2", pile="4-3").play("draw")
    assert (legal(round_), round_.table.markers) == ({"pass"}, set())
    assert round_.play("pass").table.markers == {0}


def test_with_no_pile_the_seat_passes_at_once():
    round_ = deal(TRAIN, "1-1", "12-2", reserve=88)
    assert (legal(round_), round_.play("pass").table.markers) == ({"pass"}, {0})


def test_a_marked_train_that_is_not_started_counts_like_any_other():
    round_ = play(deal(TRAIN, "1-1 2-2", "12-2 3-3"), "draw pass")
    assert legal(round_) == {"12-2@12-12/0", "12-2@12-12/1", "12-2@12-12/public"}


def test_only_a_seats_own_lay_on_its_own_train_lifts_the_marker():
    round_ = scripted(TRAIN, "draw pass | 12-3@12-12/0", "3-2 9-9", "8-8")
    assert round_.table.markers == {0}
    assert round_.play("3-2@12-3").table.markers == set()


def test_a_marker_stays_after_a_lay_on_the_public_train():
    round_ = scripted(TRAIN, "draw pass | 12-3@12-12/public | 3-2@12-3", "9-9", "8-8")
    assert round_.table.markers == {0}


def test_whoever_lays_a_double_moves_again_and_only_on_it():
    round_ = scripted(TRAIN, "12-5@12-12/0 | 12-1@12-12/1 | 5-5@12-5", "5-2 12-2", "9-9")
    assert (round_.turn, legal(round_)) == (0, {"5-2@5-5"})
    assert refusal(round_, "12-2@12-12/public") == "double-first"


def test_a_seat_that_drew_its_double_may_draw_once_more():
    script = "12-5@12-12/0 | 12-1@12-12/1 | draw 5-5@12-5"
    round_ = scripted(TRAIN, script, "9-9", "8-8", pile="5-5 5-2")
    assert (legal(round_), legal(round_.play("draw"))) == ({"draw"}, {"5-2@5-5"})


def test_an_open_double_is_the_only_place_and_covering_it_lifts_no_marker():
    script = "12-5@12-12/0 | 12-1@12-12/1 | 5-5@12-5 draw pass"
    round_ = scripted(TRAIN, script, "9-9 8-8", "5-4 12-2 1-0")
    assert (round_.table.markers, legal(round_)) == ({0}, {"5-4@5-5"})
    assert round_.play("5-4@5-5").table.markers == {0}


def test_an_open_double_is_open_to_all_on_a_train_with_no_marker():
    script = "12-1@12-12/public | 12-2@12-12/1 | 1-1@12-1 draw pass | draw pass"
    round_ = scripted(TRAIN, script, "9-9", "8-8 7-7", pile="4-3 5-3 1-0")
    assert (round_.table.markers, legal(round_.play("draw"))) == ({0, 1}, {"1-0@1-1"})


def test_a_double_whose_number_has_run_out_is_not_open_and_ends_the_turn():
    round_ = scripted(TRAIN, f"{EVERY_BLANK_BUT_THE_DOUBLE} 0-0@5-0", "1-1", "2-2", highest=6)
    assert (round_.turn, round_.table.owed_places(round_.rules)) == (0, [])


def test_crosswise_doubles_need_no_cover():
    script = "12-5@12-12/0 | 12-1@12-12/1 | 5-5@12-5"
    round_ = scripted(TRAIN, script, "9-9", "1-0 5-4", doubles="crosswise")
    assert (round_.turn, legal(round_)) == (1, {"1-0@12-1"})


def test_going_out_on_a_double_wins_alone_and_each_seat_is_charged_its_own_pips():
    hands = ["12-1 4-3", "12-2 0-0", "12-5 5-5", "11-10 8-1"]
    moves = "12-5@12-12/2 draw 12-4@12-12/3 12-1@12-12/0 12-2@12-12/1 5-5@12-5"
    result = play(deal(TRAIN, *hands, pile="12-4", first=2), moves).result
    assert (result.points, result.winners) == ((7, 0, 0, 30), (2,))


def test_a_tile_for_a_closed_train_keeps_the_round_alive():
    round_ = scripted(TRAIN, "12-5@12-12/0", "9-9", "5-4 1-1", draw="none")
    assert not round_.over
    assert legal(play(round_, "pass pass")) == {"5-4@12-5"}


def test_with_a_double_open_only_a_tile_for_it_keeps_the_round_alive():
    script = "12-5@12-12/0 | 12-1@12-12/1 | 5-5@12-5"
    result = scripted(TRAIN, script, "12-0", "1-0 12-2", draw="none").result
    assert (result.ending, result.points, result.winners) == ("blocked", (12, 15), (0,))


def test_in_a_block_all_who_share_the_lowest_charge_win():
    result = deal(TRAIN, "4-3", "9-9", "5-2", draw="none").result
    assert (result.winners, result.points) == ((0, 2), (7, 18, 7))


def test_partners_show_the_teams_charge_and_keep_their_own_trains():
    round_ = deal(TRAIN, "12-1", "2-2", "9-9", "3-3", teams=True)
    assert legal(round_) == {"12-1@12-12/0", "12-1@12-12/public"}
    result = round_.play("12-1@12-12/0").result
    assert (result.winners, result.points) == ((0, 2), (18, 10, 18, 10))


def test_after_the_last_round_the_lowest_total_wins():
    games = list(rounds_of(Rules.preset(TRAIN, players=2, hand=4), most=99))
    assert [game.over for game in games] == [False] * 12 + [True]
    assert games[-1].winners == (games[-1].scores.index(min(games[-1].scores)),)


def test_a_tie_for_the_lowest_total_is_shared():
    rules = Rules.preset(TRAIN, highest=6, hand=2, rounds=2, round_to=5)
    games = [list(rounds_of(rules, most=2, seed=seed))[-1] for seed in range(30)]
    tied = next(game for game in games if game.scores.count(min(game.scores)) == 2)
    assert [tied.scores[seat] for seat in tied.winners] == [min(tied.scores)] * 2


def test_with_a_target_the_game_ends_when_a_side_reaches_it_and_the_lowest_total_wins():
    *earlier, game = rounds_of(Rules.preset(TRAIN, highest=6, target=30), most=99)
    assert all(max(before.scores) < 30 for before in earlier)
    assert (game.over, max(game.scores) >= 30, game.rounds_played < 7) == (True, True, True)
    assert {game.scores[seat] for seat in game.winners} == {min(game.scores)}


def test_a_move_that_starts_a_train_reads_back_and_unpacks_as_any_other():
    own, public = Move.parse("12-5@12-12/2"), Move.parse(" 5-12 @ 12-12 / Public")
    assert (str(own), own.train, str(public)) == ("12-5@12-12/2", 2, "12-5@12-12/public")
    assert tuple(own) == ("lay", Tile(12, 5), Tile(12, 12), None)
    assert len({own, public, Move.parse("12-5@12-12")}) == 3
    assert eval(repr(own)) == pickle.loads(pickle.dumps(own)) == own != public


@pytest.mark.parametrize(
    "text", ["12-5/2", "5-4@12-5/0", "12-5@12-12/", "12-5@12-12/x", "12-5@12-12/1/2", "pass/1"]
)
def test_only_a_double_takes_a_slash_and_then_a_train(text):
    with pytest.raises(NotationError):
        Move.parse(text)


def test_only_the_centre_takes_a_slash_and_only_with_trains_and_there_it_must():
    later = scripted(TRAIN, "12-5@12-12/0 | 12-1@12-12/1 | 5-5@12-5", "5-2", "9-9")
    start, foot = deal(TRAIN, "12-5", "1-1"), deal("chicken-foot", "9-5", "1-1")
    tried = [(later, "5-2@5-5/0"), (foot, "9-5@9-9/0"), (start, "12-5@12-12/7")]
    assert {refusal(*attempt) for attempt in [*tried, (start, "12-5@12-12")]} == {"does-not-fit"}


def test_a_pass_reveals_only_the_numbers_that_were_open_to_the_seat():
    round_ = play(deal(TRAIN, "12-5 1-1", "5-4 5-3"), "12-5@12-12/0 draw")
    assert round_.history[-1].playable == {12}
