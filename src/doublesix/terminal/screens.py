"""The two ways to show a game: sentences one after another, or a table drawn again and again."""

import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator

from rich.console import Console
from rich.text import Text

from doublesix.layout import Layout, lay_out
from doublesix.rules import Game, View
from doublesix.terminal import drawing
from doublesix.terminal.branches import MARKER, Branches
from doublesix.terminal.narrator import Narrator

_PACE_SECONDS = 0.8
_SEATS_AT_FULL_PACE = 4
_ROWS_FOR_WORDS = 6
_FEWEST_NEWS = 3
_MOST_TILE_BACKS = 12


class Screen(ABC):
    """Where a session speaks and listens."""

    def __init__(self, narrator: Narrator) -> None:
        self.narrator = narrator

    def say(self, line: str) -> None:
        """Answer the person at once."""
        print(line, flush=True)

    def ask(self, question: str) -> str:
        """The next line that is typed. Raises EOFError when there is none."""
        self.say(question)
        return input()

    @abstractmethod
    def tell(self, line: str) -> None:
        """Report something that happened in the game."""

    @abstractmethod
    def begin(self, game: Game) -> None:
        """A round is dealt, or is taken up again."""

    @abstractmethod
    def show(self, game: Game) -> None:
        """The position, when the person is to move or the round has ended."""

    @abstractmethod
    def watch(self, game: Game) -> None:
        """The position, when a computer is to move."""


class PlainScreen(Screen):
    """For screen readers and pipes: each thing is said once, and nothing is drawn or awaited."""

    def tell(self, line: str) -> None:
        self.say(line)

    def begin(self, game: Game) -> None:
        self.say("")
        self.say(self.narrator.title(game))

    def show(self, game: Game) -> None:
        view = game.view(self.narrator.you)
        if view.over:
            return
        for line in self.narrator.position(view):
            self.say(line)
        self.say(self.narrator.counts(view))
        self.say(self.narrator.hand(view))

    def watch(self, game: Game) -> None:
        pass


class DrawnScreen(Screen):
    """The scores, the felt, the hand, and under them what happened since the person's last turn."""

    def __init__(self, narrator: Narrator, console: Console) -> None:
        super().__init__(narrator)
        self._console = console
        self._news: list[str] = []
        self._pictures = narrator.rules.faces == "pictures"

    def say(self, line: str) -> None:
        self._console.print(Text(line))

    def ask(self, question: str) -> str:
        self._news.clear()
        self._console.print(Text(question, "bold"))
        return input("> ")

    def tell(self, line: str) -> None:
        self._news.append(line)

    def begin(self, game: Game) -> None:
        pass

    def show(self, game: Game) -> None:
        view = game.view(self.narrator.you)
        head = [Text(self.narrator.title(game), "bold"), *self._seats(game, view)]
        news = self._wrapped(self._news)
        # In a long round of trains or feet, the oldest news must not push the table away.
        is_crowded = not view.over and (view.rules.trains or view.rules.doubles == "foot")
        below = self._console.height - len(head)
        room = below - max(0 if is_crowded else len(news) + 2, _ROWS_FOR_WORDS)
        felt = self._felt(game, view, room - len(self._hand(view, large=False)))
        hand = self._hand(view, large=True)
        if len(felt) + len(hand) > room:
            hand = self._hand(view, large=False)
        if is_crowded:
            news = news[-max(below - len(felt) - len(hand) - 2, _FEWEST_NEWS) :]
        # One write, so that the screen does not flicker.
        with self._console:
            self._console.clear()
            for row in [*head, *felt, *hand, *news]:
                self._console.print(row, no_wrap=True, overflow="crop")

    def watch(self, game: Game) -> None:
        self.show(game)
        # A full table, or a run of a dozen tiles, must not keep the person waiting.
        share = min(1, _SEATS_AT_FULL_PACE / game.rules.players)
        time.sleep(_PACE_SECONDS * share / (2 if game.round.to_move.runs_left else 1))

    def _seats(self, game: Game, view: View) -> Iterator[Text]:
        """Each seat's name, score and tiles, as many to a row as fit."""
        row = Text()
        for seat in self.narrator.seats():
            entry = self._seat(game, view, seat)
            if row and row.cell_len + entry.cell_len > self._console.width:
                yield row
                row = Text()
            row += entry
        yield row

    def _seat(self, game: Game, view: View, seat: int) -> Text:
        name, held = self.narrator.name(seat), view.hand_sizes[seat]
        return Text.assemble(
            (f"► {name}", "bold") if seat == game.turn else f"  {name}",
            (f": {game.scores[seat]} ", "bold") if game.rules.has_points else " ",
            ("▌" * held if held <= _MOST_TILE_BACKS else f"▌×{held}", "color(137)"),
            "  ",
        )

    def _felt(self, game: Game, view: View, room: int) -> list[Text]:
        notes = [self.narrator.pile(view)] if view.rules.draw != "none" else []
        rows = [Text()]
        if view.rules.trains or view.rules.doubles == "foot":
            if view.table.markers:
                notes.append(f"{MARKER} = {self.narrator.texts('term.marker')}.")
            notes.append(self.narrator.owed(view))
            branches = Branches(view, self.narrator, self.narrator.open_places(view))
            width = self._console.width
            rows = branches.lanes(width) if view.rules.trains else branches.tree(width, room - 1)
        elif view.table.lays:
            notes.append(self.narrator.ends(view.table))
            drawn = self._table(lay_out(game.rules, game.deals[-1].lays))
            rows = drawn or self._wrapped([self.narrator.table(view)])
        if len(rows) + 3 <= room:
            rows = [Text(), *rows, Text()]
        rows = [
            Text(style=drawing.FELT) + row
            for row in rows + self._wrapped([" ".join(notes).strip()])
        ]
        for row in rows:
            row.align("center", self._console.width)
        return rows

    def _table(self, layout: Layout) -> list[Text]:
        """The table as it lies, or turned a quarter if only that fits, or else nothing."""
        ways = (drawing.draw_table(layout, self._pictures, turned) for turned in (False, True))
        return next((rows for rows in ways if rows[0].cell_len <= self._console.width), [])

    def _hand(self, view: View, large: bool) -> list[Text]:
        if view.over:
            return [Text()]
        asked = {place.number for place in self.narrator.open_places(view)}
        fitting = {tile for tile in view.hand if asked & set(tile) or not view.table.lays}
        width = self._console.width
        rows = drawing.draw_hand(view.hand, fitting, self._pictures, width, large)
        margin = Text(" " * ((width - rows[0].cell_len) // 2))
        return [Text(), *(margin + row for row in rows), Text()]

    def _wrapped(self, lines: list[str]) -> list[Text]:
        console = self._console
        return [row for line in lines for row in Text(line).wrap(console, console.width)]


def open_screen(narrator: Narrator, plain: bool) -> Screen:
    """The drawn screen, unless plain words are asked for or are all that the output can take."""
    console = Console(highlight=False)
    is_watched = sys.stdin.isatty() and sys.stdout.isatty() and not console.is_dumb_terminal
    if plain or not is_watched or console.options.ascii_only:
        return PlainScreen(narrator)
    return DrawnScreen(narrator, console)
