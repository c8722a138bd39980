"""One suite for every preset and player count, and for seeded random house rules."""

import os
import pickle
import random
from dataclasses import replace

import pytest

from doublesix import Game, Move, Round, records
from doublesix.rules import DRAW, PASS, as_hand
from tests.layout.checks import assert_lays_out
from tests.rules.referee import Referee
from tests.support import (
    every_preset,
    random_game,
    random_positions,
    random_round,
    random_rules,
    refusal,
)

CASES = {f"{name}-{rules.players}": rules for name, rules in every_preset()}
for _seed in range(200 if os.environ.get("CI") else 50):
    CASES[f"house-rules-{_seed}"] = random_rules(random.Random(_seed))

pytestmark = pytest.mark.parametrize("rules", CASES.values(), ids=CASES)


@pytest.fixture
def rng(rules):
    return random.Random(repr(rules))


def test_every_round_goes_as_the_referee_says(rules, rng):
    for _ in range(60 if rules.highest == 6 else 10):
        round_, referee = refereed_deal(rules, rng)
        while referee.winners is None:
            moves = round_.legal_moves()
            listed = [(move.tile, move.anchor) if move.tile else move.kind for move in moves]
            assert (round_.turn, set(listed)) == (referee.turn, referee.moves())
            assert len(set(listed)) == len(listed)
            round_ = play_both(round_, referee, rng.choice(moves), rng)
            assert list(map(set, round_.hands)) == referee.hands
        assert round_.result.winners == referee.winners
        assert list(round_.result.points) == referee.points


def test_no_tile_is_lost_or_doubled_and_every_round_ends(rules, rng):
    # Between two lays or draws, each seat passes at most once.
    most_moves = 2 * len(rules.tiles) * (rules.players + 1)
    for _ in range(5):
        for round_ in random_positions(rules, rng):
            everywhere = sum(round_.hands, round_.pile + round_.table.tiles)
            assert sorted(everywhere) == list(rules.tiles)
            assert len(round_.history) < most_moves


def test_every_listed_move_plays_and_every_other_is_refused(rules, rng):
    positions = list(random_positions(rules, rng))
    for round_ in rng.sample(positions, min(len(positions), 4)):
        tiles = {*round_.hands[round_.turn], *rng.sample(rules.tiles, 3)}
        anchors = [None, *round_.table.tiles, rng.choice(rules.tiles)]
        tried = [DRAW, PASS, *(Move("lay", tile, anchor) for tile in tiles for anchor in anchors)]
        accepted = {move for move in tried if refusal(round_, str(move)) is None}
        assert accepted == set(round_.legal_moves())


def test_a_view_is_the_same_however_the_hidden_tiles_lie(rules, rng):
    for round_ in random_positions(rules, rng):
        if not round_.over:
            seat = rng.choice([None, *range(rules.players)])
            view, other = round_.view(seat), mixed_again(round_, seat, rng).view(seat)
            assert view == other == pickle.loads(pickle.dumps(view))
            assert round_.view(round_.turn).legal_moves() == round_.legal_moves()


def test_moves_with_the_same_effect_leave_the_same_ends_and_scores(rules, rng):
    for round_ in random_positions(rules, rng):
        outcomes = {}
        for move in round_.legal_moves():
            after = round_.play(move)
            outcome = (sorted(place.number for place in after.table.places), after.totals)
            assert outcomes.setdefault(round_.table.effect(rules, move), outcome) == outcome


def test_a_record_replays_to_the_same_game(rules, rng):
    game = random_game(rules, rng, rounds=3)
    assert records.loads(records.dumps(game, unfinished=True)) == game
    assert Game.from_record(game.to_record()) == replace(game, seed=None)


def test_the_table_can_be_laid_out(rules, rng):
    assert_lays_out(random_round(rules, rng))


def refereed_deal(rules, rng):
    deal = Game.start(rules, seed=rng.randrange(10**9)).deals[-1]
    first = rng.choice([None, rng.randrange(rules.players)])
    by_side = [rng.randrange(rules.target or 1) for _ in rules.sides]
    scores = [by_side[rules.side(seat)] for seat in range(rules.players)]
    start = (rules, deal.hands, deal.pile, first, scores)
    return Round.from_deal(*start), Referee(*start)


def play_both(round_, referee, move, rng):
    if move == PASS:
        referee.end_turn()
    elif move == DRAW:
        position = rng.choice([None, rng.choice(referee.drawable())])
        referee.draw(referee.drawable()[0] if position is None else position)
        move = Move("draw", position=position)
    else:
        referee.lay(move.tile, move.anchor)
    return round_.play(move)


def mixed_again(round_, seat, rng):
    """The round with every tile that `seat` cannot see in a new place."""
    hidden = list(round_.view(seat).unseen)
    rng.shuffle(hidden)
    hands = tuple(
        hand if holder == seat else as_hand(hidden.pop() for _ in hand)
        for holder, hand in enumerate(round_.hands)
    )
    positions = range(len(round_.dealt_pile))
    pile = tuple(hidden.pop() if position in round_.face_down else None for position in positions)
    return replace(round_, hands=hands, dealt_pile=pile)
