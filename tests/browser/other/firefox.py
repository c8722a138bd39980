"""Firefox, which speaks WebDriver BiDi itself. Debian has no geckodriver to put in between."""

import base64
import contextlib
import itertools
import json
import os
import subprocess

from websockets.sync.client import connect

from tests.browser.other.programs import running, wait_for
from tests.server.running import PATIENCE
from tools.prepare import find_firefox

_PREFERENCES = {
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "network.proxy.type": 0,
}


class Firefox:
    """`folder` receives downloads and all else that the browser writes."""

    def __init__(self, folder):
        self.folder = folder
        self._ids = itertools.count()
        with contextlib.ExitStack() as stack:
            address = stack.enter_context(_started(folder))
            self._socket = stack.enter_context(
                connect(
                    address, proxy=None, max_size=None, open_timeout=PATIENCE, ping_interval=None
                )
            )
            self._ask("session.new", capabilities={})
            self._tab = self._ask("browsingContext.create", type="tab")["context"]
            self.close = stack.pop_all().close

    def open(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def resize(self, width, height):
        viewport = {"width": width, "height": height}
        self._ask("browsingContext.setViewport", context=self._tab, viewport=viewport)

    def run(self, function, *arguments):
        call = f"({function})(...{json.dumps(arguments)})"
        answer = self._evaluate(f"(async () => JSON.stringify((await {call}) ?? null))()")
        return json.loads(answer["value"])

    def click(self, x, y):
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self._ask("input.performActions", context=self._tab, actions=[mouse])

    def choose_file(self, selector, path):
        found = self._evaluate(f"document.querySelector({json.dumps(selector)})")
        element = {"sharedId": found["sharedId"]}
        self._ask("input.setFiles", context=self._tab, element=element, files=[str(path)])

    def screenshot(self):
        return base64.b64decode(
            self._ask("browsingContext.captureScreenshot", context=self._tab)["data"]
        )

    def _evaluate(self, expression):
        target = {"context": self._tab}
        answer = self._ask(
            "script.evaluate", expression=expression, target=target, awaitPromise=True
        )
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return answer["result"]

    def _ask(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        # No events are subscribed to, so the next message is the answer.
        answer = json.loads(self._socket.recv(PATIENCE))
        assert answer["type"] == "success", f"{method}: {answer['error']}: {answer['message']}"
        return answer["result"]


@contextlib.contextmanager
def _started(folder):
    """Gives the address at which Firefox takes commands."""
    profile = folder / "profile"
    profile.mkdir()
    preferences = _PREFERENCES | {"browser.download.dir": str(folder)}
    lines = (
        f"user_pref({json.dumps(key)}, {json.dumps(value)});" for key, value in preferences.items()
    )
    (profile / "user.js").write_text("\n".join(lines))
    command = [find_firefox(), "--headless", "--no-remote", "--profile", profile]
    command += ["--remote-debugging-port", "0"]
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder)}
    with (
        (folder / "firefox.log").open("wb") as log,
        running(command, env=environment, stdout=log, stderr=subprocess.STDOUT),
    ):
        note = profile / "WebDriverBiDiServer.json"
        wait_for(lambda: note.exists() and note.stat().st_size, f"Firefox: see {log.name}")
        yield "ws://{ws_host}:{ws_port}/session".format(**json.loads(note.read_text()))
