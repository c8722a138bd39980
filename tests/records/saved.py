"""The ways in which editors save one and the same text."""

import codecs
from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "fixtures"

WAYS_TO_SAVE = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16 from Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "ANSI": lambda text: text.encode("cp1252"),
    "no last line end": lambda text: text.rstrip().encode(),
    "blank lines and spaces": lambda text: ("\n\n" + text.replace("\n", " \t\n\n")).encode(),
    "Ctrl-Z": lambda text: text.encode() + b"\x1a",
}


def standing(game):
    """What is noted beside a stored record."""
    return {
        "stage": game.stage,
        "scores": list(game.scores),
        "winners": list(game.winners),
        "turn": game.turn,
        "moves": list(map(str, game.legal_moves())),
    }
