"""A round as a deck of numbered tiles: how its hands and its pile get into compiled code.

Tiles are numbered 0-0, 1-0, 1-1, 2-0 and so on, so a smaller set is the start of a larger one.
They leave a deck from its end: a hand for each seat, any tile turned up, and then the draws in
their order. So a deck and the public moves say everything about a round. A centre double, which
nobody can be dealt or draw, lies where a tile that is turned up would.
"""

from collections.abc import Iterable

from doublesix.rules import HIGHEST_NUMBER, Hand, Round, Tile, View

MOST_SEATS = 8
ALL_TILES = tuple(Tile(high, low) for high in range(HIGHEST_NUMBER + 1) for low in range(high + 1))
INDEX = {tile: index for index, tile in enumerate(ALL_TILES)}


def mask_of(tiles: Iterable[Tile]) -> int:
    """Return the mask that has a bit for each of these tiles."""
    return sum(1 << INDEX[tile] for tile in tiles)


def slots_of(view: View) -> list[list[int]]:
    """Return where in the deck each seat's tiles came from: first those dealt, then those drawn."""
    rules = view.rules
    slots = reversed(range(len(rules.tiles)))
    by_seat = [[next(slots) for _ in range(rules.hand)] for _ in range(rules.players)]
    for event in view.history:
        if event.seat is None:
            next(slots)
        elif event.move.kind == "draw":
            by_seat[event.seat].append(next(slots))
    return by_seat


def laid_by(view: View, seat: int | None) -> list[int]:
    """Return the tiles that a seat has laid, in order; for None, the tile turned up."""
    moves = (event.move for event in view.history if event.seat == seat)
    return [INDEX[move.tile] for move in moves if move.tile is not None]


def deck_of(view: View, hands: dict[int, Hand]) -> list[int]:
    """Return the deck before the deal, filled in only for the seats whose hands are given."""
    deck = [0] * len(view.rules.tiles)
    for tile in laid_by(view, None):
        deck[len(deck) - view.rules.players * view.rules.hand - 1] = tile
    slots = slots_of(view)
    for seat, hand in hands.items():
        # Which tile came when makes no difference now, if each is in hand by the time it is laid.
        tiles = laid_by(view, seat) + [INDEX[tile] for tile in hand]
        for slot, tile in zip(slots[seat], tiles, strict=True):
            deck[slot] = tile
    return deck


def open_deck(round_: Round) -> list[int]:
    """Return the deck of a round whose tiles are all known."""
    deck = deck_of(round_.view(None), dict(enumerate(round_.hands)))
    deck[: len(round_.pile)] = [INDEX[tile] for tile in reversed(round_.pile)]
    return deck
