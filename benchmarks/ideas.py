"""What each idea in `expert` is worth: how much is lost by leaving it out.

    python benchmarks/ideas.py classic block draw --games 20

Whole games are too noisy to show gains this small. So `expert` plays itself, and at each choice
the lesser versions are asked too. Where one disagrees, a longer search on other deals values both
moves. That judge shares the expert's beliefs, and so leans its way.
"""

import argparse
import statistics
from collections import defaultdict
from unittest import mock

import numpy as np

from doublesix import Game, Rules
from doublesix.bots.expert import Expert
from doublesix.engine.line import kernel
from doublesix.engine.line.moves import encoder
from doublesix.engine.line.play import list_moves
from doublesix.engine.line.policy import Options, weigh
from doublesix.engine.line.position import advance, clear_memory
from doublesix.engine.line.replay import deal
from doublesix.engine.line.solving import solve_endgame
from doublesix.engine.line.state import pack
from doublesix.engine.line.trained import network_for
from doublesix.engine.native.compiler import entry_point
from doublesix.engine.search.deck import open_deck
from doublesix.engine.search.history import history_of
from doublesix.engine.search.search import Search

EFFORT, JUDGE_EFFORT = 2000, 6000


class WithoutInference(Expert):
    def choose(self, view):
        with mock.patch("doublesix.engine.search.search.RANDOM_SHARE", 1):
            return super().choose(view)


class WithoutEndgames(Expert):
    def _solve(self, view):
        return None


class ForTheRound(Expert):
    def _worths(self, playouts):
        return playouts.values / 150


@entry_point
def _best_by_network(rules, network, history, position, options):
    deal(rules, history, position.state)
    clear_memory(rules, position)
    for index in range(history.length):
        advance(rules, position, np.int64(history.moves[index]))
    options.size = list_moves(rules, position.state, options.moves)
    return weigh(rules, network, position, options)


def first_thought(round_):
    """The network's own move, with no search."""
    rules, layers = pack(round_.rules), network_for(round_.rules).layers
    view, encode = round_.view(None), encoder(round_.rules)
    position = kernel.new_position(view, open_deck(round_))
    code = _best_by_network(rules, layers, history_of(view, encode), position, Options.new())
    return next(move for move in round_.legal_moves() if encode(move) == code)


def lesser_moves(round_, seed):
    view = round_.view(round_.turn)
    return {
        "playouts": first_thought(round_),
        "nine tenths of the deals": Expert(seed, effort=EFFORT // 10).choose(view),
        "inference": WithoutInference(seed, effort=EFFORT).choose(view),
        "exact endgames": WithoutEndgames(seed, effort=EFFORT).choose(view),
        "playing for the game": ForTheRound(seed, effort=EFFORT).choose(view),
    }


def judge(view, moves, seed):
    """Each move's points, and its chance of the game in percent. Of an endgame, only the points."""
    if exact := solve_endgame(view, 10_000_000):
        return {move: np.array([exact[move], 0]) for move in moves}
    search = Search(kernel, view, seed, network_for(view.rules))
    weights, values, chances = search.play_out(moves, JUDGE_EFFORT)
    means = np.average([values, 100 * chances], axis=1, weights=weights)
    return dict(zip(moves, means.T, strict=True))


def losses_in_game(rules, seed):
    """What one seat would lose without each idea, added up over a game."""
    losses = defaultdict(lambda: np.zeros(2))
    game = Game.start(rules, seed)
    while not game.over:
        if game.round.over:
            game = game.next_round()
            continue
        view = game.view(game.turn)
        turn_seed = hash((seed, len(game.deals), len(view.history)))
        move = Expert(turn_seed, effort=EFFORT).choose(view)
        lesser = lesser_moves(game.round, turn_seed) if len(view.legal_moves()) > 1 else {}
        if others := set(lesser.values()) - {move}:
            worths = judge(view, [move, *sorted(others, key=str)], turn_seed + 1)
            for idea, other in lesser.items():
                losses[idea] += (worths[move] - worths[other]) / rules.players
        game = game.play(move)
    return losses


def with_margin(values):
    margin = 1.96 * statistics.stdev(values) / len(values) ** 0.5
    return f"{statistics.mean(values):6.2f} ± {margin:.2f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("presets", nargs="+")
    parser.add_argument("--games", type=int, default=20)
    arguments = parser.parse_args()
    for preset in arguments.presets:
        games = [losses_in_game(Rules.preset(preset), seed) for seed in range(arguments.games)]
        print(f"{preset + ', a game without':36}{'points':>13}{'chance, %':>15}")
        for idea in max(games, key=len):
            points, chances = zip(*(losses[idea] for losses in games), strict=True)
            print(f"  {idea:34}{with_margin(points)}  {with_margin(chances)}", flush=True)


if __name__ == "__main__":
    main()
