"""`doublesix play`: sets up the game, the computers, the language and the screen."""

import errno
import hashlib
import io
import locale
import os
import sys
import time
from pathlib import Path

import platformdirs

from doublesix import bots, engine, locales
from doublesix.bots.ladder import PLAIN_LEVELS, check_level
from doublesix.rules import DominoError, Game, Player, Rules, quote
from doublesix.terminal.narrator import Narrator
from doublesix.terminal.screens import open_screen
from doublesix.terminal.session import Computer, Session


def play(
    rules: Rules,
    *,
    bot: str | None = None,
    seed: int | None = None,
    lang: str | None = None,
    plain: bool = False,
    resume: Path | None = None,
    save: Path | None = None,
) -> None:
    """Play one person against computers. A resumed game keeps its own rules and seed."""
    texts = locales.Texts(_language(lang))
    asked = bot.strip().lower() if bot is not None else None
    game = Game.load(resume) if resume else _new_game(rules, seed, asked)
    if game.over:
        raise DominoError("that game is over: doublesix review shows how it went")
    you = next((seat for seat, player in enumerate(game.players) if player.level is None), 0)
    levels = {seat: _level(game, seat, asked) for seat in range(game.rules.players) if seat != you}
    path = _record_path(game, resume, save)

    sys.stdin = sys.stdin or io.StringIO()  # Closed input reads as input that has ended.
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    screen = open_screen(Narrator(texts, game.rules, you), plain)
    if not set(levels.values()) <= set(PLAIN_LEVELS):
        screen.say(texts("terminal.preparing"))
        engine.warm_up(game.rules)
    computers = {seat: _computer(game, seat, level) for seat, level in levels.items()}
    Session(game, screen, computers, path).run()


def _language(asked: str | None) -> str:
    if asked is None:
        return locales.best_language(_system_languages())
    code = locales.find_language(asked)
    if code is None:
        on_offer = ", ".join(locales.languages())
        raise DominoError(f"there is no language called {quote(asked)}: choose from {on_offer}")
    return code


def _system_languages() -> list[str | None]:
    """The languages that the user's settings ask for, the most wanted first."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    wanted = [*os.environ.get("LANGUAGE", "").split(":"), next(filter(None, settings), None)]
    if sys.platform == "win32":
        import ctypes

        wanted.append(locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage()))
    return wanted


def _new_game(rules: Rules, seed: int | None, level: str | None) -> Game:
    computer = Player(level=level or _usual_level(rules))
    return Game(rules, seed=seed, players=(Player(), *[computer] * (rules.players - 1)))


def _usual_level(rules: Rules) -> str:
    return "easy" if rules.faces == "pictures" else "medium"


def _level(game: Game, seat: int, asked: str | None) -> str:
    """The level that was asked for, or else the one in the record."""
    if asked is not None:
        check_level(asked, game.rules)
        return asked
    recorded = game.players[seat].level if game.players else None
    return recorded if recorded in bots.levels(game.rules) else _usual_level(game.rules)


def _computer(game: Game, seat: int, level: str) -> Computer:
    seed = None if game.seed is None else _seed_for(game.seed, seat)
    is_own_seat = bool(game.players) and game.players[seat].level == level
    return Computer(bots.create(level, seed), None if is_own_seat else level)


def _seed_for(game_seed: int, seat: int) -> int:
    """Hashed, so that a bot's own seed does not lead to the seed of the deals."""
    text = f"doublesix play:{game_seed}:{seat}"
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:4], "big")


def _record_path(game: Game, resume: Path | None, save: Path | None) -> Path:
    """Where the record goes. No other game is written over, and a wrong path shows at once."""
    if save is None:
        name = f"{time.strftime('%Y-%m-%d')}-{os.urandom(3).hex()}.json"
        return (
            resume or platformdirs.user_data_path("doublesix", appauthor=False) / "terminal" / name
        )
    if save.exists() and not (resume and save.samefile(resume)):
        cause = "the file exists: go on with it by --resume, or choose another name"
        raise FileExistsError(errno.EEXIST, cause, str(save))
    game.save(save, unfinished=True)
    return save
