"""How much one network gains on others in a game, with no search: is it worth its download?

python training/duel.py jamaican jamaican partners picture-3
python training/duel.py partners partners-nine draw-twelve --highest 12 --hand 14
"""

import argparse
from pathlib import Path

import numpy as np
from selfplay import play_duel
from train import new_lesson, new_position, newest

from doublesix import Rules
from doublesix.engine.line.policy import Options
from doublesix.engine.line.state import pack
from doublesix.engine.line.trained import FOLDER
from doublesix.engine.native.chance import seeded
from doublesix.engine.search import networks


def duel(rules, network, other, deals):
    """Return a side's gain a round by `network`, where the rest play by `other`, and a margin."""
    gains = np.empty(deals)
    room = new_position(rules), Options.new(), seeded(1), new_lesson(rules)
    play_duel(pack(rules), network.layers, other.layers, *room, gains)
    return gains.mean(), 1.96 * gains.std() / deals**0.5


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("preset")
    parser.add_argument("networks", nargs="+", help="the first meets each of the others")
    parser.add_argument("--deals", type=int, default=40_000)
    parser.add_argument("--folder", type=Path, default=FOLDER)
    for rule in "highest", "hand", "players":
        parser.add_argument(f"--{rule}", type=int, default=argparse.SUPPRESS)
    given = vars(parser.parse_args())
    folder, deals, (first, *others) = (given.pop(name) for name in ("folder", "deals", "networks"))
    rules = Rules.preset(given.pop("preset"), **given)
    for name in others:
        pair = (networks.load(newest(each, folder)) for each in (first, name))
        gain, margin = duel(rules, *pair, deals)
        print(f"{first} over {name}: {gain:.3f} ± {margin:.3f} a round")


if __name__ == "__main__":
    main()
