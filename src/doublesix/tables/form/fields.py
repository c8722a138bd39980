"""What the form offers: the rules that apply, their sensible values, and how many may play."""

from collections.abc import Collection, Sequence

from doublesix.rules import HOUSE_RULES
from doublesix.rules.house.declared import Declared
from doublesix.tables.form.draft import Draft
from doublesix.tables.messages import Json

_SHORT_GAME = 4
_PEGBOARD_LAPS = (1, 2)
_USUAL_MOST, _MOST_CHILDREN = 4, 5


def fields(draft: Draft, culprits: Collection[str]) -> dict[str, list[object] | None]:
    """Each rule to show, with its values, or None for a number. Culprits show whatever happens."""
    shown: dict[str, list[object] | None] = {}
    for name, rule in HOUSE_RULES.items():
        is_culprit = name in culprits
        if not is_culprit and not draft.applies(name):
            continue
        if isinstance(rule.values, range):
            shown[name] = None
            continue
        values = [
            value
            for value in rule.values
            if value == getattr(draft.rules, name) or _makes_sense(draft.rules, name, value)
        ]
        if is_culprit or len(values) > 1:
            shown[name] = values
    return shown


def upfront(usual: Declared) -> Json:
    """The ways in which a game is commonly played, which are not folded away as house rules."""
    if usual.rounds is not None:
        return {"rounds": [_SHORT_GAME, usual.rounds]}
    if usual.exact and usual.target is not None:
        # The last hole of a pegboard lies beyond its laps.
        targets = [(usual.target - 1) * laps + 1 for laps in _PEGBOARD_LAPS]
        return {"target": targets, "teams": [False, True]}
    return {}


def sizes(draft: Draft) -> Sequence[int]:
    """The numbers of players on offer. There is always one."""
    rules = draft.rules
    equal = [n for n in HOUSE_RULES["players"].values if not rules.teams or (n > 2 and n % 2 == 0)]
    dealt = [n for n in equal if draft.changing({"players": n}).rules.pile_size >= 0]
    # The usual set and hand go round four players, or five children. House rules allow more.
    if rules.highest == 6 and rules.opening != "centre" and "hand" not in draft.overrides:
        most = _MOST_CHILDREN if rules.faces == "pictures" else _USUAL_MOST
        dealt = [n for n in dealt if n <= most]
    return dealt or equal[:1]


def _makes_sense(rules: Declared, name: str, value: object) -> bool:
    """False for a value that would undo what the game is, or says again what another rule does."""
    match name:
        case "faces":
            return value == "dots" or rules.highest == 6
        case "opening":
            return value == "centre" or not (rules.trains or rules.doubles == "foot")
        case "next_lead":
            return value != "winning-side" or rules.teams
        case "doubles":
            return value in ("crosswise", "cover") or not rules.trains
        case "block_scoring":
            return value != rules.scoring
    return True
