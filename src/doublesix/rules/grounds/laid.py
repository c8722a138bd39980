"""Laid tiles and their free places, and what can be told from those under any rules."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, Self

from doublesix.rules.moves import Move
from doublesix.rules.tiles import Tile


class Place(NamedTuple):
    """A spot where a tile may be laid: it belongs to `anchor` and asks for `number`."""

    anchor: Tile
    number: int
    tip: bool = False
    """True at the short end of a crosswise double."""


# There are few lays and places, and looking one up is faster than making it again.
place_at = cache(Place)
_lay = cache(lambda tile, anchor: Move("lay", tile, anchor))


@dataclass(frozen=True, slots=True, repr=False)
class Laid:
    """What lies face up. A double has one entry in `places` for each of its free places."""

    lays: tuple[Move, ...] = ()
    places: tuple[Place, ...] = ()
    spinner: Tile | None = None
    """The first double, where the rules make it the one spinner."""

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The tiles in the order in which they were laid."""
        return tuple(move.tile for move in self.lays if move.tile is not None)

    @property
    def numbers(self) -> set[int]:
        """The numbers that the free places ask for."""
        return {place.number for place in self.places}

    def with_lay(self, move: Move, places: Iterable[Place]) -> Self:
        """This with one more lay, after which `places` are free."""
        return type(self)((*self.lays, move), tuple(places), self.spinner)


def lays_on(laid: Laid, places: Sequence[Place], hand: Iterable[Tile]) -> list[Move]:
    """Every way to lay a tile of `hand` at one of `places`, or to lead it onto an empty table.

    Several places on one anchor make one move.
    """
    if not laid.lays:
        return [_lay(tile, None) for tile in hand]
    lays = []
    for tile in hand:
        for place in places:
            if place.number in tile and (lay := _lay(tile, place.anchor)) not in lays:
                lays.append(lay)
    return lays


def fits_any(places: Iterable[Place], hands: Sequence[Sequence[Tile]]) -> bool:
    """Whether some tile of some hand fits one of `places`."""
    for place in places:
        number = place.number
        for hand in hands:
            for tile in hand:
                if number in tile:
                    return True
    return False


def place_for(places: Iterable[Place], move: Move) -> Place | None:
    """The one of `places` that `move` would cover: a long side before a tip."""
    tile, anchor = move.tile, move.anchor
    for place in places:
        if place.anchor == anchor and tile and place.number in tile:
            return place
    return None
