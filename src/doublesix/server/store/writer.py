"""Commits the changes of many tables together."""

import asyncio

from doublesix.server.store.store import Store
from doublesix.tables.saved import Write

_GATHER_SECONDS = 0.015


class Writer:
    """Waiting for the disk takes milliseconds, and all that arrives meanwhile shares the next wait.

    A change that finds the writer idle is committed at once. A commit costs far more than a row in
    it, so while tables are treading on each other's heels, it pauses to let more of them gather.
    """

    def __init__(self, store: Store) -> None:
        self.store = store
        self._waiting: list[tuple[Write, asyncio.Future[bool]]] = []
        self._task: asyncio.Task[None] | None = None

    async def append(self, write: Write) -> bool:
        """Whether it landed. It is on the disk by the time this returns."""
        answer: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((write, answer))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._write_all())
        return await answer

    async def _write_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                writes = [write for write, _ in batch]
                landed = set(await self.store.run(self.store.append, writes))
            except Exception as error:
                for _, answer in batch:
                    if not answer.done():
                        answer.set_exception(error)
            else:
                for write, answer in batch:
                    if not answer.done():
                        answer.set_result(write in landed)
            if len(batch) + len(self._waiting) > 1:
                await asyncio.sleep(_GATHER_SECONDS)
