"""What the command prints as it starts."""

import io
import sys
from urllib.parse import urlsplit

from doublesix.server.address import Address, is_loopback


def greet(address: Address, link: str, place: str, lan: bool, *, is_second: bool = False) -> None:
    """`is_second` is for a command that only points to a server that was running already."""
    lines = [
        f"Your table is at {link}",
        "That link gives a browser your games, so keep it to yourself.",
        f"Listening on {urlsplit(address.own_url).netloc}, and keeping games in {place}",
    ]
    if address.public_url or not is_loopback(urlsplit(address.guest_url).hostname or ""):
        lines.append(f"Friends join at {address.guest_url}")
        if lan:
            lines.append(_qr_code(address.guest_url))
    elif lan:
        lines.append("There is no network address here, so no other device can join.")
    if is_second:
        lines.append("That doublesix was running already, so this one has nothing more to do.")
    else:
        lines.append("Press Ctrl-C to stop.")
    print(*lines, sep="\n", flush=True)


def _qr_code(url: str) -> str:
    import segno

    code, text = segno.make_qr(url), io.StringIO()
    # Half blocks make it small enough for any window, where the console can show them.
    can_draw = "utf" in (sys.stdout.encoding or "").lower()
    code.terminal(text, compact=can_draw, border=2)
    return text.getvalue().rstrip("\n")
