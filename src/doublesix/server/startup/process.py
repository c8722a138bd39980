"""The whole process: the settings with which the command holds thousands of tables."""

import contextlib
import gc
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator

_WANTED_FILES = 10_240
_LOOK_SECONDS = 10
_GROWTH = 2
_LONGEST_WAIT_SECONDS = 3600
_NEVER = 10**9
_SWITCH_SECONDS = 0.001
# `kill`, a closed terminal window, and Ctrl-Break on Windows.
_STOPPING_SIGNALS = ("SIGTERM", "SIGHUP", "SIGBREAK")


def allow_many_sockets() -> None:
    """The usual allowance of open files is as low as 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _WANTED_FILES if hard == resource.RLIM_INFINITY else hard
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


@contextlib.contextmanager
def stopping_by(stop: Callable[[], None]) -> Iterator[None]:
    """Call `stop` at a signal that would end the process before it has closed its database."""
    numbers = [getattr(signal, name) for name in _STOPPING_SIGNALS if hasattr(signal, name)]
    # One that is ignored stays so, which is how `nohup` works.
    fatal = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, lambda *_: stop())
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)


def switch_threads_often() -> None:
    """Beside a busy thread, a move waits for the interpreter after each of its system calls."""
    sys.setswitchinterval(_SWITCH_SECONDS)


def collect_garbage_seldom() -> None:
    """Collect all but the youngest objects only when it is likely to free something.

    With a thousand tables a full collection stops everything for half a second. Each move replaces
    many objects, which would start one every few seconds, though neither moves nor tables that
    leave memory leave cycles for it to find.
    """
    gc.freeze()
    gc.set_threshold(gc.get_threshold()[0], _NEVER, _NEVER)
    threading.Thread(target=_collect_for_ever, name="collector", daemon=True).start()


def _collect_for_ever() -> None:
    while True:
        _wait_for_growth()
        gc.collect()


def _wait_for_growth() -> None:
    """Counting blocks misses the size of large ones, so the wait also has an end."""
    least = sys.getallocatedblocks()
    for _ in range(_LONGEST_WAIT_SECONDS // _LOOK_SECONDS):
        time.sleep(_LOOK_SECONDS)
        blocks = sys.getallocatedblocks()
        if blocks > _GROWTH * least:
            return
        least = min(least, blocks)
