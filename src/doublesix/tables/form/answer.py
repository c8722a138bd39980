"""The answer to each change in the form."""

from doublesix.rules import HOUSE_RULES, RulesError
from doublesix.rules.house import check_preset, house_rule
from doublesix.rules.house.presets import FOLLOWED
from doublesix.tables import offer
from doublesix.tables.context import Context
from doublesix.tables.errors import problem
from doublesix.tables.form.draft import Draft
from doublesix.tables.form.fields import fields, sizes, upfront
from doublesix.tables.form.remedies import carried_along, culprits
from doublesix.tables.messages import Json, RulesChoice


class FormRequest(RulesChoice, frozen=True):
    chosen: tuple[str, ...] = ()
    """The rules that were just changed. Others give way to them, and without any nothing does."""


def form_for(request: FormRequest, context: Context) -> Json:
    sound, mistake = _sorted_out(request.overrides)
    draft = Draft(check_preset(request.preset), sound)
    carried = _seated(draft) if "teams" in request.chosen else {}
    if request.chosen:
        carried |= carried_along(draft.changing(carried), request.chosen)
    draft = draft.changing(carried)
    refusal = mistake or draft.refusal
    blamed = culprits(refusal) if refusal else ()
    choice = RulesChoice(draft.preset, draft.overrides)
    following = Draft(draft.preset, {name: getattr(draft.rules, name) for name in FOLLOWED})
    return {
        "carried": carried,
        "usual": _usual(following),
        "fields": fields(draft, blamed),
        "upfront": upfront(following.rules),
        "sizes": sizes(draft),
        "problem": problem(refusal) if refusal else None,
        "culprits": blamed,
        "checked": None if refusal else offer.check_rules(choice, context),
    }


def _sorted_out(overrides: Json) -> tuple[Json, RulesError | None]:
    """The overrides that are right in themselves, and what is wrong with one that is not."""
    sound, mistake = {}, None
    for name, value in overrides.items():
        try:
            house_rule(name).check(value)
        except RulesError as error:
            mistake = error
        else:
            sound[name] = value
    return sound, mistake


def _seated(draft: Draft) -> Json:
    """As many of the players as there is room for, if not all."""
    players, offered = draft.rules.players, sizes(draft)
    fitting = max((size for size in offered if size <= players), default=offered[0])
    return {} if fitting == players else {"players": fitting}


def _usual(following: Draft) -> Json:
    """The game's own rules, with the hand and the rounds that follow from players and set."""
    own = Draft(following.preset, {})
    return {
        name: getattr((own if name in FOLLOWED else following).rules, name) for name in HOUSE_RULES
    }
