"""`Table`: the laid tiles, which asks the rules' ground whatever depends on the rules."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass

from doublesix.rules import scoring
from doublesix.rules.grounds import feet, lines, trains
from doublesix.rules.grounds.ground import Ground
from doublesix.rules.grounds.laid import Laid, Place, fits_any, lays_on, place_for
from doublesix.rules.house import Rules
from doublesix.rules.moves import Move, Train
from doublesix.rules.tiles import Tile

_GROUNDS: Mapping[str, Ground] = {
    "lengthwise": lines.Lengthwise(),
    "crosswise": Ground(),
    "spinner": lines.OneSpinner(),
    "all-spinners": lines.AllSpinners(),
    "branching": lines.Branching(),
    "foot": feet.Feet(),
}
_TRAINS: Mapping[str, Ground] = {"crosswise": trains.Trains(), "cover": trains.CoveredTrains()}


def ground_of(rules: Rules) -> Ground:
    return (_TRAINS if rules.trains else _GROUNDS)[rules.doubles]


@dataclass(frozen=True, slots=True, repr=False)
class Table(Laid):
    """What lies face up, and what follows from it for no seat in particular."""

    @property
    def trains(self) -> dict[Train, tuple[Move, ...]]:
        """The lays of each train from the centre outwards: the seats', then the public one's."""
        lay_of = {move.tile: move for move in self.lays}
        found = {}
        for end in self.places:
            if end.train is not None:
                backwards = [lay_of[end.anchor]]
                while backwards[-1].anchor:
                    backwards.append(lay_of[backwards[-1].anchor])
                found[end.train] = tuple(reversed(backwards[:-1]))
        return found

    def owed_places(self, rules: Rules) -> list[Place]:
        """The toes, or the open doubles from the oldest, that come before any other place."""
        return ground_of(rules).owed_places(rules, self)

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
        after, ground = self.lay(rules, move), ground_of(rules)
        roles = Counter(ground.role(rules, after, place) for place in after.places)
        return move.tile, frozenset(roles.items())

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
        """What the count is worth, whatever the score."""
        if not rules.count_ends:
            return 0
        return scoring.for_count(rules, sum(ground_of(rules).end_values(self)))

    def __repr__(self) -> str:
        ends = sorted(place.number for place in self.places)
        return f"<Table: [{' '.join(map(str, self.lays))}], ends {ends}>"
