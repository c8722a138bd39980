"""What the terminal calls seats, tiles and trains."""

from collections.abc import Iterable

from doublesix.locales import Texts
from doublesix.rules import PUBLIC, Move, Rules, Table, Tile, Train

# None of these is a command's letter.
_TRAIN_LETTERS = "abcefgijk"


class Voice:
    """Speaks to the person in seat `you`. Every other seat is a computer's."""

    def __init__(self, texts: Texts, rules: Rules, you: int) -> None:
        self.texts = texts
        self.rules = rules
        self.you = you

    def name(self, seat: int) -> str:
        if seat == self.you:
            return self.texts("seat.you")
        if self.rules.players == 2:
            return self.texts("seat.computer")
        name = self.texts("seat.computer_number", number=(seat - self.you) % self.rules.players)
        is_partner = self.rules.side(seat) == self.rules.side(self.you)
        return self.texts("terminal.partner", name=name) if is_partner else name

    def names(self, seats: Iterable[int]) -> str:
        named = set(seats)
        return self.texts.all_of(self.name(seat) for seat in self.seats() if seat in named)

    def seats(self) -> list[int]:
        """Every seat in playing order, from the person's."""
        return [(self.you + step) % self.rules.players for step in range(self.rules.players)]

    def number(self, number: int) -> str:
        return self.texts(f"picture.{number}") if self.rules.faces == "pictures" else str(number)

    def tile(self, tile: Tile) -> str:
        return "-".join(map(self.number, tile))

    def tiles(self, tiles: Iterable[Tile]) -> str:
        return ", ".join(map(self.tile, tiles))

    def letters(self) -> dict[Train, str]:
        """The letter that each train is typed as: the person's first, the public one last."""
        trains: list[Train] = [*self.seats(), PUBLIC]
        return dict(zip(trains, _TRAIN_LETTERS, strict=False))

    def train(self, train: Train) -> str:
        return (
            self.texts("term.public_train") if train == PUBLIC else self.about("train.name", train)
        )

    def on_train(self, tile: str, train: Train) -> str:
        if train == PUBLIC:
            return self.texts("move.on_public", tile=tile)
        return self.about("move.on_train", train, tile=tile)

    def move(self, move: Move, table: Table | None = None) -> str:
        """With the `table` that it is about to be played on, a lay names its train."""
        if move.tile is None:
            return self.texts(f"terminal.word.{move.kind}")
        if move.anchor is None:
            return self.tile(move.tile)
        place = table.place_for(move) if table else None
        if place and place.train is not None:
            return self.on_train(self.tile(move.tile), place.train)
        return self.texts("terminal.on", tile=self.tile(move.tile), anchor=self.tile(move.anchor))

    def about(self, key: str, seat: int, **details: str | int) -> str:
        """A text about a seat, in the form that is said to the person if it is theirs."""
        if seat == self.you:
            return self.texts(f"{key}_you", **details)
        return self.texts(key, name=self.name(seat), **details)
