"""The lines whose doubles do something else than lie crosswise."""

from dataclasses import replace

from doublesix.rules.grounds.ground import AnyLaid, Ground
from doublesix.rules.grounds.laid import Laid, Place, place_at
from doublesix.rules.house import Rules
from doublesix.rules.moves import Move
from doublesix.rules.tiles import Tile


class Lengthwise(Ground):
    """A double lies like any tile, so each free half is an end of its own."""

    def counts_both_halves(self, tile: Tile) -> bool:
        return False

    def end_values(self, laid: Laid) -> list[int]:
        return [place.number for place in laid.places]


class Branching(Ground):
    """Every double opens both its tips at once."""

    def opened_by_lead(self, rules: Rules, tile: Tile) -> list[Place]:
        return super().opened_by_lead(rules, tile) + _tips(tile)

    def opened_by(self, laid: Laid, tile: Tile, covered: Place) -> list[Place]:
        return super().opened_by(laid, tile, covered) + _tips(tile)


class AllSpinners(Ground):
    """Every double opens its tips once both its long sides are covered."""

    def opened_by(self, laid: Laid, tile: Tile, covered: Place) -> list[Place]:
        opened = super().opened_by(laid, tile, covered)
        is_a_side = self.is_spinner(laid, covered.anchor) and not covered.tip
        if is_a_side and laid.places.count(covered) == 1:
            return _tips(covered.anchor) + opened
        return opened

    def is_spinner(self, laid: Laid, tile: Tile) -> bool:
        return tile.is_double


class OneSpinner(AllSpinners):
    """Only the round's first double does."""

    def lay(
        self, rules: Rules, laid: AnyLaid, move: Move, covered: Place | None, seat: int | None
    ) -> AnyLaid:
        if laid.spinner is None and move.tile and move.tile.is_double:
            laid = replace(laid, spinner=move.tile)
        return super().lay(rules, laid, move, covered, seat)

    def is_spinner(self, laid: Laid, tile: Tile) -> bool:
        return tile == laid.spinner


def _tips(tile: Tile) -> list[Place]:
    return [place_at(tile, tile.high, True)] * 2 if tile.high == tile.low else []
