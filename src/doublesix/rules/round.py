"""`Round`: one deal played out."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from doublesix.rules import scoring, turns
from doublesix.rules.dealing import opening
from doublesix.rules.dealing.opening import Tiles
from doublesix.rules.drawable import Drawable
from doublesix.rules.errors import IllegalMoveError
from doublesix.rules.house import Rules
from doublesix.rules.moves import DRAW, PASS, Event, Move, as_move
from doublesix.rules.scoring import Points, Result
from doublesix.rules.table import Table
from doublesix.rules.tiles import Hand, Tile, as_hand
from doublesix.rules.view import View


@dataclass(frozen=True, slots=True, repr=False)
class Round(Drawable):
    """A round with every tile known. It never changes: `play` returns the next one.

    Make one with `from_deal`, or let a `Game` shuffle and deal it.

    >>> rules = Rules.preset("block", hand=2)
    >>> hands = [["6-6", "6-1"], ["6-3", "2-2"]]
    >>> pile = [tile for tile in rules.tiles if str(tile) not in hands[0] + hands[1]]
    >>> round_ = Round.from_deal(rules, hands, pile).play("6-6")
    >>> round_.legal_moves()
    [Move.parse('6-3@6-6')]
    >>> round_.play("6-3@6-6").play("6-1@6-6").result.points
    (4, 0)
    """

    rules: Rules
    hands: tuple[Hand, ...]
    dealt_pile: tuple[Tile, ...]
    """The pile as it was dealt, so that positions never shift."""
    face_down: tuple[int, ...]
    """The positions in `dealt_pile` that nobody has taken."""
    table: Table
    turn: int
    leader: int
    scores: Points
    """Each seat's score before this round."""
    points: Points
    """What each seat has scored from the ends in this round."""
    history: tuple[Event, ...] = ()
    result: Result | None = None

    @classmethod
    def from_deal(
        cls,
        rules: Rules,
        hands: Iterable[Tiles],
        pile: Tiles = (),
        first: int | None = None,
        scores: Iterable[int] | None = None,
    ) -> "Round":
        """Start a round from a deal that holds every tile of the set once.

        With `opening = "from-pile"`, `pile[0]` is laid and seat `first` moves. Otherwise `first`
        leads any tile; without it, a highest double is laid for its holder, or seat 0 leads.
        """
        opening.check_rules(rules)
        dealt, rest = opening.read_deal(rules, hands, pile)
        before = opening.read_scores(rules, scores)
        if first is not None:
            opening.check_seat(rules, first, "first")
        leader = int(first or 0)
        face_down = tuple(range(len(rest)))
        points = (0,) * rules.players
        start = cls(rules, dealt, rest, face_down, Table(), leader, leader, before, points)
        if rules.opening == "from-pile":
            return start._turn_up()
        if rules.opening == "highest-double" and first is None:
            holder, tile = opening.forced_opening(rules, dealt)
            return replace(start, turn=holder, leader=holder)._lay(Move("lay", tile), forced=True)
        return start

    @property
    def over(self) -> bool:
        return self.result is not None

    @property
    def pile(self) -> tuple[Tile, ...]:
        """The tiles that still lie face down, the next to be drawn first."""
        return tuple(self.dealt_pile[position] for position in self.face_down)

    @property
    def drawable(self) -> list[int]:
        """Those of `face_down` that may ever be drawn: all but the reserve."""
        return turns.drawable(self.rules, self.face_down)

    @property
    def totals(self) -> Points:
        """Each seat's score with all that it has scored in this round."""
        points = self.result.points if self.result else self.points
        return tuple(before + gain for before, gain in zip(self.scores, points, strict=True))

    def legal_moves(self) -> list[Move]:
        """The moves of the seat to move; empty once the round is over."""
        if self.result is not None:
            return []
        hand = self.hands[self.turn]
        return turns.legal_moves(self.rules, self.table, hand, self.face_down, self.history)

    def play(self, move: Move | str) -> "Round":
        """The round after `move`. Raises NotationError or IllegalMoveError, naming the cause."""
        move = as_move(move)
        if self.result is not None:
            raise IllegalMoveError("the round is over", "round-over")
        if move.kind == "lay":
            turns.check_lay(self.table, self.hands[self.turn], move)
            return self._lay(move)
        legal = self.legal_moves()
        if move.kind != legal[-1].kind:
            raise turns.refusal(self.rules, move, legal, turns.has_drawn(self.history))
        return self._draw(move.position) if move.kind == DRAW.kind else self._pass()

    def view(self, seat: int | None) -> View:
        """What `seat` knows, or with None a spectator."""
        if seat is not None:
            opening.check_seat(self.rules, seat, "the viewer")
        return View(
            rules=self.rules,
            seat=seat,
            hand=() if seat is None else self.hands[seat],
            table=self.table,
            turn=self.turn,
            leader=self.leader,
            hand_sizes=tuple(map(len, self.hands)),
            pile=self.face_down,
            scores=self.scores,
            points=self.points,
            history=self.history,
            result=self.result,
        )

    def __repr__(self) -> str:
        ends = sorted(place.number for place in self.table.places)
        sizes = [len(hand) for hand in self.hands]
        if self.result is None:
            state = f"seat {self.turn} to move"
        else:
            state = f"over, winners {self.result.winners}, points {self.result.points}"
        return f"<Round: {len(self.table.lays)} laid, ends {ends}, hands of {sizes}, {state}>"

    @property
    def _playable(self) -> frozenset[int]:
        return frozenset(self.table.numbers)

    def _turn_up(self) -> "Round":
        move = Move("lay", self.dealt_pile[0])
        event = Event(None, move, forced=True)
        return self._after(event, self.hands, self.face_down[1:], self.table.lay(self.rules, move))

    def _lay(self, move: Move, forced: bool = False) -> "Round":
        table = self.table.lay(self.rules, move)
        hand = self.hands[self.turn]
        index = hand.index(move.tile)
        hand = hand[:index] + hand[index + 1 :]
        event = Event(self.turn, move, table.points(self.rules), forced, self._playable)
        return self._after(event, self._hands_with(hand), self.face_down, table)

    def _draw(self, position: int | None) -> "Round":
        drawable = turns.drawable(self.rules, self.face_down)
        if position is None:
            position = drawable[0]
        if position not in drawable:
            held = "is in the reserve" if position in self.face_down else "holds no tile"
            raise IllegalMoveError(f"position {position} of the pile {held}", "no-tile-there")
        hand = as_hand([*self.hands[self.turn], self.dealt_pile[position]])
        face_down = tuple([other for other in self.face_down if other != position])
        event = Event(self.turn, Move("draw", position=position), playable=self._playable)
        return self._after(event, self._hands_with(hand), face_down, self.table)

    def _pass(self) -> "Round":
        return self._after(
            Event(self.turn, PASS, playable=self._playable), self.hands, self.face_down, self.table
        )

    def _hands_with(self, hand: Hand) -> tuple[Hand, ...]:
        hands = list(self.hands)
        hands[self.turn] = hand
        return tuple(hands)

    def _after(
        self, event: Event, hands: tuple[Hand, ...], face_down: tuple[int, ...], table: Table
    ) -> "Round":
        """The round that `event` leads to, ended if it must be."""
        rules, seat, points = self.rules, self.turn, self.points
        if event.scored:
            points = scoring.credit(rules, points, seat, event.scored)

        result = None
        if event.scored and rules.target and self.scores[seat] + points[seat] >= rules.target:
            result = scoring.reached_target(rules, points, seat)
        elif not hands[seat]:
            result = scoring.went_out(rules, hands, points, seat)
        elif not any(map(table.fits_any, hands)) and not _anyone_may_draw(rules, hands, face_down):
            result = scoring.blocked(rules, hands, points)

        keeps_turn = event.seat is None or event.move.kind == "draw"
        turn = seat if keeps_turn else (seat + 1) % rules.players
        history = (*self.history, event)
        return Round(
            rules,
            hands,
            self.dealt_pile,
            face_down,
            table,
            turn,
            self.leader,
            self.scores,
            points,
            history,
            result,
        )


def _anyone_may_draw(rules: Rules, hands: tuple[Hand, ...], face_down: tuple[int, ...]) -> bool:
    drawable = turns.drawable(rules, face_down)
    return any(turns.may_draw(rules, hand, drawable) for hand in hands)
