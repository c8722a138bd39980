"""What a round that has ended is scored from, and what comes of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from doublesix.rules.house import Rules
from doublesix.rules.moves import Bonus, Event
from doublesix.rules.tiles import Hand

Seats = tuple[int, ...]
Points = tuple[int, ...]
Ending = Literal["out", "blocked", "target"]


class Finish(NamedTuple):
    """A round at the moment that it ends."""

    hands: Sequence[Hand]
    counted: Points
    """What each seat has scored in play."""
    history: Sequence[Event] = ()
    scores: Points = ()
    """Each seat's score before the round."""
    number: int = 1
    leader: int = 0

    @property
    def bonuses(self) -> tuple[Bonus, ...]:
        """Those that were scored in play, and are part of `counted`."""
        if not any(self.counted):
            return ()
        return tuple([bonus for event in self.history for bonus in event.bonuses])


@dataclass(frozen=True, slots=True)
class Award:
    """The sum at a round's end: the pips of some seats, less those of others, rounded."""

    added: Seats = ()
    subtracted: Seats = ()
    exact: int = 0
    """The sum before it is rounded or raised to 0."""
    points: int = 0


@dataclass(frozen=True, slots=True)
class Result:
    """How a round ended."""

    winners: Seats
    """Ascending, with both partners; empty if nobody won."""
    points: Points
    """All that each seat scored or was charged in the round. Partners each show their team's."""
    ending: Ending
    award: Award = Award()
    bonuses: tuple[Bonus, ...] = ()
    """Every bonus of the round, in the order scored. They are part of `points`."""
    compared: Seats = ()
    """Where two hands decide a block: the seat that laid last, and the next."""


def credit(rules: Rules, points: Points, seat: int, gain: int) -> Points:
    """`points` after the side of `seat` gains some."""
    after = list(points)
    for ally in rules.sides[rules.side(seat)]:
        after[ally] += gain
    return tuple(after)
