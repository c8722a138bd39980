"""The tile that opens a round, where the rules choose it and not the leader."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from doublesix.rules.errors import RedealError
from doublesix.rules.house import Rules
from doublesix.rules.tiles import Hand, Tile


class Opening(NamedTuple):
    """How a round begins."""

    leader: int
    tile: Tile | None = None
    """None if the leader leads any tile. One in the leader's hand is laid as its move."""


class Dealt(NamedTuple):
    hands: Sequence[Hand]
    pile: Sequence[Tile]
    first: int | None
    """The seat that was chosen to begin, if one was."""
    number: int


def opening_of(rules: Rules, dealt: Dealt) -> Opening:
    """Raises RedealError if the tiles must be mixed again."""
    if seats := holding_too_many_doubles(rules, dealt.hands):
        raise RedealError(
            f"seat {seats[0]} holds {rules.redeal_doubles} doubles or more, "
            "so the tiles must be mixed again",
            "redeal",
        )
    return _OPENINGS[rules.opening](rules, dealt)


def holding_too_many_doubles(rules: Rules, hands: Sequence[Hand]) -> tuple[int, ...]:
    """The seats whose hands make `redeal_doubles` throw the deal away."""
    limit = rules.redeal_doubles
    if limit is None:
        return ()
    counts = [sum(tile.is_double for tile in hand) for hand in hands]
    return tuple(seat for seat, doubles in enumerate(counts) if doubles >= limit)


def opening_rank(tile: Tile) -> tuple[bool, int, int]:
    """Of the tiles in the hands, the one that ranks highest is the forced opening."""
    return tile.is_double, tile.pips, tile.high


def _free(rules: Rules, dealt: Dealt) -> Opening:
    return Opening(dealt.first or 0)


def _from_pile(rules: Rules, dealt: Dealt) -> Opening:
    return Opening(dealt.first or 0, dealt.pile[0])


def _centre(rules: Rules, dealt: Dealt) -> Opening:
    return Opening(dealt.first or 0, rules.centre(dealt.number))


def _highest_double(rules: Rules, dealt: Dealt) -> Opening:
    if dealt.first is not None:
        return Opening(dealt.first)
    holders = {tile: seat for seat, hand in enumerate(dealt.hands) for tile in hand}
    tile = max(holders, key=opening_rank)
    if not tile.is_double and rules.no_double == "redeal":
        raise RedealError("no hand holds a double, so the tiles must be mixed again", "redeal")
    return Opening(holders[tile], tile)


_OPENINGS: Mapping[str, Callable[[Rules, Dealt], Opening]] = {
    "from-pile": _from_pile,
    "highest-double": _highest_double,
    "free": _free,
    "centre": _centre,
}
