"""The computer's thinking, on threads of its own. It is only ever given a View."""

import asyncio
import contextlib
import logging
import os
import sys
import threading
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from doublesix import bots, engine
from doublesix.bots import hints
from doublesix.bots.ladder import PLAIN_LEVELS
from doublesix.bots.review import Review, review_round
from doublesix.rules import Deal, View
from doublesix.server import limits
from doublesix.server.live.throttle import Throttle
from doublesix.tables.autoplay import Answer, Question
from doublesix.tables.errors import RefusedError

_T = TypeVar("_T")
_log = logging.getLogger(__name__)


class Thinker:
    def __init__(self) -> None:
        # One core is left to the tables where there is more than one.
        self._threads = max(_cores() - 1, 1)
        self._searches = ThreadPoolExecutor(self._threads, "search", _give_way)
        # The plain levels have a thread to themselves, so they never wait for a search.
        self._glances = ThreadPoolExecutor(1, "glance")
        self._studies = ThreadPoolExecutor(1, "study")
        self.moves = Throttle(limits.COMPUTER_MOVES)
        self._hints = Throttle(limits.HINTS)
        self._searching = 0
        self._studying = 0
        self._warming: threading.Thread | None = None

    def warm_up(self) -> None:
        """Get the engine ready in the background, on a thread that does not delay an exit."""
        if self._warming is None:
            self._warming = threading.Thread(target=_warm_up, name="warm-up", daemon=True)
            self._warming.start()

    async def engine_ready(self) -> None:
        self.warm_up()
        while self._warming and self._warming.is_alive():
            await asyncio.sleep(0.1)

    async def choose(self, question: Question) -> Answer:
        """`medium` answers for the levels above it until the engine is ready."""
        level, view = question
        if level not in PLAIN_LEVELS and engine.ready():
            return Answer(await self._search(lambda: self._bot(level).choose(view)), level)
        level = level if level in PLAIN_LEVELS else "medium"
        return Answer(await self.glance(lambda: bots.create(level).choose(view)), level)

    async def glance(self, work: Callable[[], _T]) -> _T:
        """Do a job of a few milliseconds."""
        return await asyncio.get_running_loop().run_in_executor(self._glances, work)

    async def hint(self, view: View, client: str) -> hints.Hint:
        if self._searching >= limits.WAITING_SEARCHES * self._threads:
            raise RefusedError("busy")
        self._hints.spend(client)
        return await self._search(lambda: hints.hint(view))

    async def review(self, deal: Deal, seats: Collection[int] | None) -> Review:
        if engine.supports(deal.rules):
            await self.engine_ready()
        return await self.study(lambda: review_round(deal, seats))

    async def study(self, work: Callable[[], _T]) -> _T:
        """Do a long job, such as a review. They take turns, and hold up no game."""
        if self._studying >= limits.WAITING_STUDIES:
            raise RefusedError("busy")
        self._studying += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._studies, work)
        finally:
            self._studying -= 1

    def forget_idle(self) -> None:
        self.moves.forget_idle()
        self._hints.forget_idle()

    def close(self) -> None:
        for pool in (self._searches, self._glances, self._studies):
            pool.shutdown(wait=False, cancel_futures=True)

    async def _search(self, work: Callable[[], _T]) -> _T:
        self._searching += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._searches, work)
        finally:
            self._searching -= 1

    def _bot(self, level: str) -> bots.Bot:
        """When searches queue up, they share the time that one would have had."""
        share = min(self._threads / max(self._searching, 1), 1)
        return bots.create(level, think_ms=max(limits.THINK_MS * share, limits.LEAST_THINK_MS))


def _cores() -> int:
    """How many cores this process may use, which can be fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _give_way() -> None:
    """Let people's moves go first on a busy core. Only Linux ranks a thread by itself."""
    if sys.platform == "linux":
        with contextlib.suppress(OSError):
            os.nice(5)


def _warm_up() -> None:
    try:
        engine.warm_up()
    except Exception:
        _log.exception("The engine did not load, so medium plays in place of hard and expert.")
