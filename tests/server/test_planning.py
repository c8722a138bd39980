"""Asking for the longest train in one's hand."""

from doublesix.bots.planning import longest_train
from doublesix.rules import Tile
from tests.server.client import begin
from tests.tables.hurried import COMPUTER, PERSON


def test_the_plan_goes_on_from_the_end_of_ones_own_train(ann):
    page = ann.sit_down("mexican-train").play_until(
        lambda state: state["choices"] and state["trains"][0]["tiles"]
    )
    hand, end = map(Tile.parse, page.state["seats"][0]["hand"]), page.state["trains"][0]["end"]
    answer = page.send("plan").next("plan")
    assert (answer["deal"], answer["seat"]) == (page.state["deal"], 0)
    planned = [(Tile.parse(each["tile"]), each["number"]) for each in answer["tiles"]]
    assert planned == list(longest_train(hand, end)) != []


def test_a_seat_that_waits_for_its_turn_may_plan_and_gets_only_its_own_tiles(ann, server):
    for page in begin(ann, server.device(), preset="mexican-train", options={"hints": True}):
        tiles = {each["tile"] for each in page.send("plan").next("plan")["tiles"]}
        assert tiles <= set(page.state["seats"][page.state["seat"]]["hand"])


def test_no_plan_is_given_where_hints_are_off(ann, server):
    page, _ = begin(ann, server.device(), preset="mexican-train")
    assert page.refusal("plan") == "no-hints"


def test_no_plan_is_given_behind_a_curtain_or_without_trains(ann):
    shared = ann.sit_down("mexican-train", [PERSON, PERSON], options={"hints": True})
    assert shared.until(lambda state: state["curtain"] is not None).refusal("plan") == "not-now"
    assert ann.sit_down("block", [PERSON, COMPUTER]).reach("playing").refusal("plan") == "not-now"
