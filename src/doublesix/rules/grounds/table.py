"""`Table`: the laid tiles, which asks the rules' ground whatever depends on the rules."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass

from doublesix.rules import scoring
from doublesix.rules.grounds import lines
from doublesix.rules.grounds.ground import Ground
from doublesix.rules.grounds.laid import Laid, Place, fits_any, lays_on, place_for
from doublesix.rules.house import Rules
from doublesix.rules.moves import Move
from doublesix.rules.tiles import Tile

_GROUNDS: Mapping[str, Ground] = {
    "lengthwise": lines.Lengthwise(),
    "crosswise": Ground(),
    "spinner": lines.OneSpinner(),
    "all-spinners": lines.AllSpinners(),
    "branching": lines.Branching(),
}


def ground_of(rules: Rules) -> Ground:
    return _GROUNDS[rules.doubles]


@dataclass(frozen=True, slots=True, repr=False)
class Table(Laid):
    """What lies face up, and what follows from it for no seat in particular."""

    def lays_for(self, hand: Iterable[Tile]) -> list[Move]:
        """Every way in which a tile of `hand` fits a free place."""
        return lays_on(self, self.places, hand)

    def fits_any(self, hand: Iterable[Tile]) -> bool:
        """Whether some tile of `hand` fits a free place."""
        return not self.lays or fits_any(self.places, [tuple(hand)])

    def place_for(self, move: Move) -> Place | None:
        """The free place that `move` would cover."""
        return place_for(self.places, move)

    def lay(self, rules: Rules, move: Move, seat: int | None = None) -> "Table":
        """The table after a lay that `Round` has allowed."""
        return ground_of(rules).lay(rules, self, move, self.place_for(move), seat)

    def effect(self, rules: Rules, move: Move) -> Hashable:
        """Equal for moves that differ only in where the tile lies, now and for all later play."""
        if move.kind != "lay":
            return move.kind
        after = self.lay(rules, move)
        return move.tile, tuple(sorted(after._role(rules, place) for place in after.places))

    def is_spinner(self, rules: Rules, tile: Tile) -> bool:
        """Whether the tips of `tile` open once both its long sides are covered."""
        return ground_of(rules).is_spinner(self, tile)

    def end_values(self, rules: Rules) -> list[int]:
        """What each end adds to the count."""
        return ground_of(rules).end_values(self)

    def count(self, rules: Rules) -> int:
        """The sum of the ends."""
        return sum(self.end_values(rules))

    def points(self, rules: Rules) -> int:
        """What the count scores for whoever laid the last tile."""
        if not rules.count_ends:
            return 0
        return scoring.for_count(rules, sum(ground_of(rules).end_values(self)))

    def _role(self, rules: Rules, place: Place) -> tuple[int, int, bool]:
        """What a place asks for, how many halves it counts, and whether it holds tips shut."""
        if place.tip:
            return place.number, 0, False
        ground = ground_of(rules)
        halves = 1 + ground.counts_both_halves(place.anchor) if rules.count_ends else 0
        return place.number, halves, ground.is_spinner(self, place.anchor)

    def __repr__(self) -> str:
        ends = sorted(place.number for place in self.places)
        return f"<Table: [{' '.join(map(str, self.lays))}], ends {ends}>"
