"""Draws trains as lanes and feet as a tree, with one row for each end and each tile in one row."""

from collections.abc import Collection, Iterator, Sequence

from rich.cells import cell_len
from rich.text import Text

from doublesix.rules import PUBLIC, Move, Place, Table, Tile, Train, View
from doublesix.terminal.drawing import GOLD, OPEN, face
from doublesix.terminal.voice import Voice

MARKER = "⚑"
_LEFT_OUT = "…"
_WIDEST_END = 6


class Branches:
    """Only an end at which the person may lay has its number in round brackets."""

    def __init__(self, view: View, voice: Voice, open_places: Collection[Place]) -> None:
        self._table: Table = view.table
        self._voice = voice
        self._open = () if view.over else open_places
        self._owed = view.table.owed_places(view.rules)
        self._pictures = view.rules.faces == "pictures"

    def lanes(self, width: int) -> list[Text]:
        """A row for each train. The ends stand in one column, and long trains lose their start."""
        labels = {train: self._label(train) for train in self._voice.letters()}
        label_width = min(max(map(cell_len, labels.values())), width // 3)
        room = width - label_width - len(f" a) {MARKER}  ") - _WIDEST_END
        trains = self._table.trains
        lines = {
            train: self._shortened(self._table.lays[:1] + trains[train], room) for train in labels
        }
        longest = max(line.cell_len for line in lines.values())
        ends, rows = {end.train: end for end in self._table.places}, []
        for train, letter in self._voice.letters().items():
            label = Text(labels[train], "bold" if ends[train] in self._open else "")
            label.truncate(label_width, overflow="ellipsis", pad=True)
            marker = (MARKER if train in self._table.markers else " ", GOLD)
            lines[train].align("right", longest)
            rows.append(Text.assemble(f"{letter}) ", label, " ", marker, " ", lines[train]))
            rows[-1] += self._end(ends[train])
        return _as_block(rows)

    def tree(self, width: int, height: int) -> list[Text]:
        """The feet with as much of each line as fits, or else only the tiles at their ends."""
        for most in (len(self._table.lays), 4, 3, 2, 1):
            rows = list(self._grown_from(self._table.lays[0], most))
            if len(rows) <= height and max(row.cell_len for row in rows) <= width:
                return _as_block(rows)
        return self._ends_alone(width)

    def _label(self, train: Train) -> str:
        return self._voice.train(train) if train == PUBLIC else self._voice.name(train)

    def _grown_from(self, first: Move, most: int) -> Iterator[Text]:
        """The line from `first` to its end or its next double, and all that grows from there."""
        line = [first]
        while len(onward := self._onward(line[-1].tile)) == 1 and isinstance(onward[0], Move):
            line.append(onward[0])
        stem = self._line(line[-most:], is_cut=len(line) > most)
        if not onward or (len(onward) == 1 and isinstance(onward[0], Place)):
            yield Text.assemble(stem, *(self._end(end) for end in onward if isinstance(end, Place)))
            return
        margin = " " * stem.cell_len
        for index, branch in enumerate(onward):
            head, *rest = (
                [self._end(branch)] if isinstance(branch, Place) else self._grown_from(branch, most)
            )
            is_last = index == len(onward) - 1
            yield (
                Text.assemble(stem, "┬", head)
                if index == 0
                else Text.assemble(margin, "╰" if is_last else "├", head)
            )
            yield from (Text.assemble(margin, " " if is_last else "│", row) for row in rest)

    def _onward(self, tile: Tile | None) -> list[Move | Place]:
        laid = [move for move in self._table.lays if move.anchor == tile]
        return [*laid, *(place for place in self._table.places if place.anchor == tile)]

    def _ends_alone(self, width: int) -> list[Text]:
        lay_of = {move.tile: move for move in self._table.lays}
        rows = [Text()]
        for end in sorted(self._table.places, key=lambda end: (end not in self._open, end.number)):
            entry = Text.assemble(self._line([lay_of[end.anchor]], is_cut=True), self._end(end))
            entry.align("left", len("…[12│12]") + _WIDEST_END)
            if rows[-1] and rows[-1].cell_len + entry.cell_len > width:
                rows.append(Text())
            rows[-1] += entry
        return _as_block(rows)

    def _shortened(self, lays: Sequence[Move], room: int) -> Text:
        lines = (self._line(lays[start:], is_cut=start > 0) for start in range(len(lays)))
        return next((line for line in lines if line.cell_len <= room), Text(_LEFT_OUT))

    def _line(self, lays: Sequence[Move], is_cut: bool) -> Text:
        return Text.assemble(_LEFT_OUT * is_cut, *map(self._tile, lays))

    def _tile(self, lay: Move) -> Text:
        assert lay.tile is not None
        near = lay.tile.high if lay.number is None else lay.number
        halves = (face(half, self._pictures) for half in (near, lay.tile.other(near)))
        is_last = lay == self._table.lays[-1]
        return Text(f"[{'│'.join(halves)}]", GOLD if is_last else "" if lay.anchor else "dim")

    def _end(self, end: Place) -> Text:
        asked, urgent = face(end.number, self._pictures), "!" * (end in self._owed)
        if end in self._open:
            return Text(f" ({asked}){urgent}", f"bold {OPEN}")
        return Text(f"  {asked} {urgent}".rstrip(), "dim")


def _as_block(rows: list[Text]) -> list[Text]:
    """Rows of one width, so that they stay in line when they are centred."""
    width = max(row.cell_len for row in rows)
    for row in rows:
        row.align("left", width)
    return rows
