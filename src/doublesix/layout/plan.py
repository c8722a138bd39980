"""What every way of laying out a table gives: tiles and spots, in tile widths."""

from __future__ import annotations

from typing import NamedTuple, Protocol, Self

from doublesix.rules import Move, Table, Tile
from doublesix.rules.beside import ComparesTrains
from doublesix.rules.moves import Train

Point = tuple[float, float]


class LaidTile(NamedTuple):
    """A tile, 2 by 1, with its centre at `x`, `y`."""

    tile: Tile
    x: float
    y: float
    angle: int
    """From the high half to the low half, in degrees clockwise from +x."""
    connector: tuple[tuple[float, float], ...] = ()
    """A line from the anchor to a tile that could not be made to touch it."""


class Spot(NamedTuple):
    """The marker of a free place: the 1 by 1 square where the touching half would lie."""

    anchor: Tile
    number: int
    way: str
    """What to give `Layout.lay` to choose this spot."""
    x: float
    y: float
    angle: int
    """The way the tile would point."""
    best: bool
    """Whether this is where a tile goes on this anchor and number when no way is given."""

    @property
    def train(self) -> Train | None:
        """The train that this is the end of, where there are trains."""
        return None


class TrainSpot(ComparesTrains, Spot):
    """The spot at the end of a train."""


class Plan(Protocol):
    """One kind of table, as an immutable value. Each `table` already holds the move."""

    def lay(self, table: Table, move: Move, way: str | None) -> Self: ...

    def lay_quickly(self, table: Table, move: Move, way: str | None) -> Self | None: ...

    def moved_since(self, before: Self) -> int:
        """How many of the tiles of `before` lie elsewhere now."""

    def tiles(self) -> tuple[LaidTile, ...]:
        """In the order in which they were laid."""

    def spots(self) -> tuple[Spot, ...]: ...
