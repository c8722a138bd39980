"""People's names, which stay text wherever they are shown."""

import unicodedata

from doublesix.tables import limits
from doublesix.tables.errors import RefusedError

_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def checked_name(text: str) -> str:
    name = _one_line(text)
    if len(name) > limits.NAME_LENGTH:
        raise RefusedError("name-too-long", limit=limits.NAME_LENGTH)
    return name


def shortened_name(text: str) -> str:
    """For a name from a file, whose owner cannot be asked for a shorter one."""
    return _one_line(text[: 4 * limits.NAME_LENGTH])[: limits.NAME_LENGTH]


def _one_line(text: str) -> str:
    """`text` without what would steer a terminal or turn the text around it."""
    words = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(char for char in words if _is_harmless(char)).strip()


def _is_harmless(char: str) -> bool:
    is_control = unicodedata.category(char) in ("Cc", "Cs")
    return not is_control and unicodedata.bidirectional(char) not in _DIRECTION_CONTROLS
