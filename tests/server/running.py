"""The real `doublesix serve`, in a process of its own on a free loopback port.

with RunningServer(tmp_path) as server:
    ...  # server.url, server.owner_link
    server.kill()
    server.start()  # the same port and data
"""

import re
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

PATIENCE = 60
_COMMAND = "from doublesix.cli import main; main()"
# The engine then loads only for a review, and medium plays in place of hard and expert.
_NO_WARM_UP = """
try:
    from doublesix.server.http import app
except ImportError:  # A benchmark runs the first release too.
    from doublesix.server import app
app.WARM_UP_AFTER_SECONDS = 1e9
"""
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class RunningServer:
    """`data` is a folder or a database URL, and `options` are more words for the command.

    `prelude` is Python that runs in the server first, to shorten a limit or to rig a deal.
    `python` may be that of another checkout.
    """

    def __init__(self, data=None, *options, prelude="", engine=False, python=sys.executable):
        self._python = python
        self._scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._log = Path(self._scratch.name) / "output.txt"
        self._options = options
        self._program = "\n".join([prelude, "" if engine else _NO_WARM_UP, _COMMAND])
        self.data = data or Path(self._scratch.name) / "data"
        self.port = 0
        self.process = None
        self.owner_link = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        """All that the server has printed and logged since it last started."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    def start(self):
        words = ["serve", "--no-browser", "--port", self.port, "--data", self.data, *self._options]
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                [self._python, "-c", self._program, *map(str, words)],
                cwd=Path(__file__).parents[2],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        try:
            self._wait_until_up()
        except BaseException:
            self.kill()
            raise
        return self

    def kill(self):
        """`kill -9`."""
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        return self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self._scratch.cleanup()

    def _wait_until_up(self):
        deadline = time.monotonic() + PATIENCE
        while "Ctrl-C" not in self.output:
            assert self.process.poll() is None, f"the server did not start:\n{self.output}"
            assert time.monotonic() < deadline, f"the server is slow to start:\n{self.output}"
            time.sleep(0.02)
        self.port = int(re.search(r"Listening on \S+:(\d+)", self.output)[1])
        self.owner_link = re.search(r"table is at (\S+)", self.output)[1]
        _DIRECT.open(f"{self.url}/healthz", timeout=PATIENCE).close()
