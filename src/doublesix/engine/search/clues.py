"""What the public moves prove about the tiles that a seat has not seen."""

import functools

from doublesix.engine.search.deck import ALL_TILES, INDEX, mask_of, slots_of
from doublesix.rules import Tile, View


def allowed_tiles(view: View, viewer: int) -> dict[int, int]:
    """Return the mask of the tiles that may have lain in each slot that the viewer did not see."""
    rules = view.rules
    unseen = mask_of(view.unseen)
    slots = slots_of(view)
    allowed = dict.fromkeys(range(len(view.pile)), unseen)

    # Going back in time: what a tile that the seat took at this moment can have been.
    possible = [unseen] * rules.players
    for event, lacked in zip(reversed(view.history), reversed(_lacked(view)), strict=True):
        if event.seat is None or event.seat == viewer:
            continue
        if event.move.tile is not None:
            possible[event.seat] |= 1 << INDEX[event.move.tile]
        elif event.move.kind == "draw":
            allowed[slots[event.seat].pop()] = possible[event.seat]
        possible[event.seat] &= ~lacked

    undealt_tiles = _ruled_out_by_opening(view)
    for seat, dealt in enumerate(slots):
        if seat != viewer:
            allowed |= dict.fromkeys(dealt, possible[seat] & ~undealt_tiles)
    return allowed


def _lacked(view: View) -> list[int]:
    """Return, for each event, the tiles that it shows its seat did not hold just before."""
    lacked = []
    may_keep = False
    for event in view.history:
        if event.move.kind == "lay" or event.by_choice or may_keep:
            lacked.append(0)
        else:
            lacked.append(_showing(event.playable))
        may_keep = event.move.kind == "draw" and view.rules.draw == "one"
    return lacked


@functools.cache
def _showing(numbers: frozenset[int]) -> int:
    return mask_of(tile for tile in ALL_TILES if not numbers.isdisjoint(tile))


def _ruled_out_by_opening(view: View) -> int:
    """Return the tiles that would have opened the round, had anyone been dealt them."""
    if not view.history:
        return 0
    seat, move, _, forced = view.history[0]
    if seat is None or move.tile is None or not forced:
        return 0
    return _outranking(move.tile)


@functools.cache
def _outranking(opener: Tile) -> int:
    return mask_of(tile for tile in ALL_TILES if _opening_rank(tile) > _opening_rank(opener))


def _opening_rank(tile: Tile) -> tuple[bool, int, int]:
    return tile.is_double, tile.pips, tile.high
