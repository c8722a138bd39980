"""Seeded random rounds, and ways of choosing where their tiles go."""

from doublesix.layout import Layout
from doublesix.rules import Move, Table
from doublesix.rules.grounds import lays_on
from tests.support import random_round


def random_lays(rules, rng):
    """The lays of one round in which every move is chosen at random."""
    return random_round(rules, rng).table.lays


def crowded_lays(rules, rng):
    """As much of the set as can be laid, each double as soon as it fits: no hands, no luck."""
    table = Table()
    tiles = list(rules.tiles)
    if rules.opening == "centre":
        table = table.lay(rules, Move("lay", rules.centre(1)))
        tiles.remove(rules.centre(1))
    while moves := lays_on(table, table.owed_places(rules) or table.places, tiles):
        move = rng.choice([move for move in moves if move.tile.is_double] or moves)
        table = table.lay(rules, move)
        tiles.remove(move.tile)
    return table.lays


def spots_for(layout, move):
    wanted = (move.anchor, move.number)
    return [spot for spot in layout.spots if (spot.anchor, spot.number) == wanted]


def random_way(layout, move, rng):
    """Any of the spots on offer, as a child would tap one."""
    spots = spots_for(layout, move)
    return rng.choice(spots).way if spots else None


def replay(rules, lays, rng=None):
    """The table and the layout after each lay: by random ways with `rng`, else by the best."""
    table, layout = Table(), Layout.empty(rules)
    for move in lays:
        layout = layout.lay(move, random_way(layout, move, rng) if rng else None)
        table = table.lay(rules, move)
        yield table, layout
