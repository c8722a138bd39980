"""What the rules raise. Every error is a ValueError whose message names the cause."""

from collections.abc import Collection
from typing import TypeVar


class DominoError(ValueError):
    """The base of all errors here.

    The message is English. `code` and `details` say the same for a front end that translates it.
    `details["cause"]`, if it is there, is a finer code, whose wording is to be preferred.
    """

    def __init__(self, message: str, code: str = "invalid", **details: str | int) -> None:
        super().__init__(message)
        self.code = code
        self.details = details


class RulesError(DominoError):
    """A house rule is unknown, has a wrong value, or cannot be played with the others."""


class DealError(DominoError):
    """The hands and the pile are not a deal under these rules."""


class RedealError(DominoError):
    """No hand holds a double, or one holds too many, so the tiles must be mixed again."""


class NotationError(DominoError):
    """A text is not a tile or a move."""


class IllegalMoveError(DominoError):
    """The rules do not allow this move now."""


class RecordError(DominoError):
    """A record cannot be read, or its shuffles, moves and scores do not agree."""


_Error = TypeVar("_Error", bound=DominoError)

# "score" is this like "scoring", and "capicu" is less like "pick".
_LIKENESS = 0.65


def quote(value: object, limit: int = 40) -> str:
    """Show a user's value in a message: short, and with control characters escaped."""
    try:
        text = repr(value)
    except ValueError:  # Python refuses to write a number of thousands of digits.
        return "a huge number"
    return text if len(text) <= limit else text[:limit] + "..."


def nearest(word: str, known: Collection[str]) -> str | None:
    """The known name that `word` is a likely slip for, if there is one."""
    import difflib  # Only a mistake pays for this import.

    matches = difflib.get_close_matches(word[:40].lower(), known, n=1, cutoff=_LIKENESS)
    return matches[0] if matches else None


def unknown_name(
    error: type[_Error], what: str, name: object, known: Collection[str], or_else: str = ""
) -> _Error:
    """The error for a name that is not `known`: with a guess if one is near, else the choices."""
    typed = name if isinstance(name, str) else quote(name)
    message = f"there is no {what} called {quote(name)}"
    if guess := nearest(typed, known):
        message += f": did you mean {guess!r}{or_else}?"
        return error(message, "unknown-name", name=typed[:40], nearest=guess)
    message += f": choose from {', '.join(known)}{or_else}"
    return error(message, "unknown-name", name=typed[:40], cause="nothing-near")
