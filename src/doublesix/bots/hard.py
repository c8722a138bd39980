"""`hard`: the fixed baseline that `expert` is measured against."""

import random

from doublesix.bots.base import options
from doublesix.engine import kernel_for
from doublesix.engine.search.search import Search
from doublesix.rules import Move, View

DEALS = 600


class Hard:
    """Plays each move out on 600 deals that fit its view, and takes the best mean points.

    In the playouts every seat lays doubles first, and then its heaviest tile.
    """

    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(seed)

    def choose(self, view: View) -> Move:
        """One of `view.legal_moves()`."""
        moves = options(view)
        if len(moves) == 1:
            return moves[0]
        search = Search(kernel_for(view.rules), view, self._random.getrandbits(64))
        moves = search.distinct_moves()
        totals = search.play_out(moves, DEALS).values.sum(axis=0)
        return moves[int(totals.argmax())]
