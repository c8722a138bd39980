"""Where each tile and free place lies on the table. Pure geometry: no clock and no chance."""

from doublesix.layout.layout import Layout, lay_out
from doublesix.layout.plan import LaidTile, Spot

__all__ = ["LaidTile", "Layout", "Spot", "lay_out"]
