"""What scoring reads of the rules and of a round. A kernel's structures extend these two."""

from typing import Annotated

import numpy as np

from doublesix.engine.native.structs import Array, Struct, Tiles
from doublesix.engine.scoring.limits import NO_LIMIT
from doublesix.engine.search.deck import MOST_SEATS
from doublesix.rules import Rules
from doublesix.rules.house import round_bonuses

_BLOCKS = ("fewest-tiles", "lowest-total", "lowest-hand", "closer-or-next")
FEWEST_TILES, LOWEST_TOTAL, LOWEST_HAND, CLOSER_OR_NEXT = range(len(_BLOCKS))
_SCORINGS = ("none", "difference", "opponents", "all", "own", "rounds")
NO_SCORING, DIFFERENCE, OPPONENTS, ALL, OWN, ROUNDS = range(len(_SCORINGS))


class Terms(Struct):
    """The house rules of scoring, as numbers."""

    players: int
    sides: int
    side_mask: int  # a seat's side is `seat & side_mask`
    blocked: int
    scoring: int
    block_scoring: int
    scores_points: int
    blank_double: int
    round_to: int
    slack: int  # added to a sum before it is rounded down
    out_bonus: int
    blank_bonus: int
    all_pass_bonus: int
    lead_pass_bonus: int
    target: int
    exact: int
    wipe: int
    winner_takes_game: int  # whether the one round's winner has won, whatever the points


class Standing(Struct):
    """How a round stands, and what is at stake in it."""

    winners: int  # mask of sides; set early by going out or by a count that reaches the target
    reached_target: int
    closer: int  # the seat that laid last, or else the leader
    passed: int  # mask of the seats whose pass can earn the closer nothing more
    for_first_pass: int  # the bonus for the lead, until a seat lays or passes after it
    round_bonus: int  # for winning this round
    rounds_left: int  # after this one
    gain: float  # what a side scores in a usual round; 0 where it was not measured
    stride: float  # see `chance_to_win`
    hands: Annotated[Array, Tiles, MOST_SEATS]
    points: Annotated[Array, np.int64, MOST_SEATS]  # by side, in this round
    needs: Annotated[Array, np.int64, MOST_SEATS]  # by side: the target less the score before it


def terms_of(rules: Rules) -> dict[str, int]:
    """Return the fields of `Terms`."""
    block_scoring = rules.scoring if rules.block_scoring == "same" else rules.block_scoring
    return {
        "players": rules.players,
        "sides": len(rules.sides),
        "side_mask": 1 if rules.teams else MOST_SEATS - 1,
        "blocked": _BLOCKS.index(rules.blocked),
        "scoring": _SCORINGS.index(rules.scoring),
        "block_scoring": _SCORINGS.index(block_scoring),
        "scores_points": rules.has_points,
        "blank_double": rules.blank_double,
        "round_to": rules.round_to,
        "slack": rules.round_to - 1 if rules.rounding == "up" else rules.round_to // 2,
        "out_bonus": rules.out_bonus,
        "blank_bonus": rules.blank_bonus,
        "all_pass_bonus": rules.all_pass_bonus,
        "lead_pass_bonus": rules.lead_pass_bonus,
        "target": rules.target or NO_LIMIT,
        "exact": rules.exact and rules.target is not None,
        "wipe": rules.wipe,
        "winner_takes_game": not (rules.target or rules.rounds or rules.low_wins),
    }


def set_stakes(
    state: Standing, rules: Rules, scores: tuple[int, ...] = (), number: int = 1
) -> None:
    """Note the scores before round `number`, and what that round is worth in its game."""
    for side, seats in enumerate(rules.sides):
        state.needs[side] = (rules.target or NO_LIMIT) - (scores[seats[0]] if scores else 0)
    state.round_bonus = sum(round_bonuses(rules)[number - 1 : number])
    state.rounds_left = 0 if rules.is_one_round else max(0, (rules.rounds or NO_LIMIT) - number)
