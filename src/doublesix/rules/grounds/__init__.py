"""What fits where: the tiles that are laid and the places they offer. Geometry is no part of it."""

from doublesix.rules.grounds.laid import Place, fits_any, lays_on, place_for
from doublesix.rules.grounds.table import Table, ground_of

__all__ = ["Place", "Table", "fits_any", "ground_of", "lays_on", "place_for"]
