"""The ground of Chicken Foot."""

from collections.abc import Sequence
from dataclasses import replace

from doublesix.rules.grounds.ground import AnyLaid, Ground
from doublesix.rules.grounds.laid import Laid, Place, place_at
from doublesix.rules.house import Rules
from doublesix.rules.moves import Move, Turn
from doublesix.rules.tiles import Tile

TOES = 3


class Feet(Ground):
    """The centre's arms, and the toes of each later double, are filled before any other place."""

    def open_places(self, rules: Rules, laid: Laid, turn: Turn) -> Sequence[Place]:
        return self.live_places(rules, laid)

    def live_places(self, rules: Rules, laid: Laid) -> Sequence[Place]:
        return self.owed_places(rules, laid) or laid.places

    def owed_places(self, rules: Rules, laid: Laid) -> list[Place]:
        return [place for place in laid.places if place.anchor.is_double]

    def lay(
        self, rules: Rules, laid: AnyLaid, move: Move, covered: Place | None, seat: int | None
    ) -> AnyLaid:
        after = super().lay(rules, laid, move, covered, seat)
        toes = self.owed_places(rules, after)
        if toes and after.has_every(rules, toes[0].number):
            return replace(after, places=tuple(end for end in after.places if end not in toes))
        return after

    def opened_by_lead(self, rules: Rules, tile: Tile) -> list[Place]:
        return [place_at(tile, tile.high)] * rules.arms

    def opened_by(self, laid: Laid, tile: Tile, covered: Place) -> list[Place]:
        return super().opened_by(laid, tile, covered) * (TOES if tile.is_double else 1)
