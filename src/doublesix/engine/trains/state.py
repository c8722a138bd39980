"""The rules and a round in progress, in the form that compiled code reads."""

import functools
from typing import Annotated

import numpy as np

from doublesix.engine.native.structs import Array, Struct, Tiles
from doublesix.engine.scoring.terms import Standing, Terms, set_stakes, terms_of
from doublesix.engine.search.deck import ALL_TILES
from doublesix.rules import Rules


class PackedRules(Terms):
    """The house rules as numbers."""

    highest: int
    tiles: int
    hand: int
    too_many_doubles: int
    reserve: int  # the whole set where nobody draws
    draws_once: int
    keeps_a_match: int
    hand_limit: int
    trains: int  # or else feet
    covers: int
    runs: int  # how many turns of a round are runs
    arms: int


class Table(Struct):
    """What lies face up. A train is known by its seat, and the public one comes after those."""

    laid: Tiles  # with the tiles of larger sets, which nobody can hold either
    # With trains.
    markers: int  # mask of trains, which always holds the public one
    owed: int  # mask of the trains that end in an open double
    ends: Annotated[Array, np.uint8, 16]  # by train, the number that it asks for
    spots: Annotated[Array, np.uint8, 16]  # by train: see `moves`
    # With feet.
    toes: int  # how many toes or arms are unfilled
    toe_number: int
    free_numbers: int  # mask of the numbers that the other places ask for
    free: Annotated[Array, np.uint8, 16]  # by number, how many of those places there are


class State(Standing):
    """A round with every tile known."""

    table: Table
    turn: int
    has_drawn: int
    may_stop: int
    runs_left: int
    leader: int
    open_trains: int  # mask of the trains that are open to the mover
    numbers: int  # mask of the numbers that the mover may play on
    pile: int  # how many tiles of the deck are left; the last of them is drawn next
    deck: Annotated[Array, np.uint8, len(ALL_TILES)]


@functools.lru_cache(maxsize=256)
def pack(rules: Rules) -> PackedRules:
    """Translate the rules. The result is shared, and must not be changed."""
    assert rules.trains or rules.doubles == "foot"
    tiles = len(rules.tiles)
    return PackedRules.new(
        **terms_of(rules),
        highest=rules.highest,
        tiles=tiles,
        hand=rules.hand,
        too_many_doubles=rules.redeal_doubles or tiles,
        reserve=tiles if rules.draw == "none" else rules.reserve,
        draws_once=rules.draw in ("one", "one-then-lay"),
        keeps_a_match=rules.draw == "one",
        hand_limit=rules.hand_limit or tiles,
        trains=rules.trains,
        covers=rules.doubles == "cover",
        runs=rules.players if rules.trains and rules.first_turn == "run" else 0,
        arms=rules.arms,
    )


def fresh_state(rules: Rules) -> State:
    """Return the state of a first round, with the whole set in its deck and the centre last."""
    state = State.new(deck=range(len(ALL_TILES)))
    set_stakes(state, rules)
    return state
