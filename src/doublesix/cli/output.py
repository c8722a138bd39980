"""What the commands print. Nothing that a user or a file supplies can steer the terminal."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

from doublesix.rules import Rules


class CommandError(Exception):
    """A command cannot do what was asked. The message is the one line that the user sees."""


def prepare_streams() -> None:
    """Escape what the console's encoding lacks, where Python would raise."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def say(line: str = "", stream: TextIO | None = None) -> None:
    """Print one line, with control characters spelled out."""
    shown = (char if char.isprintable() else ascii(char)[1:-1] for char in line)
    print("".join(shown), file=stream or sys.stdout, flush=True)


@contextmanager
def working(message: str) -> Iterator[None]:
    """Show `message` in a terminal while slow work runs. A pipe or a file gets nothing."""
    if not sys.stderr.isatty():
        yield
        return
    from rich.console import Console

    with Console(stderr=True).status(message, spinner="line"):
        yield


def load_engine(rules: Rules | None = None) -> None:
    """Load the compiled engine, and explain the wait that its first use brings."""
    from doublesix import engine

    with working("Loading the engine. The first time it is compiled, which takes a while."):
        engine.warm_up(rules)


def counted(count: int, noun: str) -> str:
    """Such as "1 game" or "2,000 games"."""
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"
