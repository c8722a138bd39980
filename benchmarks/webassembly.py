"""The engine in Chromium beside the native one: its speed, its moves and its memory.

    python benchmarks/webassembly.py [--positions 1000]

Both run the same seeded work in turns, and the quickest of several runs counts. Times are processor
time: for the browser, that of the whole process which holds the page and its worker.
"""

import argparse
import sys
from pathlib import Path

import psutil

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from doublesix import engine
from doublesix.bots.hints import EFFORT
from tools.site import samples, trial

RUNS = 5
EXPERT_EFFORT = 2000


def page_process():
    children = psutil.Process().children(recursive=True)
    pages = [child for child in children if "--type=renderer" in " ".join(child.cmdline())]
    return max(pages, key=lambda page: page.memory_info().rss)


def seconds_of(process, work, *arguments):
    before = sum(process.cpu_times()[:2])
    work(*arguments)
    return sum(process.cpu_times()[:2]) - before


def compare_speed(worker):
    jobs = {
        f"expert at {EXPERT_EFFORT:,} deals": (samples.moves, 60, "expert", EXPERT_EFFORT),
        f"a hint's {EFFORT:,} deals": (samples.moves, 30, "expert", EFFORT),
        "hard": (samples.moves, 200, "hard", None),
        "solve, partners": (samples.solutions, 100),
    }
    print(f"{'Milliseconds a position':28}{'native':>8}{'browser':>9}  speed")
    for name, job in jobs.items():
        here, there = [], []
        for _ in range(RUNS):
            here.append(seconds_of(psutil.Process(), *job))
            there.append(seconds_of(page_process(), worker.call, *job))
        native, browser = (1000 * min(times) / job[1] for times in (here, there))
        print(f"{name:28}{native:8.1f}{browser:9.1f}{native / browser:7.2f}", flush=True)


def compare_moves(worker, positions):
    for level in "hard", "expert":
        arguments = positions, level, EXPERT_EFFORT
        pairs = zip(samples.moves(*arguments), worker.call(samples.moves, *arguments), strict=True)
        differing = {number: pair for number, pair in enumerate(pairs) if pair[0] != pair[1]}
        print(f"{level}: the same move in {positions - len(differing):,} of {positions:,}")
        for number, (native, browser) in differing.items():
            print(f"  position {number}: {native} here, and {browser} in the browser")


def report_memory(when):
    """What is resident includes Chromium's own code, which all its processes share."""
    memory = page_process().memory_full_info()
    print(f"{when}: {memory.uss / 1e6:.0f} MB private, {memory.rss / 1e6:.0f} MB resident")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--positions", type=int, default=1000)
    positions = parser.parse_args().positions
    engine.warm_up()
    with trial.worker() as worker:
        report_memory("An empty page")
        worker.call(samples.moves, 1, "medium", None)
        report_memory("Before the engine")
        seconds = seconds_of(page_process(), worker.load_engine)
        print(f"Loading NumPy and the engine: {seconds:.1f} s")
        worker.call(samples.moves, len(samples.GAMES), "expert", 1)
        report_memory("With expert loaded")
        compare_speed(worker)
        compare_moves(worker, positions)
        report_memory("After all this")


if __name__ == "__main__":
    main()
