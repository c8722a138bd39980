"""The layout of a round, in tile widths."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from doublesix.layout.feet import Feet
from doublesix.layout.lanes import Lanes
from doublesix.layout.line import Line
from doublesix.layout.plan import LaidTile, Plan, Spot
from doublesix.layout.slants import reach_of
from doublesix.rules import IllegalMoveError, Move, Rules, Table


@dataclass(frozen=True)
class Layout:
    """Where the tiles of a round and its free places lie, with x to the right and y down.

    >>> layout = Layout.empty(Rules.preset("block")).lay(Move.parse("6-3"))
    >>> layout.lay(Move.parse("3-3@6-3")).tiles[-1]
    LaidTile(tile=Tile(3, 3), x=1.5, y=0.0, angle=90, connector=())
    """

    rules: Rules = field(repr=False)
    moved: int = 0
    """How many earlier tiles the last lay moved."""
    _table: Table = field(default_factory=Table, repr=False)
    _plan: Plan | None = field(default=None, repr=False)

    @classmethod
    def empty(cls, rules: Rules) -> Layout:
        """The table before the lead."""
        return cls(rules)

    def lay(self, move: Move, way: str | None = None) -> Layout:
        """The layout after a lay. A missing, unknown or unusable `way` means the best one."""
        table = self._table_after(move)
        return self._followed_by(table, self._plan_so_far.lay(table, move, way))

    def lay_quickly(self, move: Move, way: str | None = None) -> Layout | None:
        """The same as `lay`, or None where that is slow: to move tiles, or to route a connector."""
        table = self._table_after(move)
        plan = self._plan_so_far.lay_quickly(table, move, way)
        return self._followed_by(table, plan) if plan else None

    @cached_property
    def tiles(self) -> tuple[LaidTile, ...]:
        """The tiles in the order in which they were laid."""
        return self._plan.tiles() if self._plan else ()

    @cached_property
    def spots(self) -> tuple[Spot, ...]:
        """One spot for each free place, or up to three where doubles lie lengthwise."""
        return self._plan.spots() if self._plan else ()

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom of the tiles, spots and connectors."""
        if not self.tiles:
            return (0.0, 0.0, 0.0, 0.0)
        points = [point for laid in self.tiles for point in laid.connector]
        for length, pieces in ((2, self.tiles), (1, self.spots)):
            for piece in pieces:
                across, down = reach_of(length, piece.angle)
                points += [(piece.x - across, piece.y - down), (piece.x + across, piece.y + down)]
        xs, ys = zip(*points, strict=True)
        return (min(xs), min(ys), max(xs), max(ys))

    @property
    def _plan_so_far(self) -> Plan:
        return self._plan or _empty_plan(self.rules)

    def _followed_by(self, table: Table, plan: Plan) -> Layout:
        moved = plan.moved_since(self._plan) if self._plan else 0
        return Layout(self.rules, moved, table, plan)

    def _table_after(self, move: Move) -> Table:
        if move.tile is None:
            raise IllegalMoveError(f"{move} lays no tile, so it has no place in a layout")
        if any(move.tile == earlier.tile for earlier in self._table.lays):
            raise IllegalMoveError(f"{move.tile} is already on the table")
        is_lead = move.anchor is None and not self._table.lays
        if not is_lead and self._table.place_for(move) is None:
            raise IllegalMoveError(f"the table has no free place for {move}")
        return self._table.lay(self.rules, move)


def _empty_plan(rules: Rules) -> Plan:
    if rules.trains:
        return Lanes()
    return Feet(rules) if rules.doubles == "foot" else Line(rules)


def lay_out(rules: Rules, lays: Iterable[tuple[Move, str | None]]) -> Layout:
    """The layout after each lay in turn, every one with its way."""
    layout = Layout.empty(rules)
    for move, way in lays:
        layout = layout.lay(move, way)
    return layout
