"""`expert` at 20 ms a move against `hard`, over whole games.

    python benchmarks/strength.py                 # every preset on a line
    python benchmarks/strength.py block --games 200 --workers 4

This is `doublesix arena expert hard --think-ms 20`, except that the 20 ms are processor time. So
other work on the machine makes the run longer, and leaves the result as it is. Six-love is played
with `wipe = false`, since its games can last hundreds of rounds.
"""

import argparse
import tempfile
import time
from pathlib import Path

import numpy as np

from doublesix import Game, Rules, arena
from doublesix.bots.expert import Expert

# No network and no setting was chosen on the deals of this seed.
SEED = 2026
GAMES = {
    "classic": 2000,
    "block": 2000,
    "draw": 2000,
    "fives": 2000,
    "partners": 2000,
    "picture": 4000,
    "fives-and-threes": 200,
    "jamaican": 100,
    "cut-throat": 100,
    "puerto-rican": 100,
    "dominican": 100,
    "cuban": 100,
}
HOUSE_RULES = ("players", "highest", "hand")


class UnhurriedExpert(Expert):
    def _now(self):
        return time.thread_time()


def rounds_won(records):
    """The first bot's share of the rounds that somebody won, its margin, and how many those are."""
    paths = sorted(records.glob("*.json"))
    # The two games of a pair have the same deals, so only whole pairs are independent.
    won, decided = np.zeros((2, (len(paths) + 1) // 2))
    for index, path in enumerate(paths):
        for round_ in Game.load(path).rounds:
            if winners := round_.result.winners:
                won[index // 2] += (winners[0] + index) % 2 == 0
                decided[index // 2] += 1
    share = won.sum() / decided.sum()
    margin = 1.96 * np.linalg.norm(won - share * decided) / decided.sum()
    return f"{share:.1%} ± {margin:.1%} of {decided.sum():,.0f} rounds"


def report(preset, rules, games, workers):
    with tempfile.TemporaryDirectory() as folder:
        records = Path(folder) if rules.scoring == "rounds" else None
        outcome = arena.compare(
            UnhurriedExpert,
            "hard",
            rules,
            games=games,
            seed=SEED,
            think_ms=20,
            workers=workers,
            records=records,
        )
        rounds = rounds_won(records) if records else ""
    interval = f"{outcome.low:.1%} to {outcome.high:.1%}"
    print(f"{preset:17}{games:6,} games  {outcome.share:.1%} ({interval})  {rounds}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("presets", nargs="*", default=GAMES)
    parser.add_argument("--games", type=int, help="instead of each preset's own number")
    for rule in HOUSE_RULES:
        parser.add_argument(f"--{rule}", type=int, help="instead of each preset's own number")
    parser.add_argument("--workers", type=int, default=1)
    arguments = parser.parse_args()
    given = {rule: value for rule in HOUSE_RULES if (value := getattr(arguments, rule))}

    for preset in arguments.presets:
        rules = Rules.preset(preset, wipe=False, **given)
        report(preset, rules, arguments.games or GAMES[preset], arguments.workers)


if __name__ == "__main__":
    main()
