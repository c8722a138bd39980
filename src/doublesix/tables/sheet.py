"""`Sheet`: what each round has scored, kept up as the game goes on."""

from itertools import takewhile
from typing import NamedTuple

from doublesix.rules import Game


class Sheet(NamedTuple):
    rows: tuple[tuple[int, ...], ...] = ()
    """For each round that has ended, what each seat scored."""
    deals: int = 0
    """How many deals have finished, counting those that were mixed again."""

    def up_to(self, game: Game) -> "Sheet":
        """The sheet of a later moment in the same game. Only the deals since are looked at."""
        since = takewhile(lambda deal: deal.index >= self.deals, reversed(game.deals))
        finished = [deal for deal in since if deal.finished][::-1]
        if not finished:
            return self
        results = (deal.round.result for deal in finished if deal.round)
        rows = tuple(result.points for result in results if result)
        return Sheet(self.rows + rows, self.deals + len(finished))
