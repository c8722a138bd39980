"""Every way in which one piece may hang on another, with the price of how it looks."""

from __future__ import annotations

from typing import NamedTuple

from doublesix.layout.slants import DIRECTIONS, QUARTER


class Joint(NamedTuple):
    """From the middle of the anchor's front edge to the middle of the next piece's back edge."""

    ahead: float
    right: float
    turn: int
    price: float = 0
    is_apart: bool = False
    """Whether a connector spans it."""

    def mirrored(self) -> Joint:
        return self._replace(right=-self.right, turn=-self.turn)

    def behind(self) -> Joint:
        """The same at the other long side of a double."""
        return self._replace(ahead=-1 - self.ahead, right=-self.right, turn=self.turn + 2 * QUARTER)


class Port(NamedTuple):
    """A place on a tile: the word that records keep for it, and its joints, neatest first."""

    way: str
    joints: tuple[Joint, ...]


def _bent(turn: int, price: float) -> Joint:
    """Turned to the right, with its inner corner against the end of the anchor."""
    return Joint(DIRECTIONS[turn][1] / 2, 0, turn, price)


def _hinged(turn: int, price: float) -> Joint:
    """A double, swung to the right about the corner of its anchor."""
    cos, sin = DIRECTIONS[turn]
    return Joint(sin / 2, (1 - cos) / 2, turn, price)


def _splayed(turn: int, tucked: float, price: float) -> Joint:
    """Against the right corner of a double, with `tucked` of its end in front of that."""
    cos, sin = DIRECTIONS[turn]
    return Joint((tucked - 0.5) * sin, 1 - (tucked - 0.5) * cos, turn, price)


def _to_both_hands(*joints: Joint) -> tuple[Joint, ...]:
    return tuple(one for joint in joints for one in (joint, joint.mirrored()))


def _mirrored(joints: tuple[Joint, ...]) -> tuple[Joint, ...]:
    return tuple(joint.mirrored() for joint in joints)


def _behind(port: Port) -> Port:
    return Port(f"back-{port.way}", tuple(joint.behind() for joint in port.joints))


STRAIGHT = Joint(0, 0, 0)
_ACROSS_THE_END = Joint(0.5, -0.5, QUARTER, 7)
_BESIDE_THE_END = Joint(-0.5, 0.5, QUARTER, 8)
_TIP = Joint(-0.5, 1, QUARTER)

_BENDS = (_bent(1, 3), _bent(2, 4), _bent(3, 6), _ACROSS_THE_END, _BESIDE_THE_END)
END = Port("ahead", (STRAIGHT, *_to_both_hands(*_BENDS)))
END_FOR_A_DOUBLE = Port("ahead", (STRAIGHT, *_to_both_hands(_hinged(1, 8), _hinged(2, 16))))

_TOE = (_splayed(3, 0.64, 0), _splayed(2, 0.52, 6), _splayed(4, 0.75, 6), _splayed(5, 0.8, 20))
TOES = (Port("middle-toe", (STRAIGHT,)), Port("left-toe", _mirrored(_TOE)), Port("right-toe", _TOE))

_AHEAD = Port("ahead", (STRAIGHT,))
_BACK = Port("back", (STRAIGHT.behind(),))
_ARM = (_splayed(4, 0.75, 0), _splayed(3, 0.64, 10), _splayed(5, 0.8, 10))
_LEFT_ARM, _RIGHT_ARM = Port("left", _mirrored(_ARM)), Port("right", _ARM)

ARMS = {
    4: (_AHEAD, _BACK, Port("left-tip", (_TIP.mirrored(),)), Port("right-tip", (_TIP,))),
    6: (_AHEAD, _BACK, _LEFT_ARM, _behind(_LEFT_ARM), _RIGHT_ARM, _behind(_RIGHT_ARM)),
}
"""The ports of the centre, by their number, in the order in which they are best filled."""


def spanning(distance: int) -> list[Joint]:
    """The joints at the far end of a connector so long, from straight on to straight back."""
    turns = sorted(range(1 - 2 * QUARTER, 2 * QUARTER + 1), key=abs)
    return [
        Joint(distance * DIRECTIONS[turn][0], distance * DIRECTIONS[turn][1], turn, is_apart=True)
        for turn in turns
    ]
