"""Hears what other servers announce with NOTIFY."""

import contextlib
import json
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from doublesix.server.store.store import CHANNEL, Notice, Store
from doublesix.tables.saved import Entry

if TYPE_CHECKING:
    import psycopg

_RETRY_SECONDS = 0.5
_STOP_SECONDS = 0.5
_ENTRY = "SELECT version, document FROM entries WHERE table_id = %s AND version = %s"


class Listener(threading.Thread):
    """A thread, because psycopg's asyncio connections do not run on Windows' usual event loop.

    `connected` is called each time that listening begins, since notices may have been missed.
    `hear` gets each notice, with the entry that it announces if its table is among those `wanted`.
    Reading that here takes one exchange with the database, and no other thread.
    """

    def __init__(
        self,
        store: Store,
        wanted: Callable[[str], bool],
        hear: Callable[[Notice, Entry | None], object],
        connected: Callable[[], object],
    ) -> None:
        super().__init__(name="listener", daemon=True)
        self._store, self._hear, self._connected = store, hear, connected
        self._wanted = wanted
        self._stopping = threading.Event()

    def stop(self) -> None:
        self._stopping.set()

    def run(self) -> None:
        import psycopg

        while not self._stopping.is_set():
            # The event loop raises RuntimeError once it has closed.
            with contextlib.suppress(psycopg.Error, RuntimeError):
                self._listen()
            self._stopping.wait(_RETRY_SECONDS)

    def _listen(self) -> None:
        import psycopg

        url = self._store.engine.url
        _, settings = self._store.engine.dialect.create_connect_args(url)
        with psycopg.connect(**settings, autocommit=True) as connection:
            connection.execute(f"LISTEN {CHANNEL}")
            self._connected()
            while not self._stopping.is_set():
                for notification in list(connection.notifies(timeout=_STOP_SECONDS, stop_after=1)):
                    self._pass_on(notification.payload, connection)

    def _pass_on(self, payload: str, connection: "psycopg.Connection[Any]") -> None:
        try:
            notice = Notice(*json.loads(payload))
        except (ValueError, TypeError):
            return  # Another program or release shares the channel.
        if notice.server == self._store.server:
            return
        row = None
        if notice.kind == "version" and self._wanted(notice.table):
            row = connection.execute(_ENTRY, (notice.table, notice.content)).fetchone()
        self._hear(notice, Entry(*row) if row else None)
