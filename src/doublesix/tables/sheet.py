"""`Sheet`: what each round has scored, kept up as the game goes on."""

from itertools import takewhile
from typing import NamedTuple

from doublesix.rules import Game


class Sheet(NamedTuple):
    rows: tuple[tuple[int, ...], ...] = ()
    """For each round that has ended, what each seat scored."""
    deals: int = 0
    """How many deals have finished, counting those that were mixed again."""
    wipes: tuple[int, ...] = ()
    """The numbers of the rounds that sent every score back to 0."""

    def up_to(self, game: Game) -> "Sheet":
        """The sheet of a later moment in the same game. Only the deals since are looked at."""
        since = takewhile(lambda deal: deal.index >= self.deals, reversed(game.deals))
        finished = [deal for deal in since if deal.finished][::-1]
        if not finished:
            return self
        rounds = [deal.round for deal in finished if deal.round]
        rows = tuple(round_.result.points for round_ in rounds if round_.result)
        wipes = tuple(round_.number for round_ in rounds if round_.wiped)
        return Sheet(self.rows + rows, self.deals + len(finished), self.wipes + wipes)
