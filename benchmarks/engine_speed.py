"""The engine's speed: `simulate` beside OpenSpiel, `solve` beside `dominoes`, and its start.

    python benchmarks/engine_speed.py [simulate] [trains] [threads] [solve] [start]

Peers take turns in short spells and are timed by processor time, so that other work on the machine
weighs on both alike. Only `threads` reads the wall clock, and needs two idle cores.
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time

import dominoes
from rules_speed import their_round

from doublesix import Game, Rules, engine, simulate, solve

SPELLS = 15
BLOCK, CLASSIC = Rules.preset("block"), Rules.preset("classic")


def timed(work, *arguments, clock=time.process_time):
    start = clock()
    result = work(*arguments)
    return clock() - start, result


def report(name, values, unit, digits=0):
    middle, low, high = (
        f"{value:,.{digits}f}" for value in (statistics.median(values), min(values), max(values))
    )
    print(f"{name:46}{middle:>10} {unit} ({low} to {high})", flush=True)


def ratios(numerators, denominators):
    return [top / bottom for top, bottom in zip(numerators, denominators, strict=True)]


def our_speed(rules, threads=1, clock=time.process_time):
    rounds = 1 << 20
    return rounds / timed(simulate, rules, rounds, None, threads, clock=clock)[0]


def their_speed(rng):
    rounds = 400
    return rounds / timed(lambda: [their_round(rng) for _ in range(rounds)])[0]


def compare_simulate():
    rng = random.Random(1)
    block, classic, theirs = [], [], []
    for _ in range(SPELLS):
        block.append(our_speed(BLOCK))
        theirs.append(their_speed(rng))
        classic.append(our_speed(CLASSIC))
    report("simulate, classic", classic, "rounds/s")
    report("simulate, block", block, "rounds/s")
    report("OpenSpiel, block", theirs, "rounds/s")
    report("  simulate is faster by", ratios(block, theirs), "times")


def compare_trains():
    games = {name: Rules.preset(name) for name in ("block", "mexican-train", "chicken-foot")}
    speeds = {name: [] for name in games}
    engine.warm_up(games["mexican-train"])
    for _ in range(SPELLS):
        for name, rules in games.items():
            rounds = 1 << (19 if rules == BLOCK else 16)
            speeds[name].append(rounds / timed(simulate, rules, rounds)[0])
    for name, rules in games.items():
        report(f"simulate, {name} for {rules.players}", speeds[name], "rounds/s")


def compare_threads():
    one, two = [], []
    for _ in range(SPELLS):
        one.append(our_speed(CLASSIC, 1, time.perf_counter))
        two.append(our_speed(CLASSIC, 2, time.perf_counter))
    report("simulate, classic, two threads", two, "rounds/s")
    report("  faster than one by", ratios(two, one), "times", digits=2)


def their_game(round_):
    """The same position after the 6-6, set up as the package's own perfect player does."""
    game = dominoes.Game.new(starting_player=round_.leader)
    game.hands = [dominoes.Hand(dominoes.Domino(*tile) for tile in hand) for hand in round_.hands]
    opener = dominoes.Domino(6, 6)
    game.hands[round_.leader].draw(opener)
    game.make_move(opener, True)
    game.skinny_board()
    return game


def compare_solve():
    rules = Rules.preset("partners", scoring="all")
    ours, theirs = [], []
    for seed in range(21):
        round_ = Game.start(rules, seed).round
        our_seconds, solution = timed(solve, round_)
        their_seconds, (_, value) = timed(dominoes.search.alphabeta, their_game(round_))
        # Their value is that of seats 0 and 2, and ours the mover's side's.
        if solution.value != value * (-1) ** round_.turn:
            sys.exit(f"deal {seed}: solve gives {solution.value}, and dominoes {value}")
        ours.append(1000 * our_seconds)
        theirs.append(1000 * their_seconds)
    report("solve, partners after the 6-6", ours, "ms", digits=2)
    report(f"dominoes, with the same {len(ours)} values", theirs, "ms")
    report("  solve is faster by", ratios(theirs, ours), "times")


# Prints the processor time of a new interpreter and its child, and the longest that a second
# thread, such as a server's, had to wait meanwhile.
START = """
import os, threading, time
from doublesix import engine
thread = threading.Thread(target=engine.warm_up)
thread.start()
longest = 0
while thread.is_alive():
    before = time.perf_counter()
    time.sleep(0.01)
    longest = max(longest, time.perf_counter() - before - 0.01)
print(sum(os.times()[:4]), 1000 * longest)
"""


def time_start():
    with tempfile.TemporaryDirectory() as folder:
        # An installed package has its bytecode. Here a first run writes it.
        environment = os.environ | {"PYTHONPYCACHEPREFIX": folder, "PYTHONDONTWRITEBYTECODE": ""}

        def start(cache):
            environment["DOUBLESIX_CACHE"] = f"{folder}/{cache}"
            output = subprocess.check_output([sys.executable, "-c", START], env=environment)
            return map(float, output.split())

        start("kept")
        for name, caches in ("first compile", "abc"), ("cached start", ["kept"] * 7):
            seconds, waits = zip(*map(start, caches), strict=True)
            report(name, seconds, "s", digits=2)
            report("  longest wait of another thread", waits, "ms")


PARTS = {
    "simulate": compare_simulate,
    "trains": compare_trains,
    "threads": compare_threads,
    "solve": compare_solve,
    "start": time_start,
}

if __name__ == "__main__":
    engine.warm_up()
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
