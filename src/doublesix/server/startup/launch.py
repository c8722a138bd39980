"""Starting the server: the port, the store, the links that are printed, and the browser."""

import contextlib
import io
import logging
import sys
import threading
import webbrowser
from collections.abc import Sequence
from urllib.parse import urlsplit

import uvicorn

from doublesix.server import limits
from doublesix.server.app import create_app
from doublesix.server.errors import RefusedError
from doublesix.server.guard import fingerprint, new_token
from doublesix.server.hall import Hall
from doublesix.server.startup import address as addresses
from doublesix.server.startup import ports, process
from doublesix.server.startup.address import Address
from doublesix.server.store import Store, open_store
from doublesix.server.store.devices import Devices

_PING_SECONDS = 10


def serve(
    host: str | None = None,
    port: int | None = None,
    data: str | None = None,
    browser: bool = True,
    lan: bool = False,
    public_url: str | None = None,
    trusted_proxy: str | None = None,
) -> None:
    """Run until interrupted. Raises StartError, naming the cause, if it cannot begin."""
    host = (host or ("0.0.0.0" if lan else addresses.LOOPBACK)).strip("[]")
    public_url = addresses.checked_public_url(public_url) if public_url else None
    proxies = addresses.checked_proxies(trusted_proxy) if trusted_proxy else []
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    process.allow_many_sockets()
    with ports.listen(host, port) as listener, contextlib.closing(open_store(data)) as store:
        address = Address.of(host, listener.getsockname()[1], public_url)
        path = _owner_path(store)
        server = uvicorn.Server(configure(Hall(store, address), proxies))
        _greet(address, path, store.place, lan)
        if browser:
            # The socket is listening already, so the browser's request waits for the server.
            link = (public_url or address.own_url) + path
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
        process.switch_threads_often()
        process.collect_garbage_seldom()
        with contextlib.suppress(KeyboardInterrupt):
            server.run([listener])


def configure(hall: Hall, proxies: Sequence[str] = ()) -> uvicorn.Config:
    return uvicorn.Config(
        create_app(hall),
        ws="websockets-sansio",
        # Up to here a long message gets a reason. Past it, the socket is closed unread.
        ws_max_size=limits.REQUEST_BYTES,
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=_PING_SECONDS,
        ws_per_message_deflate=False,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=list(proxies),
        # An access log would hold the owner link and invitation codes.
        access_log=False,
        log_config=None,
        log_level="warning",
        server_header=False,
        timeout_graceful_shutdown=3,
    )


def _owner_path(store: Store) -> str:
    key = new_token()
    try:
        Devices(store).add_link(fingerprint(key), limits.OWNER_LINK_SECONDS)
    except RefusedError:
        return "/"  # With a full disk, games can still be looked at and exported.
    return f"/owner/{key}"


def _greet(address: Address, owner_path: str, place: str, lan: bool) -> None:
    url = address.public_url or address.own_url
    lines = [
        f"Your table is at {url}{owner_path}",
        "That link gives a browser your games, so keep it to yourself.",
        f"Listening on {urlsplit(address.own_url).netloc}, and keeping games in {place}",
    ]
    if address.public_url or not addresses.is_loopback(urlsplit(address.guest_url).hostname or ""):
        lines.append(f"Friends join at {address.guest_url}")
        if lan:
            lines.append(_qr_code(address.guest_url))
    elif lan:
        lines.append("There is no network address here, so no other device can join.")
    print(*lines, "Press Ctrl-C to stop.", sep="\n", flush=True)


def _qr_code(url: str) -> str:
    import segno

    code, text = segno.make_qr(url), io.StringIO()
    # Half blocks make it small enough for any window, where the console can show them.
    can_draw = "utf" in (sys.stdout.encoding or "").lower()
    code.terminal(text, compact=can_draw, border=2)
    return text.getvalue().rstrip("\n")
