"""Everything that the terminal says about a game, as whole sentences."""

from collections.abc import Iterable, Iterator, Sequence

from doublesix.bots.hints import Hint
from doublesix.bots.outlook import pips_matter
from doublesix.locales import Texts
from doublesix.rules import Award, Event, Game, Move, Round, Rules, Seats, Table, Tile, View, pips
from doublesix.terminal.typed import COMMANDS

_EXAMPLE = Tile(6, 3)


class Narrator:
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

    def seats(self) -> list[int]:
        """Every seat in playing order, from the person's."""
        return [(self.you + step) % self.rules.players for step in range(self.rules.players)]

    def number(self, number: int) -> str:
        return self.texts(f"picture.{number}") if self.rules.faces == "pictures" else str(number)

    def tile(self, tile: Tile) -> str:
        return "-".join(map(self.number, tile))

    def move(self, move: Move) -> str:
        if move.tile is None:
            return self.texts(f"terminal.word.{move.kind}")
        if move.anchor is None:
            return self.tile(move.tile)
        return self.texts("terminal.on", tile=self.tile(move.tile), anchor=self.tile(move.anchor))

    def title(self, game: Game) -> str:
        name = self.texts(f"game.{self.rules.name}")
        if self.rules.target is None:
            return name
        number = len(game.rounds) + (not game.round.over)
        return f"{name}. {self.texts('table.round', round=number, target=self.rules.target)}."

    def redeal(self) -> str:
        return f"{self.texts('redeal.title')}. {self.texts('redeal.why')}"

    def event(self, event: Event, drawn: Tile | None = None) -> str:
        """What happened. `drawn` is given only for the person's own draw."""
        seat, move, scored, forced = event
        if seat is None:
            return self.texts("event.turned_up", tile=self.move(move))
        said = [
            self._about(f"event.{'opened' if forced else move.kind}", seat, tile=self.move(move))
        ]
        if drawn:
            said.append(self.texts("event.new_tile", tile=self.tile(drawn)))
        if scored:
            said.append(self._about("event.scored", seat, count=scored))
        return " ".join(said)

    def ends(self, table: Table) -> str:
        """The numbers that can be played on, and their count where it scores."""
        numbers = map(self.number, sorted(table.numbers))
        said = self.texts("read.ends", ends=self.texts.all_of(numbers))
        if not self.rules.count_ends:
            return said
        count = _equation(_added(table.end_values(self.rules)), table.count(self.rules))
        return f"{said} {self.texts('terminal.count', sum=count)}"

    def hand(self, view: View) -> str:
        return self.texts("read.hand", tiles=self._tiles(view.hand))

    def table(self, view: View) -> str:
        return self.texts("board.tiles", tiles=self._tiles(view.table.tiles))

    def pile(self, view: View) -> str:
        return self.texts("read.pile", count=len(view.pile))

    def counts(self, view: View) -> str:
        """How many tiles the others hold, and the pile."""
        said = self._for_each("read.tiles", self.seats()[1:], view.hand_sizes)
        return said if self.rules.draw == "none" else f"{said} {self.pile(view)}"

    def score(self, game: Game) -> str:
        return self._for_each("read.score", self.seats(), game.scores)

    def task(self, view: View) -> str:
        """What the person has to do now."""
        moves = view.legal_moves()
        if moves[0].kind != "lay":
            return self.texts(f"terminal.must_{moves[0].kind}")
        if moves[-1].kind == "pass":
            return self.texts("terminal.may_keep")
        if not view.table.lays:
            return f"{self.texts('prompt.turn_you')} {self.texts('prompt.lead')}"
        fitting = dict.fromkeys(self.tile(move.tile) for move in moves if move.tile)
        return self.texts("terminal.must_lay", tiles=self.texts.one_of(fitting))

    def option(self, view: View, move: Move) -> str:
        """A place for a tile, with the ends that it would leave."""
        return f"{self.move(move)}. {self.ends(view.table.lay(self.rules, move))}"

    def hint(self, hint: Hint) -> str:
        details: dict[str, str | int] = {**hint.details}
        if "number" in hint.details:
            details["number"] = self.number(hint.details["number"])
        reason = self.texts(hint.reason, **details)
        return self.texts("terminal.hint", move=self.move(hint.move), reason=reason)

    def no_fit(self, tile: Tile, table: Table) -> str:
        ends = self.texts.one_of(map(self.number, sorted(table.numbers)))
        return self.texts("why.no_fit", tile=self.tile(tile), ends=ends)

    def welcome(self) -> str:
        return self.texts("terminal.welcome", tile=self.tile(_EXAMPLE))

    def unreadable(self) -> str:
        return self.texts("terminal.unreadable", tile=self.tile(_EXAMPLE))

    def help(self) -> Iterator[str]:
        if self.rules.faces == "pictures":
            yield self.texts("terminal.help_pictures", tile=self.tile(_EXAMPLE))
        else:
            yield self.texts("terminal.help")
        words = [f"{self.texts(f'terminal.word.{name}')} ({key})" for name, key in COMMANDS.items()]
        yield self.texts("terminal.help_commands", commands=", ".join(words))

    def ending(self, game: Game) -> Iterator[str]:
        """The hands that were left, who won the round and what for, and who won the game."""
        round_ = game.round
        result = round_.result
        assert result is not None
        if result.ending == "out":
            yield self._about("ending.out", round_.hands.index(()))
        else:
            how = self.rules.blocked if result.ending == "blocked" else result.ending
            yield self.texts(f"ending.{how}")
        yield from self._hands_left(round_)
        if not result.winners:
            yield self.texts("won.nobody")
        elif self.rules.target is not None:
            yield self._winners("won.round", result.winners)
        if result.award.added:
            yield self.texts("terminal.sum", sum=_award(round_, result.award))
        if self.rules.has_points:
            yield self.score(game)
        if game.winners:
            yield self._winners("won.game", game.winners)

    def _hands_left(self, round_: Round) -> Iterator[str]:
        key = "terminal.left" if pips_matter(self.rules) else "terminal.left_tiles"
        for seat in self.seats():
            if hand := round_.hands[seat]:
                tiles = self._tiles(hand)
                yield self.texts(key, name=self.name(seat), tiles=tiles, count=pips(hand))

    def _winners(self, key: str, winners: Seats) -> str:
        if len(winners) == 1:
            return self._about(key, winners[0])
        names = self.texts.all_of(self.name(seat) for seat in self.seats() if seat in winners)
        if winners not in self.rules.sides:
            return self.texts("won.shared", names=names)
        return self.texts(f"{key}_team_you" if self.you in winners else f"{key}_team", names=names)

    def _for_each(self, key: str, seats: list[int], counts: Sequence[int]) -> str:
        return " ".join(self.texts(key, name=self.name(seat), count=counts[seat]) for seat in seats)

    def _about(self, key: str, seat: int, **details: str | int) -> str:
        if seat == self.you:
            return self.texts(f"{key}_you", **details)
        return self.texts(key, name=self.name(seat), **details)

    def _tiles(self, tiles: Iterable[Tile]) -> str:
        return ", ".join(map(self.tile, tiles))


def _award(round_: Round, award: Award) -> str:
    """Such as "19 + 12 - 7 = 24", or "13 -> 15" where it is rounded."""
    held = {seat: pips(hand) for seat, hand in enumerate(round_.hands) if hand}
    terms = _added(held[seat] for seat in award.added if seat in held)
    terms += "".join(f" - {held[seat]}" for seat in award.subtracted if seat in held)
    written = _equation(terms, award.exact)
    return written if award.exact == award.points else f"{written} -> {award.points}"


def _added(numbers: Iterable[int]) -> str:
    return " + ".join(map(str, numbers))


def _equation(terms: str, total: int) -> str:
    return terms if terms == str(total) else f"{terms} = {total}"
