"""Where compiled code is kept between runs.

Numba notices an edit only in the file of the function it cached, and not in the functions that
this one calls. So each version of the engine's source gets a folder of its own.

The cache fails in one way, whatever the cause: the process that needs the code compiles it.
"""

import contextlib
import functools
import hashlib
import inspect
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from importlib import metadata
from pathlib import Path

import platformdirs
from llvmlite import binding

from doublesix.rules import Tile

VARIABLE = "DOUBLESIX_CACHE"
_UNUSED_SECONDS = 30 * 24 * 60 * 60
_CHILD_SECONDS = 600
_CHILD = """
import os
from {module} import {name}
if hasattr(os, "nice"):
    os.nice(5)
{name}({kernel!r})
"""


def sources() -> list[Path]:
    """Return the files that compiled code is made from."""
    # The tables of tiles are worked out with the plain rules' `Tile`, and compiled in.
    return [*sorted(Path(__file__).parents[1].rglob("*.py")), Path(inspect.getfile(Tile))]


def processor_features() -> dict[str, bool]:
    """Return what this processor can do, or nothing where LLVM cannot tell."""
    try:
        return dict(binding.get_host_cpu_features())
    except RuntimeError:
        return {}


def fingerprint(files: Iterable[Path]) -> str:
    """Name all that compiled code depends on."""
    tools = sys.version, metadata.version("numba"), metadata.version("llvmlite")
    processor = binding.get_host_cpu_name(), sorted(processor_features().items())
    overrides = os.environ.get("NUMBA_CPU_NAME"), os.environ.get("NUMBA_CPU_FEATURES")
    digest = hashlib.sha256(repr((tools, processor, overrides)).encode())
    for path in files:
        # Numba distrusts its cache when a file's date changes, so the folder must change too.
        digest.update(b"%b %d %b" % (bytes(path), path.stat().st_mtime_ns, path.read_bytes()))
    return digest.hexdigest()[:16]


@functools.cache
def folder() -> Path:
    """Return where this version's code belongs."""
    root = os.environ.get(VARIABLE) or platformdirs.user_cache_dir("doublesix", appauthor=False)
    return Path(root) / f"engine-{fingerprint(sources())}"


def claim() -> Path:
    """Make this version's folder and mark it as used. Raises OSError if it cannot be written."""
    path = folder()
    path.mkdir(parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=path).close()
    path.touch()
    return path


def fill_in_child(call_entry_points: Callable[[str], None], kernel: str) -> None:
    """Have another process compile all that this function calls, unless one has done so."""
    with contextlib.suppress(OSError, subprocess.SubprocessError):
        complete = claim() / f"{kernel}.complete"
        if not complete.exists():
            _run_in_child(call_entry_points, kernel)
            complete.touch()
        remove_unused(folder().parent)


def remove_unused(root: Path) -> None:
    """Remove the folders of versions that have not run for long."""
    for path in root.glob("engine-" + "[0-9a-f]" * 16):
        if time.time() - path.stat().st_mtime > _UNUSED_SECONDS:
            shutil.rmtree(path, ignore_errors=True)


def _run_in_child(function: Callable[[str], None], kernel: str) -> None:
    script = _CHILD.format(module=function.__module__, name=function.__name__, kernel=kernel)
    # The child must import this very copy of the package, wherever it was found.
    paths = {"PYTHONPATH": os.pathsep.join(sys.path), VARIABLE: str(folder().parent)}
    subprocess.run(
        [sys.executable, "-P", "-c", script],
        env=os.environ | paths,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
        timeout=_CHILD_SECONDS,
        check=True,
    )
