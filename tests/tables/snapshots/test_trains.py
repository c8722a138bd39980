"""What a page is told of trains and feet."""

import pytest

from doublesix import locales
from tests.tables.hurried import COMPUTER, PERSON
from tests.tables.snapshots.test_prompts import shown_in

ENGLISH = locales.Texts("en")
SHORT = {"highest": 6, "hand": 5, "rounds": 1}


def playing(preset, **rules):
    states = shown_in(preset, [PERSON, COMPUTER, COMPUTER], games=25, **SHORT | rules)
    return [state for state in states if state["stage"] == "playing"]


def task_with_trains(state):
    can, own = state["can"], state["trains"][0]
    must_cover = any(state["trains"][_rank(owed["train"])]["open"] for owed in state["owed"])
    if state["turn"] != 0:
        return "covering" if must_cover else "turn"
    if state["may_stop"]:
        return "run_on" if state["choices"] else "run_over"
    if can["pass"]:
        return "pass" if own["marked"] else "pass_marker"
    if can["draw"]:
        return "cover_draw" if must_cover else "draw"
    return "cover" if must_cover else "run_start" if state["first_turns"] else "lay"


def _rank(train):
    return -1 if train == "public" else train


@pytest.mark.parametrize(("first_turn", "kinds"), [("one", 8), ("run", 11)])
def test_a_prompt_names_the_open_double_the_run_and_the_marker_to_come(first_turn, kinds):
    states = playing("mexican-train", first_turn=first_turn)
    for state in states:
        assert state["prompt"]["key"] == f"prompt.{task_with_trains(state)}"
        assert ENGLISH(state["prompt"]["key"], name="", tile="")
    assert len({state["prompt"]["key"] for state in states}) == kinds


def test_a_prompt_counts_the_arms_or_toes_that_are_left():
    own_turns = [state for state in playing("chicken-foot") if state["turn"] == 0]
    for state in own_turns:
        prompt, owed = state["prompt"], state["owed"]
        if owed and state["choices"]:
            kind = "arms" if owed[0]["anchor"] == state["centre"] else "toes"
            assert (prompt["key"], prompt["count"]) == (f"prompt.{kind}", owed[0]["places"])
        elif state["can"]["draw"]:
            assert prompt["key"] == ("prompt.fill_draw" if owed else "prompt.draw")
    keys = {state["prompt"]["key"].removeprefix("prompt.") for state in own_turns}
    assert {"arms", "toes", "fill_draw", "lay"} <= keys


def test_a_train_is_open_to_its_owner_and_with_a_marker_to_all_unless_a_double_is_open():
    for state in playing("mexican-train"):
        for train in state["trains"]:
            if state["owed"]:
                expected = [0, 1, 2] if train["train"] == state["owed"][0]["train"] else []
            else:
                is_for_all = train["marked"] or train["train"] == "public"
                expected = [0, 1, 2] if is_for_all else [train["train"]]
            assert train["open_to"] == expected
            assert train["open"] == (state["turn"] in expected)
