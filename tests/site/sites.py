"""Sites for tests, and hosts for them."""

import functools
import inspect
import tempfile
import zipfile
from http import HTTPStatus
from pathlib import Path

from tests.server import luck
from tools.site import build, host

SERVER = "https://friends.example/"

_FOLDER = tempfile.TemporaryDirectory(prefix="doublesix-sites-")


@functools.cache
def lucky_site():
    """The app, dealing and playing as a test's server does. It is built once: never change it."""
    site = Path(_FOLDER.name) / "lucky"
    build.build(site, SERVER, amend=add_luck)
    return site


def add_luck(folder):
    # A source is imported in preference to the bytecode beside it.
    with zipfile.ZipFile(folder / "python" / "tables.zip", "a") as game:
        source = f"{inspect.getsource(luck)}\nfix(seed={luck.SEED})\n"
        game.writestr(zipfile.ZipInfo("doublesix/device/__init__.py"), source)


def build_folder(site):
    (listing,) = site.glob("*/files.json")
    return listing.parent


class WithServersPaths(host.Handler):
    """Lets a test import the page's modules as it would from a server, and start on a bare page."""

    def send_other(self):
        if self.path.startswith("/static/"):
            folder = build_folder(self.server.site).name
            self.send_text(f'export * from "{host.SUB_PATH}{folder}{self.path}";')
        else:
            self.send_text("<!doctype html>", "text/html")

    def send_text(self, text, kind="text/javascript"):
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(text.encode())
