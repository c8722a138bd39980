"""Puts the server together."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Awaitable, Callable

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, RedirectResponse
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp

from doublesix.rules import DominoError
from doublesix.server import api, limits
from doublesix.server.errors import RefusedError
from doublesix.server.guard import Guard, fingerprint, refusal, visitor_of
from doublesix.server.hall import Hall
from doublesix.server.http import pages
from doublesix.server.peers import Peers
from doublesix.server.sockets import Sockets
from doublesix.server.state import OWNER
from doublesix.server.store.devices import Devices

TICK_SECONDS = 0.5
_TIDY_SECONDS = 600
# Loading the engine competes for the interpreter, so the page gets a head start.
WARM_UP_AFTER_SECONDS = 1.0

_log = logging.getLogger(__name__)


def create_app(hall: Hall) -> ASGIApp:
    peers = Peers(hall)
    app = FastAPI(
        lifespan=lambda _: _running(hall, peers), routes=list(pages.ROUTES), openapi_url=None
    )
    app.state.hall = hall
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.include_router(api.router)
    app.router.add_websocket_route("/api/tables/{table}/socket", Sockets(hall, peers).serve)
    app.add_route("/healthz", _health)
    app.add_route("/owner/{key}", _become_owner)
    for kind in (DominoError, HTTPException, RequestValidationError, ClientDisconnect, Exception):
        app.add_exception_handler(kind, _refuse)
    return Guard(app, hall.address, Devices(hall.store))


@contextlib.asynccontextmanager
async def _running(hall: Hall, peers: Peers) -> AsyncIterator[None]:
    peers.start()
    warm_up = asyncio.get_running_loop().call_later(WARM_UP_AFTER_SECONDS, hall.thinker.warm_up)
    chores = [
        asyncio.create_task(_every(TICK_SECONDS, hall.tick)),
        asyncio.create_task(_every(limits.HEARTBEAT_SECONDS, hall.catch_up)),
        asyncio.create_task(_every(limits.HEARTBEAT_SECONDS, peers.renew)),
        asyncio.create_task(_every(_TIDY_SECONDS, hall.tidy)),
    ]
    try:
        yield
    finally:
        warm_up.cancel()
        for chore in chores:
            chore.cancel()
        peers.close()
        hall.thinker.close()


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except RefusedError:
            pass  # The store has logged why, and the next turn tries again.
        except Exception:
            _log.exception("A regular chore failed.")
        await asyncio.sleep(seconds)


async def _health(request: Request) -> Response:
    hall: Hall = request.app.state.hall
    await hall.store.run(hall.store.ping)
    return JSONResponse({"status": "ok"})


async def _become_owner(request: Request) -> Response:
    """Give this browser the owner's games. Those that it had already go with it."""
    hall: Hall = request.app.state.hall
    visitor = visitor_of(request)
    hall.requests.spend(visitor.client)
    devices, key = visitor.devices, fingerprint(request.path_params["key"])
    if await visitor.device() != OWNER:
        if not await hall.store.run(devices.has_link, key):
            return RedirectResponse("/?error=old-link", status_code=303)
        await hall.hand_over(visitor.fingerprint, OWNER)
        await hall.store.run(devices.make_owner, visitor.fingerprint, OWNER)
    query = request.url.query
    return RedirectResponse(f"/?{query}" if query else "/", status_code=303)


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, DominoError):
        return refusal(error)
    if isinstance(error, HTTPException):
        return refusal(RefusedError("not-found"))
    is_malformed = isinstance(error, RequestValidationError | ClientDisconnect)
    return refusal(RefusedError("bad-request" if is_malformed else "unexpected"))
