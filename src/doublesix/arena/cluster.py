"""Play a contest on a Dask cluster, which plays the batches of a lost worker again."""

import pickle
import sys
from collections.abc import Generator, Sequence
from concurrent.futures import CancelledError
from pathlib import Path
from types import ModuleType
from typing import Any

from doublesix.arena.contest import ArenaError, Contest, Played
from doublesix.rules import DominoError, quote

_CONNECT_SECONDS = 10
_WORKER_SECONDS = 60


def play(
    contest: Contest, batches: Sequence[range], scheduler: str
) -> Generator[list[Played], None, None]:
    """Each batch as it is finished."""
    dask = _import_dask()
    packed = _pack(contest)
    with _connect(dask, scheduler) as client:
        try:
            _wait_for_worker(client, scheduler)
            futures = client.map(_play, batches, packed=packed, pure=False)
            # Without `loop`, Dask would look for a default client, which may be the user's own.
            finished = dask.as_completed(futures, loop=client.loop)
            del futures  # A result stays on its worker for as long as its future is held.
            for future in finished:
                yield future.result()
        except DominoError:
            raise
        except dask.KilledWorker as error:
            raise ArenaError("the same games ended every worker that played them") from error
        except (CancelledError, OSError) as error:
            raise ArenaError(f"lost the Dask scheduler at {scheduler} in mid-run") from error
        # Dask hands on whatever went wrong elsewhere.
        except Exception as error:
            raise ArenaError(f"the cluster failed: {type(error).__name__}: {error}") from error


def _play(batch: range, packed: bytes) -> list[Played]:
    contest: Contest = pickle.loads(packed)
    return contest.play(batch)


def _import_dask() -> Any:
    try:
        import distributed
    except ImportError:
        raise ArenaError("a scheduler needs Dask: install the extra doublesix[cluster]") from None
    return distributed


def _connect(dask: Any, scheduler: str) -> Any:
    if ":" not in scheduler:
        raise ArenaError(f"{quote(scheduler)} is not a scheduler's address: write tcp://HOST:PORT")
    try:
        return dask.Client(scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ArenaError(f"cannot reach a Dask scheduler at {quote(scheduler, 100)}") from error


def _wait_for_worker(client: Any, scheduler: str) -> None:
    try:
        client.wait_for_workers(1, timeout=_WORKER_SECONDS)
    except TimeoutError:
        raise ArenaError(f"no worker joined {scheduler} in {_WORKER_SECONDS} s") from None


def _pack(contest: Contest) -> bytes:
    """The contest with the code of the user's bots, which workers lack or hold an old copy of."""
    import cloudpickle

    own = any(entrant.maker for entrant in contest.entrants)
    modules = _local_modules() if own else []
    for module in modules:
        cloudpickle.register_pickle_by_value(module)
    try:
        return bytes(cloudpickle.dumps(contest))
    except (pickle.PicklingError, TypeError) as error:
        raise ArenaError(f"the bot cannot be sent to the cluster: {error}") from error
    finally:
        for module in modules:
            cloudpickle.unregister_pickle_by_value(module)


def _local_modules() -> list[ModuleType]:
    """The modules and packages that were imported from the current folder."""
    folder = Path.cwd()
    return [
        module
        for name, module in list(sys.modules.items())
        if name != "doublesix"
        and getattr(module, "__file__", None)
        in (str(folder / f"{name}.py"), str(folder / name / "__init__.py"))
    ]
