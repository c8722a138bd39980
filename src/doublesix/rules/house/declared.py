"""Every house rule, declared once: its values, default and group, and when it applies."""

from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from typing import Annotated, Literal

from doublesix.rules.house import applies
from doublesix.rules.house.declaring import Rule
from doublesix.rules.tiles import HIGHEST_NUMBER, Tile, full_set

_MOST_TILES = len(full_set(HIGHEST_NUMBER))
_HAND_SIZES = range(1, _MOST_TILES + 1)
_BONUSES = range(1001)

_Opening = Literal["from-pile", "highest-double", "free", "centre"]
_NextLead = Literal["as-opening", "rotate", "winner", "winning-side"]
_Draw = Literal["none", "one", "one-then-lay", "until-able"]
_Doubles = Literal[
    "lengthwise", "crosswise", "spinner", "all-spinners", "branching", "cover", "foot"
]
_Blocked = Literal["fewest-tiles", "lowest-total", "lowest-hand", "closer-or-next"]
_Scoring = Literal["none", "difference", "opponents", "all", "own", "rounds"]
_BlockScoring = Literal["same", "difference", "opponents", "all"]

_BONUS = Rule("bonuses", _BONUSES, when=applies.high_wins, later=True)
_END_BONUS = _BONUS._replace(when=applies.scores_both_ends)


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Declared:
    """The house rules' values, and what plainly follows from them. Records keep this order."""

    players: Annotated[int, Rule("seats", range(2, 9), minor=True)] = 2
    teams: Annotated[bool, Rule("deal")] = False
    highest: Annotated[int, Rule("deal", (6, 9, 12), minor=True)] = 6
    hand: Annotated[int, Rule("deal", _HAND_SIZES, minor=True)] = 7
    pick: Annotated[bool, Rule("deal", minor=True)] = False
    faces: Annotated[Literal["dots", "pictures"], Rule("deal", minor=True)] = "dots"
    redeal_doubles: Annotated[int | None, Rule("deal", range(3, 8), minor=True, later=True)] = None

    opening: Annotated[_Opening, Rule("lead", later_values=("centre",))] = "free"
    no_double: Annotated[
        Literal["redeal", "heaviest"], Rule("lead", when=applies.opens_with_a_double, minor=True)
    ] = "redeal"
    next_lead: Annotated[
        _NextLead, Rule("lead", when=applies.has_later_leads, later_values=("winning-side",))
    ] = "as-opening"
    direction: Annotated[
        Literal["clockwise", "anticlockwise"],
        Rule("lead", when=applies.has_a_circle, minor=True, later=True),
    ] = "clockwise"

    draw: Annotated[_Draw, Rule("draw", later_values=("one-then-lay",))] = "none"
    reserve: Annotated[
        int, Rule("draw", range(_MOST_TILES + 1), when=applies.draws, minor=True)
    ] = 0
    hand_limit: Annotated[int | None, Rule("draw", _HAND_SIZES, when=applies.draws, minor=True)] = (
        None
    )

    doubles: Annotated[_Doubles, Rule("doubles", later_values=("cover", "foot"))] = "crosswise"
    trains: Annotated[bool, Rule("doubles", when=applies.has_a_centre, later=True)] = False
    first_turn: Annotated[
        Literal["one", "run"], Rule("doubles", when=applies.has_trains, minor=True, later=True)
    ] = "one"
    arms: Annotated[int, Rule("doubles", (4, 6), when=applies.has_feet, minor=True, later=True)] = 4

    count_ends: Annotated[bool, Rule("score", when=applies.may_count)] = False
    count_by: Annotated[
        Literal["fives", "fives-and-threes"], Rule("score", when=applies.counts, later=True)
    ] = "fives"
    first_count: Annotated[
        int, Rule("score", range(51), when=applies.counts, minor=True, later=True)
    ] = 0
    blocked: Annotated[
        _Blocked, Rule("score", when=applies.high_wins, later_values=("closer-or-next",))
    ] = "lowest-total"
    scoring: Annotated[_Scoring, Rule("score", later_values=("own", "rounds"))] = "difference"
    block_scoring: Annotated[_BlockScoring, Rule("score", when=applies.high_wins, later=True)] = (
        "same"
    )
    blank_double: Annotated[
        int, Rule("score", range(101), when=applies.low_wins, minor=True, later=True)
    ] = 0
    round_to: Annotated[int, Rule("score", (1, 5), when=applies.scores_pips)] = 1
    rounding: Annotated[
        Literal["nearest", "up"], Rule("score", when=applies.rounds_pips, minor=True, later=True)
    ] = "nearest"

    out_bonus: Annotated[int, _BONUS] = 0
    both_ends_bonus: Annotated[int, _END_BONUS] = 0
    key_bonus: Annotated[int, _END_BONUS] = 0
    blank_bonus: Annotated[int, _BONUS] = 0
    round_bonus: Annotated[int, _BONUS] = 0
    all_pass_bonus: Annotated[int, _BONUS] = 0
    lead_pass_bonus: Annotated[int, _BONUS._replace(when=applies.scores_the_lead)] = 0

    target: Annotated[int | None, Rule("match", range(1, 10_001), minor=True)] = 100
    exact: Annotated[bool, Rule("match", when=applies.may_be_exact, later=True)] = False
    wipe: Annotated[bool, Rule("match", when=applies.may_wipe, later=True)] = False
    rounds: Annotated[int | None, Rule("match", range(1, 101), minor=True, later=True)] = None

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """Every tile of the set."""
        return full_set(self.highest)

    def centre(self, number: int) -> Tile | None:
        """The double that is set aside for round `number`, where rounds open with one."""
        if self.opening != "centre":
            return None
        half = self.highest - (number - 1) % (self.highest + 1)
        return Tile(half, half)

    def tiles_to_mix(self, number: int) -> tuple[Tile, ...]:
        """The tiles that are shuffled for round `number`: all but its centre."""
        centre = self.centre(number)
        return self.tiles if centre is None else tuple(t for t in self.tiles if t != centre)

    @property
    def pile_size(self) -> int:
        """How many tiles are left after the deal."""
        return len(self.tiles) - (self.opening == "centre") - self.players * self.hand

    @property
    def bonuses(self) -> dict[str, int]:
        """The bonuses that are played, by the names of their house rules."""
        return {name: points for name in BONUSES if (points := getattr(self, name))}

    @property
    def has_bonuses(self) -> bool:
        return any(_bonus_values(self))

    @property
    def has_points(self) -> bool:
        """Whether anything scores."""
        scores_hands = self.scoring != "none" or self.block_scoring != "same"
        return scores_hands or self.count_ends or self.has_bonuses

    @property
    def low_wins(self) -> bool:
        """Whether points are charges, so that the lowest total wins."""
        return self.scoring == "own"

    @property
    def is_one_round(self) -> bool:
        """Whether the first round is the whole game."""
        return self.rounds == 1 or (self.rounds is None and self.target is None)

    @property
    def has_two_ends(self) -> bool:
        """Whether the tiles make one line that never branches."""
        return not self.trains and self.doubles in ("lengthwise", "crosswise")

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


BONUSES = tuple(name for name in Declared.__annotations__ if name.endswith("_bonus"))
_bonus_values = attrgetter(*BONUSES)


@cache
def _sides(players: int, count: int) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(range(side, players, count)) for side in range(count))
