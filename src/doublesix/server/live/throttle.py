"""Rates, kept as token buckets."""

import time

from doublesix.server.limits import Rate
from doublesix.tables.errors import RefusedError


class Throttle:
    """Holds each of many clients to one rate."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._full_at: dict[str, float] = {}

    def spend(self, client: str = "") -> None:
        """Count one use, or refuse it."""
        now = time.monotonic()
        full_at = max(self._full_at.get(client, now), now)
        if (full_at - now) * self._rate.per_second > self._rate.burst - 1:
            raise RefusedError("too-fast")
        self._full_at[client] = full_at + 1 / self._rate.per_second

    def refund(self, client: str) -> None:
        """Take back a use that turned out not to count."""
        if client in self._full_at:
            self._full_at[client] -= 1 / self._rate.per_second

    def forget_idle(self) -> None:
        now = time.monotonic()
        self._full_at = {client: at for client, at in self._full_at.items() if at > now}
