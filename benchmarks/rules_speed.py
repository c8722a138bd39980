"""The plain rules beside OpenSpiel on random two-player `block` rounds, and the cost of records.

Both programs deal, list the legal moves and play one at random. They take turns in short spells
and are timed by processor time, so that other work on the machine weighs on both alike.
"""

import random
import statistics
import subprocess
import sys
import tempfile
import time

import pyspiel
from open_spiel.python.games import block_dominoes  # noqa: F401 - registers the game.

from doublesix import Game, Round, Rules, records

SPELLS = 101
ROUNDS_A_SPELL = 100
BLOCK = Rules.preset("block")
THEIR_BLOCK = pyspiel.load_game("python_block_dominoes")


def our_round(rng):
    tiles = list(BLOCK.tiles)
    rng.shuffle(tiles)
    round_ = Round.from_deal(BLOCK, [tiles[:7], tiles[7:14]], tiles[14:])
    while not round_.over:
        round_ = round_.play(rng.choice(round_.legal_moves()))
    return round_.result.points


def their_round(rng):
    state = THEIR_BLOCK.new_initial_state()
    # Dealt from one sample, which is faster than asking for the chances of each tile.
    for tile in rng.sample(range(28), 14):
        state.apply_action(tile)
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
    return state.returns()


def rounds_a_second(play_round, rng):
    start = time.process_time()
    for _ in range(ROUNDS_A_SPELL):
        play_round(rng)
    return ROUNDS_A_SPELL / (time.process_time() - start)


def compare_rounds(rng):
    ours, theirs = [], []
    for _ in range(SPELLS):
        ours.append(rounds_a_second(our_round, rng))
        theirs.append(rounds_a_second(their_round, rng))
    ratios = [our / their for our, their in zip(ours, theirs, strict=True)]
    print(f"doublesix  {statistics.median(ours):8,.0f} rounds/s")
    print(f"OpenSpiel  {statistics.median(theirs):8,.0f} rounds/s")
    low, middle, high = statistics.quantiles(ratios)
    print(f"ratio      {middle:8.2f} (half of the spells lie from {low:.2f} to {high:.2f})")


def time_records(rng):
    game = Game.start(Rules.preset("classic"), seed=1)
    writes = []
    while not game.over:
        game = game.next_round() if game.round.over else game.play(rng.choice(game.legal_moves()))
        start = time.perf_counter()
        text = records.dumps(game, unfinished=True)
        writes.append(time.perf_counter() - start)
    start = time.process_time()
    for _ in range(20):
        records.loads(text)
    read = (time.process_time() - start) / 20 / len(game.rounds)
    print(f"write a record after a move  {statistics.median(writes) * 1000:.2f} ms")
    print(f"read and check one round     {read * 1000:.2f} ms")


def time_import():
    script = "import time; t = time.process_time(); import doublesix; print(time.process_time()-t)"
    with tempfile.TemporaryDirectory() as cache:
        # An installed package has its bytecode. Here the first run writes it.
        command = [sys.executable, "-E", "-X", f"pycache_prefix={cache}", "-c", script]
        seconds = [float(subprocess.check_output(command)) for _ in range(10)][1:]
    print(f"import doublesix             {statistics.median(seconds) * 1000:.0f} ms")


if __name__ == "__main__":
    compare_rounds(random.Random(1))
    time_records(random.Random(1))
    time_import()
