"""A person at the app that has no server."""

import json
from unittest.mock import Mock

from tests.browser.visitor import Visitor

# The worker stands where the socket does, and is watched in its place.
_WATCH_WORKER = """globalThis.Worker = class extends Worker {
    constructor(...words) {
        super(...words);
        this.addEventListener("message", ({ data }) => {
            if (data.type === "message") noteFrame("received", data.text);
        });
    }
    postMessage(message) {
        if (message.type === "command") noteFrame("sent", message.text);
        super.postMessage(message);
    }
};"""
_GO = "async (path) => (await import('/static/core/router.js')).go(path)"
# The page's own module answers with the file host stopped too. A bare page has to ask for it.
_CALL = """async ([method, path, body]) => {
    const main = document.querySelector("script")?.src ?? `${location.origin}/static/`;
    const { host } = await import(new URL("net/host.js", main));
    return (await host.fetch(path, { method, body })).text();
}"""


class AppVisitor(Visitor):
    def __init__(self, *words, **options):
        super().__init__(*words, **options)
        self.page.expose_function("noteFrame", self._note_worker)
        self.page.add_init_script(_WATCH_WORKER)
        # A script that a test adds is run only when the page next loads.
        self._adding = self.context.add_init_script = Mock(wraps=self.context.add_init_script)

    def open(self, path):
        """It loads the page anew. Only a new table is gone to as by a link, to spare a start."""
        address = path if "://" in path else self.address_of(path)
        self.state = None
        is_new_table = path.startswith("/table/") and address != self.page.url
        if is_new_table and self.has("main") and not self._adding.called:
            self.page.evaluate(_GO, path)
        else:
            self._adding.reset_mock()
            self.page.goto("about:blank")
            self.page.goto(address)
        self.wait_for_screen()

    def address_of(self, path):
        return self.url + (path.removeprefix("/") if path.partition("?")[0] == "/" else f"#{path}")

    def call(self, method, path, body=None):
        text = self.page.evaluate(_CALL, [method, path, body and json.dumps(body)])
        return json.loads(text) if text else None

    def _note_worker(self, way, text):
        if way == "sent":
            self.sent.append(json.loads(text))
        else:
            self._note_frame(text)
