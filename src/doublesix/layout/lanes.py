"""The plan of trains: a straight lane for each, one below the other, right of the centre double.

Nine trains cannot all touch one tile, so each is joined to the centre by a connector.
"""

from __future__ import annotations

from dataclasses import dataclass

from doublesix.layout.plan import LaidTile, Point, Spot, TrainSpot
from doublesix.rules import Move, Place, Table, Tile

_PITCH = 2.5
"""From one lane to the next: two doubles side by side keep half a width apart."""
_JUNCTION = 1.0
_START = 1.5


@dataclass(frozen=True)
class Lanes:
    _tiles: tuple[LaidTile, ...] = ()
    _places: tuple[Place, ...] = ()
    _ends: tuple[float, ...] = ()
    """How far right each lane has come. Lanes are in the order of the places."""

    def lay(self, table: Table, move: Move, way: str | None) -> Lanes:
        tile = move.tile
        assert tile is not None
        if not self._tiles:
            return Lanes(
                (LaidTile(tile, 0.0, 0.0, 90),), table.places, (_START,) * len(table.places)
            )
        lane = [place.anchor for place in table.places].index(tile)
        ends = list(self._ends)
        ends[lane] += 1 if tile.is_double else 2
        laid = LaidTile(
            tile,
            x=(self._ends[lane] + ends[lane]) / 2,
            y=self._middle(lane),
            angle=_angle(tile, self._places[lane].number),
            connector=() if move.train is None else _from_the_centre(self._middle(lane)),
        )
        return Lanes((*self._tiles, laid), table.places, tuple(ends))

    lay_quickly = lay

    def moved_since(self, before: Lanes) -> int:
        return 0

    def tiles(self) -> tuple[LaidTile, ...]:
        return self._tiles

    def spots(self) -> tuple[Spot, ...]:
        return tuple(self._spot(lane, place) for lane, place in enumerate(self._places))

    def _spot(self, lane: int, place: Place) -> Spot:
        x, y = self._ends[lane] + 0.5, self._middle(lane)
        return TrainSpot(place.anchor, place.number, "ahead", x, y, 0, True).on(place.train)

    def _middle(self, lane: int) -> float:
        return _PITCH * (lane - (len(self._places) - 1) / 2)


def _angle(tile: Tile, touching: int) -> int:
    if tile.is_double:
        return 90
    return 0 if touching == tile.high else 180


def _from_the_centre(y: float) -> tuple[Point, ...]:
    bends = ((_JUNCTION, 0.0), (_JUNCTION, y)) if y else ()
    return ((0.5, 0.0), *bends, (_START, y))
