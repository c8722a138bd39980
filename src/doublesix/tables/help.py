"""The help for the rules in force, as the catalogue keys of its passages."""

from collections.abc import Iterator
from itertools import chain

from doublesix.rules import Rules
from doublesix.rules.house import round_bonuses
from doublesix.tables.messages import Json

Passages = Iterator[Json]

_SIX_LOVE = 6
_OWED_DIAGRAMS = {"cover": "open_double", "foot": "foot"}


def chapters(rules: Rules) -> list[Json]:
    """Each chapter that has anything to say, with its texts and diagrams in order."""
    written = {
        "goal": _goal(rules),
        "deal": _deal(rules),
        "lead": _lead(rules),
        "lay": [_say(f"lay.{rules.faces}"), _diagram("matching"), _say("lay.must")],
        "trains": _trains(rules),
        "doubles": _doubles(rules),
        "draw": _draw(rules),
        "end": [_say("end.out"), _say(f"end.{'charges' if rules.low_wins else rules.blocked}")],
        "score": chain(_counts(rules), _hands(rules)),
        "bonuses": _bonuses(rules),
    }
    listed = ({"name": name, "passages": list(passages)} for name, passages in written.items())
    return [chapter for chapter in listed if chapter["passages"]]


def _say(key: str, **details: int) -> Json:
    return {"key": f"help.{key}", "details": details} if details else {"key": f"help.{key}"}


def _diagram(name: str) -> Json:
    return {"diagram": name}


def _goal(rules: Rules) -> Passages:
    yield _say("goal.out")
    if rules.target:
        yield _say("goal.low_target" if rules.low_wins else "goal.target", count=rules.target)
    if rules.exact and "exact" in rules.applying:
        yield _say("goal.exact")
    if rules.is_one_round:
        yield _say("goal.one_round")
    elif rules.rounds:
        yield _say("goal.most_rounds" if rules.target else "goal.rounds", count=rules.rounds)
    if rules.low_wins:
        yield _say("goal.lowest")
    elif rules.rounds and rules.has_points:
        yield _say("goal.highest")
    if rules.wipe and "wipe" in rules.applying:
        yield _say("goal.wipe")
        if rules.scoring == "rounds" and rules.target == _SIX_LOVE:
            yield _say("goal.six_love")
    if rules.teams:
        yield _say("goal.teams")


def _deal(rules: Rules) -> Passages:
    if rules.faces == "pictures":
        yield _say("deal.pictures")
    else:
        yield _say("deal.set", count=len(rules.tiles), highest=rules.highest)
    yield _say("deal.pick" if rules.pick else "deal.dealt", count=rules.hand)
    if rules.redeal_doubles:
        yield _say("deal.doubles", count=rules.redeal_doubles)


def _lead(rules: Rules) -> Passages:
    yield _say(f"lead.{rules.opening}")
    if "no_double" in rules.applying:
        yield _say(f"lead.{rules.no_double}")
    if rules.next_lead == "winning-side" and not rules.is_one_round:
        yield _say("lead.winner")
    if "next_lead" in rules.applying:
        yield _say(f"lead.{rules.next_lead}")
    if rules.direction == "anticlockwise" and "direction" in rules.applying:
        yield _say("lead.anticlockwise")


def _trains(rules: Rules) -> Passages:
    if not rules.trains:
        return
    yield from (_say("trains.own"), _diagram("trains"), _say("trains.marker"), _diagram("marker"))
    if rules.first_turn == "run":
        yield _say("trains.run")


def _doubles(rules: Rules) -> Passages:
    if rules.doubles == "foot":
        yield _say("doubles.arms", count=rules.arms)
    yield _say(f"doubles.{rules.doubles}")
    yield _diagram(_OWED_DIAGRAMS.get(rules.doubles, "doubles"))
    if rules.doubles in _OWED_DIAGRAMS:
        yield _say("doubles.run_out")


def _draw(rules: Rules) -> Passages:
    yield _say(f"draw.{rules.draw}")
    if "hand_limit" in rules.applying and rules.hand_limit:
        yield _say("draw.limit", count=rules.hand_limit)
    if "reserve" in rules.applying and rules.reserve:
        yield _say("draw.reserve", count=rules.reserve)


def _counts(rules: Rules) -> Passages:
    if not rules.count_ends:
        return
    by_threes = rules.count_by == "fives-and-threes"
    yield _say("score.threes" if by_threes else "score.ends")
    # The examples count both halves of a double that lies across the line.
    if rules.doubles != "lengthwise":
        yield _diagram("threes" if by_threes else "count")
        yield _say("score.threes_example" if by_threes else "score.example")
    if rules.first_count:
        yield _say("score.first_count", least=rules.first_count)
    if by_threes:
        yield _say("score.pub")


def _hands(rules: Rules) -> Passages:
    if rules.scoring != "none":
        yield _say(f"score.{rules.scoring}")
    if rules.low_wins and rules.blank_double:
        yield _say("score.blank_double", count=rules.blank_double)
    if rules.low_wins and rules.teams:
        yield _say("score.own_teams")
    if rules.block_scoring not in ("same", rules.scoring):
        yield _say(f"score.blocked_{rules.block_scoring}")
    if "round_to" in rules.applying and rules.round_to > 1:
        yield _say("score.rounded_up" if rules.rounding == "up" else "score.rounded")


def _bonuses(rules: Rules) -> Passages:
    played = {name: points for name, points in rules.bonuses.items() if name in rules.applying}
    for name, points in played.items():
        if name == "round_bonus":
            worth = zip(("first", "second", "third", "fourth"), round_bonuses(rules), strict=True)
            yield _say("bonuses.round_bonus", **dict(worth))
        else:
            yield _say(f"bonuses.{name}", count=points)
        if name == "both_ends_bonus":
            yield _diagram("capicu")
    if rules.target and played.keys() & {"all_pass_bonus", "lead_pass_bonus"}:
        yield _say("bonuses.not_to_win")
    if len(played) > 1:
        yield _say("bonuses.add_up")
