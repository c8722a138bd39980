import pickle
import random
import sys
import tracemalloc
from dataclasses import replace

import pytest

from doublesix import DealError, Game, IllegalMoveError, Rules
from doublesix.rules import Player, Shuffle
from tests.support import deal, random_game

BLOCK = Rules.preset("block")


def first_moves(game, count):
    for _ in range(count):
        game = game.play(game.legal_moves()[0])
    return game


def test_the_game_ends_when_a_side_reaches_the_target():
    game = random_game(BLOCK, random.Random(1))
    assert all(max(round_.totals) < 100 for round_ in game.rounds[:-1])
    assert game.winners == tuple(seat for seat in (0, 1) if game.scores[seat] >= 100)
    assert len(game.winners) == 1
    with pytest.raises(IllegalMoveError, match="game is over"):
        game.next_round()


def test_exactly_the_target_is_enough():
    first = random_game(BLOCK, random.Random(1), rounds=1)
    for extra, over in ((0, True), (1, False)):
        rules = Rules.preset("block", target=max(first.scores) + extra)
        assert random_game(rules, random.Random(1), rounds=1).over == over


def test_with_no_target_the_rounds_winners_win_the_game():
    game = random_game(Rules.preset("partners", target=None), random.Random(1))
    assert (len(game.rounds), game.winners) == (1, game.round.result.winners)


def test_partners_start_a_round_with_equal_scores():
    with pytest.raises(DealError, match="equal scores"):
        deal("partners", "6-6", "1-1", "2-2", "3-3", scores=[5, 0, 0, 0])


def test_a_seed_gives_the_same_deals_and_no_seed_gives_new_ones():
    assert Game.start(BLOCK, seed=1) == Game.start(BLOCK, seed=1)
    assert Game.start(BLOCK, seed=1).round != Game.start(BLOCK, seed=2).round
    assert Game.start(BLOCK).round != Game.start(BLOCK).round


def test_each_deal_has_its_own_secret():
    deals = random_game(BLOCK, random.Random(1)).deals
    assert len({deal_.shuffle.secret for deal_ in deals}) == len(deals) > 1


def test_a_running_round_cannot_be_dealt_again():
    with pytest.raises(IllegalMoveError, match="not over yet"):
        Game.start(BLOCK, seed=1).next_round()


def test_nothing_is_played_before_the_deal():
    for game in (Game(BLOCK), Game(Rules.preset("classic")).mix()):
        assert game.legal_moves() == []
        with pytest.raises(IllegalMoveError):
            game.play("6-6")


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [({"seed": "1"}, "int"), ({"first": 2}, "seat"), ({"players": (Player(),)}, "all 2 players")],
)
def test_a_game_that_could_not_be_saved_is_refused_at_its_start(keywords, cause):
    with pytest.raises(DealError, match=cause):
        Game.start(BLOCK, **keywords)


def test_a_shuffle_needs_an_entry_for_each_seat():
    with pytest.raises(DealError, match="each seat"):
        Game(BLOCK).mix(Shuffle("0" * 64, (None,)))


def test_a_lay_is_taken_back_with_the_reply_and_the_record_notes_it():
    start = Game.start(BLOCK, seed=1)
    played = first_moves(start, 2)
    game = played.take_back(start.turn)
    assert game.round == start.round
    moves = [str(step.move) for step in played.deals[0].steps]
    record = game.to_record(unfinished=True)
    assert record["deals"][0]["take_backs"] == [{"at": 0, "moves": moves}]
    assert Game.from_record(record) == game


def test_nothing_is_taken_back_after_a_draw_or_the_end_of_the_round():
    drawn = Game.start(Rules.preset("draw"), seed=1)
    while not drawn.view(0).has_drawn:
        drawn = first_moves(drawn, 1)
    for game in (drawn, random_game(BLOCK, random.Random(1), rounds=1)):
        for seat in (0, 1):
            with pytest.raises(IllegalMoveError, match="taken back only until"):
                game.take_back(seat)


def test_a_forced_opening_cannot_be_taken_back():
    game = Game.start(Rules.preset("classic"), seed=1)
    assert not game.deals[-1].can_take_back(game.round.leader)


def test_a_game_pickles_and_its_repr_holds_no_secret():
    game = first_moves(Game.start(BLOCK, seed=1), 3)
    assert pickle.loads(pickle.dumps(game)) == game
    assert repr(game) == "<Game: 0 rounds played, scores (0, 0), playing>"
    shuffle = game.deals[0].shuffle
    assert shuffle.secret not in repr([game.deals, shuffle])


def test_take_backs_do_not_chain_but_a_new_lay_can_be_taken_back():
    start = Game.start(BLOCK, seed=1)
    game = first_moves(start, 4).take_back(start.turn)
    with pytest.raises(IllegalMoveError, match="only the last lay"):
        game.take_back(start.turn)
    assert first_moves(game, 2).take_back(start.turn).round == game.round


def test_before_any_lay_there_is_nothing_to_take_back():
    with pytest.raises(IllegalMoveError, match="no lay to take back"):
        Game.start(BLOCK, seed=1).take_back(0)


@pytest.mark.parametrize(("preset", "by_lot"), [("block", [True, False]), ("classic", [False] * 2)])
def test_a_deal_tells_whether_its_leader_was_chosen_by_lot(preset, by_lot):
    deals = random_game(Rules.preset(preset), random.Random(1), rounds=2).deals[:2]
    assert [deal_.lot is not None for deal_ in deals] == by_lot
    assert all(deal_.lot in (None, deal_.first) for deal_ in deals)


def test_deals_read_as_a_tuple_does():
    deals = random_game(BLOCK, random.Random(1), rounds=4).deals
    plain = tuple(deals)
    assert (deals, hash(deals), len(deals)) == (plain, hash(plain), 4)
    for index in (0, 2, -1, -4, slice(1, 3), slice(-2, None), slice(None, None, -1), slice(9, 9)):
        assert deals[index] == plain[index]
    with pytest.raises(IndexError):
        deals[4]


def test_a_move_a_new_round_and_a_view_take_no_more_steps_or_memory_late_in_a_game():
    rules = Rules.preset("block", hand=1, scoring="all", round_to=5, target=10_000)
    early = random_game(rules, random.Random(1), rounds=2)
    late = replace(early, deals=[*early.deals] * 2000)
    assert pickle.loads(pickle.dumps(late)) == late

    def cost(game):
        calls = []
        tracemalloc.start()
        sys.setprofile(lambda *_: calls.append(None))
        game = first_moves(game.next_round(), 1)
        _ = game.view(0), game.scores, game.over, game.deals[-2:], repr(game)
        sys.setprofile(None)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return len(calls), peak

    cost(early)
    (early_calls, early_peak), (late_calls, late_peak) = cost(early), cost(late)
    assert late_calls == early_calls
    assert late_peak < 1.3 * early_peak
