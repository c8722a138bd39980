"""Trying each move on deals that fit what the mover knows."""

import functools
from typing import NamedTuple

import numpy as np

from doublesix.engine.native.chance import seeded
from doublesix.engine.native.structs import Array
from doublesix.engine.search.history import history_of
from doublesix.engine.search.kernel import Kernel
from doublesix.engine.search.networks import NO_NETWORK, Network
from doublesix.engine.search.playouts import Work
from doublesix.engine.search.sampling import unknowns_of
from doublesix.rules import DealError, Move, View

# How the other seats are taken to choose: mostly well by the network's lights, sometimes anyhow.
# These lie between the values that best predict the moves of medium, of hard and of expert.
TEMPERATURE = 0.06
RANDOM_SHARE = 0.12


class Playouts(NamedTuple):
    """What came of each move (columns) on each deal (rows), for the mover's side."""

    weights: Array
    """How well each deal explains the others' choices."""
    values: Array
    """The round's points, less the others'; the share of the win if there are no points."""
    chances: Array
    """The chance to win the game."""


class Search:
    """Plays out the moves of a view. It sees nothing but that view.

    With a network, every seat plays by it, and deals count by how well they explain the others'
    choices so far. Without one, all lay doubles first and then the heaviest tile.
    """

    def __init__(
        self, kernel: Kernel, view: View, seed: int, network: Network = NO_NETWORK
    ) -> None:
        encode = kernel.encoder(view.rules)
        self.codes = {move: encode(move) for move in view.legal_moves()}
        """Every legal move. Those with the same code come to the same thing."""
        deck, unknowns = unknowns_of(view, view.turn)
        self._work = Work.new(
            history=history_of(view, encode),
            unknowns=unknowns,
            chance=seeded(seed),
            seat=view.turn,
            stride=network.stride,
            temperature=TEMPERATURE,
            random_share=max(RANDOM_SHARE, network.doubt),
        )
        self._position = kernel.new_position(view, deck)
        self._options = kernel.new_options()
        self.forecast = network.forecast
        self._try_moves = functools.partial(
            kernel.try_moves,
            kernel.pack(view.rules),
            network.layers,
            self._work,
            self._position,
            self._options,
        )

    def distinct_moves(self) -> list[Move]:
        """Return one legal move of each code."""
        return list({code: move for move, code in self.codes.items()}.values())

    def foretold(self, moves: list[Move]) -> Array:
        """After `play_out`, and where there is a forecast: the points it expects of each move."""
        assert self.forecast
        # By its name, since a structure's own `size` is 1.
        listed = self._options.moves[: self._options["size"]]
        worths = dict(zip(listed, self._options.worths, strict=False))
        points: Array = np.array([worths.get(self.codes[move], 0.0) for move in moves])
        return points / self.forecast.worth_of_point

    def play_out(self, moves: list[Move], deals: int) -> Playouts:
        """Sample more deals and try the moves on them. Most of the unlikely deals are dropped."""
        codes = np.array([self.codes[move] for move in moves], np.int64)
        weights = np.empty(deals)
        values, chances = np.empty((2, deals, len(moves)))
        kept = self._try_moves(codes, weights, values, chances)
        if not self._work.total_weight:
            raise DealError("no deal agrees with this view")
        return Playouts(weights[:kept], values[:kept], chances[:kept])
