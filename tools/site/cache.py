"""Where the parts of the site that are slow to compile or to fetch are kept."""

import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / ".site_cache"


def cached(name: str, digest: str, fill: Callable[[Path], None]) -> Path:
    """Return a part's folder, which `fill` makes if there is none for this digest.

    A folder is there only once it is whole, and it replaces those of other digests.
    """
    FOLDER.mkdir(exist_ok=True)
    folder = FOLDER / f"{name}-{digest[:16]}"
    with FileLock(FOLDER / f"{name}.lock"):
        if not folder.exists():
            for outdated in FOLDER.glob(f"{name}-*"):
                shutil.rmtree(outdated)
            draft = Path(tempfile.mkdtemp(prefix=f"{name}-draft-", dir=FOLDER))
            fill(draft)
            draft.chmod(FOLDER.stat().st_mode)
            draft.rename(folder)
    return folder
