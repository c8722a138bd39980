"""Positions as one seat knows them: read from the story of a round, and filled in with a deal."""

from doublesix.positions.sampling import sample
from doublesix.positions.story import from_play

__all__ = ["from_play", "sample"]
