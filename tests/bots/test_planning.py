"""The longest train in a hand."""

import random

import pytest

from doublesix.bots.planning import longest_train
from doublesix.rules import Tile, full_set, pips


def by_trying_every_order(hand: list[Tile], number: int) -> tuple[int, int]:
    best = (0, 0)
    for tile in hand:
        if number in tile:
            rest = [other for other in hand if other != tile]
            length, weight = by_trying_every_order(rest, tile.other(number))
            best = max(best, (length + 1, weight + tile.pips))
    return best


def checked_train(hand: list[Tile], number: int) -> list[Tile]:
    train = longest_train(hand, number)
    for tile, touching in train:
        assert touching == number
        assert number in tile
        number = tile.other(number)
    tiles = [tile for tile, _ in train]
    assert len(set(tiles)) == len(tiles)
    assert set(tiles) <= set(hand)
    return tiles


@pytest.mark.parametrize(("highest", "size"), [(6, 10), (9, 13), (12, 8), (12, 15), (12, 18)])
def test_train_is_the_longest_and_then_the_heaviest(highest: int, size: int) -> None:
    chance = random.Random(size)
    for _ in range(100):
        hand, start = chance.sample(full_set(highest), size), chance.randint(0, highest)
        train = checked_train(hand, start)
        assert (len(train), pips(train)) == by_trying_every_order(hand, start)


def test_hand_with_no_tile_for_the_start_has_no_train() -> None:
    assert longest_train([Tile(3, 2), Tile(2, 2)], 5) == ()
    assert longest_train([], 5) == ()


def test_whole_double_twelve_set_is_one_train() -> None:
    assert len(checked_train(list(full_set(12)), 7)) == 91


def test_whole_double_nine_set_leaves_out_four_tiles() -> None:
    assert len(checked_train(list(full_set(9)), 9)) == 51


def test_large_hand_is_nearly_all_in_its_train() -> None:
    chance = random.Random(1)
    for _ in range(20):
        hand = chance.sample(full_set(12), 45)
        assert len(checked_train(hand, hand[0].high)) >= 38


def test_double_is_laid_where_it_can_be_covered() -> None:
    hand = [Tile(5, 5), Tile(5, 1), Tile(1, 2), Tile(2, 5)]
    assert longest_train(hand, 5)[0] == (Tile(5, 5), 5)
