"""The help for the rules in force, as the catalogue keys of its passages."""

from collections.abc import Iterator

from doublesix.rules import Rules
from doublesix.tables.messages import Json

Passages = Iterator[Json]


def chapters(rules: Rules) -> list[Json]:
    """Each chapter that has anything to say, with its texts and diagrams in order."""
    written = {
        "goal": _goal(rules),
        "deal": _deal(rules),
        "lead": _lead(rules),
        "lay": [_say(f"lay.{rules.faces}"), {"diagram": "matching"}, _say("lay.must")],
        "doubles": [_say(f"doubles.{rules.doubles}"), {"diagram": "doubles"}],
        "draw": _draw(rules),
        "end": [_say("end.out"), _say(f"end.{rules.blocked}")],
        "score": _score(rules),
    }
    listed = ({"name": name, "passages": list(passages)} for name, passages in written.items())
    return [chapter for chapter in listed if chapter["passages"]]


def _say(key: str, **details: int) -> Json:
    return {"key": f"help.{key}", "details": details} if details else {"key": f"help.{key}"}


def _goal(rules: Rules) -> Passages:
    yield _say("goal.out")
    yield _say("goal.target", count=rules.target) if rules.target else _say("goal.one_round")
    if rules.teams:
        yield _say("goal.teams")


def _deal(rules: Rules) -> Passages:
    if rules.faces == "pictures":
        yield _say("deal.pictures")
    else:
        yield _say("deal.set", count=len(rules.tiles), highest=rules.highest)
    yield _say("deal.pick" if rules.pick else "deal.dealt", count=rules.hand)


def _lead(rules: Rules) -> Passages:
    for name in ("opening", "no_double", "next_lead"):
        if name in rules.applying:
            yield _say(f"lead.{getattr(rules, name)}")


def _draw(rules: Rules) -> Passages:
    yield _say(f"draw.{rules.draw}")
    if "hand_limit" in rules.applying and rules.hand_limit:
        yield _say("draw.limit", count=rules.hand_limit)
    if "reserve" in rules.applying and rules.reserve:
        yield _say("draw.reserve", count=rules.reserve)


def _score(rules: Rules) -> Passages:
    if rules.count_ends:
        yield _say("score.ends")
    # The example counts both halves of a double that lies across the line.
    if rules.count_ends and rules.doubles != "lengthwise":
        yield {"diagram": "count"}
        yield _say("score.example")
    if rules.scoring != "none":
        yield _say(f"score.{rules.scoring}")
    if "round_to" in rules.applying and rules.round_to > 1:
        yield _say("score.rounded")
