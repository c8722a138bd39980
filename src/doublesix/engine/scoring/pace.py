"""How fast points come in a game, which says what a lead is worth."""

import dataclasses
import functools
from collections.abc import Callable

import numpy as np

from doublesix.engine.native.chance import Chance, seeded
from doublesix.engine.native.structs import Array
from doublesix.engine.scoring.terms import Standing
from doublesix.rules import Rules

_ROUNDS = 2048

RandomPlay = Callable[[Rules, Chance, Array], None]


def set_pace(state: Standing, rules: Rules, play_at_random: RandomPlay) -> None:
    """Note a game's gain and stride, as they are in a kernel's random play."""
    state.gain, state.stride = _measure(rules, play_at_random)


@functools.lru_cache(maxsize=256)
def _measure(rules: Rules, play_at_random: RandomPlay) -> tuple[float, float]:
    # Random play is of a first round, and these would make that unlike the others.
    usual = dataclasses.replace(rules, round_bonus=0, first_count=0, target=None, rounds=None)
    points = np.empty((_ROUNDS, rules.players), np.int32)
    play_at_random(usual, seeded(0), points)
    ones, others = points[:, :2].astype(np.int64).T
    # A side that never scores is given one point, so that nothing is divided by 0.
    gains = max(1, int((ones + others).sum()))
    return gains / (2 * _ROUNDS), max(1.0, int(((ones - others) ** 2).sum()) / gains)
