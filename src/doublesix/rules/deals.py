"""`Deals`: a game's deals, whose newest is as cheap to reach in round 1,000 as in round 1."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, overload

from doublesix.rules.deal import Deal

_Link = tuple[Deal, "_Link"] | None
"""The newest deal and the link to those before it, which all later games share."""


class Deals(Sequence[Deal]):
    """Reads, compares and hashes as a tuple does. An index costs its distance from the end."""

    __slots__ = ("_length", "_newest")

    def __init__(self, deals: Iterable[Deal] = ()) -> None:
        self._newest: _Link = None
        self._length = 0
        for deal in deals:
            self._newest = (deal, self._newest)
            self._length += 1

    @property
    def last(self) -> Deal | None:
        return None if self._newest is None else self._newest[0]

    def followed_by(self, deal: Deal) -> "Deals":
        return self._linked((deal, self._newest), self._length + 1)

    def ending_with(self, deal: Deal) -> "Deals":
        """These deals with another in place of the newest."""
        assert self._newest is not None
        return self._linked((deal, self._newest[1]), self._length)

    def __len__(self) -> int:
        return self._length

    def __reversed__(self) -> Iterator[Deal]:
        link = self._newest
        while link is not None:
            deal, link = link
            yield deal

    def __iter__(self) -> Iterator[Deal]:
        return iter(self[:])

    @overload
    def __getitem__(self, index: int) -> Deal: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Deal, ...]: ...
    def __getitem__(self, index: int | slice) -> Deal | tuple[Deal, ...]:
        wanted = range(self._length)[index]
        if isinstance(wanted, int):
            return self._back_to(wanted)[-1]
        backwards = self._back_to(min(wanted, default=self._length))
        return tuple(backwards[self._length - 1 - at] for at in wanted)

    def __add__(self, other: Iterable[Deal]) -> tuple[Deal, ...]:
        return (*self, *other)

    def __radd__(self, other: Iterable[Deal]) -> tuple[Deal, ...]:
        return (*other, *self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Deals | tuple) and self[:] == other[:]

    def __hash__(self) -> int:
        return hash(self[:])

    def __reduce__(self) -> tuple[Any, ...]:
        # Pickled link by link, a long game would pass Python's limit on recursion.
        return Deals, (self[:],)

    def __repr__(self) -> str:
        return repr(self[:])

    def _back_to(self, index: int) -> list[Deal]:
        return list(islice(reversed(self), self._length - index))

    @staticmethod
    def _linked(newest: _Link, length: int) -> "Deals":
        deals = Deals()
        deals._newest, deals._length = newest, length
        return deals
