"""A page at a table in the worker."""

import asyncio

from doublesix import bots, engine
from doublesix.bots.planning import longest_train
from doublesix.device import page
from doublesix.rules import Tile
from tests.device.worker import PERSON, Tab

EXPERT = {"kind": "computer", "level": "expert"}


def is_own_turn(state):
    return bool(state["choices"])


def is_over(state):
    return state["stage"] == "game-over"


async def two_tabs(**overrides):
    one = await (await Tab().sit_down(**overrides)).play_until(is_own_turn)
    return one, await Tab(one.database).enter(one.state["id"])


async def test_tab_that_is_behind_is_refused_and_shown_the_others_move():
    one, other = await two_tabs()
    await one.act()
    await one.device.leave(1)
    answer = await other.act()
    assert answer["error"]["code"] == "stale"
    assert answer["state"]["events"][: len(one.state["events"])] == one.state["events"]


async def test_computer_moves_once_though_two_tabs_play_it():
    one, other = await two_tabs()
    events = len(one.state["events"])
    await one.act()
    await other.device.catch_up()
    for tab in (one, other):
        await tab.until(lambda tab=tab: len(tab.state["events"]) > events + 1)
    assert one.state["events"] == other.state["events"]
    assert [event["seat"] for event in one.state["events"][events:]] == [0, 1]


async def test_two_tabs_that_ask_to_play_again_get_the_same_new_table():
    one, other = await two_tabs(target=None)
    await one.play_until(is_over)
    await other.device.catch_up()
    await asyncio.gather(one.command("rematch"), other.command("rematch"))
    await one.command("rematch")
    assert [one.state["rematch"]] == [other.state["rematch"]] == one.database.unfinished()


async def test_game_deleted_in_one_tab_is_closed_in_the_other_and_never_comes_back():
    one, other = await two_tabs()
    await one.call("DELETE", f"/api/tables/{one.state['id']}")
    assert one.messages[-1]["type"] == (await other.act())["type"] == "closed"
    assert one.database.rows == one.database.texts == {}


async def test_move_that_cannot_be_saved_is_refused_and_can_be_made_later():
    tab = await (await Tab().sit_down()).play_until(is_own_turn)
    before, tab.database.is_full = tab.state, True
    answer = await tab.act()
    assert answer["error"]["code"] == "device-full"
    assert answer["state"]["events"] == before["events"]
    tab.database.is_full = False
    assert (await tab.act())["state"]["version"] == before["version"] + 1


async def test_computer_whose_move_cannot_be_saved_says_so_once_and_goes_on_later(monkeypatch):
    monkeypatch.setattr(page, "RETRY_SECONDS", 0)
    tab = await (await Tab().sit_down()).play_until(is_own_turn)
    await tab.act()
    events, tab.database.is_full = len(tab.state["events"]), True
    await tab.until(lambda: tab.messages[-1]["type"] == "refused")
    await asyncio.sleep(0.05)
    assert [message["type"] for message in tab.messages].count("refused") == 1
    tab.database.is_full = False
    await tab.until(lambda: len(tab.state["events"]) > events)


async def test_expert_waits_for_the_engine_and_no_weaker_level_moves_for_it(monkeypatch):
    asked, create = [], bots.create
    monkeypatch.setattr(engine, "ready", lambda *_: False)
    monkeypatch.setattr(bots, "create", lambda level, **_: asked.append(level) or create("easy"))
    tab = await Tab().sit_down([PERSON, EXPERT])
    await tab.play_until(lambda _: tab.is_engine_awaited)
    waiting = tab.state
    await asyncio.sleep(0.05)
    assert (tab.state, asked) == (waiting, [])

    await tab.device.leave(1)
    await tab.until(lambda: not tab.is_engine_awaited)
    await tab.enter(waiting["id"])
    tab.engine.set()
    await tab.until(lambda: tab.state["version"] > waiting["version"])
    assert asked == ["expert"]


async def test_hint_waits_for_no_download(monkeypatch):
    monkeypatch.setattr(engine, "ready", lambda *_: False)
    tab = await (await Tab().sit_down()).play_until(is_own_turn)
    assert (await tab.command("hint"))["hint"]["choice"] in tab.state["choices"]


async def test_longest_train_is_planned_from_the_end_of_ones_own():
    tab = await (await Tab().sit_down(preset="mexican-train")).play_until(is_own_turn)
    hand = map(Tile.parse, tab.state["seats"][0]["hand"])
    longest = longest_train(hand, tab.state["trains"][0]["end"])
    planned = (await tab.command("plan"))["tiles"]
    assert [(Tile.parse(each["tile"]), each["number"]) for each in planned] == list(longest)


async def test_game_stands_still_once_its_page_has_left():
    tab = await (await Tab().sit_down()).play_until(is_own_turn)
    await tab.act()
    await tab.device.leave(1)
    await asyncio.sleep(0.05)
    assert tab.database.rows[tab.state["id"]]["version"] == tab.state["version"]


async def test_damaged_or_missing_game_is_closed_with_its_cause_and_can_be_deleted():
    tab = await (await Tab().sit_down()).play_until(is_own_turn)
    table = tab.state["id"]
    for junk in ("{half", None):
        tab.database.texts[table][tab.state["version"]] = junk
        assert (await tab.enter(table)).messages[-1]["error"]["code"] == "damaged"
    assert await tab.call("DELETE", f"/api/tables/{table}") == {}
    assert (await tab.enter(table)).messages[-1]["error"]["code"] == "no-such-table"
