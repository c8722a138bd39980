"""Seeded rules and positions that the engine's tests share."""

import os
import random

from doublesix.engine import kernel_for
from doublesix.engine.search.search import Search
from tests.support import random_positions, random_rules

# How many times more rounds are played in continuous integration.
MORE = 5 if os.environ.get("CI") else 1


def engine_rules(rng, **fixed):
    """Any house rules with a set that fits the engine."""
    return random_rules(rng, highest=rng.choice([6, 6, 9]), **fixed)


def search_of(view, seed, learned=False):
    """The search of `hard`, or with the network, that of `expert`."""
    kernel = kernel_for(view.rules)
    network = [kernel.network_for(view.rules)] if learned else []
    return Search(kernel, view, seed, *network)


def any_round(rules, rng):
    """Every position of a random round, at any stage of a game."""
    first = rng.choice([None, rng.randrange(rules.players)])
    by_side = [rng.randrange(rules.target or 1) for _ in rules.sides]
    scores = [by_side[rules.side(seat)] for seat in range(rules.players)]
    return list(random_positions(rules, rng, first, scores))


def first_position(rules, wanted, seed=0):
    """The first running position, in seeded random rounds, that passes a test."""
    rng = random.Random(seed)
    for _ in range(5000):
        for round_ in random_positions(rules, rng):
            if not round_.over and wanted(round_):
                return round_
    raise AssertionError("no such position came up")


def has_choice(round_):
    """Whether the mover can lay either of two tiles."""
    return len({move.tile for move in round_.legal_moves()} - {None}) > 1
