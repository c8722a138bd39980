from dataclasses import replace

import numpy as np
import pytest

from doublesix import Rules
from doublesix.engine.native.structs import mask_in
from doublesix.engine.search.deck import mask_of
from tests.engine.positions import MORE, first_position, has_choice, search_of
from tests.support import deal, play, tiles


def heaviest_first(round_):
    """Every result that laying doubles first, and then the heaviest tile, can come to."""
    if round_.over:
        return {round_.result.points}
    moves = round_.legal_moves()
    if moves[0].tile:
        tile = max((move.tile for move in moves), key=lambda t: (t.is_double, t.pips, t.high))
        moves = [move for move in moves if move.tile == tile]
    return set().union(*(heaviest_first(round_.play(move)) for move in moves))


def test_without_a_network_all_lay_doubles_first_and_then_the_heaviest_tile():
    rules = Rules.preset("block", hand=14)  # With no pile, every sampled deal is the true one.
    for seed in range(5 * MORE):
        round_ = first_position(rules, lambda r: len(r.history) > 8 and has_choice(r), seed)
        seat, moves = round_.turn, round_.legal_moves()
        weights, values, _ = search_of(round_.view(seat), seed).play_out(moves, deals=600)
        assert weights.tolist() == [1] * 600
        for move, column in zip(moves, values.T, strict=True):
            results = heaviest_first(round_.play(move))
            assert set(column) == {points[seat] - points[1 - seat] for points in results}


def odds_of_holding(view, held, monkeypatch, random_share=None):
    if random_share:
        monkeypatch.setattr("doublesix.engine.search.search.RANDOM_SHARE", random_share)
    search = search_of(view, 1, learned=True)
    hands = search._position.state.hands
    total = holding = 0
    for _ in range(3000):
        weight = search.play_out(view.legal_moves()[:1], deals=1).weights.sum()
        total += weight
        holding += weight * (mask_in(hands[0]) & mask_of(tiles(held))).bit_count()
    return holding / total


def test_seat_that_leads_a_light_tile_is_taken_to_hold_no_heavy_double(monkeypatch):
    round_ = deal("block", "2-1 4-1 4-2 6-5 3-0 1-1 5-2", "4-3 6-2 6-1 5-3 2-0 3-1 1-0")
    view, doubles = round_.play("2-1").view(1), "6-6 5-5 4-4"
    inferred = odds_of_holding(view, doubles, monkeypatch)
    blind = odds_of_holding(view, doubles, monkeypatch, random_share=1)
    assert blind == pytest.approx(3 * 6 / 20, abs=0.08)
    assert inferred < blind - 0.15


def test_round_that_reaches_the_target_is_worth_the_game_and_a_lead_is_worth_something():
    round_ = play(deal("block", "6-6 6-1", "6-3 5-5"), "6-6 6-3@6-6")

    def chance(scores):
        view = replace(round_.view(0), scores=scores)
        search = search_of(view, 1, learned=True)
        playouts = search.play_out(view.legal_moves(), deals=200)
        return np.median(playouts.chances)

    assert chance((99, 99)) == 1
    assert 0 < chance((0, 90)) < chance((0, 40)) < 0.5 < chance((0, 0)) < chance((60, 0)) < 1


def test_seed_gives_the_same_playouts_in_batches_of_any_size():
    round_ = first_position(Rules.preset("fives"), has_choice)
    view, moves = round_.view(round_.turn), round_.legal_moves()
    whole, parts = (search_of(view, 3, learned=True) for _ in range(2))
    in_parts = [parts.play_out(moves, deals).values for deals in (30, 70)]
    assert (np.concatenate(in_parts) == whole.play_out(moves, 100).values).all()
