"""`Shelf`: this device's games and settings, as a backup needs them."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from doublesix.device.store import Store
from doublesix.tables import saved, settings
from doublesix.tables.lists import Listed
from doublesix.tables.messages import Json, to_text
from doublesix.tables.saved import Write
from doublesix.tables.state import TableState

_T = TypeVar("_T")


class Shelf(NamedTuple):
    store: Store

    async def listed(self) -> list[Listed]:
        return await self.store.listed()

    async def whole(self, table: str) -> TableState:
        return saved.whole(table, await self.store.entries(table))

    async def insert(self, write: Write, updated: float) -> bool:
        return await self.store.insert([write], updated) > 0

    async def delete(self, table: str) -> None:
        await self.store.delete(table)

    async def settings(self) -> Json:
        return settings.read(to_text(await self.store.call("settings")))

    async def change_settings(self, changes: Json) -> None:
        # It refuses what would be too large.
        settings.changed(to_text(await self.settings()), changes, merge=False)
        await self.store.call("replaceSettings", changes)

    async def work(self, job: Callable[[], _T]) -> _T:
        await asyncio.sleep(0)
        return job()
