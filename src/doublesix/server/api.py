"""The HTTP routes under /api. web/protocol.d.ts describes what they take and give."""

import gzip
import io
from collections.abc import Mapping
from functools import cache
from typing import Annotated, NamedTuple

from fastapi import APIRouter, Depends, Request, Response
from pydantic_core import to_json

from doublesix import bots, engine, locales, records
from doublesix.rules import HOUSE_RULES, PRESETS, HouseRule, Rules
from doublesix.server import limits, messages, past, seating
from doublesix.server.describe import Json
from doublesix.server.errors import RefusedError
from doublesix.server.guard import visitor_of
from doublesix.server.hall import Hall
from doublesix.server.state import TableState
from doublesix.server.store.devices import Devices


class _Caller(NamedTuple):
    hall: Hall
    devices: Devices
    device: str
    client: str

    async def table(self, table: str) -> TableState:
        return (await self.hall.room(table, self.device)).state


async def _identify(request: Request) -> _Caller:
    hall: Hall = request.app.state.hall
    visitor = visitor_of(request)
    hall.requests.spend(visitor.client)
    return _Caller(hall, visitor.devices, await visitor.device(), visitor.client)


Caller = Annotated[_Caller, Depends(_identify)]

router = APIRouter(prefix="/api")


@router.get("/home")
async def home(caller: Caller) -> Response:
    settings = await caller.hall.store.run(caller.devices.settings, caller.device)
    games = await caller.hall.games(caller.device)
    return _json({"settings": settings, **_on_offer(), "games": games})


@router.patch("/settings")
async def change_settings(request: Request, caller: Caller) -> Response:
    changes = messages.parse(messages.SETTINGS, await _body(request))
    if not await caller.hall.store.run(caller.devices.settings, caller.device):
        # A device costs nothing to invent, and its row stays for good, as a table's does.
        caller.hall.new_tables.spend(caller.client)
    await caller.hall.store.run(caller.devices.change_settings, caller.device, changes)
    return _json({})


@router.post("/rules")
async def check_rules(request: Request, caller: Caller) -> Response:
    choice = messages.parse(messages.RULES_CHOICE, await _body(request))
    rules = Rules.preset(choice.preset, **choice.overrides)
    return _json({"rules": rules.to_dict(), "levels": bots.levels(rules)})


@router.post("/rules/file")
async def read_rules_file(request: Request, caller: Caller) -> Response:
    data = await _body(request, records.MOST_RULES_BYTES, "file-too-large")
    preset, overrides = await caller.hall.thinker.study(lambda: records.parse_rules(data))
    Rules.preset(preset, **overrides)
    return _json({"preset": preset, "overrides": overrides})


@router.post("/tables")
async def open_table(request: Request, caller: Caller) -> Response:
    wanted = messages.parse(messages.NEW_TABLE, await _body(request))
    state = seating.open_table(wanted, caller.device)
    caller.hall.new_tables.spend(caller.client)
    return _json({"id": await caller.hall.open(state)})


@router.post("/join")
async def join(request: Request, caller: Caller) -> Response:
    asked = messages.parse(messages.JOIN, await _body(request))
    return _json(
        {"id": await caller.hall.join(asked.code, asked.name, caller.device, caller.client)}
    )


@router.post("/records")
async def import_record(request: Request, caller: Caller) -> Response:
    caller.hall.new_tables.spend(caller.client)
    data = await _body(request, records.MOST_RECORD_BYTES, "file-too-large")
    state = await caller.hall.thinker.study(lambda: past.imported(data, caller.device))
    return _json({"id": await caller.hall.open(state)})


@router.delete("/tables/{table}")
async def delete_table(table: str, caller: Caller) -> Response:
    await caller.hall.delete(table, caller.device)
    return _json({})


@router.post("/tables/{table}/abandon")
async def abandon_table(table: str, caller: Caller) -> Response:
    room = await caller.hall.room(table, caller.device)
    await room.change(lambda state: seating.abandon(state, caller.device))
    return _json({})


@router.get("/tables/{table}/record")
async def export_record(table: str, caller: Caller) -> Response:
    state = await caller.table(table)
    download = f'attachment; filename="doublesix-{state.preset}-{state.id[:6]}.json"'
    headers = {"Content-Disposition": download}
    text = await caller.hall.thinker.study(lambda: past.export(state))
    return Response(text, headers=headers, media_type="application/json")


@router.get("/tables/{table}/rounds/{number}")
async def replay_round(table: str, number: int, request: Request, caller: Caller) -> Response:
    state = await caller.table(table)
    packed = "gzip" in request.headers.get("accept-encoding", "")

    def frames() -> Response:
        return _json(past.replay(state, number, caller.device, caller.hall.address), packed)

    return await caller.hall.thinker.study(frames)


@router.get("/tables/{table}/rounds/{number}/review")
async def review_round(table: str, number: int, caller: Caller) -> Response:
    state = await caller.table(table)
    past.deal_index(state.game, number)
    if engine.supports(state.rules):
        await caller.hall.thinker.engine_ready()
    return _json(await caller.hall.thinker.study(lambda: past.review(state, number)))


@router.get("/tables/{table}/qr.svg")
async def invitation_picture(table: str, caller: Caller) -> Response:
    state = await caller.table(table)
    if state.code is None:
        raise RefusedError("not-found", "the table has no invitation")
    url = caller.hall.address.invitation(state.code)
    return Response(await caller.hall.thinker.glance(lambda: _qr(url)), media_type="image/svg+xml")


async def _body(request: Request, limit: int | None = None, code: str = "too-large") -> bytes:
    """Read no further than the limit."""
    limit = limit or limits.REQUEST_BYTES
    too_large = RefusedError(code, kilobytes=limit // 1024)
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise too_large
    return bytes(body)


def _json(content: Mapping[str, object], packed: bool = False) -> Response:
    body = to_json(content)
    if not packed:
        return Response(body, media_type="application/json")
    headers = {"Content-Encoding": "gzip"}
    return Response(gzip.compress(body, 6), headers=headers, media_type="application/json")


def _qr(url: str) -> bytes:
    import segno

    picture = io.BytesIO()
    segno.make_qr(url, error="m").save(picture, kind="svg", scale=8, light="#fff")
    return picture.getvalue()


@cache
def _on_offer() -> Json:
    languages = [{"code": code, "name": name} for code, name in locales.languages().items()]
    return {
        "languages": languages,
        "presets": {name: Rules.preset(name).to_dict() for name in PRESETS},
        "allowed": {name: _allowed(rule) for name, rule in HOUSE_RULES.items()},
    }


def _allowed(rule: HouseRule) -> object:
    values = rule.values
    if isinstance(values, range):
        return {"min": values[0], "max": values[-1], "optional": rule.optional}
    return values
