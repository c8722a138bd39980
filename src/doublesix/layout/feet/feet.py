"""The plan of Chicken Foot: arms from the centre, and three toes fanned from each later double."""

from __future__ import annotations

from dataclasses import dataclass

from doublesix.layout.feet.fitting import fit, set_apart
from doublesix.layout.feet.joints import ARMS, END, END_FOR_A_DOUBLE, STRAIGHT, TOES, Port
from doublesix.layout.feet.pieces import (
    CROSSWISE,
    LENGTHWISE,
    NO_ANCHOR,
    SQUARE,
    Piece,
    Tree,
    branch,
    hang,
    without,
)
from doublesix.layout.feet.relaying import relay
from doublesix.layout.feet.room import Room
from doublesix.layout.plan import LaidTile, Point, Spot
from doublesix.layout.slants import HEADINGS, QUARTER, STEP
from doublesix.rules import Move, Rules, Table, Tile


@dataclass(frozen=True)
class Feet:
    rules: Rules
    _tree: tuple[Piece, ...] = ()
    _order: tuple[Tile, ...] = ()

    def lay(self, table: Table, move: Move, way: str | None) -> Feet:
        if quick := self.lay_quickly(table, move, way):
            return quick
        index = self._place_for(move, way)
        grown = self._grown(table, move, index)
        tree = relay(grown, index) or set_apart(grown, index, Room(self.rules, table))
        return self._followed_by(table, tree)

    def lay_quickly(self, table: Table, move: Move, way: str | None) -> Feet | None:
        assert move.tile is not None
        if not self._tree:
            centre = Piece(
                0.0, 0.0, 0, CROSSWISE, NO_ANCHOR, END, STRAIGHT, move.tile.high, move.tile
            )
            return self._followed_by(table, _with_toes([centre], 0, ARMS[self.rules.arms]))
        index = self._place_for(move, way)
        if self._tree[index].shape != SQUARE:
            return self._followed_by(table, _with_toe_filled(self._tree, index, move.tile))
        tree = fit(self._grown(table, move, index), index, Room(self.rules, table))
        return self._followed_by(table, tree) if tree else None

    def moved_since(self, before: Feet) -> int:
        poses = {piece.tile: piece[:3] for piece in self._tree}
        return sum(poses[piece.tile] != piece[:3] for piece in before._tree if piece.tile)

    def tiles(self) -> tuple[LaidTile, ...]:
        pieces = {piece.tile: piece for piece in self._tree}
        return tuple(self._laid(tile, pieces[tile]) for tile in self._order)

    def spots(self) -> tuple[Spot, ...]:
        spots: list[Spot] = []
        seen = set()
        for piece in self._tree:
            anchor = self._tree[piece.anchor].tile
            if piece.tile is None and anchor is not None and piece.number is not None:
                x, y = _tidy(piece.point(SQUARE.ahead - piece.shape.ahead))
                angle, best = STEP * piece.heading, anchor not in seen
                spots.append(Spot(anchor, piece.number, piece.port.way, x, y, angle, best))
                seen.add(anchor)
        return tuple(sorted(spots))

    def _place_for(self, move: Move, way: str | None) -> int:
        tree = self._tree
        free = [index for index, piece in enumerate(tree) if piece.tile is None]
        places = [index for index in free if tree[tree[index].anchor].tile == move.anchor]
        return next((index for index in places if tree[index].port.way == way), places[0])

    def _grown(self, table: Table, move: Move, index: int) -> Tree:
        """The tree with a tile straight on at the end `index`, whatever is in the way."""
        tile, pieces, end = move.tile, list(self._tree), self._tree[index]
        assert tile is not None
        assert end.number is not None
        port, shape = (END_FOR_A_DOUBLE, CROSSWISE) if tile.is_double else (END, LENGTHWISE)
        pieces[index] = hang(pieces, end.anchor, port, shape, end.number)._replace(tile=tile)
        if not tile.is_double:
            return [*pieces, hang(pieces, index, END, SQUARE, tile.other(end.number))]
        return _with_toes(pieces, index, TOES if table.owed_places(self.rules) else ())

    def _followed_by(self, table: Table, tree: Tree) -> Feet:
        if not table.owed_places(self.rules):
            tree = _without_empty_toes(tree)
        return Feet(self.rules, tuple(tree), table.tiles)

    def _laid(self, tile: Tile, piece: Piece) -> LaidTile:
        turn = 0 if piece.number == tile.high else 2 * QUARTER
        if tile.is_double:
            turn = QUARTER
        connector: tuple[Point, ...] = ()
        if piece.joint.is_apart:
            anchor = self._tree[piece.anchor]
            connector = (
                _tidy(anchor.point(anchor.shape.ahead)),
                _tidy(piece.point(-piece.shape.ahead)),
            )
        x, y = _tidy((piece.x, piece.y))
        return LaidTile(tile, x, y, STEP * ((piece.heading + turn) % HEADINGS), connector)


def _with_toes(tree: Tree, double: int, ports: tuple[Port, ...]) -> Tree:
    pieces = list(tree)
    for port in ports:
        pieces.append(hang(pieces, double, port, LENGTHWISE, tree[double].number))
        pieces.append(hang(pieces, len(pieces) - 1, END, SQUARE, None))
    return pieces


def _with_toe_filled(tree: Tree, index: int, tile: Tile) -> Tree:
    pieces = list(tree)
    toe, square = tree[index : index + 2]
    assert toe.number is not None
    pieces[index : index + 2] = (
        toe._replace(tile=tile),
        square._replace(number=tile.other(toe.number)),
    )
    return pieces


def _without_empty_toes(tree: Tree) -> Tree:
    """Toes close when no tile is left that could fill them."""
    empty = [index for index, piece in enumerate(tree) if not piece.tile and piece.shape != SQUARE]
    return (
        without(tree, {member for toe in empty for member in branch(tree, toe)}) if empty else tree
    )


def _tidy(point: Point) -> Point:
    """Without the dust that sums of floats gather, or the sign of a zero."""
    return round(point[0], 10) + 0.0, round(point[1], 10) + 0.0
