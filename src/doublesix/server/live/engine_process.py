"""`EngineProcess`: the engine in a process of its own, so that no search holds the server's GIL."""

import contextlib
import itertools
import logging
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar, TypeVarTuple

from doublesix import engine
from doublesix.engine.kernels import kernel_name
from doublesix.rules import Rules
from doublesix.server.live import engine_worker
from doublesix.server.live.engine_worker import Job, Outcome, Pipe
from doublesix.tables.errors import RefusedError

_T = TypeVar("_T")
_Arguments = TypeVarTuple("_Arguments")
_PROGRAM = f"from {engine_worker.__name__} import main; main()"

_log = logging.getLogger(__name__)


class EngineProcess:
    """One process with many threads, which hold the engine once and release the GIL to search."""

    def __init__(self) -> None:
        # In a group of its own, a Ctrl-C does not reach it while it starts.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _PROGRAM],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            process_group=0,
        )
        assert self._process.stdin
        self._jobs = Pipe(self._process.stdin)
        self._numbers = itertools.count()
        self._waiting: dict[int, Future[Any]] = {}
        self._lock = threading.Lock()
        self.ended = False
        self._kernels: dict[str, Future[None]] = {}
        self.loading = self.load(Rules())
        threading.Thread(target=self._listen, name="engine", daemon=True).start()

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def loaded(self) -> bool:
        """Whether it ever got ready. It may have ended since."""
        return _has_succeeded(self.loading)

    def load(self, rules: Rules) -> Future[None]:
        """Have it load the kernel that plays `rules`, unless it was asked to before."""
        name = kernel_name(rules)
        if name not in self._kernels:
            self._kernels[name] = self.submit(engine.warm_up, rules)
            self._kernels[name].add_done_callback(_report)
        return self._kernels[name]

    def can_play(self, rules: Rules) -> bool:
        """Whether the kernel for `rules` is loaded. If it is not, it soon will be."""
        return self.loaded and engine.supports(rules) and _has_succeeded(self.load(rules))

    def submit(self, work: Callable[[*_Arguments], _T], *arguments: *_Arguments) -> Future[_T]:
        """`work` must be a function that can be imported."""
        future: Future[_T] = Future()
        future.set_running_or_notify_cancel()
        with self._lock:
            if self.ended:
                raise RefusedError("busy")
            job = Job(next(self._numbers), work, arguments)
            self._waiting[job.number] = future
        # If the process has just ended, `_listen` fails the job.
        with contextlib.suppress(OSError, ValueError):
            self._jobs.send(job)
        return future

    def close(self) -> None:
        self.ended = True
        self._process.kill()

    def _listen(self) -> None:
        with contextlib.suppress(EOFError, OSError, pickle.UnpicklingError), self._process:
            assert self._process.stdout
            while True:
                self._settle(pickle.load(self._process.stdout))
        if not self.ended:
            _log.error("The engine's process ended with the status %s.", self._process.returncode)
        with self._lock:
            self.ended = True
        for number in list(self._waiting):
            self._settle(Outcome(number, error=RefusedError("busy")))

    def _settle(self, outcome: Outcome) -> None:
        future = self._waiting.pop(outcome.number)
        if outcome.error:
            future.set_exception(outcome.error)
        else:
            future.set_result(outcome.value)


def _has_succeeded(loading: Future[None]) -> bool:
    return loading.done() and loading.exception() is None


def _report(loading: Future[None]) -> None:
    if isinstance(error := loading.exception(), RuntimeError):
        _log.error("The engine did not load, so medium plays for hard and expert: %s", error)
