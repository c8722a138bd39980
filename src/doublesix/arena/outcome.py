"""`Outcome`: the first bot's share of the wins, and how far that can be trusted."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)
_FEWEST_PAIRS = 10


class Tally(NamedTuple):
    """What the first bot made of one game."""

    share: float
    """Its part of the win."""
    rounds: float
    rounds_won: float
    margin: float
    """The points by which it did better, over all the rounds."""


@dataclass(frozen=True, slots=True)
class Outcome:
    games: int
    share: float
    """The first bot's share of the wins, from 0 to 1. A game that nobody wins counts a half."""
    low: float
    high: float
    """The 95% interval of `share` runs from `low` to `high`."""
    seed: int
    """Gives the same deals again."""
    rounds: int = 0
    """How many rounds the games had in all."""
    rounds_share: float = 0.5
    """The first bot's share of those, counted as games are."""
    margin: float = 0.0
    """The points a round by which it did better: scored more, or was charged less."""
    margin_error: float | None = None
    """The 95% interval of `margin` reaches this far to either side. None below 20 games."""

    @classmethod
    def from_tallies(cls, tallies: Sequence[Sequence[float]], seed: int) -> "Outcome":
        """Sum up a column for each field of `Tally`, in the order of the games."""
        shares, rounds, rounds_won, margins = tallies
        played = math.fsum(rounds)
        margin = math.fsum(margins) / played
        return replace(
            cls.from_shares(shares, seed),
            rounds=round(played),
            rounds_share=math.fsum(rounds_won) / played,
            margin=margin,
            margin_error=_margin_error(margins, rounds, margin),
        )

    @classmethod
    def from_shares(cls, shares: Sequence[float], seed: int) -> "Outcome":
        """Sum up each game's share, given in the order of the games."""
        share = math.fsum(shares) / len(shares)
        low, high = _wilson_interval(share, len(shares) / _design_effect(shares))
        return cls(len(shares), share, low, high, seed)


def _margin_error(margins: Sequence[float], rounds: Sequence[float], mean: float) -> float | None:
    """The error of a ratio, taken between pairs of games, with Student's t to first order."""
    if len(rounds) < 2 * _FEWEST_PAIRS:
        return None
    starts = range(0, len(rounds), 2)
    misses = (sum(margins[at : at + 2]) - mean * sum(rounds[at : at + 2]) for at in starts)
    freedom = len(starts) - 1
    variance = math.fsum(miss**2 for miss in misses) * len(starts) / freedom
    return (_Z + (_Z**3 + _Z) / (4 * freedom)) * math.sqrt(variance) / math.fsum(rounds)


def _design_effect(shares: Sequence[float]) -> float:
    """How many of these games tell as much as one independent game.

    Two games on the same deals are not independent, so the variance is taken between pairs.
    A lost and a won pair are added, so that a short or one-sided run errs towards doubt.
    """
    pairs = [shares[start : start + 2] for start in range(0, len(shares), 2)]
    pairs += [(0, 0), (1, 1)]
    games = sum(map(len, pairs))
    mean = math.fsum(map(sum, pairs)) / games
    squares = math.fsum((sum(pair) - mean * len(pair)) ** 2 for pair in pairs)
    return squares / (games * mean * (1 - mean))


def _wilson_interval(share: float, games: float) -> tuple[float, float]:
    """Wilson's interval, with half a game more on either side since wins come whole."""
    lowest, highest = share - 0.5 / games, share + 0.5 / games
    low = _wilson_bound(lowest, games, -_Z) if lowest > 0 else 0.0
    high = _wilson_bound(highest, games, _Z) if highest < 1 else 1.0
    return low, high


def _wilson_bound(share: float, games: float, z: float) -> float:
    pull = z**2 / games
    spread = math.sqrt((share * (1 - share) + pull / 4) / games)
    return (share + pull / 2 + z * spread) / (1 + pull)
