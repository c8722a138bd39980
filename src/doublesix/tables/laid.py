"""`Laid`: where the tiles of a table's round lie, kept up lay by lay."""

from typing import NamedTuple

from doublesix.layout import Layout
from doublesix.rules import Move
from doublesix.tables.state import TableState

Lays = list[tuple[Move, str | None]]


class Laid(NamedTuple):
    layout: Layout
    lays: Lays
    """What `layout` was made from."""

    @classmethod
    def of(cls, state: TableState) -> "Laid":
        return cls(Layout.empty(state.rules), []).up_to(state)

    def up_to(self, state: TableState) -> "Laid":
        """Lay out only what is new. It is slow where tiles must move aside."""
        lays = _lays(state)
        layout, done = self.layout, len(self.lays)
        if lays[:done] != self.lays or layout.rules != state.rules:
            layout, done = Layout.empty(state.rules), 0
        for move, way in lays[done:]:
            layout = layout.lay(move, way)
        _ = layout.bounds  # It is cached, along with the tiles and spots that it is made from.
        return Laid(layout, lays)

    def quickly_up_to(self, state: TableState) -> "Laid | None":
        """The same as `up_to`, or None where that may be slow."""
        lays = _lays(state)
        if not lays:
            return Laid(Layout.empty(state.rules), lays)
        if lays == self.lays:
            return self
        layout = self.layout.lay_quickly(*lays[-1]) if lays[:-1] == self.lays else None
        return Laid(layout, lays) if layout else None


def _lays(state: TableState) -> Lays:
    return state.deal.lays if state.deal else []
