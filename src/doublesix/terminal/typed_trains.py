"""Reads which train a tile is meant for: `12-5 b`, `12-5 mine`, `12-5 computer 2`, `12-5/2`."""

import re
from collections.abc import Iterator

from doublesix.rules import PUBLIC, Move, Train, View
from doublesix.terminal import typed
from doublesix.terminal.voice import Voice

_ENGLISH_OWN = ("mine", "my", "me", "own", "your")
_ENGLISH_PUBLIC = ("public", "mexican")
_SEAT = re.compile(r"(.*)/\s*([0-9])")
_TOKEN = re.compile(r"[^\W\d_]+|[0-9]+")
_FIRST_LETTER = re.compile(r"[^\W\d_]")
# Shorter words are "on" or "the" in some language, unless they end the line.
_SHORTEST_START = 3
_STEM = 5


def read_moves(line: str, view: View, voice: Voice) -> list[Move]:
    """Like `typed.read_moves`, where the tile may be followed by its train."""
    tile, trains = _split(typed.as_digits(line, view, voice.texts), voice)
    moves = typed.read_moves(tile if trains else line, view, voice.texts)
    if not trains:
        return moves
    ends = [end for end in view.table.places if end.train in trains]
    tiles = dict.fromkeys(move.tile for move in moves)
    meant = [Move("lay", tile, end.anchor).starting(end.starts) for tile in tiles for end in ends]
    return [move for move in meant if move in view.legal_moves()] or meant[:1]


def names_a_train(answer: str, voice: Voice) -> bool:
    """Whether an answer to "where?" is a train, and no tile or command."""
    tile, trains = _split(f"0 {typed.tidy(answer)}", voice)
    return bool(trains) and tile.strip() == "0"


def _split(line: str, voice: Voice) -> tuple[str, set[Train]]:
    """The part of a line that names the tile, and the trains that the rest can mean."""
    # A slash and a digit is the notation for a seat, except where it stands between two halves.
    seat = _SEAT.fullmatch(line)
    if seat and re.search(r"[0-9]\D+[0-9]", seat[1]) and int(seat[2]) < voice.rules.players:
        return seat[1], {int(seat[2])}
    letter = _FIRST_LETTER.search(line)
    if letter is None:
        return line, set()
    tokens = _TOKEN.findall(line[letter.start() :])
    return line[: letter.start()], _as_we_say(tokens, voice) or set(_by_words(tokens, voice))


def _as_we_say(tokens: list[str], voice: Voice) -> set[Train]:
    """By its letter, or in the words of a hint."""
    return {
        train
        for train, letter in voice.letters().items()
        if tokens[-1] == letter or tokens == _TOKEN.findall(typed.tidy(voice.on_train("", train)))
    }


def _by_words(tokens: list[str], voice: Voice) -> Iterator[Train]:
    texts, computers = voice.texts, voice.seats()[1:]
    own = [typed.tidy(texts("terminal.word.own")), *_ENGLISH_OWN]
    public = [typed.tidy(texts("terminal.word.public")), *_ENGLISH_PUBLIC]
    computer = [typed.tidy(texts("seat.computer")), "computer"]
    for token, following in zip(tokens, [*tokens[1:], ""], strict=True):
        if _is_one_of(token, own, may_be_short=not following):
            yield voice.you
        if _is_one_of(token, public, may_be_short=not following):
            yield PUBLIC
        if _is_one_of(token, computer, may_be_short=following.isdecimal()):
            numbered = [seat for at, seat in enumerate(computers, 1) if str(at) == following]
            yield from numbered or computers


def _is_one_of(token: str, words: list[str], may_be_short: bool) -> bool:
    """A word may be cut short, or have another ending."""
    may_be_cut = may_be_short or len(token) >= _SHORTEST_START
    return any(
        token == word
        or (may_be_cut and word.startswith(token))
        or (len(word) >= _STEM and token.startswith(word[:_STEM]))
        for word in words
    )
