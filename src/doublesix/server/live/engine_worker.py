"""The program in the engine's process: it does the jobs that it is sent.

Jobs come pickled on standard input, and their outcomes go to standard output. It ends with its
input, and so also when the server is killed.
"""

import contextlib
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from typing import IO, Any, NamedTuple

from doublesix import bots, engine
from doublesix.rules import DominoError, Move, View

_NICENESS = 10


class Job(NamedTuple):
    number: int
    work: Callable[..., Any]
    arguments: tuple[Any, ...]


class Outcome(NamedTuple):
    number: int
    value: Any = None
    error: Exception | None = None


class Pipe:
    """Sends whole values, from any thread."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream, self._lock = stream, threading.Lock()

    def send(self, value: Job | Outcome) -> None:
        data = pickle.dumps(value)
        with self._lock:
            self._stream.write(data)
            self._stream.flush()


def choose(level: str, think_ms: float, view: View) -> Move:
    return bots.create(level, think_ms=think_ms).choose(view)


def main() -> None:
    # Ctrl-C is the server's to handle, and a stray print must not get among the outcomes.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    outcomes, sys.stdout = Pipe(sys.stdout.buffer), sys.stderr
    with contextlib.suppress(EOFError, pickle.UnpicklingError):
        while True:
            job = pickle.load(sys.stdin.buffer)
            # The server decides how many run at once.
            threading.Thread(target=_do, args=(job, outcomes)).start()
    os._exit(0)


def _give_way() -> None:
    """Let people's moves go first on a busy core. Linux lowers only the thread that asks."""
    if sys.platform != "win32":
        os.nice(max(_NICENESS - os.nice(0), 0))


def _do(job: Job, outcomes: Pipe) -> None:
    # Compiling would never end if it gave way too.
    if job.work is not engine.warm_up:
        _give_way()
    try:
        outcome = Outcome(job.number, job.work(*job.arguments))
    except DominoError as error:
        outcome = Outcome(job.number, error=error)
    except Exception:
        outcome = Outcome(job.number, error=RuntimeError(traceback.format_exc()))
    outcomes.send(outcome)
