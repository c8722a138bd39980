"""A device's settings: one JSON object, whose keys only the page knows."""

import msgspec

from doublesix.tables import limits, messages
from doublesix.tables.errors import RefusedError
from doublesix.tables.messages import Json


def read(document: str | None) -> Json:
    """Damaged settings count as none."""
    try:
        return messages.parse(Json, document or "{}")
    except RefusedError:
        return {}


def parse_changes(data: str | bytes) -> Json:
    changes = messages.parse(Json, data)
    level: list[object] = [changes]
    for _ in range(limits.SETTINGS_DEPTH):
        level = [inner for value in level for inner in _inside(value)]
    if level:
        raise RefusedError("bad-request", f"settings nest at most {limits.SETTINGS_DEPTH} deep")
    return changes


def changed(document: str | None, changes: Json, merge: bool) -> str:
    """The document with some keys replaced, or with `changes` merged into it as in RFC 7386."""
    saved = read(document)
    encoded = msgspec.json.encode(_merged(saved, changes) if merge else saved | changes)
    if len(encoded) > limits.REQUEST_BYTES:
        raise RefusedError("too-large", kilobytes=limits.REQUEST_BYTES // 1024)
    return encoded.decode()


def _merged(target: object, patch: object) -> object:
    if not isinstance(patch, dict):
        return patch
    merged = dict(target) if isinstance(target, dict) else {}
    for key, value in patch.items():
        if value is None:
            merged.pop(key, None)
        else:
            merged[key] = _merged(merged.get(key), value)
    return merged


def _inside(value: object) -> list[object]:
    if isinstance(value, dict):
        return list(value.values())
    return value if isinstance(value, list) else []
