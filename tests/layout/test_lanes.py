"""Trains lie in lanes."""

import pickle
import random

import pytest

from doublesix.layout import LaidTile, Spot, lay_out
from doublesix.rules import IllegalMoveError, Move, Rules, Tile
from tests.layout.checks import assert_lays_out
from tests.support import random_round

TRAINS = Rules.preset("mexican-train", players=2)


def laid(text):
    return lay_out(TRAINS, [(Move.parse(word), None) for word in text.split()])


def test_each_train_has_a_spot_of_its_own_at_the_centre():
    spots = laid("12-12").spots
    assert [(spot.train, spot.y) for spot in spots] == [(0, -2.5), (1, 0), ("public", 2.5)]
    assert tuple(spots[0]) == (Tile(12, 12), 12, "ahead", 2, -2.5, 0, True)


def test_spot_of_a_line_has_no_train():
    assert Spot(Tile(1, 1), 1, "ahead", 0, 0, 0, True).train is None


def test_train_runs_straight_on_with_its_doubles_across():
    layout = laid("12-12 12-5@12-12/public 5-5@12-5 5-7@5-5")
    assert layout.tiles[1:] == (
        LaidTile(Tile(12, 5), 2.5, 2.5, 0, ((0.5, 0), (1, 0), (1, 2.5), (1.5, 2.5))),
        LaidTile(Tile(5, 5), 4, 2.5, 90),
        LaidTile(Tile(7, 5), 5.5, 2.5, 180),
    )
    assert (layout.spots[2].train, layout.spots[2].number, layout.spots[2].x) == ("public", 7, 7)


def test_train_cannot_be_started_twice():
    with pytest.raises(IllegalMoveError, match="no free place"):
        laid("12-12 12-5@12-12/1 12-4@12-12/1")


def test_pickled_spots_keep_their_trains():
    layout = laid("12-12 12-5@12-12/1")
    assert [spot.train for spot in pickle.loads(pickle.dumps(layout.spots))] == [0, 1, "public"]


@pytest.mark.parametrize("players", range(2, 9))
def test_whole_round_is_sound(players):
    rules, rng = Rules.preset("mexican-train", players=players), random.Random(players)
    for _ in range(3):
        assert_lays_out(random_round(rules, rng))
