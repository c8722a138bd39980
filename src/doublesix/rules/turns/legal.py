"""The legal moves, and why any other is refused."""

from collections.abc import Sequence

from doublesix.rules.errors import IllegalMoveError
from doublesix.rules.grounds import Place, Table, fits_any, ground_of, lays_on, place_for
from doublesix.rules.house import Rules
from doublesix.rules.moves import DRAW, PASS, Move, Train, Turn
from doublesix.rules.tiles import Hand
from doublesix.rules.turns.drawing import drawing_of


def legal_moves(
    rules: Rules, table: Table, turn: Turn, hand: Hand, pile: Sequence[int]
) -> list[Move]:
    """The moves of the seat that holds `hand`. There is always at least one."""
    lays = lays_on(table, ground_of(rules).open_places(rules, table, turn), hand)
    if turn.may_stop:
        return [*lays, PASS]
    if lays and not turn.has_drawn:
        return lays
    drawing = drawing_of(rules)
    if lays:
        return [*lays, PASS] if drawing.keeps_a_match else lays
    may_draw = not drawing.is_spent(turn) and drawing.may_draw(rules, hand, pile)
    return [DRAW] if may_draw else [PASS]


def has_stopped(
    rules: Rules, table: Table, turn: Turn, hands: Sequence[Hand], pile: Sequence[int]
) -> bool:
    """Whether a seat is out, or no hand holds a tile that fits and no seat may draw."""
    if turn.runs_left or not table.lays:  # Every seat has its run, and any tile may be led.
        return False
    if not all(hands):
        return True
    if fits_any(ground_of(rules).live_places(rules, table), hands):
        return False
    return not drawing_of(rules).may_draw(rules, min(hands, key=len), pile)


def check_lay(
    rules: Rules, table: Table, places: Sequence[Place], hand: Hand, move: Move
) -> Place | None:
    """The one of `places` that a lay covers, or None for the lead. Raises IllegalMoveError."""
    tile, anchor = move.tile, move.anchor
    if tile not in hand:
        raise IllegalMoveError(f"the {tile} is not in the hand of the seat to move", "not-in-hand")
    if anchor is None:
        if table.lays:
            raise IllegalMoveError(
                f"the table is not empty: name the tile that the {tile} touches, as in 3-6@5-3",
                "does-not-fit",
            )
        return None
    covered = place_for(places, move)
    if covered is None:
        if closed := place_for(table.places, move):
            raise _closed(rules, table, places, closed)
        raise IllegalMoveError(_why_not(table, move), "does-not-fit")
    return covered


def refusal(rules: Rules, turn: Turn, move: Move, legal: Sequence[Move]) -> IllegalMoveError:
    """Why a draw or a pass is not among the `legal` moves."""
    if move.kind == "draw" and drawing_of(rules).is_spent(turn):
        return IllegalMoveError("only one tile may be drawn in a turn", "cannot-draw")
    if turn.may_stop:
        return IllegalMoveError("cannot draw now: lay a tile, or pass", "cannot-draw")
    if legal[0].kind == "lay":
        return IllegalMoveError(
            f"cannot {move.kind}: the {legal[0].tile} fits, and a tile that fits must be laid",
            "must-lay",
        )
    if move.kind == "pass":
        return IllegalMoveError("cannot pass: with no match, a tile must be drawn", "must-draw")
    if rules.draw == "none":
        return IllegalMoveError("nobody draws in this game: pass", "cannot-draw")
    return IllegalMoveError(
        "cannot draw: the pile has no tile to give or the hand is at its limit, so pass",
        "cannot-draw",
    )


def _closed(rules: Rules, table: Table, places: Sequence[Place], wanted: Place) -> IllegalMoveError:
    """Why a place that the tile fits is not among the `places` open to this seat."""
    first = places[0]
    if first in table.owed_places(rules):
        message = f"the {first.anchor} comes first: it asks for a {first.number}"
        return IllegalMoveError(message, "double-first", number=first.number)
    if len(places) == 1:
        return IllegalMoveError("a first turn is on the seat's own train only", "own-train-first")
    message = f"the train of seat {wanted.train} is closed: it carries no marker"
    return IllegalMoveError(message, "train-closed")


def _why_not(table: Table, move: Move) -> str:
    if move.anchor not in table.tiles:
        return f"the {move.anchor} is not on the table"
    asked = sorted({place.number for place in table.places if place.anchor == move.anchor})
    if not asked:
        return f"the {move.anchor} has no free place"
    starts = [place.starts for place in table.places if place.anchor == move.anchor]
    if move.train not in starts:
        return _wrong_train(move, starts)
    numbers = " or ".join(map(str, asked))
    return f"the {move.tile} does not fit: the {move.anchor} asks for a {numbers}"


def _wrong_train(move: Move, starts: Sequence[Train | None]) -> str:
    if None in starts:
        return "only the centre double takes a /, and only in a game with trains"
    if move.train is None:
        return f"name the train that the tile starts, as in {move.starting(starts[0])}"
    return f"there is no train {move.train} to start, only {', '.join(map(str, starts))}"
