"""`hard` and `expert`, the two levels that play through the engine."""

import itertools
import random
from dataclasses import replace

import pytest

from doublesix import Move, Rules, arena, engine, solve
from doublesix.bots.expert import Expert
from doublesix.bots.hard import Hard
from doublesix.engine.search.search import Search
from doublesix.rules import PRESETS
from tests.engine.positions import (
    MORE,
    any_round,
    engine_rules,
    first_position,
    has_choice,
    search_of,
)
from tests.support import deal, random_deal


def mover(round_):
    return round_.view(round_.turn)


@pytest.fixture
def batches(monkeypatch):
    """The number of deals in each batch that is played out."""
    engine.warm_up()  # It plays a batch of its own.
    sizes, play_out = [], Search.play_out

    def counting(search, moves, deals):
        sizes.append(deals)
        return play_out(search, moves, deals)

    monkeypatch.setattr(Search, "play_out", counting)
    return sizes


def test_both_choose_legal_moves_under_any_house_rules():
    rng = random.Random(1)
    for seed in range(100 * MORE):
        for round_ in any_round(engine_rules(rng), rng)[-2::-15]:
            view, moves = mover(round_), round_.legal_moves()
            assert Hard(seed).choose(view) in moves
            assert Expert(seed, effort=20).choose(view) in moves
            appraisals = Expert(seed, effort=rng.choice([1, 20])).appraise(view)
            assert sorted(map(str, moves)) == sorted(str(each.move) for each in appraisals)
            assert all(each.error >= 0 and each.value <= appraisals[0].value for each in appraisals)


def test_hard_takes_the_best_mean_of_600_deals(batches):
    round_ = first_position(Rules.preset("block"), has_choice)
    view, moves = mover(round_), round_.legal_moves()
    chosen = Hard(seed=1).choose(view)
    assert batches == [600]
    means = search_of(view, 2).play_out(moves, 20_000).values.mean(axis=0)
    assert means[moves.index(chosen)] > means.max() - 1 > means.min()


@pytest.mark.parametrize("preset", PRESETS)
def test_seed_and_effort_repeat_a_round_exactly(preset):
    def history():
        round_, expert = random_deal(Rules.preset(preset), random.Random(1)), Expert(5, effort=100)
        while not round_.over:
            round_ = round_.play(expert.choose(mover(round_)))
        return round_.history

    assert history() == history()


def test_effort_is_the_number_of_deals(batches):
    Expert(1, effort=1500).appraise(mover(first_position(Rules.preset("block"), has_choice)))
    assert sum(batches) == 1500


@pytest.mark.parametrize("seconds_a_deal", [1e-5, 1e-4, 1e-3])
def test_expert_uses_its_time_and_no_more(batches, monkeypatch, seconds_a_deal):
    monkeypatch.setattr(Expert, "_now", lambda _: sum(batches) * seconds_a_deal)
    Expert(1, think_ms=100).appraise(mover(first_position(Rules.preset("block"), has_choice)))
    assert 0.06 < sum(batches) * seconds_a_deal <= 0.1


def test_expert_stops_early_when_the_choice_is_clear(batches):
    round_ = deal("fives", "5-5 2-1 1-0", "6-6 4-3 3-2", scores=[140, 145])
    assert Expert(1, effort=100_000).choose(mover(round_)) == Move.parse("5-5")
    assert sum(batches) < 2000


def test_expert_plays_an_endgame_with_no_pile_exactly(batches):
    rules = Rules.preset("draw")
    for seed in range(10 * MORE):
        round_ = first_position(rules, lambda r: not r.pile and has_choice(r), seed)
        expert = Expert(seed, effort=100_000)
        best, *_ = appraisals = expert.appraise(mover(round_))
        assert (best.value, best.error) == (solve(round_).value, 0)
        values = {each.move: each.value for each in appraisals}
        assert values[expert.choose(mover(round_))] == best.value
    assert not batches


def test_expert_gives_up_points_for_a_better_chance_of_the_game():
    def costs_points(view):
        best, *rest = Expert(1, effort=2000).appraise(view)
        chosen = Expert(1, effort=2000).choose(view)
        return any(a.move == chosen and best.value - a.value > max(1, 4 * a.error) for a in rest)

    rules = Rules.preset("block")
    rounds = (
        first_position(rules, lambda r: len(r.history) > 4 and has_choice(r), seed)
        for seed in itertools.count()
    )
    views = [mover(round_) for round_ in itertools.islice(rounds, 60)]
    at_the_brink = [view for view in views if costs_points(replace(view, scores=(99, 99)))]
    assert at_the_brink
    assert not any(map(costs_points, at_the_brink))


BOTH = pytest.mark.parametrize("level", [Hard, lambda seed: Expert(seed, effort=600)])


@BOTH
def test_both_take_the_count_that_makes_exactly_61_over_a_richer_one(level):
    round_ = deal("fives-and-threes", "6-6 3-3 4-1", "5-5 2-1 4-0", first=0, scores=[59, 60])
    assert level(1).choose(mover(round_)) == Move.parse("3-3")


@BOTH
def test_both_shed_the_tile_that_is_charged_most(level):
    round_ = deal("block", "0-0 2-1", "5-4 6-3", first=0, scoring="own", blank_double=50)
    assert level(1).choose(mover(round_)) == Move.parse("0-0")


def test_under_a_wipe_it_matters_who_else_wins_the_round():
    rules = Rules.preset("cut-throat")
    round_ = first_position(rules, lambda r: r.turn == 0 and has_choice(r))
    view = replace(mover(round_), scores=(1, 5, 1, 0))
    _, values, chances = search_of(view, 1).play_out(view.legal_moves(), 300)
    lost = chances[values == -1]
    assert (lost.min(), lost.max()) == (0, 0.25)


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_both_beat_easy(level):
    outcome = arena.compare(level, "easy", Rules.preset("classic"), games=16, seed=1, effort=200)
    assert outcome.low > 0.5
