"""The ways out of each refused mix, so that one choice carries along what it needs."""

from collections.abc import Collection, Iterator

from doublesix.rules import HOUSE_RULES, RulesError
from doublesix.tables.form.draft import Draft
from doublesix.tables.messages import Json

# By the refusal's code: the rules that can end it, of which the player is shown each.
_CULPRITS = {
    "too-few-tiles": ("highest", "hand"),
    "unequal-teams": ("teams",),
    "side-needs-teams": ("teams", "next_lead"),
    "too-few-pictures": ("highest", "faces"),
    "limit-below-hand": ("hand", "hand_limit"),
    "redeals-most": ("hand", "redeal_doubles"),
    "trains-need-centre": ("opening", "trains"),
    "trains-doubles": ("doubles", "trains"),
    "cover-needs-trains": ("doubles", "trains"),
    "foot-needs-centre": ("opening", "doubles"),
    "count-branching": ("doubles", "count_ends"),
    "count-trains": ("count_ends",),
    "bonus-needs-two-ends": ("doubles", "both_ends_bonus", "key_bonus"),
    "gain-with-own": ("scoring",),
    "rounding-rounds": ("scoring", "round_to"),
    "exact-needs-none": ("scoring", "block_scoring", "exact"),
    "no-way-to-score": ("scoring", "target"),
    "exact-out-of-reach": ("target", "exact"),
    "wipe-out-of-reach": ("target", "wipe", "rounds"),
}
# The first that undoes no choice is taken. The other refusals have no one answer, and are told.
_REMEDIES: dict[str, tuple[Json, ...]] = {
    "side-needs-teams": ({"next_lead": "winner"},),
    "too-few-pictures": ({"faces": "dots"}, {"highest": 6}),
    "trains-need-centre": ({"opening": "centre"}, {"trains": False}),
    "trains-doubles": ({"doubles": "cover"}, {"trains": False}),
    "cover-needs-trains": ({"trains": True}, {"doubles": "crosswise"}),
    "foot-needs-centre": ({"opening": "centre"}, {"doubles": "crosswise"}),
    "count-branching": ({"doubles": "spinner"}, {"count_ends": False}),
    "count-trains": ({"count_ends": False},),
    "bonus-needs-two-ends": ({"both_ends_bonus": 0, "key_bonus": 0},),
    "rounding-rounds": ({"round_to": 1},),
    "exact-needs-none": ({"exact": False},),
}


def culprits(refusal: RulesError) -> tuple[str, ...]:
    """The house rules to look at. A refusal may name one of its own."""
    named = [name for name in HOUSE_RULES if name == refusal.details.get("name")]
    return (*_CULPRITS.get(refusal.code, ()), *named)


def carried_along(draft: Draft, chosen: Collection[str]) -> Json:
    """The other house rules that must change for the `chosen` ones to be played."""
    carried: Json = {}
    while refusal := draft.refusal:
        settled = {*chosen, *carried}
        remedy = next(filter(settled.isdisjoint, _remedies(draft, refusal)), None)
        if remedy is None:
            break
        carried |= {
            name: value for name, value in remedy.items() if value != getattr(draft.rules, name)
        }
        draft = draft.changing(remedy)
    return carried


def _remedies(draft: Draft, refusal: RulesError) -> Iterator[Json]:
    yield from _REMEDIES.get(refusal.code, ())
    # A rule that would make no difference anyway is not worth a question.
    for name in culprits(refusal):
        default = HOUSE_RULES[name].default
        if not draft.applies(name) and getattr(draft.rules, name) != default:
            yield {name: default}
