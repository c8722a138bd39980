"""The table as a tree of slanted rectangles: tiles, and the room that is kept for free places.

An end keeps a square for its spot. A toe or an arm keeps a whole tile's room and the square
after that, so a foot that has been begun can always be finished.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from doublesix.layout.feet.joints import Joint, Port
from doublesix.layout.plan import Point
from doublesix.layout.slants import DIRECTIONS, HEADINGS
from doublesix.rules import Tile

NO_ANCHOR = -1


class Shape(NamedTuple):
    """From the centre of a rectangle to its front, and to its side."""

    ahead: float
    aside: float
    margin: float
    """The felt that it keeps bare around itself, so that nothing seems joined that is not."""
    radius: float
    """No corner is farther from the centre, even with the margin."""


LENGTHWISE = Shape(1.0, 0.5, 0.12, 1.29)
CROSSWISE = Shape(0.5, 1.0, 0.12, 1.29)
SQUARE = Shape(0.5, 0.5, 0.02, 0.74)


class Piece(NamedTuple):
    x: float
    y: float
    heading: int
    shape: Shape
    anchor: int
    """By its index, which is always lower than this piece's own."""
    port: Port
    joint: Joint
    number: int | None
    """What touches the anchor. None after a toe that has no tile yet."""
    tile: Tile | None = None

    def point(self, ahead: float) -> Point:
        """So far ahead of the centre."""
        dx, dy = DIRECTIONS[self.heading]
        return self.x + ahead * dx, self.y + ahead * dy

    def hung(self, anchor: Piece, joint: Joint) -> Piece:
        _, _, _, shape, index, port, _, number, tile = self
        return Piece(*pose_on(anchor, joint, shape), shape, index, port, joint, number, tile)


Tree = Sequence[Piece]


class Clash(NamedTuple):
    depth: float
    first: int
    second: int


def pose_on(anchor: Piece, joint: Joint, shape: Shape) -> tuple[float, float, int]:
    """The centre and the heading of a shape that hangs on `anchor` by `joint`."""
    x, y, heading = anchor[:3]
    dx, dy = DIRECTIONS[heading]
    ahead, right = anchor.shape.ahead + joint.ahead, joint.right
    heading = (heading + joint.turn) % HEADINGS
    on_x, on_y = DIRECTIONS[heading]
    x += ahead * dx - right * dy + shape.ahead * on_x
    y += ahead * dy + right * dx + shape.ahead * on_y
    return x, y, heading


def hang(tree: Tree, anchor: int, port: Port, shape: Shape, number: int | None) -> Piece:
    """A piece with no tile, by the neatest joint of `port`, whatever is in the way."""
    joint = port.joints[0]
    return Piece(*pose_on(tree[anchor], joint, shape), shape, anchor, port, joint, number)


def branch(tree: Tree, index: int) -> list[int]:
    """A piece and all that would swing with it, anchors first."""
    members = [index]
    for later in range(index + 1, len(tree)):
        if tree[later].anchor in members:
            members.append(later)
    return members


def swing(tree: Tree, members: Sequence[int], joint: Joint) -> list[Piece]:
    """Hang the first of a branch by `joint`. The rest follows rigidly."""
    pieces = list(tree)
    for member in members:
        piece = pieces[member]
        pieces[member] = piece.hung(
            pieces[piece.anchor], joint if member == members[0] else piece.joint
        )
    return pieces


def without(tree: Tree, gone: set[int]) -> list[Piece]:
    kept = [index for index in range(len(tree)) if index not in gone]
    renumbered = {old: new for new, old in enumerate(kept)} | {NO_ANCHOR: NO_ANCHOR}
    return [tree[index]._replace(anchor=renumbered[tree[index].anchor]) for index in kept]


def clashes_of(tree: Tree, index: int, piece: Piece, others: Iterable[int]) -> list[Clash]:
    """Where `piece`, in the place of `index`, comes too near to others that it is not joined to."""
    reach = piece.shape.radius + LENGTHWISE.radius
    left, top, right, bottom = piece.x - reach, piece.y - reach, piece.x + reach, piece.y + reach
    found = []
    for other in others:
        near = tree[other]
        if not (left < near.x < right and top < near.y < bottom) or other == index:
            continue
        if not _are_joined(index, piece, other, near) and (depth := _depth(piece, near)) > 0:
            found.append(Clash(depth, index, other))
    return found


def _are_joined(index: int, piece: Piece, other: int, near: Piece) -> bool:
    """Joints keep a piece off its anchor, and the toes of one foot off each other."""
    if piece.anchor == other:
        return not piece.joint.is_apart
    if near.anchor == index:
        return not near.joint.is_apart
    return piece.anchor == near.anchor


def _depth(first: Piece, second: Piece) -> float:
    """How far two pieces reach into each other's margins, along the edge that parts them best."""
    x, y = second.x - first.x, second.y - first.y
    ahead, aside, margin, _ = first.shape
    other_ahead, other_aside, other_margin, _ = second.shape
    cos, sin = DIRECTIONS[first.heading - second.heading]
    cos, sin = abs(cos), abs(sin)
    dx, dy = DIRECTIONS[first.heading]
    other_dx, other_dy = DIRECTIONS[second.heading]
    gap = max(
        abs(x * dx + y * dy) - ahead - other_ahead * cos - other_aside * sin,
        abs(y * dx - x * dy) - aside - other_ahead * sin - other_aside * cos,
        abs(x * other_dx + y * other_dy) - other_ahead - ahead * cos - aside * sin,
        abs(y * other_dx - x * other_dy) - other_aside - ahead * sin - aside * cos,
    )
    return margin + other_margin - gap
