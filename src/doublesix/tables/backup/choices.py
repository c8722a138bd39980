"""The section of settings. The file's choices win, but no saved house rules are lost to them.

The two keys that hold such rules are described in web/setup/saved-rules.js.
"""

from itertools import chain, count
from typing import NamedTuple

from msgspec import Raw

from doublesix.rules import DominoError
from doublesix.tables import limits, settings
from doublesix.tables.errors import RefusedError
from doublesix.tables.messages import Json

_BY_NAME, _LISTED = "saved_rules", "rule_sets"
# With room for the indentation that an editor may add.
_MOST_BYTES = 4 * limits.REQUEST_BYTES


class Merged(NamedTuple):
    changes: Json
    new_rules: int


def checked(content: Raw) -> Json:
    try:
        return settings.parse_changes(_within_limit(content))
    except DominoError as error:
        raise RefusedError("damaged-backup", f"its settings: {error}") from None


def merged(held: Json, restored: Json) -> Merged:
    changes = {
        key: _object(held, key) | value if isinstance(value, dict) else value
        for key, value in restored.items()
        if key not in (_BY_NAME, _LISTED)
    }
    known, added = _rules_in(held), {}
    for name, choice in _rules_in(restored).items():
        names = chain([name], (f"{name} ({number})" for number in count(2)))
        free = next(other for other in names if known.get(other, choice) == choice)
        if free not in known:
            known[free], added[free] = choice, [choice]
    if added:
        changes[_BY_NAME] = _object(held, _BY_NAME) | added
    return Merged(changes, len(added))


def _within_limit(content: Raw) -> bytes:
    if len(content) > _MOST_BYTES:
        raise RefusedError("too-large", kilobytes=_MOST_BYTES // 1024)
    return bytes(content)


def _rules_in(document: Json) -> Json:
    """The saved house rules that a page would show, by name."""
    found = {}
    listed = document.get(_LISTED)
    for entry in listed if isinstance(listed, list) else ():
        if isinstance(entry, dict) and isinstance(entry.get("name"), str):
            found[entry["name"]] = {key: value for key, value in entry.items() if key != "name"}
    for name, wrapped in _object(document, _BY_NAME).items():
        found.pop(name, None)
        if isinstance(wrapped, list) and wrapped:
            found[name] = wrapped[0]
    return found


def _object(document: Json, key: str) -> Json:
    value = document.get(key)
    return value if isinstance(value, dict) else {}
