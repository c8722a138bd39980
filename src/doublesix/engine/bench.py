"""This machine's speed, and a signature of the engine's behaviour."""

import hashlib
import os
import statistics
import time
from dataclasses import dataclass

from doublesix.engine.kernels import kernel_for
from doublesix.engine.native import bits
from doublesix.engine.search.search import Search
from doublesix.engine.simulation import simulate
from doublesix.engine.solver import solve
from doublesix.engine.startup import warm_up
from doublesix.rules import Game, Rules

_SEED = 1


@dataclass(frozen=True, slots=True)
class Bench:
    """What `measure` found. Speeds are on one thread, unless the name says otherwise."""

    block_rounds_per_second: float
    classic_rounds_per_second: float
    threads: int
    threaded_classic_rounds_per_second: float
    solve_ms: float
    """The median for `partners` after the 6-6."""
    expert_playouts_per_second: float
    hardware_bits: bool
    """Whether the processor's own instruction picks a tile out of a hand."""
    signature: str
    """Of all the results. It is the same on every machine, until the engine's play changes."""


def measure() -> Bench:
    """Run a fixed piece of work, which takes a few seconds."""
    warm_up()
    results: list[bytes] = []
    threads = os.cpu_count() or 1
    return Bench(
        block_rounds_per_second=_simulation_speed("block", 1, results),
        classic_rounds_per_second=_simulation_speed("classic", 1, results),
        threads=threads,
        threaded_classic_rounds_per_second=_simulation_speed("classic", threads, results),
        solve_ms=_solving_time(results),
        expert_playouts_per_second=_search_speed(results),
        hardware_bits=bits.HARDWARE,
        signature=hashlib.sha256(b"".join(results)).hexdigest()[:12],
    )


def _simulation_speed(preset: str, threads: int, results: list[bytes]) -> float:
    started = time.perf_counter()
    points = simulate(Rules.preset(preset), 1 << 21, _SEED, threads)
    seconds = time.perf_counter() - started
    results.append(points.astype("<i4").tobytes())
    return len(points) / seconds


def _solving_time(results: list[bytes]) -> float:
    times = []
    for seed in range(41):
        round_ = Game.start(Rules.preset("partners"), seed).round
        started = time.perf_counter()
        solution = solve(round_)
        times.append(time.perf_counter() - started)
        results.append(repr(solution).encode())
    return 1000 * statistics.median(times)


def _search_speed(results: list[bytes]) -> float:
    rules = Rules.preset("block")
    kernel = kernel_for(rules)
    network = kernel.network_for(rules)
    playouts, seconds = 0, 0.0
    for seed in range(10):
        round_ = Game.start(rules, seed).round
        search = Search(kernel, round_.view(round_.turn), _SEED, network)
        started = time.perf_counter()
        values = search.play_out(search.distinct_moves(), deals=2000).values
        seconds += time.perf_counter() - started
        playouts += values.size
        results.append(values.astype("<i4").tobytes())
    return playouts / seconds
