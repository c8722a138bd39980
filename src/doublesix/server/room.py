"""`Room`: a table that is in memory, with the sockets that are open on it."""

import asyncio
import time
from collections.abc import Mapping

from doublesix.rules import DominoError
from doublesix.server import document, limits
from doublesix.server.attendance import Attendance, Register
from doublesix.server.connection import Connection
from doublesix.server.describe import Json
from doublesix.server.duties import Change, Dealer
from doublesix.server.errors import RefusedError
from doublesix.server.saved import Saved
from doublesix.server.snapshot import Snapshots
from doublesix.server.startup.address import Address
from doublesix.server.state import TableState
from doublesix.server.store import Swap, Writer
from doublesix.server.thinking import Thinker


class Room:
    """The store has the last word. A room shows only what has been committed there."""

    def __init__(self, saved: Saved, writer: Writer, thinker: Thinker, address: Address) -> None:
        self._saved, self._address = saved, address
        self._writer, self._thinker = writer, thinker
        self._lock = asyncio.Lock()
        self._register = Register()
        self._dealer = Dealer(thinker, self.change)
        self._elsewhere: frozenset[str] = frozenset()
        self.connections: list[Connection] = []
        self.present = Attendance()
        self.last_used = time.monotonic()
        self.ended = False
        """Set once the table is deleted or found damaged."""

    @property
    def state(self) -> TableState:
        return self._saved.state

    async def change(self, change: Change) -> bool:
        """Commit a change, and then tell everyone. Returns whether it changed anything."""
        async with self._lock:
            while (state := change(self.state)) != self.state:
                saved = await self._saved.followed_by(state.after(self.state))
                if await self._writer.swap(self._swap_for(saved.state)):
                    self._show(saved)
                    return True
                # Another server was first, so the change is judged again on what that one wrote.
                await self._reload()
            return False

    async def catch_up(self, version: int | None = None) -> None:
        """Read what another server has written, unless `version` is known here already."""
        async with self._lock:
            if version is None or version > self.state.version:
                await self._reload()

    def enter(self, connection: Connection) -> None:
        self.connections.append(connection)
        if not self._take_attendance():
            self.send_state(connection)

    def leave(self, connection: Connection) -> None:
        if connection in self.connections:
            self.connections.remove(connection)
            self.last_used = time.monotonic()
            self._take_attendance()

    def set_elsewhere(self, devices: frozenset[str]) -> None:
        """Note the devices that are at this table through other servers."""
        if devices != self._elsewhere:
            self._elsewhere = devices
            self._take_attendance()

    def tick(self) -> None:
        """Notice absences that have grown long, and show quiet sockets that they are alive."""
        if self.connections and self._register.misses_anyone:
            self._take_attendance()
        quiet_since = time.monotonic() - limits.HEARTBEAT_SECONDS
        for connection in self.connections:
            if connection.last_sent <= quiet_since:
                connection.send({"type": "heartbeat", "version": self.state.version})

    def snapshot(self, connection: Connection) -> Json:
        return self._snapshots().of(connection.viewer)

    def send_state(self, connection: Connection) -> None:
        connection.send_text(self._snapshots().message(connection.viewer))

    def send_all(self, message: Mapping[str, object]) -> None:
        for connection in self.connections:
            connection.send(message)

    def end(self, error: DominoError) -> None:
        self.ended = True
        for connection in self.connections:
            connection.close(error)
        self.connections = []
        self._dealer.rest()

    def _swap_for(self, state: TableState) -> Swap:
        keepers = None if state.keepers == self.state.keepers else state.keepers
        return Swap(document.to_row(state), keepers)

    async def _reload(self) -> None:
        try:
            saved = await Saved.load(self.state.id, self._writer.store, self._thinker, self._saved)
        except RefusedError as error:
            if not error.passing:
                self.end(error)
            raise
        if saved is not self._saved:
            self._show(saved)

    def _show(self, saved: Saved) -> None:
        self._saved = saved
        self.last_used = time.monotonic()
        for connection in list(self.connections):
            if connection.device not in saved.state.guests:
                connection.close(RefusedError("no-such-table"))
                self.connections.remove(connection)
        if not self._take_attendance():
            self._broadcast()

    def _take_attendance(self) -> bool:
        """Returns whether it has changed, in which case everyone has been told."""
        here = self._elsewhere.union(connection.device for connection in self.connections)
        before, self.present = self.present, self._register.take(self.state, here)
        if self.connections:
            self._dealer.attend(self.state, self.present, self.connections[0].client)
        else:
            self._dealer.rest()
        if self.present != before:
            self._broadcast()
        return self.present != before

    def _broadcast(self) -> None:
        if self.connections:
            snapshots = self._snapshots()
            for connection in self.connections:
                connection.send_text(snapshots.message(connection.viewer))

    def _snapshots(self) -> Snapshots:
        return Snapshots(self.state, self._saved.layout, self.present, self._address)
