"""Deals that agree with all that one seat has seen, each as likely as any other.

Every hidden slot of the deck allows some tiles and not others. One deal that satisfies all the
slots is found by matching, and a chain of swaps then wanders evenly among all such deals.
"""

from typing import Annotated

import numpy as np

from doublesix.engine.native.chance import Chance, below, mix_top
from doublesix.engine.native.compiler import compiled, inlined
from doublesix.engine.native.structs import Array, Struct
from doublesix.engine.search.clues import allowed_tiles
from doublesix.engine.search.deck import ALL_TILES, MOST_SEATS, deck_of, laid_by, slots_of
from doublesix.rules import DealError, View

# Each sweep gives every hidden tile of a hand a chance to move.
SWEEPS = 2
FIRST_SWEEPS = 40

_ROW = 128
_IS_DOUBLE = np.array([tile.is_double for tile in ALL_TILES], np.int64)


class Unknowns(Struct):
    """The slots of the deck whose tiles a seat cannot name: first the pile's, then the hands'."""

    size: int
    pile: int
    is_drawn_from: int  # whether the pile's order can still matter
    too_many_doubles: int  # in a hand as it was dealt; 0 if no number is too many
    hand: int
    other_hands: int
    first_slots: Annotated[Array, np.uint8, MOST_SEATS]  # of each other hand as it was dealt
    slots: Annotated[Array, np.uint8, len(ALL_TILES)]
    tiles: Annotated[Array, np.uint8, len(ALL_TILES)]  # in the present deal
    allowed: Annotated[Array, np.uint8, len(ALL_TILES) * _ROW]  # a row for each slot, by tile


def unknowns_of(view: View, seat: int) -> tuple[list[int], Unknowns]:
    """Return a deck with the tiles that the seat can place, and the slots that it cannot fill."""
    deck = deck_of(view, {seat: view.hand})
    allowed = allowed_tiles(view, seat)
    for slot, tile in _certain_slots(view, seat, allowed).items():
        deck[slot] = tile
        del allowed[slot]

    slots = sorted(allowed)
    placed = {tile for slot, tile in enumerate(deck) if slot not in allowed}
    loose = [tile for tile in range(len(deck)) if tile not in placed]
    masks = [allowed[slot] for slot in slots]
    unknowns = Unknowns.new(size=len(slots), pile=len(view.pile))
    unknowns.is_drawn_from = view.rules.draw != "none" and len(view.pile) > view.rules.reserve
    unknowns.slots[: len(slots)] = slots
    unknowns.tiles[: len(slots)] = _match(masks, loose)
    unknowns.allowed[: len(slots) * _ROW] = _as_rows(masks)
    if view.rules.redeal_doubles:
        _limit_doubles(unknowns, view, seat)
    return deck, unknowns


def _limit_doubles(unknowns: Unknowns, view: View, viewer: int) -> None:
    hand = view.rules.hand
    others = [slots[hand - 1] for seat, slots in enumerate(slots_of(view)) if seat != viewer]
    unknowns.too_many_doubles = view.rules.redeal_doubles or 0
    unknowns.hand, unknowns.other_hands = hand, len(others)
    unknowns.first_slots[: len(others)] = others


def _as_rows(masks: list[int]) -> Array:
    packed = b"".join(mask.to_bytes(_ROW // 8, "little") for mask in masks)
    return np.unpackbits(np.frombuffer(packed, np.uint8), bitorder="little")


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
def _allows(unknowns: Unknowns, index: int, tile: int) -> bool:
    # An index that cannot be negative needs no test for counting from the end.
    return bool(unknowns.allowed[np.uint64(index * _ROW + tile)])


@inlined
def _stir(unknowns: Unknowns, chance: Chance, index: int) -> None:
    """Swap this slot's tile into any slot that allows it, until this one allows what it got.

    Every such swap is as likely as its reverse, so all deals stay equally likely. Going on past a
    tile that is not allowed here reaches the deals that no single swap could.
    """
    tile = unknowns.tiles[index]
    while True:
        other = below(chance, unknowns.size) & _ROW - 1
        if _allows(unknowns, other, tile):
            unknowns.tiles[index] = unknowns.tiles[other]
            unknowns.tiles[other] = tile
            tile = unknowns.tiles[index]
        if _allows(unknowns, index, tile):
            return


@compiled
def sample(unknowns: Unknowns, chance: Chance, deck: Array, sweeps: int) -> None:
    """Move on to another deal, and write it into the deck."""
    for _ in range(sweeps):
        for index in range(unknowns.pile, unknowns.size):
            _stir(unknowns, chance, index)
    if unknowns.is_drawn_from:
        for size in range(unknowns.pile, 1, -1):
            mix_top(chance, unknowns.tiles, size)
    for index in range(unknowns.size):
        deck[unknowns.slots[index]] = unknowns.tiles[index]


@inlined
def would_be_redealt(unknowns: Unknowns, deck: Array) -> bool:
    """Tell whether this deck deals another seat too many doubles, and so is not the true one."""
    for other in range(unknowns.other_hands):
        doubles = 0
        for offset in range(unknowns.hand):
            doubles += _IS_DOUBLE[deck[unknowns.first_slots[other] + offset]]
        if doubles >= unknowns.too_many_doubles:
            return True
    return False
