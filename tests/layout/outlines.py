"""Rectangles at any angle, by sines, clipping and distances: nothing that the layout uses."""

from functools import lru_cache
from math import cos, dist, radians, sin

DUST = 1e-7


def ahead_of(piece, distance):
    """The point so far from the centre of a tile or a spot, along its angle."""
    angle = radians(piece.angle)
    return piece.x + distance * cos(angle), piece.y + distance * sin(angle)


@lru_cache(maxsize=4096)
def rectangle(x, y, angle, length):
    """The corners, clockwise, of a rectangle that is one wide."""
    dx, dy = cos(radians(angle)), sin(radians(angle))
    corners = [(-length, -1), (length, -1), (length, 1), (-length, 1)]
    return tuple((x + (a * dx - b * dy) / 2, y + (a * dy + b * dx) / 2) for a, b in corners)


def outline(piece):
    return rectangle(piece.x, piece.y, piece.angle, 2 if hasattr(piece, "tile") else 1)


@lru_cache(maxsize=4096)
def distance(first, second):
    """The clear distance between two outlines: 0 if they touch, and less if they overlap."""
    if (area := _shared_area(first, second)) > DUST:
        return -area
    nearest = min(
        _to_edge(corner, *edge)
        for corners, other in ((first, second), (second, first))
        for corner in corners
        for edge in _edges(other)
    )
    return nearest if nearest > DUST else 0


def neighbours(pieces, chosen, within):
    """Each chosen piece with every other whose centre is less than `within` away."""
    for first in chosen:
        x, y = first.x, first.y
        for second in pieces:
            if abs(second.x - x) < within and abs(second.y - y) < within and second is not first:
                yield first, second


def _edges(corners):
    return zip(corners, (*corners[1:], *corners[:1]), strict=True)


def _to_edge(point, start, end):
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy)
    along = min(1, max(0, along))
    return dist(point, (start[0] + along * dx, start[1] + along * dy))


def _shared_area(first, second):
    shared = first
    for edge in _edges(second):
        shared = _clipped(shared, *edge)
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in _edges(shared)) / 2


def _clipped(corners, start, end):
    """What lies on the inner side of an edge."""

    def depth(point):
        dx, dy = end[0] - start[0], end[1] - start[1]
        return dx * (point[1] - start[1]) - dy * (point[0] - start[0])

    kept = []
    for a, b in _edges(corners):
        here, there = depth(a), depth(b)
        if here >= 0:
            kept.append(a)
        if here * there < 0:
            share = here / (here - there)
            kept.append((a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])))
    return kept
