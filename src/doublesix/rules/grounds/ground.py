"""`Ground`: the plainest way for tiles to lie, from which every other states how it differs."""

from collections.abc import Hashable, Sequence
from functools import cache
from typing import TypeVar

from doublesix.rules.grounds.laid import Laid, Place, place_at
from doublesix.rules.house import Rules
from doublesix.rules.moves import Move, Turn
from doublesix.rules.tiles import Tile

AnyLaid = TypeVar("AnyLaid", bound=Laid)
_far_end = cache(lambda tile, touching: place_at(tile, tile.other(touching)))


class Ground:
    """A line with two ends, on which anyone may lay. Doubles lie crosswise and open nothing.

    A ground keeps no state: all that changes is in the `Laid` that it is given.
    """

    def open_places(self, rules: Rules, laid: Laid, turn: Turn) -> Sequence[Place]:
        """The places at which the seat to move may lay."""
        return laid.places

    def live_places(self, rules: Rules, laid: Laid) -> Sequence[Place]:
        """The places that can open to some seat before another tile is laid."""
        return laid.places

    def owed_places(self, rules: Rules, laid: Laid) -> list[Place]:
        """The places that must be filled before any other, the oldest first."""
        return []

    def after_pass(self, laid: AnyLaid, turn: Turn) -> AnyLaid:
        return laid

    def lay(
        self, rules: Rules, laid: AnyLaid, move: Move, covered: Place | None, seat: int | None
    ) -> AnyLaid:
        """What lies there after a lay at `covered`, which is None for the lead."""
        tile = move.tile
        assert tile is not None
        if covered is None:
            return laid.with_lay(move, self.opened_by_lead(rules, tile))
        places = list(laid.places)
        places.remove(covered)
        return laid.with_lay(move, places + self.opened_by(laid, tile, covered))

    def opened_by_lead(self, rules: Rules, tile: Tile) -> list[Place]:
        return [place_at(tile, tile.high), place_at(tile, tile.low)]

    def opened_by(self, laid: Laid, tile: Tile, covered: Place) -> list[Place]:
        """The places that open when `tile` is laid at `covered`."""
        return [_far_end(tile, covered.number)]

    def is_spinner(self, laid: Laid, tile: Tile) -> bool:
        """Whether the tips of `tile` open once both its long sides are covered."""
        return False

    def counts_both_halves(self, tile: Tile) -> bool:
        """Whether an end at a side of `tile` counts all its pips."""
        return tile.is_double

    def role(self, rules: Rules, laid: Laid, place: Place) -> Hashable:
        """What a place asks for, how many halves it counts, and whether it holds tips shut."""
        if place.tip:
            return place.number, 0, False
        halves = 1 + self.counts_both_halves(place.anchor) if rules.count_ends else 0
        return place.number, halves, self.is_spinner(laid, place.anchor)

    def end_values(self, laid: Laid) -> list[int]:
        """What each end adds to the count. A double counts once, however many sides are free."""
        return [
            2 * number if high == low else number
            for (high, low), number, tip in dict.fromkeys(laid.places)
            if not tip
        ]
