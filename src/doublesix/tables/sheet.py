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
        sheet = self
        for deal in [deal for deal in since if deal.finished][::-1]:
            if deal.round and deal.round.result:
                sheet = sheet.with_round(deal.round.result.points, deal.round.wiped)
            else:
                sheet = sheet.with_redeal()
        return sheet

    def with_round(self, points: tuple[int, ...], wiped: bool) -> "Sheet":
        rows = (*self.rows, points)
        return Sheet(rows, self.deals + 1, (*self.wipes, len(rows)) if wiped else self.wipes)

    def with_redeal(self) -> "Sheet":
        return self._replace(deals=self.deals + 1)
