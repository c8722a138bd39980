"""Deals that agree with all that one seat has seen, each as likely as any other.

Every hidden slot of the deck allows some tiles and not others. One deal that satisfies all the
slots is found by matching, and a chain of swaps then wanders evenly among all such deals.
"""

import functools
from typing import Annotated

import numpy as np

from doublesix.engine.chance import Chance, below, mix_top
from doublesix.engine.compiler import compiled, inlined
from doublesix.engine.state import PackedRules, State
from doublesix.engine.story import laid_by, slots_of, undealt
from doublesix.engine.structs import Array, Struct
from doublesix.engine.tiles import FITTING, INDEX, TILES, mask_of, mask_where
from doublesix.rules import DealError, Tile, View

# Each sweep gives every hidden tile of a hand a chance to move.
SWEEPS = 2
FIRST_SWEEPS = 40


class Unknowns(Struct):
    """The slots of the deck whose tiles a seat cannot name: first the pile's, then the hands'."""

    size: int
    pile: int
    slots: Annotated[Array, np.uint8, len(TILES) + 1]
    tiles: Annotated[Array, np.uint8, len(TILES) + 1]  # in the present deal
    allowed: Annotated[Array, np.int64, len(TILES)]


def unknowns_of(view: View, seat: int) -> tuple[State, Unknowns]:
    """Return an undealt state with the tiles that the seat can place, and the slots it cannot."""
    state = undealt(view, {seat: view.hand})
    allowed = _allowed_tiles(view, seat)
    for slot, tile in _certain_slots(view, seat, allowed).items():
        state.deck[slot] = tile
        del allowed[slot]

    slots = sorted(allowed)
    deck = state.deck[: len(view.rules.tiles)].tolist()
    placed = {tile for slot, tile in enumerate(deck) if slot not in allowed}
    loose = [tile for tile in range(len(deck)) if tile not in placed]
    masks = [allowed[slot] for slot in slots]
    unknowns = Unknowns.new(size=len(slots), pile=len(view.pile))
    unknowns.slots[: len(slots)] = slots
    unknowns.allowed[: len(slots)] = masks
    unknowns.tiles[: len(slots)] = _match(masks, loose)
    return state, unknowns


def _allowed_tiles(view: View, viewer: int) -> dict[int, int]:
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
        if event.move.kind == "lay" or may_keep:
            lacked.append(0)
        else:
            lacked.append(int(FITTING[sum(1 << number for number in event.playable)]))
        may_keep = event.move.kind == "draw" and view.rules.draw == "one"
    return lacked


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
    return mask_where(lambda tile: _opening_rank(tile) > _opening_rank(opener))


def _opening_rank(tile: Tile) -> tuple[bool, int, int]:
    return tile.is_double, tile.pips, tile.high


def _certain_slots(view: View, viewer: int, allowed: dict[int, int]) -> dict[int, int]:
    """Place the laid tiles that must have been dealt, or can have come from one draw only."""
    certain = {}
    for seat, slots in enumerate(slots_of(view)):
        dealt, drawn = slots[: view.rules.hand], slots[view.rules.hand :]
        for tile in laid_by(view, seat) if seat != viewer else ():
            sources = [slot for slot in drawn if allowed[slot] >> tile & 1]
            if dealt and allowed[dealt[-1]] >> tile & 1:
                if not sources:
                    certain[dealt.pop()] = tile
            elif len(sources) == 1:
                certain[sources[0]] = tile
    return certain


def _match(allowed: list[int], tiles: list[int]) -> list[int]:
    """Give each slot a tile that it allows, moving earlier tiles on where they are in the way."""
    placed: dict[int, int] = {}

    def place(tile: int, tried: set[int]) -> bool:
        slots = [slot for slot, mask in enumerate(allowed) if mask >> tile & 1]
        for slot in sorted(slots, key=placed.__contains__):
            if slot not in tried:
                tried.add(slot)
                if slot not in placed or place(placed[slot], tried):
                    placed[slot] = tile
                    return True
        return False

    if len(tiles) != len(allowed) or not all(place(tile, set()) for tile in tiles):
        raise DealError("no deal agrees with this view")
    return [placed[slot] for slot in range(len(allowed))]


@inlined
def _stir(unknowns: Unknowns, chance: Chance, index: int) -> None:
    """Swap this slot's tile into any slot that allows it, until this one allows what it got.

    Every such swap is as likely as its reverse, so all deals stay equally likely. Going on past a
    tile that is not allowed here reaches the deals that no single swap could.
    """
    tile = unknowns.tiles[index]
    while True:
        other = below(chance, unknowns.size) & 63
        if unknowns.allowed[other] >> tile & 1:
            unknowns.tiles[index] = unknowns.tiles[other]
            unknowns.tiles[other] = tile
            tile = unknowns.tiles[index]
        if unknowns.allowed[index] >> tile & 1:
            return


@compiled
def sample(
    rules: PackedRules, unknowns: Unknowns, chance: Chance, state: State, sweeps: int
) -> None:
    """Move on to another deal, and write it into the state's deck."""
    for _ in range(sweeps):
        for index in range(unknowns.pile, unknowns.size):
            _stir(unknowns, chance, index)
    if unknowns.pile > rules.reserve:
        for size in range(unknowns.pile, 1, -1):
            mix_top(chance, unknowns.tiles, size)
    for index in range(unknowns.size):
        state.deck[unknowns.slots[index]] = unknowns.tiles[index]
