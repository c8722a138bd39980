"""Many rounds of random play."""

import secrets
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numpy.typing import NDArray

from doublesix.engine import bits
from doublesix.engine.chance import Chance, below, mix_top, seeded
from doublesix.engine.compiler import entry_point, inlined, local_copy
from doublesix.engine.dealing import fresh_state, start_round
from doublesix.engine.limits import whole_number
from doublesix.engine.moves import ON_DOUBLE, lay_of
from doublesix.engine.play import draw_tile, end_turn, is_blocked, lay_tile, must_draw, playable
from doublesix.engine.scoring import settle
from doublesix.engine.state import PackedRules, State, pack
from doublesix.engine.structs import Array
from doublesix.engine.table import tallied
from doublesix.engine.tiles import HIGH, LOW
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
    packed = pack(rules)
    points = np.empty((rounds, rules.players), np.int32)

    def play_batch(start: int) -> None:
        batch = points[start : start + _BATCH]
        _play_rounds(packed, fresh_state(packed), seeded(stream, start), batch)

    starts = range(0, rounds, _BATCH)
    if threads == 1:
        for start in starts:
            play_batch(start)
    else:
        with ThreadPoolExecutor(threads) as pool:
            list(pool.map(play_batch, starts))
    return points


@inlined
def anywhere(rules: PackedRules, state: State, chance: Chance, tile: int, coin: int) -> int:
    """Lay a tile on the fitting number that the coin picks, at any place that asks for it."""
    table = state.table
    high_fits = table.numbers >> HIGH[tile] & 1
    low_fits = table.numbers >> LOW[tile] & 1
    number = HIGH[tile] - (HIGH[tile] - LOW[tile]) * (low_fits & (coin | ~high_fits))
    lay = lay_of(tile, number)
    if rules.doubles_differ:
        place = below(chance, tallied(table.places, number))
        lay |= ON_DOUBLE * (place < tallied(table.on_doubles, number))
    return lay


@inlined
def _play_at_random(rules: PackedRules, state: State, chance: Chance) -> None:
    while not state.winners:
        tiles = playable(state)
        if tiles:
            pick = below(chance, 2 * bits.count(tiles))
            tile = bits.nth(tiles, pick >> 1)
            lay_tile(rules, state, anywhere(rules, state, chance, tile, pick & 1))
        elif must_draw(rules, state):
            mix_top(chance, state.deck, state.pile)
            draw_tile(state)
        elif is_blocked(rules, state):
            return
        else:
            end_turn(rules, state)


@entry_point
def _play_rounds(rules: PackedRules, state: State, chance: Chance, points: Array) -> None:
    # On the stack, the compiler knows that writing one of these cannot change another.
    rules, state, chance = local_copy(rules), local_copy(state), local_copy(chance)
    for index in range(len(points)):
        start_round(rules, state, chance, rules.opening)
        if rules.doubles_differ:
            _play_at_random(rules, state, chance)
        else:
            # These are 0 already. Told so, the compiler makes a copy of the loop that never asks.
            rules.doubles_differ = rules.count_ends = 0
            _play_at_random(rules, state, chance)
        settle(rules, state)
        for seat in range(rules.players):
            points[index, seat] = state.points[seat & rules.side_mask]
