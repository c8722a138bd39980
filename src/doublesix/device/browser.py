"""`Browser`: all that Python is given by the worker that runs it, in web/net/device/worker.js."""

from collections.abc import Awaitable
from typing import Protocol


class Browser(Protocol):
    def store(self, operation: str, arguments: str) -> Awaitable[str]:
        """Call a function of store.js with a JSON list. The JSON answer is a `value` or `error`."""

    def send(self, page: int, text: str) -> None:
        """Hand a message to a page that is at a table."""

    def try_engine(self) -> Awaitable[None]:
        """Start the engine if its files have arrived. It settles at once, ready or not."""

    def load_engine(self) -> Awaitable[None]:
        """Settles once the engine is ready, however many attempts that takes."""

    def await_engine(self, awaited: bool) -> None:
        """Say whether anybody is being kept waiting by the engine."""
