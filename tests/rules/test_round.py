"""What holds in every game."""

import copy
import dataclasses
import pickle
import random
from itertools import pairwise

import numpy as np
import pytest

from doublesix import DealError, Game, IllegalMoveError, NotationError, RedealError, Round, Rules
from doublesix.rules import Event, Move
from tests.support import deal, laid, legal, play, random_game, random_rules, refusal, tiles

BLOCK = Rules.preset("block")
SET = [str(tile) for tile in BLOCK.tiles]


def test_whoever_holds_a_tile_that_fits_may_neither_draw_nor_pass():
    round_ = deal("draw", "6-6 1-1", "6-3 2-2").play("6-6")
    assert legal(round_) == {"6-3@6-6"}
    assert refusal(round_, "draw") == refusal(round_, "pass") == "must-lay"


def test_a_blank_matches_only_a_blank():
    assert legal(deal("block", "0-0 1-1", "6-3 4-0").play("0-0")) == {"0-4@0-0"}
    assert legal(deal("block", "6-6 6-1", "0-0 4-0").play("6-6")) == {"pass"}


def test_a_draw_keeps_the_turn_and_a_lay_or_a_pass_hands_it_on():
    round_ = deal("draw", "6-6 6-1", "1-1 2-2", "3-3 4-4", pile="5-5 4-0", hand_limit=3)
    moves = ["6-6", "draw", "pass", "draw", "pass"]
    assert [(round_ := round_.play(move)).turn for move in moves] == [1, 1, 2, 2, 0]


def test_a_plain_draw_takes_the_lowest_position_and_positions_never_shift():
    round_ = deal("draw", "6-6 6-1", "1-1 2-2", pile="0-0 3-3 4-4 5-5").play("6-6")
    round_ = play(round_, "draw:1 draw draw:3")
    assert set(round_.hands[1]) == set(tiles("1-1 2-2 3-3 0-0 5-5"))
    assert [str(event.move) for event in round_.history[1:]] == ["draw:1", "draw:0", "draw:3"]
    assert legal(round_) == {"draw"}
    assert refusal(round_, "draw:1") == refusal(round_, "draw:24") == "no-tile-there"


def test_several_places_on_one_anchor_make_one_move():
    assert len(deal("classic", "6-6 1-1", "6-3 2-2").legal_moves()) == 1


def test_two_ends_that_ask_for_the_same_number_are_two_moves():
    round_ = deal("block", "6-3 5-3 1-1", "6-5 5-0 2-2")
    assert legal(play(round_, "6-3 6-5@6-3 3-5@6-3")) == {"5-0@6-5", "5-0@5-3"}


def test_a_blocked_round_ends_at_once_and_nobody_passes_first():
    round_ = deal("block", "6-6 1-0", "5-5 2-2").play("6-6")
    assert (round_.result.ending, round_.result.winners) == ("blocked", (0,))


def test_a_round_can_be_over_as_soon_as_it_is_dealt():
    assert deal("classic", "6-6", "5-4").result.points == (9, 0)
    assert deal("picture", "1-1", "2-2", pile="6-6", draw="none").result.ending == "blocked"


def test_a_round_is_not_blocked_while_a_tile_may_be_drawn():
    assert legal(deal("draw", "6-6 1-0", "5-5 2-2").play("6-6")) == {"draw"}


def test_a_round_that_is_over_has_no_move():
    round_ = deal("block", "6-6", "6-5").play("6-6")
    assert round_.legal_moves() == round_.view(1).legal_moves() == []
    assert refusal(round_, "6-5@6-6") == refusal(round_, "pass") == "round-over"


def test_a_running_round_has_no_result():
    round_ = laid("draw", "6-0 0-5@6-0")
    assert (round_.over, round_.result) == (False, None)


def test_a_round_never_changes():
    round_ = deal("block", "6-6 6-1", "6-5 1-1")
    before = pickle.dumps(round_)
    round_.play("6-6")
    round_.legal_moves().clear()
    assert round_ == pickle.loads(before)
    with pytest.raises(dataclasses.FrozenInstanceError):
        round_.turn = 1


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("5-5@5-3", "5-5 is not in the hand"),
        ("6-1", "name the tile that the 6-1 touches"),
        ("6-1@6-2", "6-2 is not on the table"),
        ("6-1@5-3", "5-3 asks for a 5"),
        ("draw", "6-1 fits"),
    ],
)
def test_an_illegal_move_is_refused_with_its_cause(move, cause):
    round_ = play(deal("block", "6-3 6-1", "5-3 5-5"), "6-3 3-5@6-3")
    with pytest.raises(IllegalMoveError, match=cause):
        round_.play(move)


def test_each_kind_of_mistake_has_its_own_subclass_of_value_error():
    kinds = [DealError, IllegalMoveError, NotationError, RedealError]
    for kind in kinds:
        assert issubclass(kind, ValueError)
        assert [other for other in kinds if issubclass(kind, other)] == [kind]


def test_an_error_crosses_to_another_process_with_its_code():
    error = pickle.loads(pickle.dumps(IllegalMoveError("no", "must-lay", count=2)))
    assert (str(error), error.code, error.details) == ("no", "must-lay", {"count": 2})


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"hands": [SET[:7]]}, "need 2 hands, not 1"),
        ({"hands": [SET[:6], SET[6:14]]}, "seat 0 holds 6 tiles"),
        ({"hands": 7}, "list of tiles"),
        ({"pile": SET[14:-1]}, "missing 6-6"),
        ({"pile": [*SET[14:], "0-0"]}, "0-0 appears twice"),
        ({"pile": [*SET[14:-1], "7-7"]}, "not in a double-6 set"),
        ({"pile": [*SET[14:-1], "six"]}, "'six' is not a tile"),
        ({"first": 2}, "seat from 0 to 1"),
        ({"first": -1}, "seat from 0 to 1"),
        ({"scores": [0]}, "2 whole numbers"),
        ({"scores": {0: 10, 1: 20}}, "a list of 2"),
        ({"pile": [*SET[14:-1], (6, 6, 6)]}, "is not a tile"),
        ({"scores": [0, -5]}, "none below 0"),
        ({"scores": [0, 100]}, "already reached the target"),
    ],
)
def test_a_malformed_deal_is_refused_with_its_cause(change, cause):
    with pytest.raises(DealError, match=cause):
        Round.from_deal(BLOCK, **{"hands": [SET[:7], SET[7:14]], "pile": SET[14:]} | change)


def test_a_deal_takes_tiles_as_pairs():
    pairs = [(tile.low, tile.high) for tile in BLOCK.tiles]
    by_name = Round.from_deal(BLOCK, [SET[:7], SET[7:14]], SET[14:])
    assert Round.from_deal(BLOCK, [pairs[:7], pairs[7:14]], pairs[14:]) == by_name


@pytest.mark.parametrize("start", [Game.start, lambda rules: Round.from_deal(rules, [])])
def test_the_name_of_a_preset_in_place_of_rules_is_explained(start):
    with pytest.raises(TypeError, match=r"such as Rules\.preset"):
        start("classic")


def test_a_deal_takes_the_integers_of_numpy():
    round_ = deal("block", "6-6", "6-5", first=np.int64(1), scores=np.array([3, 4]))
    assert repr((round_.turn, round_.scores)) == "(1, (3, 4))"


def test_only_the_seat_to_move_has_moves_in_its_view():
    round_ = deal("block", "6-6 1-1", "6-5 2-2")
    assert round_.view(0).legal_moves() == round_.legal_moves()
    assert round_.view(1).legal_moves() == round_.view(None).legal_moves() == []


def test_a_spectator_sees_no_hand():
    view = deal("block", "6-6 1-1", "6-5 2-2").view(None)
    assert (view.hand, view.hand_sizes, len(view.unseen)) == ((), (2, 2), 28)


def test_there_is_no_view_for_a_seat_that_is_not_at_the_table():
    with pytest.raises(DealError, match="seat from 0 to 1"):
        deal("block", "6-6", "6-5").view(-1)


def test_reprs_tell_the_position():
    round_ = deal("block", "6-3 1-1", "6-5 2-2").play("6-3")
    assert repr(round_) == "<Round: 1 laid, ends [3, 6], hands of [1, 2], seat 1 to move>"
    assert repr(round_.view(1)) == "<View of seat 1: hand [6-5 2-2], ends [3, 6], seat 1 to move>"


def test_an_event_holds_the_numbers_that_its_seat_could_have_played_on():
    rng = random.Random(1)
    for _ in range(20):
        deal_ = random_game(random_rules(rng), rng, rounds=1).deals[-1]
        for before, after in pairwise(deal_.replay()):
            places = before.view(None).open_places
            assert after.history[-1].playable == {place.number for place in places}


def test_an_event_unpacks_as_four_values_and_keeps_its_numbers_when_copied():
    event = Event(
        1, Move.parse("pass"), places=deal("block", "6-3 1-1", "6-5 2-2").play("6-3").table.places
    )
    assert tuple(event) == (1, Move.parse("pass"), 0, False)
    for twin in (pickle.loads(pickle.dumps(event)), copy.deepcopy(event), event._replace(seat=0)):
        assert twin.playable == {3, 6}
