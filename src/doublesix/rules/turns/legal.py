"""The legal moves, and why any other is refused."""

from collections.abc import Sequence

from doublesix.rules.errors import IllegalMoveError
from doublesix.rules.grounds import Place, Table, fits_any, ground_of, lays_on, place_for
from doublesix.rules.house import Rules
from doublesix.rules.moves import DRAW, PASS, Move, Turn
from doublesix.rules.tiles import Hand
from doublesix.rules.turns.drawing import drawing_of
from doublesix.rules.turns.order import order_of


def legal_moves(
    rules: Rules, table: Table, turn: Turn, hand: Hand, pile: Sequence[int]
) -> list[Move]:
    """The moves of the seat that holds `hand`. There is always at least one."""
    lays = lays_on(table, ground_of(rules).open_places(rules, table, turn), hand)
    if lays and not (turn.has_drawn or turn.has_laid):
        return lays
    if order_of(rules).may_stop(turn, table):
        return [*lays, PASS]
    drawing = drawing_of(rules)
    if lays:
        return [*lays, PASS] if turn.has_drawn and drawing.keeps_a_match else lays
    may_draw = not drawing.is_spent(turn) and drawing.may_draw(rules, hand, pile)
    return [DRAW] if may_draw else [PASS]


def is_blocked(rules: Rules, table: Table, hands: Sequence[Hand], pile: Sequence[int]) -> bool:
    """Whether no hand holds a tile that fits, and no seat may draw."""
    if fits_any(ground_of(rules).live_places(rules, table), hands):
        return False
    return not drawing_of(rules).may_draw(rules, min(hands, key=len), pile)


def check_lay(table: Table, places: Sequence[Place], hand: Hand, move: Move) -> Place | None:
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
        raise IllegalMoveError(_why_not(table, move), "does-not-fit")
    return covered


def refusal(rules: Rules, turn: Turn, move: Move, legal: Sequence[Move]) -> IllegalMoveError:
    """Why a draw or a pass is not among the `legal` moves."""
    if move.kind == "draw" and drawing_of(rules).is_spent(turn):
        return IllegalMoveError("only one tile may be drawn in a turn", "cannot-draw")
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


def _why_not(table: Table, move: Move) -> str:
    if move.anchor not in table.tiles:
        return f"the {move.anchor} is not on the table"
    asked = sorted({place.number for place in table.places if place.anchor == move.anchor})
    if not asked:
        return f"the {move.anchor} has no free place"
    numbers = " or ".join(map(str, asked))
    return f"the {move.tile} does not fit: the {move.anchor} asks for a {numbers}"
