"""Starting the programs that a browser needs, and waiting on them."""

import contextlib
import subprocess
import time

from tests.server.running import PATIENCE


@contextlib.contextmanager
def running(command, **options):
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def wait_for(condition, what):
    """The first true value of `condition`."""
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, f"still waiting for {what}"
        time.sleep(0.03)
    return found
