"""How a move or a place keeps its train beside the values that it unpacks to."""

from typing import Any, Self


class ComparesTrains:
    """For a subclass of a named tuple. Two that differ only in their train are not equal."""

    _train: Any

    @property
    def train(self) -> Any:
        return self._train

    def on(self, train: Any) -> Self:
        """For use as it is made: nothing changes it later."""
        self._train = train
        return self

    def _replace(self: Any, /, **changes: Any) -> Any:
        return type(self)(**self._asdict() | changes).on(self.train)

    def __eq__(self: Any, other: Any) -> bool:
        return type(other) is type(self) and (*self, self.train) == (*other, other.train)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self: Any) -> int:
        return hash((*self, self.train))
