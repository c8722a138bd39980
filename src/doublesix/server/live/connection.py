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
        self._lean = Lean() if lean else None
        self.viewer = Viewer(device)
        self.client = client
        self.commands = Throttle(limits.COMMANDS)
        self.reactions = Throttle(limits.REACTIONS)
        self.last_sent = time.monotonic()
        self.fallen_behind = asyncio.Event()
        self.outbox: asyncio.Queue[str | None] = asyncio.Queue()
        """None asks for the socket to be closed."""

    @property
    def device(self) -> str:
        return self.viewer.device

    def send(self, message: Mapping[str, object]) -> None:
        self.last_sent = time.monotonic()
        if self.outbox.qsize() >= limits.UNREAD_MESSAGES:
            # It loses nothing by being cut off: a new socket starts with the whole view.
            self.fallen_behind.set()
            return
        self.outbox.put_nowait(to_text(self._lean.trimmed(message) if self._lean else message))

    def close(self, error: DominoError) -> None:
        """Say why the page must not connect again."""
        self.send(closed(error))
        self.outbox.put_nowait(None)
