"""A shuffle that anyone can check.

The dealer commits to a secret, each seat then adds a contribution, and the order follows from
all of them. The page repeats these steps in `web/fair/shuffle.js`, so they must never change.
"""

import hashlib
import itertools
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from doublesix.rules.errors import DealError
from doublesix.rules.tiles import Tile

_SECRET = re.compile(r"[0-9a-f]{64}")
_CONTRIBUTION = re.compile(r"[0-9a-f]{32}")
_WORD_RANGE = 2**32


def new_secret() -> str:
    """256 bits from the operating system, as hex."""
    return os.urandom(32).hex()


def seeded_secret(seed: int, index: int) -> str:
    """The secret of a seeded game's deal number `index`."""
    return _sha256(f"doublesix seed:{seed}:{index}").hex()


def commitment(secret: str) -> str:
    """What the dealer publishes before it hears any contribution."""
    return _sha256(secret).hex()


def is_contribution(text: object) -> bool:
    """Whether `text` is 128 bits in lower-case hex."""
    return isinstance(text, str) and _CONTRIBUTION.fullmatch(text) is not None


@dataclass(frozen=True, slots=True, repr=False)
class Shuffle:
    """A secret and one contribution a seat, None where the seat gave none."""

    secret: str
    contributions: tuple[str | None, ...]

    def __post_init__(self) -> None:
        if not isinstance(self.secret, str) or not _SECRET.fullmatch(self.secret):
            raise DealError("a secret must be 64 lower-case hex digits")
        if not all(text is None or is_contribution(text) for text in self.contributions):
            raise DealError("a contribution must be 32 lower-case hex digits")

    @property
    def commitment(self) -> str:
        return commitment(self.secret)

    def order(self, tiles: Sequence[Tile]) -> tuple[Tile, ...]:
        """`tiles` after a Fisher-Yates shuffle, from the last position down."""
        order = list(tiles)
        words = self._words("order")
        for last in range(len(order) - 1, 0, -1):
            other = _below(last + 1, words)
            order[last], order[other] = order[other], order[last]
        return tuple(order)

    def lot(self, players: int) -> int:
        """The seat that the lot falls on."""
        return _below(players, self._words("lot"))

    def __repr__(self) -> str:
        # The secret stays out of logs and tracebacks.
        return f"<Shuffle committed to {self.commitment}>"

    def _words(self, purpose: str) -> Iterator[int]:
        """Endless 32-bit numbers: SHA-256 of `purpose:secret:contribution:...:counter`."""
        parts = [purpose, self.secret, *(text or "" for text in self.contributions)]
        prefix = ":".join(parts)
        for counter in itertools.count():
            block = _sha256(f"{prefix}:{counter}")
            for start in range(0, len(block), 4):
                yield int.from_bytes(block[start : start + 4], "big")


def _below(limit: int, words: Iterator[int]) -> int:
    # Words past the last whole multiple of `limit` would favour small results.
    fair = _WORD_RANGE - _WORD_RANGE % limit
    return next(word for word in words if word < fair) % limit


def _sha256(text: str) -> bytes:
    return hashlib.sha256(text.encode("ascii")).digest()
