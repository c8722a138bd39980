"""Find room for a new tile or foot among the tiles as they lie. Only spots may give way."""

from __future__ import annotations

from itertools import count

from doublesix.layout.feet.joints import Joint, spanning
from doublesix.layout.feet.pieces import CROSSWISE, SQUARE, Piece, Tree, branch, clashes_of, swing
from doublesix.layout.feet.room import Room


def fit(tree: Tree, index: int, room: Room) -> Tree | None:
    """The tree with the branch at `index`, which is new, hung clear of all else."""
    new = branch(tree, index)
    settled = [other for other in range(len(tree)) if other not in new]
    return _fit(tree, new, settled, room)


def set_apart(tree: Tree, index: int, room: Room) -> Tree:
    """The last resort: the new branch on the nearest bare felt, at the end of a connector."""
    piece = tree[index]
    for distance in count(1):
        for joint in spanning(distance):
            loose = piece._replace(port=piece.port._replace(joints=(joint,)))
            if fitted := fit([*tree[:index], loose, *tree[index + 1 :]], index, room):
                return fitted
    raise AssertionError


def step_aside(pieces: list[Piece], index: int, others: list[int] | range) -> bool:
    """Hang a square by its neatest joint that is clear of `others`, if one is."""
    square = pieces[index]
    for joint in square.port.joints:
        hung = square.hung(pieces[square.anchor], joint)
        if not clashes_of(pieces, index, hung, others):
            pieces[index] = hung
            return True
    return False


def _fit(tree: Tree, new: list[int], settled: list[int], room: Room) -> Tree | None:
    index = new[0]
    if tree[index].shape == SQUARE:
        pieces = list(tree)
        return pieces if step_aside(pieces, index, settled) else None
    for joint in _joints(tree, new, settled, room):
        fitted = _clear_the_way(swing(tree, new, joint), index, settled)
        if fitted := fitted and _fit_what_hangs_on(fitted, index, settled, room):
            return fitted
    return None


def _joints(tree: Tree, new: list[int], settled: list[int], room: Room) -> list[Joint]:
    piece = tree[new[0]]
    if piece.shape == CROSSWISE or len(piece.port.joints) == 1:
        return list(piece.port.joints)
    return room.ranked(tree, new[0], new[1], settled)


def _clear_the_way(pieces: list[Piece], index: int, settled: list[int]) -> Tree | None:
    in_the_way = [clash.second for clash in clashes_of(pieces, index, pieces[index], settled)]
    if any(pieces[other].shape != SQUARE for other in in_the_way):
        return None
    others = [*settled, index]
    return pieces if all(step_aside(pieces, square, others) for square in in_the_way) else None


def _fit_what_hangs_on(tree: Tree, index: int, settled: list[int], room: Room) -> Tree | None:
    settled = [*settled, index]
    for later in range(index + 1, len(tree)):
        if tree[later].anchor == index:
            new = branch(tree, later)
            fitted = _fit(tree, new, settled, room)
            if fitted is None:
                return None
            tree, settled = fitted, settled + new
    return tree
