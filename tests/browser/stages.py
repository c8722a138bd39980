"""Crowded tables, each played through the stages of a turn."""

from tests.browser.choices import in_hand, two_way_choices
from tests.browser.visitor import COMPUTER, ENDINGS, ENDLESS, PERSON

NAMES = [
    "Aleksandra",
    "Małgorzata",
    "Krzysztof",
    "Maximilian Schönberger",
    "Anne-Charlotte",
    "Przemysław",
    "Wilhelmina van der Berg",
    "Konstantin",
]
_STAGES = {
    "pick": lambda state: state["can"]["pick"],
    "curtain": lambda state: state["curtain"] is not None,
    "lay": lambda state: state["choices"] and not state["can"]["pass"],
    "draw": lambda state: state["can"]["draw"],
    "keep": lambda state: state["can"]["pass"] and state["rules"]["draw"] == "one",
    "pass": lambda state: state["can"]["pass"],
    "choose": two_way_choices,
    "cover": lambda state: state["owed"] and state["turn"] == state["seat"],
    "stop": lambda state: state["may_stop"] and state["can"]["pass"],
    "plan": lambda state: any(choice.get("train") == 0 for choice in state["choices"]),
    "full": lambda state: state["choices"] and min(s["tiles"] for s in state["seats"]) <= 2,
    "toes": lambda state: state["owed"] and len(state["table"]["tiles"]) > 12,
    "result": lambda state: state["stage"] in ENDINGS,
}


def _through(visitor, stages, preset, kinds, **more):
    """Stop at each stage when it first comes, dealing again until all have."""
    left = stages.split()
    while left:
        visitor.sit_down(preset, kinds, names=NAMES, **more)
        while left and not _STAGES["result"](visitor.state):
            visitor.play_until(lambda state: _reached(state, [*left, "result"]))
            for stage in _reached(visitor.state, left):
                left.remove(stage)
                yield from _stop_at(visitor, stage)


def _reached(state, stages):
    return [stage for stage in stages if _STAGES[stage](state)]


def _stop_at(visitor, stage):
    if stage == "choose":
        visitor.press(in_hand(two_way_choices(visitor.state)[0]["tile"]))
    if stage == "result":
        visitor.page.wait_for_selector(".result-dialog")
    if stage == "plan":
        visitor.press(".planning-tools button + button")
        visitor.page.wait_for_selector(".siding-tiles")
        visitor.press(".planning-tools button")
    yield stage
    if stage in ("choose", "plan", "result"):
        visitor.page.keyboard.press("Escape")
    if stage == "result":
        visitor.page.wait_for_selector(".result-dialog", state="detached")
        yield "after the result"


def three_children(visitor):
    yield from _through(visitor, "curtain lay draw keep result", "picture", [PERSON] * 3)


def five_children_with_open_hands(visitor):
    options = {"open_hands": True}
    yield from _through(visitor, "lay draw keep", "picture", [PERSON] * 5, options=options)


def classic(visitor):
    stages = "pick draw choose full result"
    yield from _through(visitor, stages, "classic", [PERSON, COMPUTER], target=ENDLESS)


def partners(visitor):
    kinds = [PERSON, COMPUTER, COMPUTER, COMPUTER]
    yield from _through(visitor, "pass full result", "partners", kinds, target=ENDLESS)


def four_at_a_pegboard(visitor):
    kinds = [PERSON, COMPUTER, COMPUTER, COMPUTER]
    yield from _through(visitor, "pass result", "fives-and-threes", kinds, target=121)


def six_with_double_twelve(visitor):
    kinds = [PERSON, *[COMPUTER] * 5]
    yield from _through(visitor, "draw full", "draw", kinds, highest=12, hand=7, target=ENDLESS)


def eight_counting_the_ends(visitor):
    kinds = [PERSON, *[COMPUTER] * 7]
    rules = {"highest": 12, "hand": 10, "teams": True, "target": ENDLESS}
    yield from _through(visitor, "choose full result", "fives", kinds, **rules)


def eight_with_chicken_feet(visitor):
    kinds = [PERSON, *[COMPUTER] * 7]
    yield from _through(visitor, "toes draw full result", "chicken-foot", kinds, pick=False)


def hands_of_twenty(visitor):
    kinds = [PERSON, COMPUTER, COMPUTER]
    yield from _through(visitor, "lay", "block", kinds, highest=12, hand=20)


def eight_with_trains(visitor):
    kinds = [PERSON, *[COMPUTER] * 7]
    yield from _through(visitor, "choose draw full", "mexican-train", kinds)


def eight_at_an_open_double(visitor):
    kinds = [PERSON, *[COMPUTER] * 7]
    yield from _through(visitor, "cover", "mexican-train", kinds, highest=9, hand=6)


def a_first_run_from_a_hand_of_twenty_five(visitor):
    rules = {"hand": 25, "first_turn": "run"}
    yield from _through(visitor, "lay stop", "mexican-train", [PERSON, COMPUTER], **rules)


def planning_a_train(visitor):
    yield from _through(visitor, "plan", "mexican-train", [PERSON, *[COMPUTER] * 3])


def lesson_with_trains(visitor):
    options = {"lesson": True}
    yield from _through(visitor, "lay cover", "mexican-train", [PERSON, COMPUTER], options=options)


def lesson(visitor):
    options = {"lesson": True}
    yield from _through(visitor, "lay draw", "classic", [PERSON, COMPUTER], options=options)


TABLES = [
    three_children,
    five_children_with_open_hands,
    classic,
    partners,
    four_at_a_pegboard,
    six_with_double_twelve,
    eight_counting_the_ends,
    eight_with_chicken_feet,
    hands_of_twenty,
    eight_with_trains,
    eight_at_an_open_double,
    a_first_run_from_a_hand_of_twenty_five,
    planning_a_train,
    lesson_with_trains,
    lesson,
]
