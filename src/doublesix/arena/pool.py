"""Play a contest on the cores of this machine."""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Generator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.connection import Connection

from doublesix.arena.contest import ArenaError, Contest, Played

_MOST_WORKERS_ON_WINDOWS = 61


def cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def play(
    contest: Contest, batches: Sequence[range], workers: int
) -> Generator[list[Played], None, None]:
    """Each batch as it is finished. A single worker is this process itself."""
    workers = min(workers, len(batches))
    if sys.platform == "win32":
        workers = min(workers, _MOST_WORKERS_ON_WINDOWS)
    # Compiled here once, the engine is in the cache for every worker.
    contest.prepare()
    if workers == 1:
        yield from map(contest.play, batches)
        return

    # Forking is unsafe once threads run, and spawning works alike on every system.
    context = multiprocessing.get_context("spawn")
    lifeline, held_end = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(workers, context, _start_worker, (lifeline,))
    try:
        for future in as_completed(_submit(pool, contest, batches)):
            yield future.result()
        pool.shutdown()
    except BrokenProcessPool as error:
        raise ArenaError("a worker process died; with one worker you will see why") from error
    finally:
        held_end.close()
        pool.shutdown()
        lifeline.close()


def _submit(
    pool: ProcessPoolExecutor, contest: Contest, batches: Sequence[range]
) -> list[Future[list[Played]]]:
    """Hand out the batches, which starts the workers, from a thread that Ctrl-C cannot reach.

    So no worker is left half started. Each inherits the thread's mask of signals, which covers the
    time until it ignores Ctrl-C itself.
    """

    def submit_all() -> list[Future[list[Played]]]:
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        return [pool.submit(contest.play, batch) for batch in batches]

    with ThreadPoolExecutor(1) as starter:
        return starter.submit(submit_all).result()


def _start_worker(lifeline: Connection) -> None:
    # Ctrl-C is the parent's to handle, and its standard output is kept for the result.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr
    threading.Thread(target=_exit_with, args=(lifeline,), daemon=True).start()


def _exit_with(lifeline: Connection) -> None:
    """End this worker in mid-game as soon as the parent lets go, or is killed."""
    with contextlib.suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(1)
