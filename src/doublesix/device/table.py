"""`Table`: one stored table. Another tab may write to it too, so the store has the last word."""

import asyncio
from collections.abc import Callable

from doublesix.device.store import Store
from doublesix.tables import opening
from doublesix.tables.errors import RefusedError
from doublesix.tables.saved import Saved
from doublesix.tables.state import TableState

Change = Callable[[TableState], TableState]


class Table:
    def __init__(self, store: Store, saved: Saved) -> None:
        self._store, self.saved = store, saved
        self._lock = asyncio.Lock()

    @classmethod
    async def load(cls, store: Store, table: str) -> "Table":
        return cls(store, Saved.read(table, await store.entries(table)))

    @property
    def state(self) -> TableState:
        return self.saved.state

    async def change(self, change: Change) -> None:
        """`state` follows only once the change is committed."""
        async with self._lock:
            while (state := change(self.state)) != self.state:
                saved, write = self.saved.changed_to(state)
                if await self._store.append(write):
                    self.saved = saved
                    return
                # Another tab was first, so the change is judged again on what that one wrote.
                if not await self._read_on():
                    raise RefusedError("damaged")

    async def catch_up(self) -> None:
        async with self._lock:
            await self._read_on()

    async def _read_on(self) -> bool:
        entries = await self._store.entries(self.state.id, self.state.version)
        if entries:
            self.saved = Saved.read(self.state.id, entries, self.saved)
        return bool(entries)


async def save_new(store: Store, state: TableState) -> str:
    """Returns the table's id."""
    if state.shared:
        raise RefusedError("needs-server")
    opening.check_room_for(state, len(await store.unfinished()))
    await store.insert([Saved.new(state)[1]])
    return state.id
