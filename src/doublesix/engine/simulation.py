"""Many rounds of random play."""

import secrets
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numpy.typing import NDArray

from doublesix.engine.arguments import whole_number
from doublesix.engine.kernels import kernel_for
from doublesix.engine.native.chance import seeded
from doublesix.rules import Rules, check_rules

# Each batch has its own random stream, so the result does not depend on who plays which.
_BATCH = 1 << 15
MOST_ROUNDS = 1_000_000_000


def simulate(
    rules: Rules, rounds: int, seed: int | None = None, threads: int = 1
) -> NDArray[np.int32]:
    """Play a game's first round at random, many times. Return the points, rounds by seats.

    Each seat lays any tile that fits with equal chance, on either of its fitting numbers with
    equal chance. A seed gives the same array with any number of threads.
    """
    check_rules(rules)
    if not 0 <= whole_number("rounds", rounds) <= MOST_ROUNDS:
        raise ValueError(f"rounds must be from 0 to {MOST_ROUNDS:,}, not {rounds}")
    if whole_number("threads", threads) < 1:
        raise ValueError(f"threads must be at least 1, not {threads}")
    stream = secrets.randbits(64) if seed is None else whole_number("seed", seed)
    kernel = kernel_for(rules)
    points = np.empty((rounds, rules.players), np.int32)

    def play_batch(start: int) -> None:
        kernel.play_at_random(rules, seeded(stream, start), points[start : start + _BATCH])

    starts = range(0, rounds, _BATCH)
    if threads == 1:
        for start in starts:
            play_batch(start)
    else:
        with ThreadPoolExecutor(threads) as pool:
            list(pool.map(play_batch, starts))
    return points
