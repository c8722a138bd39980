import random

import pytest

from doublesix import Game, Rules, bots, engine
from doublesix.bots import hints
from doublesix.bots.expert import Appraisal, Expert
from doublesix.bots.review import judge, review_round
from doublesix.rules import IllegalMoveError, Move
from tests.support import deal, play, random_game


@pytest.fixture(scope="module", autouse=True)
def _engine():
    engine.warm_up()


def random_deal_played(preset, seed=1, **house_rules):
    game = random_game(Rules.preset(preset, **house_rules), random.Random(seed), rounds=1)
    return game.deals[-1]


def round_played_by(choose, preset, stand_in=None):
    game = Game.start(Rules.preset(preset), seed=3)
    while not game.round.over:
        game = game.play(choose(game.view(game.turn)), stand_in=stand_in)
    return game.deals[-1]


def test_missed_count_is_a_mistake_that_costs_its_points():
    # The last tile ends the round at either end, but only one of them counts 10.
    round_ = play(deal("fives", "5-4 5-3", "4-3 6-6"), "5-4 4-3@5-4")
    better, cost = judge(round_.view(0), Move.parse("5-3@5-4"))
    assert (str(better), cost) == ("3-5@4-3", pytest.approx(10))
    assert judge(round_.view(0), better) is None


def test_move_that_wins_the_game_is_no_mistake_though_another_scores_more():
    round_ = play(deal("fives", "5-0 2-1 1-1", "5-5 0-0 2-2", scores=(0, 145)), "5-0")
    assert [round_.play(move).result.points[1] for move in round_.legal_moves()] == [10, 5]
    assert [judge(round_.view(1), move) for move in round_.legal_moves()] == [None, None]


@pytest.mark.parametrize(
    ("gap", "error", "marked"), [(4, 1, True), (2.5, 1, False), (0.6, 0, True), (0.4, 0, False)]
)
def test_difference_within_the_noise_or_too_small_is_no_mistake(monkeypatch, gap, error, marked):
    view = deal("block", "6-5 3-2", "4-3 4-4").view(0)
    best, played = view.legal_moves()
    appraisals = [Appraisal(best, gap, 0), Appraisal(played, 0, error)]
    monkeypatch.setattr(Expert, "choose", lambda *_: best)
    monkeypatch.setattr(Expert, "appraise", lambda *_: appraisals)
    assert judge(view, played) == ((best, gap) if marked else None)


@pytest.mark.parametrize("preset", ["classic", "fives", "partners"])
def test_each_mistake_holds_up_on_other_deals(preset):
    played = random_deal_played(preset, seed=2)
    review = review_round(played)
    assert review.mistakes
    assert list(review.mistakes) == sorted(review.mistakes, key=lambda mistake: -mistake.cost)
    for step, seat, move, better, _ in review.mistakes:
        assert played.steps[step][:2] == (seat, move)
        view = played.replay()[step].view(seat)
        values = {each.move: each.value for each in Expert(seed=99, effort=6000).appraise(view)}
        assert values[better] > values[move]


@pytest.mark.parametrize("preset", ["classic", "picture", "fives"])
def test_whoever_follows_the_hints_makes_no_mistake(preset):
    review = review_round(round_played_by(lambda view: hints.hint(view).move, preset))
    assert review.judged > 0
    assert review.mistakes == ()


def test_verdict_is_the_same_however_the_hidden_tiles_lie():
    lucky = play(deal("fives", "5-5 1-1 2-2", "6-5 5-0 3-3"), "5-5")
    unlucky = play(deal("fives", "5-5 6-6 6-4", "6-5 5-0 3-3"), "5-5")
    verdict = judge(lucky.view(1), Move.parse("5-6@5-5"))
    assert str(verdict[0]) == "5-0@5-5"
    assert judge(unlucky.view(1), Move.parse("5-6@5-5")) == verdict


def test_review_of_one_seat_is_that_part_of_the_whole():
    played = random_deal_played("block")
    whole, parts = review_round(played), [review_round(played, [seat]) for seat in (0, 1)]
    assert whole.judged == sum(part.judged for part in parts) > 0
    for seat, part in enumerate(parts):
        assert list(part.mistakes) == [each for each in whole.mistakes if each.seat == seat]


def test_tile_that_fits_two_like_ends_is_equally_good_on_both():
    view = play(deal("block", "5-3 3-1 0-0", "5-1 1-0 6-6"), "5-3 5-1@5-3 3-1@5-3").view(1)
    assert [str(move) for move in view.legal_moves()] == ["1-0@5-1", "1-0@3-1"]
    assert [judge(view, move) for move in view.legal_moves()] == [None, None]


def test_moves_of_a_stand_in_are_not_graded():
    played = round_played_by(bots.create("easy", seed=1).choose, "block", stand_in="easy")
    assert review_round(played) == (0, "points", ())


def test_game_without_points_is_graded_by_the_share_of_the_win():
    reviews = [review_round(random_deal_played("picture", seed)) for seed in range(4)]
    costs = [mistake.cost for review in reviews for mistake in review.mistakes]
    assert {review.unit for review in reviews} == {"share"}
    assert 0 < min(costs) <= max(costs) <= 1


def test_running_round_is_not_reviewed():
    with pytest.raises(IllegalMoveError, match="only once it is over"):
        review_round(Game.start(Rules.preset("block"), seed=1).deals[-1])


def test_double_twelve_has_a_review():
    assert review_round(random_deal_played("draw", highest=12), [0]).judged > 0


@pytest.mark.parametrize("preset", ["jamaican", "dominican", "cuban", "fives-and-threes"])
def test_mistakes_of_the_later_games_cost_points(preset):
    reviews = [review_round(random_deal_played(preset, seed)) for seed in range(3)]
    assert {review.unit for review in reviews} == {"points"}
    assert min(mistake.cost for review in reviews for mistake in review.mistakes) > 0
