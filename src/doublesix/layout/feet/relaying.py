"""Make room for a hemmed-in tile by swinging branches, and move as few tiles as will do.

Only a joint on the path between two clashing pieces can part them, so a best-first search tries
just those. It counts trials, not time, so that every machine finds the same table.
"""

from __future__ import annotations

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from doublesix.layout.feet.fitting import step_aside
from doublesix.layout.feet.joints import Joint
from doublesix.layout.feet.pieces import SQUARE, Clash, Piece, Tree, branch, clashes_of, swing


class Effort(NamedTuple):
    trials: int
    per_tile: float
    """The price of moving a tile. The lower it is, the sooner the search swings a large branch."""


EFFORTS = (Effort(300, 10), Effort(1000, 3), Effort(4000, 0.5))
PER_CLASH = 10
PER_DEPTH = 20
HOPE = 0.5
"""The share of the trouble that an untried swing is expected to leave."""


class _State(NamedTuple):
    tree: Tree
    clashes: list[Clash]
    unmoved: frozenset[int]
    """The earlier tiles that still lie where they were put."""
    moved: int
    looks: float
    """What its joints cost more than those that the search began with."""


class _Swing(NamedTuple):
    members: list[int]
    joint: Joint


def relay(tree: Tree, index: int) -> Tree | None:
    """The tree with no clash left, where only the new branch at `index` had any."""
    laid = frozenset(other for other, piece in enumerate(tree) if piece.tile and other != index)
    pieces = list(tree)
    start = _State(pieces, _clashes_after(pieces, branch(tree, index), []), laid, 0, 0)
    for effort in EFFORTS:
        if found := _search(start, effort):
            return _with_spots_straightened(found)
    return None


def _search(start: _State, effort: Effort) -> Tree | None:
    """A swing waits in the queue at a hopeful price, and is worked out when its turn comes."""
    order = count()
    queue: list[tuple[float, int, _State, _Swing | None]] = [(0, next(order), start, None)]
    seen = set()
    trials = 0
    while queue and trials < effort.trials:
        _, _, state, untried = heappop(queue)
        if untried:
            trials += 1
            state = _swung(state, untried)
            joints = tuple(piece.joint for piece in state.tree if piece.shape != SQUARE)
            if joints not in seen:
                seen.add(joints)
                price = _spent(state, effort) + _trouble(state.clashes)
                heappush(queue, (price, next(order), state, None))
        elif state.clashes:
            for price, untried in _swings(state, effort):
                heappush(queue, (price, next(order), state, untried))
        else:
            return state.tree
    return next((state.tree for _, _, state, _ in sorted(queue) if not state.clashes), None)


def _swings(state: _State, effort: Effort) -> Iterator[tuple[float, _Swing]]:
    """Each swing that might end the deepest clash, with the price that is hoped for."""
    hoped = _spent(state, effort) + HOPE * _trouble(state.clashes)
    for index in _path(state.tree, max(state.clashes)):
        piece, members = state.tree[index], branch(state.tree, index)
        moving = effort.per_tile * len(state.unmoved.intersection(members))
        for joint in piece.port.joints:
            if joint != piece.joint:
                yield hoped + moving + joint.price - piece.joint.price, _Swing(members, joint)


def _spent(state: _State, effort: Effort) -> float:
    return effort.per_tile * state.moved + state.looks


def _trouble(clashes: list[Clash]) -> float:
    total = 0.0
    for clash in clashes:
        total += PER_CLASH + PER_DEPTH * clash.depth
    return total


def _path(tree: Tree, clash: Clash) -> Iterator[int]:
    """The tiles whose joints lie between two pieces."""
    _, first, second = clash
    while first != second:
        first, second = max(first, second), min(first, second)
        if tree[first].shape != SQUARE:
            yield first
        first = tree[first].anchor


def _swung(state: _State, untried: _Swing) -> _State:
    members, joint = untried
    pieces = swing(state.tree, members, joint)
    looks = state.looks + joint.price - state.tree[members[0]].joint.price
    clashes = _clashes_after(pieces, members, state.clashes)
    moving = state.unmoved.intersection(members)
    return _State(pieces, clashes, state.unmoved - moving, state.moved + len(moving), looks)


def _clashes_after(pieces: list[Piece], members: list[int], before: list[Clash]) -> list[Clash]:
    """What clashes once `members` have moved together, and spots have given way where they can."""
    moved = set(members)
    everything = range(len(pieces))
    others = [index for index in everything if index not in moved]
    clashes = [clash for clash in before if (clash.first in moved) == (clash.second in moved)]
    for member in members:
        clashes += clashes_of(pieces, member, pieces[member], others)
    squares = {index for clash in clashes for index in clash[1:] if pieces[index].shape == SQUARE}
    for square in sorted(squares):
        if any(square in clash[1:] for clash in clashes) and step_aside(pieces, square, everything):
            clashes = [clash for clash in clashes if square not in clash[1:]]
    return clashes


def _with_spots_straightened(tree: Tree) -> Tree:
    pieces = list(tree)
    for index, piece in enumerate(tree):
        if piece.shape == SQUARE and piece.joint.turn:
            step_aside(pieces, index, range(len(pieces)))
    return pieces
