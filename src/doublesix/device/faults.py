"""What the page is told of an exception."""

import traceback

from doublesix.rules import DominoError
from doublesix.tables.errors import RefusedError


def refusal_for(error: Exception) -> DominoError:
    """Anything but a refusal is a fault of ours, which goes to the browser's console."""
    if isinstance(error, DominoError):
        return error
    traceback.print_exception(error)
    return RefusedError("unexpected")
