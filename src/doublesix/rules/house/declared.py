"""Every house rule, declared once: its values, default and group, and when it applies."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Literal

from doublesix.rules.house.declaring import Rule
from doublesix.rules.tiles import HIGHEST_NUMBER, Tile, full_set

_MOST_TILES = len(full_set(HIGHEST_NUMBER))
_HAND_SIZES = range(1, _MOST_TILES + 1)


def _opens_with_a_double(rules: "Declared") -> bool:
    return rules.opening == "highest-double"


def _has_more_rounds(rules: "Declared") -> bool:
    return rules.target is not None


def _draws(rules: "Declared") -> bool:
    return rules.draw != "none"


def _scores_hands(rules: "Declared") -> bool:
    return rules.scoring != "none"


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Declared:
    """The house rules' values, and what plainly follows from them. Records keep this order."""

    players: Annotated[int, Rule("seats", range(2, 9), minor=True)] = 2
    teams: Annotated[bool, Rule("deal")] = False
    highest: Annotated[int, Rule("deal", (6, 9, 12), minor=True)] = 6
    hand: Annotated[int, Rule("deal", _HAND_SIZES, minor=True)] = 7
    pick: Annotated[bool, Rule("deal", minor=True)] = False
    faces: Annotated[Literal["dots", "pictures"], Rule("deal", minor=True)] = "dots"

    opening: Annotated[Literal["from-pile", "highest-double", "free"], Rule("lead")] = "free"
    no_double: Annotated[
        Literal["redeal", "heaviest"], Rule("lead", when=_opens_with_a_double, minor=True)
    ] = "redeal"
    next_lead: Annotated[
        Literal["as-opening", "rotate", "winner"], Rule("lead", when=_has_more_rounds)
    ] = "as-opening"

    draw: Annotated[Literal["none", "one", "until-able"], Rule("draw")] = "none"
    reserve: Annotated[int, Rule("draw", range(_MOST_TILES + 1), when=_draws, minor=True)] = 0
    hand_limit: Annotated[int | None, Rule("draw", _HAND_SIZES, when=_draws, minor=True)] = None

    doubles: Annotated[
        Literal["lengthwise", "crosswise", "spinner", "all-spinners", "branching"], Rule("doubles")
    ] = "crosswise"

    count_ends: Annotated[bool, Rule("score")] = False
    blocked: Annotated[Literal["fewest-tiles", "lowest-total", "lowest-hand"], Rule("score")] = (
        "lowest-total"
    )
    scoring: Annotated[Literal["none", "difference", "opponents", "all"], Rule("score")] = (
        "difference"
    )
    round_to: Annotated[int, Rule("score", (1, 5), when=_scores_hands)] = 1
    target: Annotated[int | None, Rule("score", range(1, 10_001), minor=True)] = 100

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """Every tile of the set."""
        return full_set(self.highest)

    @property
    def pile_size(self) -> int:
        """How many tiles are left after the deal."""
        return len(self.tiles) - self.players * self.hand

    @property
    def has_points(self) -> bool:
        """Whether anything scores."""
        return self.scoring != "none" or self.count_ends

    @property
    def asks_who_starts(self) -> bool:
        """Whether the players say who moves first, as children do by who is youngest.

        Where the highest double opens, it decides, and a `first` would set that rule aside.
        """
        return self.faces == "pictures" and self.opening != "highest-double"

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats of each side."""
        return _sides(self.players, 2 if self.teams else self.players)

    def side(self, seat: int) -> int:
        """The index in `sides` of the side that `seat` plays for."""
        return seat % 2 if self.teams else seat


@cache
def _sides(players: int, count: int) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(range(side, players, count)) for side in range(count))
