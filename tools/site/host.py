"""The plainest of file hosts, to try a site on: no rewrites, no headers, and below a sub-path.

python -m tools.site.host [FOLDER]
"""

import contextlib
import sys
import threading
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, ClassVar

from tools.site.cache import ROOT

SUB_PATH = "/games/dominoes/"


class Handler(SimpleHTTPRequestHandler):
    # Not every host knows this type.
    extensions_map: ClassVar = {".js": "text/javascript", ".wasm": "application/octet-stream"}
    server: "FileHost"

    def __init__(self, request: Any, address: Any, server: "FileHost") -> None:
        with contextlib.suppress(ConnectionError):
            super().__init__(request, address, server, directory=server.site)

    def do_GET(self) -> None:
        self.server.asked.append(self.path)
        if self.path.startswith(SUB_PATH):
            self.path = "/" + self.path.removeprefix(SUB_PATH)
            self.send_file()
        else:
            self.send_other()

    def send_file(self) -> None:
        super().do_GET()

    def send_other(self) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, *_: object) -> None:
        pass


class FileHost(ThreadingHTTPServer):
    """It serves from the moment it is made. `site` may be changed, as by an upload."""

    request_queue_size = 64

    def __init__(self, site: Path, handler: type[Handler] = Handler, port: int = 0) -> None:
        super().__init__(("127.0.0.1", port), handler)
        self.site = site
        self.asked: list[str] = []
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.thread = threading.Thread(target=self.serve_forever, args=[0.05], daemon=True)
        self.thread.start()

    def stop(self) -> None:
        self.shutdown()
        self.server_close()

    def __exit__(self, *_: object) -> None:
        self.stop()


if __name__ == "__main__":
    with FileHost(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "site") as host:
        print(host.url, flush=True)
        with contextlib.suppress(KeyboardInterrupt):
            host.thread.join()
