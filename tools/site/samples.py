"""Seeded work for the engine, which runs unchanged here and in a browser. Results are JSON."""

import functools
import random

import doublesix
from doublesix import Game, Round, Rules, View, bots
from doublesix.bots import hints, review
from doublesix.rules import PRESETS

GAMES = [
    *(Rules.preset(name) for name in PRESETS),
    *(Rules.preset(name, highest=9) for name in PRESETS if Rules.preset(name).faces == "dots"),
    Rules.preset("classic", players=4),
    Rules.preset("fives", highest=12),
    Rules.preset("dominican", highest=12, hand=14),
    Rules.preset("fives", players=3, doubles="all-spinners"),
    Rules.preset("draw", doubles="branching", draw="one"),
]


def played(number: int) -> list[Game]:
    """Every stage of a first round of random play. Each number has its own game and deal."""
    chance = random.Random(number)
    stages = [Game.start(GAMES[number % len(GAMES)], seed=number)]
    while not stages[-1].round.over:
        stages.append(stages[-1].play(chance.choice(stages[-1].legal_moves())))
    return stages


@functools.cache
def position(number: int) -> View:
    """A view in which the mover can lay either of two tiles."""
    views = [game.view(game.turn) for game in played(number)[:-1]]
    choices = [view for view in views if len({m.tile for m in view.legal_moves() if m.tile}) > 1]
    return random.Random(number).choice(choices) if choices else position(number + len(GAMES))


def moves(positions: int, level: str, effort: int | None) -> list[str]:
    """The level's move in each of the first so many positions."""
    players = (bots.create(level, seed, effort=effort) for seed in range(positions))
    return [str(bot.choose(position(number))) for number, bot in enumerate(players)]


def worths(number: int) -> list[str]:
    """What `expert` takes each move of a position to be worth."""
    appraisals = bots.create("expert", seed=1, effort=200).appraise(position(number))
    return [f"{move} {value:.6f} {error:.6f}" for move, value, error in appraisals]


def advice(number: int) -> list[str]:
    """A hint, and the review of one seat's round."""
    graded = review.review_round(played(number)[-1].deals[0], seats=[0])
    mistakes = [f"{mistake.better} {mistake.cost:.6f}" for mistake in graded.mistakes]
    return [repr(hints.hint(position(number))), f"{graded.judged} judged", *mistakes]


def solutions(deals: int) -> list[str]:
    """Best play of so many deals of `partners`."""
    return [repr(doublesix.solve(_partners(seed))) for seed in range(deals)]


def random_points(number: int, rounds: int) -> list[int]:
    """Each seat's total over many rounds of random play."""
    return doublesix.simulate(GAMES[number], rounds, seed=1).sum(axis=0).tolist()


@functools.cache
def _partners(seed: int) -> Round:
    return Game.start(Rules.preset("partners"), seed).round
