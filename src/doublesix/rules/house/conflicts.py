"""The mixes of house rules that cannot be played, each refused with its reason."""

from fractions import Fraction
from math import comb

from doublesix.rules.errors import RulesError
from doublesix.rules.house.declared import Declared
from doublesix.rules.house.endless import check_can_end


def check_playable(rules: Declared) -> None:
    """Raise RulesError if some of the house rules cannot be played together."""
    _check_deal(rules)
    _check_ground(rules)
    _check_scoring(rules)
    check_can_end(rules)


def _check_deal(rules: Declared) -> None:
    starter = 1 if rules.opening in ("from-pile", "centre") else 0
    needed, held = rules.players * rules.hand + starter, len(rules.tiles)
    if needed > held:
        raise RulesError(
            f"too few tiles: {rules.players} players with {rules.hand} each need {needed}, "
            f"and the set has {held}",
            "too-few-tiles",
            needed=needed,
            held=held,
        )
    if rules.teams and rules.players not in (4, 6, 8):
        raise RulesError(
            f"teams need 4, 6 or 8 players to be of equal size, not {rules.players}",
            "unequal-teams",
        )
    if rules.next_lead == "winning-side" and not rules.teams:
        raise RulesError(
            'next_lead = "winning-side" needs teams, for a partner to pass the lead to',
            "side-needs-teams",
        )
    if rules.faces == "pictures" and rules.highest > 6:
        raise RulesError(
            "there are only seven pictures, so they need the double-six set (highest = 6)",
            "too-few-pictures",
        )
    if rules.hand_limit is not None and rules.hand_limit < rules.hand:
        raise RulesError(
            f"hand_limit {rules.hand_limit} is below the hand of {rules.hand} tiles",
            "limit-below-hand",
        )
    if rules.redeal_doubles and _share_kept(rules, rules.redeal_doubles) < Fraction(1, 2):
        raise RulesError(
            f"redeal_doubles = {rules.redeal_doubles} would throw away most deals: "
            "raise it, or deal smaller hands",
            "redeals-most",
        )


def _check_ground(rules: Declared) -> None:
    if rules.trains and rules.opening != "centre":
        raise RulesError('trains need opening = "centre" to start from', "trains-need-centre")
    if rules.trains and rules.doubles not in ("cover", "crosswise"):
        raise RulesError('trains need doubles that are "cover" or "crosswise"', "trains-doubles")
    if rules.doubles == "cover" and not rules.trains:
        raise RulesError('doubles = "cover" needs trains', "cover-needs-trains")
    if rules.doubles == "foot" and rules.opening != "centre":
        raise RulesError('doubles = "foot" needs opening = "centre"', "foot-needs-centre")
    if rules.count_ends and rules.doubles == "branching":
        raise RulesError("count_ends cannot be played with branching doubles", "count-branching")
    if rules.count_ends and (rules.trains or rules.doubles == "foot"):
        raise RulesError("count_ends cannot be played with trains or feet", "count-trains")
    if (rules.both_ends_bonus or rules.key_bonus) and not rules.has_two_ends:
        raise RulesError(
            "both_ends_bonus and key_bonus need a line with two ends", "bonus-needs-two-ends"
        )


def _check_scoring(rules: Declared) -> None:
    gains = [*rules.bonuses, *(name for name in ("count_ends", "wipe") if getattr(rules, name))]
    if rules.block_scoring != "same":
        gains.append("block_scoring")
    if rules.low_wins and gains:
        raise RulesError(
            f'{gains[0]} cannot be played with scoring = "own", where the lowest total wins',
            "gain-with-own",
            name=gains[0],
        )
    if rules.scoring == "rounds" and rules.round_to != 1:
        raise RulesError(
            'round_to cannot be played with scoring = "rounds", where a round is one point',
            "rounding-rounds",
        )
    if rules.exact and (rules.scoring != "none" or rules.block_scoring != "same"):
        raise RulesError(
            'exact needs scoring = "none" and no block_scoring: hands cannot be scored',
            "exact-needs-none",
        )


def _share_kept(rules: Declared, too_many: int) -> Fraction:
    """The share of deals in which no hand has `too_many` doubles."""
    doubles = rules.highest + 1 - (rules.opening == "centre")
    ways = {0: 1}  # By how many doubles the hands so far hold, the ways to place them.
    for _ in range(rules.players):
        before, ways = ways, {}
        for dealt, count in before.items():
            for held in range(min(too_many - 1, doubles - dealt) + 1):
                ways[dealt + held] = ways.get(dealt + held, 0) + count * comb(rules.hand, held)
    kept = sum(count * comb(rules.pile_size, doubles - dealt) for dealt, count in ways.items())
    return Fraction(kept, comb(rules.pile_size + rules.players * rules.hand, doubles))
