"""One open socket, and the messages that wait to be sent on it."""

import asyncio
import time
from collections.abc import Mapping

from doublesix.rules import DominoError
from doublesix.server import limits
from doublesix.server.live.throttle import Throttle
from doublesix.tables.errors import closed
from doublesix.tables.messages import to_text
from doublesix.tables.snapshots.lean import Lean
from doublesix.tables.viewer import Viewer


class Connection:
    """Sending never waits, so a slow reader holds up nobody else."""

    def __init__(self, device: str, client: str, lean: bool) -> None:
        self.viewer = Viewer(device)
        self.client = client
        self.commands = Throttle(limits.COMMANDS)
        self.reactions = Throttle(limits.REACTIONS)
        self.last_sent = time.monotonic()
        self.ended: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._lean = Lean() if lean else None
        # A list and an event take a quarter of the memory of asyncio's queue.
        self._outbox: list[str | None] = []
        self._filled = asyncio.Event()

    @property
    def device(self) -> str:
        return self.viewer.device

    def send(self, message: Mapping[str, object]) -> None:
        self.last_sent = time.monotonic()
        if len(self._outbox) >= limits.UNREAD_MESSAGES:
            # It loses nothing by being cut off: a new socket starts with the whole view.
            self.end()
        elif not self.ended.done():
            self._outbox.append(to_text(self._lean.trimmed(message) if self._lean else message))
            self._filled.set()

    def close(self, error: DominoError) -> None:
        """Say why the page must not connect again."""
        self.send(closed(error))
        self._outbox.append(None)

    def end(self, *_: object) -> None:
        """Drop the socket, with whatever waits to be sent."""
        if not self.ended.done():
            self.ended.set_result(None)

    async def next_text(self) -> str | None:
        """What to send next. None asks for the socket to be closed."""
        if not self._outbox:
            self._filled.clear()
            await self._filled.wait()
        return self._outbox.pop(0)
