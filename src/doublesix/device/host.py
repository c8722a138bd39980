"""`Device`: what the worker calls. It stands where a server's routes and sockets do."""

import asyncio
from http import HTTPStatus
from typing import NamedTuple

from doublesix.device import routes
from doublesix.device.browser import Browser
from doublesix.device.faults import refusal_for
from doublesix.device.page import Page
from doublesix.device.services import Services
from doublesix.device.table import Table
from doublesix.tables.errors import closed, problem, status_of
from doublesix.tables.messages import to_text
from doublesix.tables.past import Download


class Response(NamedTuple):
    status: int
    body: str | bytes
    file_name: str = ""
    """Only a download has one."""


class Device:
    def __init__(self, browser: Browser) -> None:
        self._services = Services(browser)
        self._pages: dict[int, Page] = {}
        # What pages say is seen to in the order that it came, as on a socket.
        self._in_turn = asyncio.Lock()

    async def request(self, method: str, address: str, data: bytes | memoryview) -> Response:
        try:
            answer = await routes.answer(self._services, method, address, bytes(data))
        except Exception as error:
            refusal = refusal_for(error)
            return Response(status_of(refusal).value, to_text({"error": problem(refusal)}))
        if method != "GET":
            await self.catch_up()
        if isinstance(answer, Download):
            return Response(HTTPStatus.OK.value, answer.text, answer.file_name)
        return Response(HTTPStatus.OK.value, to_text(answer))

    async def enter(self, page: int, table: str) -> None:
        async with self._in_turn:
            try:
                loaded = await Table.load(self._services.store, table)
                self._pages[page] = Page(page, loaded, self._services)
            except Exception as error:
                self._services.browser.send(page, to_text(closed(refusal_for(error))))

    async def command(self, page: int, text: str) -> None:
        async with self._in_turn:
            if page in self._pages:
                await self._pages[page].answer(text)

    async def leave(self, page: int) -> None:
        async with self._in_turn:
            if page in self._pages:
                self._pages.pop(page).leave()

    async def catch_up(self) -> None:
        """Call it when the store may have changed behind the pages' backs."""
        async with self._in_turn:
            for page in self._pages.values():
                await page.catch_up()
