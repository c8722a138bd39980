"""Reading a table and laying out its tiles, on the event loop only where that is quick."""

import asyncio
from typing import NamedTuple

from doublesix.server import limits
from doublesix.server.live.thinking import Thinker
from doublesix.server.store import Store
from doublesix.tables.errors import RefusedError
from doublesix.tables.excerpt import excerpt
from doublesix.tables.laid import Laid
from doublesix.tables.saved import Entry, Saved, whole
from doublesix.tables.state import TableState

# Replaying so little takes less time than handing it to a thread would.
_FEW_BYTES = 4 * 1024


class Loaded(NamedTuple):
    saved: Saved
    laid: Laid

    async def followed_by(self, saved: Saved) -> "Loaded":
        laid = self.laid.quickly_up_to(saved.state)
        return Loaded(saved, laid or await asyncio.to_thread(self.laid.up_to, saved.state))


class Loader(NamedTuple):
    store: Store
    thinker: Thinker

    async def load(
        self, table: str, before: Loaded | None = None, news: Entry | None = None
    ) -> Loaded:
        """The table as the store has it. Only the entries that `before` lacks are read.

        None are, if `news` is the one that comes next.
        """
        try:
            return await self._load(table, before, news)
        except RefusedError as error:
            if before is None or error.code != "damaged":
                raise
        # What does not follow from `before` may still be sound, as after a backup is restored.
        return await self._load(table, None, None)

    async def load_whole(self, table: str) -> TableState:
        entries = await self._entries(table, 0)
        return await self.thinker.study(lambda: whole(table, entries))

    async def load_excerpt(self, table: str, number: int, guest: str) -> TableState:
        entries = await self._entries(table, 0)
        return await self.thinker.study(lambda: excerpt(table, entries, number, guest))

    async def _load(self, table: str, before: Loaded | None, news: Entry | None) -> Loaded:
        known = before.saved.state.version if before else 0
        if news and news.version == known + 1:
            entries = [news]
        else:
            entries = await self._entries(table, known)
        if before and not entries:
            return before
        size = sum(len(entry.text) for entry in entries)
        if before and size <= _FEW_BYTES:
            return await before.followed_by(Saved.read(table, entries, before.saved))
        # Replaying a long game takes seconds, so it keeps off the threads that moves need.
        run = self.thinker.study if size > limits.LONG_GAME_BYTES else asyncio.to_thread
        return await run(lambda: _replayed(table, entries, before))

    async def _entries(self, table: str, known: int) -> list[Entry]:
        entries = await self.store.run(self.store.entries, table, known)
        if entries is None:
            raise RefusedError("no-such-table")
        return entries


def _replayed(table: str, entries: list[Entry], before: Loaded | None) -> Loaded:
    saved = Saved.read(table, entries, before.saved if before else None)
    return Loaded(saved, before.laid.up_to(saved.state) if before else Laid.of(saved.state))
