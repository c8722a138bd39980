"""Who plays in the arena: a level, or a class of the user's own."""

import importlib
import inspect
import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from doublesix import bots
from doublesix.bots import Bot, BotError
from doublesix.bots.ladder import PLAIN_LEVELS, check_level
from doublesix.rules import Player, Rules, quote

Maker = Callable[..., Bot]


@dataclass(frozen=True, slots=True)
class Entrant:
    name: str
    maker: Maker | None = None
    """The user's class. None if `name` is a level."""

    @classmethod
    def find(cls, bot: str | Maker, rules: Rules) -> "Entrant":
        """Take a level, a class, or the text `module:Class`."""
        if isinstance(bot, str) and not any(mark in bot for mark in ":./\\"):
            level = bot.strip().lower()
            check_level(level, rules, or_else=", or a bot of your own as module:Class")
            return cls(level)
        maker = _import(bot) if isinstance(bot, str) else bot
        if not _is_bot_class(maker):
            raise BotError(f"{quote(bot)} is not a bot: it must be a class with a choose method")
        return cls(bot if isinstance(bot, str) else maker.__name__, maker)

    @property
    def needs_engine(self) -> bool:
        return self.maker is None and self.name not in PLAIN_LEVELS

    @property
    def player(self) -> Player:
        """How a record names this entrant."""
        if self.maker is None:
            return Player(self.name, self.name)
        return Player(self.maker.__name__, "custom")

    def create(self, seed: int, think_ms: float, effort: int | None) -> Bot:
        """A fresh bot for one seat. A user's class gets those of the keywords that it names."""
        if self.maker is None:
            return bots.create(self.name, seed, think_ms, effort)
        offered = {"seed": seed, "think_ms": think_ms, "effort": effort}
        try:
            named = inspect.signature(self.maker).parameters
            return self.maker(**{key: value for key, value in offered.items() if key in named})
        except (Exception, SystemExit) as error:
            raise BotError(f"{self.name} could not be created: {describe(error)}") from error


def describe(error: BaseException) -> str:
    """An error from a user's code in one line, with the last spot in that code."""
    text = f"{type(error).__name__}: {error}" if str(error) else type(error).__name__
    ours = (str(Path(__file__).parents[1]), str(Path(inspect.__file__).parent), "<")
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not frame.filename.startswith(ours)]
    if not theirs:
        return text
    return f"{text} ({Path(theirs[-1].filename).name}, line {theirs[-1].lineno})"


def _is_bot_class(maker: object) -> bool:
    return inspect.isclass(maker) and callable(getattr(maker, "choose", None))


def _import(text: str) -> Maker:
    module_name, _, class_name = text.partition(":")
    module_name = module_name.removesuffix(".py")
    if not all(word.isidentifier() for word in [*module_name.split("."), class_name]):
        raise BotError(
            f"{quote(text)} is not a bot: write a level or module:Class, "
            "as in mine:Careful for a class in the file mine.py of the current folder"
        )
    # An installed command does not look in the current folder, as `python` itself would.
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    importlib.invalidate_caches()
    try:
        module = importlib.import_module(module_name)
    except (Exception, SystemExit) as error:
        raise BotError(f"cannot import {module_name}: {describe(error)}") from error
    maker: Maker | None = getattr(module, class_name, None)
    if maker is None:
        raise BotError(f"{module_name} has no class called {class_name}")
    return maker
