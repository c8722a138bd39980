"""Run Python beside the WebAssembly engine in a worker of Chromium, to test or to measure it."""

import contextlib
import functools
import json
import shutil
import tempfile
import threading
import zipfile
from collections.abc import Callable, Iterator
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

import doublesix
from tools.prepare import find_browser
from tools.site import engine, runtime, samples

_ASK = """(code) => new Promise((resolve) => {
  window.worker ??= new Worker("trial.js", { type: "module" });
  worker.onmessage = ({ data }) => resolve(data);
  worker.onerror = () => resolve({ error: "the worker did not start" });
  worker.postMessage(code);
})"""


class Worker:
    """Pyodide with the package, the wheels, `samples`, and the engine at `/engine.wasm`."""

    def __init__(self, page: Page) -> None:
        self._page = page

    def run(self, code: str) -> Any:
        """Return the value of the code's last expression, or raise RuntimeError."""
        answer = self._page.evaluate(_ASK, code)
        if "error" in answer:
            raise RuntimeError(answer["error"])
        return answer["value"]

    def call(self, sample: Callable[..., Any], *arguments: object) -> Any:
        """Return what a function of `samples` gives there."""
        call = f"samples.{sample.__name__}(*{arguments!r})"
        return json.loads(self.run(f"import json, samples; json.dumps({call})"))

    def load_engine(self) -> None:
        self.run("from doublesix import engine; engine.use_webassembly('/engine.wasm')")


@contextlib.contextmanager
def worker() -> Iterator[Worker]:
    """Start Chromium with one worker, which loads when it is first asked."""
    with tempfile.TemporaryDirectory() as folder, _serving(folder) as url:
        _gather(Path(folder))
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=find_browser()).new_page()
            page.goto(url)
            yield Worker(page)


def _gather(folder: Path) -> None:
    shutil.copytree(runtime.fetch(), folder, dirs_exist_ok=True)
    shutil.copy(engine.build(), folder)
    shutil.copy(Path(__file__).with_suffix(".js"), folder)
    package = Path(doublesix.__file__).parent
    with zipfile.ZipFile(folder / "sources.zip", "w") as sources:
        sources.write(samples.__file__, "samples.py")
        for path in (*package.rglob("*.py"), *package.rglob("*.npz")):
            sources.write(path, path.relative_to(package.parent))


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


@contextlib.contextmanager
def _serving(folder: str) -> Iterator[str]:
    handler = functools.partial(_QuietHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
