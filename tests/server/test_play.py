import json
import time

import pytest

from doublesix.rules import PRESETS, Game, Rules, Shuffle, commitment
from doublesix.tables import limits
from tests.server.client import COMPUTER, PERSON, begin, obvious_move, play_together

SLOW = {"pace_ms": 10_000}


def exported(page):
    return Game.from_record(page.device.call("GET", f"/api/tables/{page.table}/record"))


@pytest.mark.parametrize("preset", PRESETS)
def test_a_whole_game_against_computers_is_the_game_in_its_record(ann, preset):
    rules = Rules.preset(preset)
    seats = [PERSON, *[COMPUTER] * (rules.players - 1)]
    page = ann.sit_down(preset, seats, target=rules.target and min(rules.target // 2, 25)).play_to(
        "game-over"
    )
    game = exported(page)
    assert game.over
    assert page.state["winners"] == list(game.winners)
    assert [seat["score"] for seat in page.state["seats"]] == list(game.scores)
    assert page.state["sheet"] == [list(round_.result.points) for round_ in game.rounds]
    assert [tile["tile"] for tile in page.state["table"]["tiles"]] == [
        str(tile) for tile in game.round.table.tiles
    ]
    (listed,) = ann.games()
    assert (listed["status"], listed["rounds"]) == ("over", len(game.rounds))


def test_the_computer_takes_one_step_at_a_time(ann):
    page = ann.sit_down("draw", target=None).play_to("game-over")
    counts = [len(message["state"]["events"]) for message in page.messages if "state" in message]
    assert set(counts) == set(range(len(page.state["events"]) + 1))


def test_the_computer_keeps_the_pace_and_a_new_pace_holds_at_once(ann):
    asked = time.monotonic()
    page = ann.sit_down(first=1, options={"pace_ms": 300}).until(lambda state: state["events"])
    assert time.monotonic() - asked >= 0.3
    page.do("pace", pace_ms=10_000).act()
    assert len(page.do("pace", pace_ms=0).state["events"]) == 2
    page.until(lambda state: len(state["events"]) == 3)


def test_a_person_picks_any_tile_and_the_computer_the_lowest(ann):
    page = ann.sit_down("classic").reach("picking").do("pick", position=17)
    page.until(lambda state: state["can"]["pick"])
    assert page.state["shuffles"][-1]["picks"] == [17, 0]
    assert len(page.state["seats"][0]["hand"]) == 1
    assert page.refusal("pick", position=17) == "no-tile-there"
    page.do("deal-for-me")
    assert page.state["shuffles"][-1]["picks"] == [17, *range(9)]


def test_a_deal_without_a_double_is_shown_and_waits_to_be_mixed_again(ann):
    def deal():
        return ann.sit_down("classic", hand=1, pick=False).reach("redeal", "round-over")

    page = next(page for page in iter(deal, None) if page.state["stage"] == "redeal")
    assert all(seat["hand"] for seat in page.state["seats"])
    assert page.state["shuffles"][-1]["secret"]
    page.do("ready", deal=0).reach("mixing")
    assert (page.state["deal"], page.state["round"]) == (1, 1)


def test_the_shuffle_is_committed_to_first_and_uses_every_contribution(server):
    pages = begin(server.device(), server.device(), target=None)
    play_together(pages, "game-over")
    mixing = next(m["state"] for m in pages[0].messages if m["state"]["stage"] == "mixing")
    (facts,) = pages[0].state["shuffles"]
    assert commitment(facts["secret"]) == mixing["shuffles"][0]["commitment"]
    assert facts["contributions"] == [page.contribution for page in pages]
    shuffle = Shuffle(facts["secret"], tuple(facts["contributions"]))
    assert exported(pages[0]).deals[0].order == shuffle.order(Rules().tiles)
    assert facts["lot"] == shuffle.lot(2) == pages[0].state["events"][0]["seat"]


def test_a_contribution_that_does_not_come_is_recorded_as_absent(ann, monkeypatch):
    monkeypatch.setattr(limits, "CONTRIBUTION_SECONDS", 0.1)
    page = ann.open(ann.create())
    page.contributes = False
    page.reach("mixing").send("contribute", commitment="0" * 64, contribution="1" * 32)
    assert page.reach("playing").state["shuffles"][0]["contributions"] == [None, None]


def test_bad_commands_get_their_reason_and_the_view_and_change_nothing(server):
    mover, waiter = begin(server.device(), server.device(), first=0)
    before = mover.state
    own, other = mover.state["seats"][0]["hand"][0], waiter.state["seats"][1]["hand"][0]
    assert waiter.refusal("move", move=other) == "not-your-turn"
    assert mover.refusal("move", move=other) == "not-in-hand"
    assert mover.refusal("move", move="pass") == "must-lay"
    assert mover.refusal("move", move="seven") == "unreadable-move"
    assert mover.refusal("move", move=own, way="<b>") == "unreadable-move"
    assert mover.refusal("move", move=own, version=1) == "stale"
    assert mover.refusal("move", move=own, version=10**30) == "stale"
    assert mover.refusal("move", move=own, version="7") == "bad-request"
    assert mover.refusal("pick", position=0) == "not-now"
    assert mover.refusal("pace", pace_ms=-1) == "bad-request"
    assert mover.refusal("stand-in", seat=-1) == "bad-request"
    assert mover.refusal("juggle") == "bad-request"
    for garbage in ("", "{", "[]", "[" * 3000, b"\xff\x00", '{"type":"name","name":"\\ud800"}'):
        mover.socket.send(garbage)
        assert mover.next("refused")["error"]["code"] == "bad-request"
    assert mover.state == before
    assert mover.do("move", move=own).state["version"] == before["version"] + 1


def test_a_repeated_move_does_nothing_twice(ann):
    page = ann.sit_down("draw", first=0, options=SLOW).reach("playing")
    move, version = obvious_move(page.state), page.state["version"]
    page.send("move", move=move)
    assert page.refusal("move", move=move, version=version) == "stale"
    assert len(page.state["events"]) == 1


def test_a_change_beside_the_game_makes_no_move_stale(server):
    mover, other = begin(server.device(), server.device(), first=0)
    other.do("name", name="Bo")
    mover.send("move", move=obvious_move(mover.state)).until(lambda state: state["events"])


def test_a_tile_points_the_way_that_was_chosen(ann):
    def deal():
        return ann.sit_down("picture", options=SLOW).reach("playing")

    page = next(page for page in iter(deal, None) if page.state["choices"])
    choice = page.state["choices"][0]
    spots = [spot for spot in page.state["table"]["spots"] if spot["number"] == choice["number"]]
    spot = next(spot for spot in spots if not spot["best"])
    laid = page.do("move", move=choice["move"], way=spot["way"]).state["table"]["tiles"][-1]
    assert abs(laid["x"] - spot["x"]) + abs(laid["y"] - spot["y"]) == 0.5


def test_one_person_may_take_back_a_lay_and_the_record_notes_it(ann):
    page = ann.sit_down(first=0, target=None).reach("playing")
    before = page.state
    assert page.refusal("take-back") == "cannot-take-back"
    page.act().until(lambda state: state["turn"] == 0)
    assert page.state["can"]["take_back"]
    assert page.do("take-back").state | {"version": 0} == before | {"version": 0}
    assert len(exported(page.play_to("game-over")).deals[0].take_backs) == 1


def test_there_is_no_taking_back_between_people(server):
    page, _ = begin(server.device(), server.device(), first=0)
    assert not page.act().state["can"]["take_back"]
    assert page.refusal("take-back") == "cannot-take-back"


def test_a_pass_shows_the_numbers_that_were_asked_for(ann):
    def first_pass(page):
        page.play_until(lambda state: state["can"]["pass"] or state["result"])
        return page if page.state["can"]["pass"] else None

    page = next(filter(None, (first_pass(ann.sit_down(hand=3)) for _ in range(100))))
    ends = page.state["ends"]
    assert page.state["seats"][0]["passed_on"] == []
    assert page.act().state["seats"][0]["passed_on"] == sorted(set(ends))


def test_a_hint_is_one_of_the_choices(ann):
    page = ann.sit_down(first=0).reach("playing")
    answer = page.send("hint").next("hint")
    assert answer["version"] == page.state["version"]
    assert answer["hint"]["choice"] in page.state["choices"]
    assert answer["hint"]["reason"].startswith("hint.")


def test_hints_are_off_between_people_until_the_host_allows_them(server):
    host, guest = begin(server.device(), server.device(), first=1)
    assert guest.refusal("hint") == "no-hints"
    assert guest.refusal("options", options={"hints": True}) == "not-host"
    host.do("options", options={"hints": True})
    assert host.refusal("hint") == "not-your-turn"
    assert guest.until(lambda state: state["can"]["hint"]).send("hint").next("hint")


def test_medium_plays_for_expert_until_the_engine_is_ready_and_the_record_says_so(ann):
    expert = {"kind": "computer", "level": "expert"}
    page = ann.sit_down(seats=[PERSON, expert], first=1, target=None).play_to("game-over")
    assert exported(page).deals[0].steps[0].stand_in == "medium"


def test_a_table_of_computers_plays_on_for_whoever_watches(ann):
    assert ann.sit_down(seats=[COMPUTER, COMPUTER], target=15).reach("game-over").state["winners"]


def test_a_rematch_has_the_same_seats_and_a_new_secret(ann):
    page = ann.sit_down("picture", [PERSON | {"name": "Ann"}, COMPUTER], first=1)
    assert page.refusal("rematch") == "not-now"
    table = page.play_to("game-over").do("rematch").state["rematch"]
    assert page.send("rematch").next("state")["state"]["rematch"] == table
    again = ann.open(table).reach("playing")
    assert (again.state["seats"][0]["name"], again.state["turn"]) == ("Ann", 1)
    assert page.state["shuffles"][0]["commitment"] not in json.dumps(again.state)
    assert len(ann.games()) == 2
