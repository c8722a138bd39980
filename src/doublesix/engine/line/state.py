"""The rules and a round in progress, in the form that compiled code reads."""

import functools
from typing import Annotated

import numpy as np

from doublesix.engine.line.limits import NO_LIMIT, SEATS
from doublesix.engine.line.tiles import TILES
from doublesix.engine.native.structs import Array, Struct
from doublesix.rules import Rules

FROM_PILE, HIGHEST_DOUBLE, FREE = range(3)
FEWEST_TILES, LOWEST_TOTAL, LOWEST_HAND = range(3)
NO_SCORING, DIFFERENCE, OPPONENTS, ALL = range(4)

_OPENINGS = {"from-pile": FROM_PILE, "highest-double": HIGHEST_DOUBLE, "free": FREE}
_BLOCKS = {"fewest-tiles": FEWEST_TILES, "lowest-total": LOWEST_TOTAL, "lowest-hand": LOWEST_HAND}
_SCORINGS = {"none": NO_SCORING, "difference": DIFFERENCE, "opponents": OPPONENTS, "all": ALL}


class PackedRules(Struct):
    """The house rules as numbers."""

    players: int
    sides: int
    side_mask: int  # a seat's side is `seat & side_mask`
    numbers: int
    tiles: int
    hand: int
    opening: int
    redeals: int
    reserve: int  # the whole set where nobody draws
    draws_one: int
    hand_limit: int
    crosswise: int
    places_on_double: int  # opened at once by a double laid against the line
    spinners: int  # how many doubles of a round become spinners
    count_ends: int
    doubles_differ: int  # whether it matters that a lay's anchor is a double
    blocked: int
    scoring: int
    scores_points: int
    round_to: int
    target: int


class Table(Struct):
    """What the tiles on the table ask for. A tally holds four bits for each number."""

    places: int  # tally of the free places
    numbers: int  # mask of the numbers that have a free place
    # These are kept only where doubles differ.
    on_doubles: int  # tally of the free places that belong to a double
    spinners: int  # mask of the numbers whose double is a spinner
    opened: int  # mask of the spinners whose long sides are both covered
    count: int  # of the ends


class State(Struct):
    """A round with every tile known."""

    table: Table
    fitting: int  # the tiles that may be laid now
    turn: int
    has_drawn: int
    winners: int  # mask of sides; set early by going out or by a count that reaches the target
    reached_target: int
    pile: int  # how many tiles of the deck are left; the last of them is drawn next
    hands: Annotated[Array, np.int64, SEATS]
    points: Annotated[Array, np.int64, SEATS]  # by side, in this round
    needs: Annotated[Array, np.int64, SEATS]  # by side, to reach the target when the round began
    deck: Annotated[Array, np.uint8, len(TILES) + 1]


@functools.lru_cache(maxsize=256)
def pack(rules: Rules) -> PackedRules:
    """Translate the rules. The result is shared, and must not be changed."""
    tiles = (rules.highest + 1) * (rules.highest + 2) // 2
    spinners = {"spinner": 1, "all-spinners": tiles}.get(rules.doubles, 0)
    crosswise = rules.doubles != "lengthwise"
    return PackedRules.new(
        players=rules.players,
        sides=2 if rules.teams else rules.players,
        side_mask=1 if rules.teams else SEATS - 1,
        numbers=rules.highest + 1,
        tiles=tiles,
        hand=rules.hand,
        opening=_OPENINGS[rules.opening],
        redeals=rules.no_double == "redeal",
        reserve=tiles if rules.draw == "none" else rules.reserve,
        draws_one=rules.draw == "one",
        hand_limit=min(rules.hand_limit or tiles, tiles),
        crosswise=crosswise,
        places_on_double=3 if rules.doubles == "branching" else 1,
        spinners=spinners,
        count_ends=rules.count_ends,
        doubles_differ=bool(spinners or rules.count_ends),
        blocked=_BLOCKS[rules.blocked],
        scoring=_SCORINGS[rules.scoring],
        scores_points=rules.scoring != "none" or rules.count_ends,
        round_to=rules.round_to,
        target=min(rules.target or NO_LIMIT, NO_LIMIT),
    )
