"""Reads commands and moves as people type them: `6-3`, `3 6`, `63`, `[6|3]`, `cat fish`, `D`."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import chain, product

from doublesix.locales import Texts
from doublesix.rules import Move, NotationError, Tile, View

COMMANDS = {
    "draw": "d",
    "pass": "p",
    "hint": "h",
    "undo": "u",
    "table": "t",
    "help": "?",
    "quit": "q",
}
"""Each command with its letter, which is the same in every language."""

# Unicode does not take these apart into a letter and a mark.
_PLAIN_LETTERS = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
_PICTURES = range(7)
_LONGEST_LINE = 200
_MOST_DIGITS = 8
# Single letters answer "where?", and in Swedish "a" would otherwise begin "undo".
_SHORTEST_START = 2
_NOTATION_FOR_DRAW = re.compile(r"draw\s*:\s*[0-9]{1,3}")
_NUMBERS_OR_PAIR = re.compile(r"([0-9]+)\s*[-|–—−]\s*([0-9]+)|[0-9]+")
_WORD = re.compile(r"[^\W\d_]+")


def tidy(line: str) -> str:
    """A line without capitals, accents or wide forms, which people may or may not type."""
    letters = unicodedata.normalize("NFKD", line.strip()[:_LONGEST_LINE].casefold())
    bare = "".join(char for char in letters if unicodedata.category(char) not in ("Mn", "Cf"))
    return bare.translate(_PLAIN_LETTERS).strip()


def read_command(line: str, texts: Texts) -> str | None:
    """The command named by its letter, its English name, or the start of its translated name."""
    typed = tidy(line)
    for command, letter in COMMANDS.items():
        if typed in (command, letter):
            return command
    if len(typed) < _SHORTEST_START:
        return None
    # In Norwegian, the picture "tre" is also the start of the command "trekke".
    if any(typed == tidy(texts(f"picture.{number}")) for number in _PICTURES):
        return None
    words = {command: tidy(texts(f"terminal.word.{command}")) for command in COMMANDS}
    begun = [command for command, word in words.items() if word.startswith(typed)]
    return begun[0] if len(begun) == 1 else None


def read_moves(line: str, view: View, texts: Texts) -> list[Move]:
    """The legal moves that a line can mean, or else one that the rules will refuse with a reason.

    A tile may be followed by the tile that it touches, or by the number on which it does.
    """
    typed = as_digits(line, view, texts)
    if _NOTATION_FOR_DRAW.fullmatch(typed):
        return [Move.parse(typed)]
    readings = _readings(typed, view.rules.highest)
    if not readings:
        raise NotationError("the line names no tile", "unreadable-move")
    legal = [move for move in view.legal_moves() if any(_names(it, move) for it in readings)]
    if legal:
        return legal
    meant = max(readings, key=lambda numbers: Tile(*numbers[:2]) in view.hand)
    closed = [move for move in view.table.lays_for([Tile(*meant[:2])]) if _names(meant, move)]
    anchor = Tile(*meant[2:]) if len(meant) == 4 else None
    return closed[:1] or [Move("lay", Tile(*meant[:2]), anchor)]


def read_place(line: str, view: View, moves: list[Move], texts: Texts) -> list[Move]:
    """Those of one tile's `moves` whose anchor or number a line names, in answer to "where?"."""
    typed = as_digits(f"{moves[0].tile} {line}", view, texts)
    readings = [numbers for numbers in _readings(typed, view.rules.highest) if len(numbers) > 2]
    return [move for move in moves if any(_names(numbers, move) for numbers in readings)]


def _names(numbers: tuple[int, ...], move: Move) -> bool:
    if move.tile != Tile(*numbers[:2]):
        return False
    where = numbers[2:]
    return not where or (move.anchor == Tile(*where) if len(where) == 2 else move.number in where)


def as_digits(line: str, view: View, texts: Texts) -> str:
    """The tidy line, with its number in place of each picture's name."""
    typed = tidy(line)
    for number in _PICTURES if view.rules.faces == "pictures" else ():
        name = re.escape(tidy(texts(f"picture.{number}")))
        typed = re.sub(rf"\b{name}\b", str(number), typed)
    return typed


def _readings(typed: str, highest: int) -> list[tuple[int, ...]]:
    """The ways to read the digits as two to four numbers. Only the shortest are kept.

    With a double-twelve set, `112` is the 11-2 or the 12-1, and `10 2` is only the 10-2.
    """
    # A word may stand between a tile and its place, as "on" does, but none may come first.
    if _WORD.match(typed) or sum(map(str.isdigit, typed)) > _MOST_DIGITS:
        return []
    parts = [list(_parts(match, highest)) for match in _NUMBERS_OR_PAIR.finditer(typed)]
    readings = [tuple(chain(*choice)) for choice in product(*parts)]
    readings = [numbers for numbers in readings if 2 <= len(numbers) <= 4]
    shortest = min(map(len, readings), default=0)
    return [numbers for numbers in readings if len(numbers) == shortest]


def _parts(match: re.Match[str], highest: int) -> Iterator[tuple[int, ...]]:
    if match[1] is None:
        yield from _splits(match[0], highest)
    elif max(int(match[1]), int(match[2])) <= highest:
        yield int(match[1]), int(match[2])


def _splits(digits: str, highest: int) -> Iterator[tuple[int, ...]]:
    """Every way to cut a run of digits into numbers that are on the tiles."""
    if not digits:
        yield ()
    for number in range(highest + 1):
        if digits.startswith(str(number)):
            for rest in _splits(digits.removeprefix(str(number)), highest):
                yield number, *rest
