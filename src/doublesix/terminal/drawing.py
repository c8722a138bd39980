"""Draws the table and the hand with a terminal's characters."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from rich.cells import cell_len
from rich.text import Text

from doublesix.layout import LaidTile, Layout
from doublesix.rules import Tile

FELT = "color(230) on color(22)"
GOLD = "bold color(220)"
OPEN = "color(114)"

_COLUMNS, _ROWS = 4, 2
"""The cells in a tile's width. A cell is twice as high as it is wide."""
_PICTURES = "🌞🐟🐱🍎🦋⛵🌳"
_STEPS = {0: (1, 0), 90: (0, 1), 180: (-1, 0), 270: (0, -1)}
_LEFT, _RIGHT, _UP, _DOWN = 1, 2, 4, 8
_LINES = " ───│╯╰┴│╮╭┬│┤├┼"
"""The character for each sum of the directions in which lines leave a cell."""

_IVORY, _DULL = "on color(230)", "on color(250)"
_PIP_COLOURS = (235, 25, 28, 160, 90, 166, 235, 30, 94, 125, 19, 58, 52)
_PIPS = (
    ("", "", ""),
    ("", "●", ""),
    ("    ●", "", "●    "),
    ("    ●", "●", "●    "),
    ("●   ●", "", "●   ●"),
    ("●   ●", "●", "●   ●"),
    ("●   ●", "●   ●", "●   ●"),
    ("●   ●", "● ● ●", "●   ●"),
    ("● ● ●", "●   ●", "● ● ●"),
    ("● ● ●", "● ● ●", "● ● ●"),
)
_HAND_TILE_WIDTH = 7

_Cell = tuple[int, int]


class _Canvas:
    """Cells on which lines join where they meet, so that touching tiles share an edge."""

    def __init__(self, turned: bool) -> None:
        self._turned = turned
        self._lines: defaultdict[_Cell, int] = defaultdict(int)
        self._marks: dict[_Cell, str] = {}
        self._styles: dict[_Cell, str] = {}

    def cell(self, x: float, y: float) -> _Cell:
        across, down = (y, -x) if self._turned else (x, y)
        return round(across * _COLUMNS), round(down * _ROWS)

    def line(self, corners: Sequence[_Cell], style: str) -> None:
        for start, end in pairwise(corners):
            (left, top), (right, bottom) = sorted((start, end))
            cells = [(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)]
            forth, back = (_RIGHT, _LEFT) if top == bottom else (_DOWN, _UP)
            for before, after in pairwise(cells):
                self._lines[before] |= forth
                self._lines[after] |= back
            self._styles.update(dict.fromkeys(cells, style))

    def write(self, centre: _Cell, text: str, style: str) -> None:
        x, y = centre
        x -= cell_len(text) // 2
        for char in text:
            self._marks[x, y], self._styles[x, y] = char, style
            if cell_len(char) == 2:
                self._marks[x + 1, y] = ""
            x += cell_len(char)

    def rows(self) -> list[Text]:
        chars = {cell: _LINES[ways] for cell, ways in self._lines.items()} | self._marks
        xs, ys = zip(*chars, strict=True)
        columns = range(min(xs), max(xs) + 1)
        return [
            Text.assemble(
                *((chars.get((x, y), " "), self._styles.get((x, y), "")) for x in columns)
            )
            for y in range(min(ys), max(ys) + 1)
        ]


def draw_table(layout: Layout, pictures: bool, turned: bool = False) -> list[Text]:
    """The laid tiles with the last one marked, and what each free place asks for."""
    canvas = _Canvas(turned)
    for laid in layout.tiles:
        canvas.line([canvas.cell(x, y) for x, y in laid.connector], "dim")
    for laid in layout.tiles:
        _draw_laid(canvas, laid, pictures, GOLD if laid is layout.tiles[-1] else "")
    for spot in layout.spots:
        # Where doubles lie lengthwise, an end has three spots, of which one is enough here.
        if spot.best or layout.rules.doubles != "lengthwise":
            asked = face(spot.number, pictures)
            label = f"({asked})" if cell_len(asked) == 1 else asked
            canvas.write(canvas.cell(spot.x, spot.y), label, OPEN)
    return canvas.rows()


def _draw_laid(canvas: _Canvas, laid: LaidTile, pictures: bool, style: str) -> None:
    dx, dy = _STEPS[laid.angle]
    high = canvas.cell(laid.x - dx / 2, laid.y - dy / 2)
    low = canvas.cell(laid.x + dx / 2, laid.y + dy / 2)
    (left, top), (right, bottom) = sorted((high, low))
    left, right = left - _COLUMNS // 2, right + _COLUMNS // 2
    top, bottom = top - _ROWS // 2, bottom + _ROWS // 2
    canvas.line([(left, top), (right, top), (right, bottom), (left, bottom), (left, top)], style)
    canvas.write(canvas.cell(laid.x, laid.y), "·", style)
    for cell, number in zip((high, low), laid.tile, strict=True):
        canvas.write(cell, face(number, pictures), f"bold {style}")


def draw_hand(
    hand: Sequence[Tile], bright: Collection[Tile], pictures: bool, width: int, large: bool
) -> list[Text]:
    """The hand in rows that fit `width`. The `bright` tiles stand out, in more than colour."""
    draw = _standing if large else _lying
    tiles = [list(draw(tile, tile in bright, pictures)) for tile in hand]
    in_a_row = max(1, (width + 1) // (_HAND_TILE_WIDTH + (1 if large else 3)))
    return [
        Text(" ").join(line)
        for start in range(0, len(tiles), in_a_row)
        for line in zip(*tiles[start : start + in_a_row], strict=True)
    ]


def _standing(tile: Tile, bright: bool, pictures: bool) -> Iterator[Text]:
    """A tile with its pips, and under it what to type."""
    ground = _IVORY if bright else _DULL
    for half, number in enumerate(tile):
        if half:
            yield Text(" ───── ", f"color(240) {ground}")
        shows_pips = not pictures and number < len(_PIPS)
        for row in _PIPS[number] if shows_pips else ("", _face_to_type(number, pictures), ""):
            yield _centred(row, f"color({_PIP_COLOURS[number]}) {ground}")
    yield _centred(f"[{tile}]" if bright else str(tile), "bold" if bright else "dim")


def _lying(tile: Tile, bright: bool, pictures: bool) -> Iterator[Text]:
    """A tile in a single row."""
    ground = _IVORY if bright else _DULL
    high, low = (
        _centred(_face_to_type(number, pictures), f"bold color({_PIP_COLOURS[number]})", width=3)
        for number in tile
    )
    opens, closes = "[]" if bright else "  "
    yield Text.assemble(opens, high, "│", low, closes, style=f"color(240) {ground}")


def face(number: int, pictures: bool) -> str:
    return _PICTURES[number] if pictures else str(number)


def _face_to_type(number: int, pictures: bool) -> str:
    return f"{_PICTURES[number]}{number}" if pictures else str(number)


def _centred(text: str, style: str, width: int = _HAND_TILE_WIDTH) -> Text:
    centred = Text(text, style)
    centred.align("center", width)
    return centred
