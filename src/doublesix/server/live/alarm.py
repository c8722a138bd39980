"""`Alarm`: one entry in the event loop's heap of timers."""

import asyncio
import math
import time
from collections.abc import Callable

# The loop counts whole milliseconds, and what falls due together should ring together.
_SLACK_SECONDS = 0.005


class Alarm:
    """Rings once, at the earliest time asked for. Whoever it wakes sets it again for the rest.

    Most deadlines only ever move later, and so cost nothing until the alarm rings.
    """

    __slots__ = ("_at", "_timer")

    def __init__(self) -> None:
        self._at = math.inf
        self._timer: asyncio.TimerHandle | None = None

    def by(self, at: float, wake: Callable[[], None]) -> None:
        """`at` is a time on the monotonic clock."""
        if at < self._at:
            self.cancel()
            delay = max(at - time.monotonic(), 0) + _SLACK_SECONDS
            self._at = at
            self._timer = asyncio.get_running_loop().call_later(delay, self._ring, wake)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._at, self._timer = math.inf, None

    def _ring(self, wake: Callable[[], None]) -> None:
        self._at, self._timer = math.inf, None
        wake()
