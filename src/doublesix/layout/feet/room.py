"""What a joint costs the table's future: the room that it leaves to its own end and the others.

Each end wishes for a disc of bare felt ahead of it. The disc is large while the double of its
number has yet to be laid, and gone once every tile of that number has been.
"""

from __future__ import annotations

from collections import Counter
from math import sqrt
from typing import NamedTuple

from doublesix.layout.feet.joints import Joint
from doublesix.layout.feet.pieces import CROSSWISE, SQUARE, Piece, Tree
from doublesix.rules import Rules, Table


class Wish(NamedTuple):
    ahead: float
    """From the end of the tile to the centre of the disc."""
    radius: float
    weight: float


class Disc(NamedTuple):
    x: float
    y: float
    radius: float
    weight: float


FOR_A_FOOT = Wish(2.6, 3.0, 3.0)
FOR_A_LINE = Wish(2.0, 1.8, 3.0)
FOR_A_TOE = Wish(2.2, 2.2, 2.0)
FOR_NOTHING = Wish(0.5, 0.7, 1.0)

TILE_RADIUS = 0.9
SIGHT = 10.0
"""Nothing farther from a tile can reach its wish."""
SHARED = 0.25
"""Two ends that wish for the same felt may not both come to need it."""
STRETCH = 3.5
"""For each tile width by which a wish lies beyond the frame."""
PULL = 0.07
"""Times the square of its distance from the centre."""
ASKEW = 1.5
"""For a heading that is neither square to the table nor diagonal."""
PINWHEEL = 60.0
"""For bending a third arm of the centre to the same hand. Four such arms draw a swastika."""
AREA_FOR_THE_SET = 1.5
AREA_FOR_THE_LAID = 3.5
"""The frame has so much for each tile of the set, and so much more for each that is laid."""


class Room:
    """The prices on one table, which already holds the tile that is being placed."""

    def __init__(self, rules: Rules, table: Table) -> None:
        tiles = table.tiles
        laid = Counter(number for tile in tiles for number in {*tile})
        doubles = {tile.high for tile in tiles if tile.is_double}
        self._wishes: dict[int | None, Wish] = {None: FOR_A_TOE}
        for number in range(rules.highest + 1):
            wish = FOR_A_LINE if number in doubles else FOR_A_FOOT
            self._wishes[number] = FOR_NOTHING if laid[number] > rules.highest else wish
        area = AREA_FOR_THE_SET * len(rules.tiles) + AREA_FOR_THE_LAID * len(tiles)
        self._side = sqrt(area)

    def ranked(self, tree: Tree, index: int, end: int, settled: list[int]) -> list[Joint]:
        """The joints for the tile at `index`, whose square is `end`, cheapest first."""
        piece = tree[index]
        anchor = tree[piece.anchor]
        wish = self._wishes[tree[end].number]
        near = [tree[other] for other in settled if _in_sight(piece, tree[other])]
        tiles = [Disc(one.x, one.y, TILE_RADIUS, 1) for one in near if one.shape != SQUARE]
        claims = [self._claim(one) for one in near if one.shape == SQUARE]
        left, top, right, bottom = self._limits(tree, settled)
        shunned = _hand_of_a_pinwheel(tree, index)

        def price(joint: Joint) -> float:
            hung = piece.hung(anchor, joint)
            x, y = hung.point(hung.shape.ahead + wish.ahead)
            beyond = max(0, left - x, x - right) + max(0, top - y, y - bottom)
            crowding = _crowding(x, y, wish.radius, tiles)
            crowding += SHARED * _crowding(x, y, wish.radius, claims)
            trespass = _crowding(hung.x, hung.y, TILE_RADIUS, claims)
            looks = joint.price + ASKEW * (hung.heading % 3 > 0)
            looks += PINWHEEL * (joint.turn * shunned > 0)
            spread = STRETCH * beyond + PULL * (x * x + y * y)
            return looks + spread + wish.weight * crowding + trespass

        return sorted(piece.port.joints, key=price)

    def _claim(self, square: Piece) -> Disc:
        ahead, radius, weight = self._wishes[square.number]
        return Disc(*square.point(ahead - SQUARE.ahead), radius, weight)

    def _limits(self, tree: Tree, settled: list[int]) -> tuple[float, float, float, float]:
        """How far an end may run on each side before the table outgrows its square frame."""
        xs, ys = [tree[index].x for index in settled], [tree[index].y for index in settled]
        left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)
        side = max(self._side, bottom - top, right - left)
        return right - side, bottom - side, left + side, top + side


def _hand_of_a_pinwheel(tree: Tree, index: int) -> int:
    """1 for right or -1 for left, if `index` ends a straight arm and two have bent that way."""
    straight = {0}
    hands = []
    for other, piece in enumerate(tree):
        is_toe = piece.anchor > 0 and tree[piece.anchor].shape == CROSSWISE
        if piece.anchor not in straight or not piece.tile or other == index:
            continue
        if piece.anchor == 0 or piece.joint.turn == 0:
            straight.add(other)
        elif not is_toe:
            hands.append(1 if piece.joint.turn > 0 else -1)
    if tree[index].anchor not in straight:
        return 0
    return (hands.count(1) >= 2) - (hands.count(-1) >= 2)


def _in_sight(piece: Piece, other: Piece) -> bool:
    x, y = other.x - piece.x, other.y - piece.y
    return x * x + y * y < SIGHT * SIGHT


def _crowding(x: float, y: float, radius: float, discs: list[Disc]) -> float:
    """How deep a disc reaches into `discs`, each by its weight."""
    total = 0.0
    for other_x, other_y, other_radius, weight in discs:
        across, down, reach = other_x - x, other_y - y, radius + other_radius
        squared = across * across + down * down
        if squared < reach * reach:
            total += weight * (reach - sqrt(squared))
    return total
