"""A position from a real table: one seat's tiles, and the moves that it saw."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from doublesix.positions.sampling import running_round
from doublesix.positions.slots import Known
from doublesix.positions.watching import watched
from doublesix.rules import (
    DealError,
    DominoError,
    Move,
    NotationError,
    Points,
    Rules,
    Tile,
    Tiles,
    View,
    as_hand,
    as_move,
    check_rules,
    check_seat,
    read_number,
    read_scores,
    read_tiles,
)

MOST_MOVES = 2_000


def from_play(
    rules: Rules,
    seat: int,
    dealt: Tiles,
    moves: Iterable[Move | str],
    drawn: Tiles,
    first: int,
    scores: Iterable[int] | None,
    number: int,
) -> View:
    check_rules(rules)
    check_seat(rules, seat, "the viewer")
    check_seat(rules, first, "first")
    before, number = read_scores(rules, scores), read_number(number)
    story = _Story(
        rules, int(seat), _own_tiles(rules, dealt, drawn, number), int(first), before, number
    )
    played = _read_moves(moves)
    try:
        view = story.view_after(played)
    except DominoError:
        raise story.first_failure(played) from None
    if unused := story.taken[rules.hand + _draws(view) :]:
        raise DealError(f"no move of seat {seat} draws the {unused[0]}", "impossible")
    return view


@dataclass(frozen=True)
class _Story:
    rules: Rules
    seat: int
    taken: tuple[Tile, ...]
    first: int
    scores: Points
    number: int

    def view_after(self, moves: Sequence[Move]) -> View:
        rules, seat = self.rules, self.seat
        history = watched(rules, moves, self.first, self._opens_by_force, self.number)
        own = [event.move for event in history if event.seat == seat]
        count = rules.hand + sum(move.kind == "draw" for move in own)
        if count > len(self.taken):
            raise DealError(f"seat {seat} draws here, and that tile is not among those drawn")
        hand = set(self.taken[:count])
        for event in history:
            if (tile := event.move.tile) and (tile in hand) != (event.seat == seat):
                whose = "is seat {}'s own" if tile in hand else "is not in the hand of seat {}"
                raise DealError(f"the {tile} {whose.format(seat)}")
        held = as_hand(hand.difference(move.tile for move in own))
        known = Known(rules, self.number, self.scores, self.first, history, seat, held, self.taken)
        return running_round(known, Random(0)).view(seat)

    def first_failure(self, moves: Sequence[Move]) -> DealError:
        """Once a story is impossible it stays so, which lets the move be found by halving."""
        counts = range(1, len(moves) + 1)
        count = bisect_left(counts, True, key=lambda count: bool(self._failure(moves[:count]))) + 1
        cause = self._failure(moves[:count])
        if not moves:
            return DealError(f"the position is impossible: {cause}", "impossible")
        message = f"move {count}, {moves[count - 1]}, is impossible: {cause}"
        return DealError(message, "impossible", move=count)

    def _failure(self, moves: Sequence[Move]) -> DominoError | None:
        try:
            self.view_after(moves)
        except DominoError as error:
            return error
        return None

    @property
    def _opens_by_force(self) -> bool:
        rules = self.rules
        is_as_first = self.number == 1 or (rules.wipe and not any(self.scores))
        return rules.opening == "highest-double" and (
            is_as_first or rules.next_lead == "as-opening"
        )


def _draws(view: View) -> int:
    return sum(event.seat == view.seat and event.move.kind == "draw" for event in view.history)


def _own_tiles(rules: Rules, dealt: Tiles, drawn: Tiles, number: int) -> tuple[Tile, ...]:
    hand = read_tiles(dealt)
    if len(hand) != rules.hand:
        raise DealError(f"{len(hand)} tiles were dealt, and these rules deal {rules.hand}")
    tiles = hand + read_tiles(drawn)
    left = set(rules.tiles_to_mix(number))
    for tile in tiles:
        if tile not in left:
            raise DealError(f"the {tile} is named twice, or is not among this round's tiles")
        left.remove(tile)
    return tiles


def _read_moves(moves: Iterable[Move | str]) -> list[Move]:
    read: list[Move] = []
    for count, move in enumerate(moves.split() if isinstance(moves, str) else moves, start=1):
        if count > MOST_MOVES:
            raise DealError(f"no round has more than {MOST_MOVES:,} moves")
        try:
            read.append(as_move(move))
        except NotationError as error:
            raise NotationError(f"move {count}: {error}", error.code, move=count) from None
    return read
