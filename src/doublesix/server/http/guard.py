"""What every request passes first: the Host and Origin checks, the device's cookie, the headers."""

import hashlib
import re
import secrets
from dataclasses import dataclass, field

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from doublesix.rules import DominoError
from doublesix.server.address import Address, client_of
from doublesix.server.store.devices import Devices
from doublesix.tables.errors import RefusedError, problem, status_of
from doublesix.tables.state import OWNER

COOKIE = "doublesix"

_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
_LONGEST_COOKIE_SECONDS = 400 * 24 * 3600
# What is the same for everyone may be kept by a proxy, and so must carry nobody's cookie.
_IMPERSONAL = ("/static/", "/locales/", "/healthz")
_POLICY = (
    "default-src 'self'; connect-src 'self' {socket}; object-src 'none'; frame-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


def new_token() -> str:
    return secrets.token_urlsafe(32)


def fingerprint(token: str) -> str:
    """All that is ever stored of a token. It has 256 random bits, so a fast hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


@dataclass(frozen=True, slots=True)
class Visitor:
    fingerprint: str = field(repr=False)
    client: str
    """The network address, which limits are counted by. It claims nothing."""
    devices: Devices

    async def device(self) -> str:
        is_owner = await self.devices.store.run(self.devices.is_owner, self.fingerprint)
        return OWNER if is_owner else self.fingerprint


def visitor_of(request: HTTPConnection) -> Visitor:
    visitor: Visitor = request.scope["visitor"]
    return visitor


def refusal(error: DominoError) -> JSONResponse:
    return JSONResponse({"error": problem(error)}, status_of(error))


class Guard:
    def __init__(self, app: ASGIApp, address: Address, devices: Devices) -> None:
        self._app, self._address, self._devices = app, address, devices

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        request = HTTPConnection(scope)
        if not self._is_ours(request):
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close"})
            return await refusal(RefusedError("wrong-address"))(scope, receive, send)
        # A token that this store has never seen is kept: cookies are shared between ports, and
        # it may hold the games of another data folder.
        token = request.cookies.get(COOKIE, "")
        token = token if _TOKEN.fullmatch(token) else new_token()
        client = client_of(request.client.host if request.client else "")
        scope["visitor"] = Visitor(fingerprint(token), client, self._devices)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                self._add_headers(MutableHeaders(scope=message), request, token)
            await send(message)

        is_http = scope["type"] == "http"
        return await self._app(scope, receive, send_with_headers if is_http else send)

    def _is_ours(self, request: HTTPConnection) -> bool:
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        if not re.fullmatch(r"[\w.:\[\]-]+", host, re.ASCII):
            return False
        from_our_page = origin is None or self._address.accepts_origin(origin, host)
        return from_our_page and self._address.accepts_host(host)

    def _add_headers(self, headers: MutableHeaders, request: HTTPConnection, token: str) -> None:
        host = request.headers["host"]
        # Older Safari does not count a WebSocket as 'self'. The policy has no way to write IPv6.
        sockets = "" if "[" in host else f"ws://{host} wss://{host}"
        headers.update(_HEADERS)
        headers["Content-Security-Policy"] = _POLICY.format(socket=sockets)
        headers.setdefault("Cache-Control", "no-store")
        if not request.scope["path"].startswith(_IMPERSONAL):
            cookie = f"{COOKIE}={token}; Max-Age={_LONGEST_COOKIE_SECONDS}; Path=/"
            secure = (
                request.scope["scheme"] == "https" or self._address.public_url == f"https://{host}"
            )
            headers.append("Set-Cookie", f"{cookie}; HttpOnly; SameSite=Lax" + "; Secure" * secure)
