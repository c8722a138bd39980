"""Snapshots that are the same size in any round, for a page that asks for them."""

from bisect import bisect
from collections.abc import Mapping
from typing import Any

from doublesix.tables.messages import Json


class Lean:
    """Leaves out what one socket has been sent already. A new socket starts with everything."""

    __slots__ = ("_help", "_rows")

    def __init__(self) -> None:
        self._help: object = None
        self._rows = 0

    def trimmed(self, message: Mapping[str, Any]) -> Mapping[str, Any]:
        if "state" not in message:
            return message
        snapshot: Json = message["state"]
        sheet, wipes, help_ = snapshot["sheet"], snapshot["wipes"], snapshot["help"]
        known = min(self._rows, len(sheet))
        lean = snapshot | {"sheet": sheet[known:], "sheet_from": known}
        lean["wipes"] = wipes[bisect(wipes, known) :]
        if help_ == self._help:
            del lean["help"]
        self._help, self._rows = help_, len(sheet)
        return {**message, "state": lean}
