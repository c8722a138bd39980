"""The routes under /api that need Python. web/net/device/early.js answers the other two."""

import re
import time
from collections.abc import Awaitable, Callable
from typing import NamedTuple, TypeVar
from urllib.parse import parse_qsl

from doublesix import records
from doublesix.device.services import Services
from doublesix.device.shelf import Shelf
from doublesix.device.table import Table, save_new
from doublesix.tables import backup, form, limits, lists, messages, offer, opening, past, seating
from doublesix.tables.errors import RefusedError
from doublesix.tables.excerpt import excerpt
from doublesix.tables.lists import Cursor
from doublesix.tables.state import OWNER, TableState


class Request(NamedTuple):
    services: Services
    words: dict[str, str]
    """The parts of the path that the route leaves open, and the query."""
    data: bytes

    def body(self, limit: int = limits.REQUEST_BYTES, code: str = "too-large") -> bytes:
        if len(self.data) > limit:
            raise RefusedError(code, kilobytes=limit // 1024)
        return self.data

    def number(self, name: str, usual: int = 0) -> int:
        try:
            return int(self.words.get(name, usual))
        except ValueError:
            raise RefusedError("bad-request", f"{name} must be a whole number") from None

    async def whole(self) -> TableState:
        return await Shelf(self.services.store).whole(self.words["table"])

    async def excerpt(self) -> TableState:
        table, number = self.words["table"], self.number("number")
        return excerpt(table, await self.services.store.entries(table), number, guest=None)


Handler = Callable[[Request], Awaitable[object]]
"""It returns what is sent as JSON, or a `Download`."""
_H = TypeVar("_H", bound=Handler)

ROUTES: dict[tuple[str, str], Handler] = {}


async def answer(services: Services, method: str, address: str, data: bytes) -> object:
    path, _, query = address.partition("?")
    for (wanted, pattern), handler in ROUTES.items():
        found = re.fullmatch(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", pattern), path)
        if found and method == wanted:
            words = dict(parse_qsl(query)) | found.groupdict()
            return await handler(Request(services, words, data))
    raise RefusedError("not-found")


def _route(method: str, path: str) -> Callable[[_H], _H]:
    def register(handler: _H) -> _H:
        ROUTES[method, f"/api{path}"] = handler
        return handler

    return register


@_route("GET", "/games")
async def page_of_games(request: Request) -> object:
    limit, after = request.number("limit", limits.GAMES_IN_A_PAGE), request.words.get("after")
    lists.check_page_size(limit)
    cursor = Cursor.parse(after) if after else None
    return lists.page(await request.services.store.listed(), OWNER, limit, cursor)


@_route("GET", "/totals")
async def totals(request: Request) -> object:
    return lists.totals(await request.services.store.listed(), OWNER, request.services.context)


@_route("POST", "/rules")
async def check_rules(request: Request) -> object:
    choice = messages.parse(messages.RulesChoice, request.body())
    return offer.check_rules(choice, request.services.context)


@_route("POST", "/rules/form")
async def rules_form(request: Request) -> object:
    asked = messages.parse(form.FormRequest, request.body())
    return form.form_for(asked, request.services.context)


@_route("POST", "/rules/file")
async def read_rules_file(request: Request) -> object:
    return offer.read_rules_file(request.body(records.MOST_RULES_BYTES, "file-too-large"))


@_route("POST", "/tables")
async def open_table(request: Request) -> object:
    wanted = messages.parse(messages.NewTable, request.body())
    state = opening.open_table(wanted, OWNER, request.services.context)
    return {"id": await save_new(request.services.store, state)}


@_route("POST", "/join")
async def join(_: Request) -> object:
    raise RefusedError("needs-server")


@_route("POST", "/records")
async def import_record(request: Request) -> object:
    data = request.body(records.MOST_RECORD_BYTES, "file-too-large")
    state = past.imported(data, OWNER, request.services.context)
    return {"id": await save_new(request.services.store, state)}


@_route("GET", "/backup")
async def make_backup(request: Request) -> object:
    return await backup.make(Shelf(request.services.store), time.time())


@_route("POST", "/backup")
async def restore_backup(request: Request) -> object:
    shelf, context = Shelf(request.services.store), request.services.context
    return await backup.restore(request.data, shelf, OWNER, context, time.time())


@_route("DELETE", "/tables/{table}")
async def delete_table(request: Request) -> object:
    await request.services.store.delete(request.words["table"])
    return {}


@_route("POST", "/tables/{table}/abandon")
async def abandon_table(request: Request) -> object:
    table = await Table.load(request.services.store, request.words["table"])
    await table.change(lambda state: seating.abandon(state, OWNER))
    return {}


@_route("GET", "/tables/{table}/record")
async def export_record(request: Request) -> object:
    return past.export(await request.whole())


@_route("GET", "/tables/{table}/rounds/{number}")
async def replay_round(request: Request) -> object:
    lean = bool(request.number("lean"))
    state = await (request.excerpt() if lean else request.whole())
    return past.replay(state, request.number("number"), OWNER, request.services.context, lean)


@_route("GET", "/tables/{table}/rounds/{number}/review")
async def review_round(request: Request) -> object:
    deal, seats = past.review_question(await request.excerpt(), request.number("number"))
    return past.review_answer(deal, await request.services.thinker.review(deal, seats))
