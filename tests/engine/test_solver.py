import functools
import random

import dominoes
import pytest

from doublesix import IllegalMoveError, Rules, RulesError, solve
from doublesix.engine.line.solving import solve_endgame
from doublesix.engine.solver import WorkLimitError
from tests.engine.positions import (
    MORE,
    any_round,
    engine_rules,
    first_position,
    has_choice,
    line_presets,
)
from tests.support import deal, random_deal, random_positions

PARTNERS = Rules.preset("partners", scoring="all")


def outcome(round_, seat):
    rules, result = round_.rules, round_.result
    if rules.has_points:
        lead = result.points[seat] - result.points[(seat + 1) % rules.players]
        return -lead if rules.low_wins else lead
    sides = {rules.side(winner) for winner in result.winners} or {0, 1}
    return (rules.side(seat) in sides) / len(sides)


@functools.lru_cache(maxsize=10_000)
def minimax(round_, seat):
    """The value for a seat, by trying every line with the plain rules."""
    if round_.over:
        return outcome(round_, seat)
    best = max if (round_.turn - seat) % 2 == 0 else min
    return best(minimax(round_.play(move), seat) for move in round_.legal_moves())


def is_small(round_):
    drawable = 0 if round_.rules.draw == "none" else len(round_.pile) - round_.rules.reserve
    return not round_.over and sum(map(len, round_.hands)) + max(drawable, 0) <= 7


def test_value_and_move_are_those_of_plain_minimax_under_any_house_rules():
    rng = random.Random(1)
    solved = 0
    while solved < 80 * MORE:
        players = rng.choice([2, 2, 4])
        rules = engine_rules(rng, players=players, teams=players > 2)
        for round_ in [*filter(is_small, any_round(rules, rng))][:2]:
            move, value = solve(round_)
            assert value == minimax(round_, round_.turn)
            assert value == minimax(round_.play(move), round_.turn)
            solved += has_choice(round_)


@pytest.mark.parametrize("preset", ["dominican", "puerto-rican", "jamaican", "fives-and-threes"])
def test_bonuses_and_exact_targets_have_the_values_of_plain_minimax(preset):
    rng = random.Random(1)
    for _ in range(15 * MORE):
        rounds = [each for each in any_round(Rules.preset(preset), rng) if not each.over]
        for round_ in [each for each in rounds if sum(map(len, each.hands)) <= 12][:1]:
            assert solve(round_).value == minimax(round_, round_.turn)


def test_lead_is_passed_to_a_partner_who_does_better_with_it():
    rng, rules = random.Random(1), Rules.preset("cuban", highest=6, hand=3)
    rounds = [random_deal(rules, rng, first=0) for _ in range(20)]
    assert all(solve(round_).value == minimax(round_, 0) for round_ in rounds)
    assert any(solve(round_).move.kind == "pass" for round_ in rounds)


@pytest.mark.parametrize("preset", sorted({name for name, _ in line_presets()} - {"cut-throat"}))
def test_playing_the_solution_out_comes_to_its_value(preset):
    rng = random.Random(1)
    for _ in range(4 * MORE):
        round_ = random_deal(Rules.preset(preset, hand=5, no_double="heaviest"), rng)
        seat, value = round_.turn, solve(round_).value
        while not round_.over:
            round_ = round_.play(solve(round_).move)
        assert outcome(round_, seat) == value


def as_their_game(round_):
    """A position of the `dominoes` package, which keeps only the two ends of the line."""
    hands = [dominoes.Hand(dominoes.Domino(*tile) for tile in hand) for hand in round_.hands]
    left, right = (place.number for place in round_.table.places)
    board = dominoes.SkinnyBoard(left, right, len(round_.table.lays))
    moves = tuple(
        (tile, end == left) for tile in hands[round_.turn] for end in {left, right} if end in tile
    )
    return dominoes.Game(board, hands, [], round_.turn, moves, round_.leader, None)


def test_partners_has_the_values_of_the_dominoes_package():
    for seed in range(15 * MORE):
        round_ = first_position(PARTNERS, lambda r: len(r.table.lays) >= 9 and has_choice(r), seed)
        _, value_for_even_seats = dominoes.search.alphabeta(as_their_game(round_))
        assert solve(round_).value == value_for_even_seats * (-1) ** round_.turn


def test_large_table_of_positions_gives_the_same_answer(monkeypatch):
    round_ = random_deal(PARTNERS, random.Random(1))
    value = solve(round_).value
    monkeypatch.setattr("doublesix.engine.line.solving._QUICK_LIMIT", 10)
    assert solve(round_).value == value


def test_work_limit_is_an_error_and_never_a_guess():
    with pytest.raises(WorkLimitError, match="not solved after 50 positions"):
        solve(random_deal(PARTNERS, random.Random(1)), limit=50)


def test_what_cannot_be_solved_is_refused_with_the_cause():
    rng = random.Random(1)
    with pytest.raises(RulesError, match="two sides"):
        solve(random_deal(Rules.preset("block", players=3), rng))
    with pytest.raises(IllegalMoveError, match="over"):
        solve(deal("block", "6-6", "1-0").play("6-6"))
    with pytest.raises(ValueError, match="limit must be"):
        solve(random_deal(PARTNERS, rng), limit=0)
    with pytest.raises(TypeError, match="must be a Round"):
        solve(random_deal(PARTNERS, rng).view(0))


@pytest.mark.parametrize("preset", ["draw", "fives", "picture"])
def test_endgame_is_solved_from_the_view_once_the_pile_is_empty(preset):
    rules = Rules.preset(preset, hand=12)
    for seed in range(3 * MORE):
        round_ = first_position(rules, lambda r: not r.pile and is_small(r) and has_choice(r), seed)
        values = solve_endgame(round_.view(round_.turn), limit=100_000)
        moves = round_.legal_moves()
        assert values == {move: minimax(round_.play(move), round_.turn) for move in moves}
        assert solve_endgame(round_.view(round_.turn), limit=1) is None


@pytest.mark.parametrize("preset", ["block", "partners"])
def test_endgame_is_not_solved_while_tiles_can_lie_in_two_places(preset):
    *running, _ = random_positions(Rules.preset(preset), random.Random(1))
    assert all(solve_endgame(r.view(r.turn), limit=100_000) is None for r in running)
