"""Nothing that a device is sent names a hidden tile or an unrevealed secret."""

import json
import re

import pytest

from doublesix.rules import Game
from tests.server.client import COMPUTER, PERSON, begin, gather, obvious_move, play_together

TILE = re.compile(r"(?<![\w.-])(\d{1,2})-(\d{1,2})(?![\w.-])")


def named_tiles(value):
    halves = TILE.findall(json.dumps(value))
    return {"-".join(sorted(pair, key=int, reverse=True)) for pair in halves}


def hands_and_table(game, state):
    """What truly lay where when `state` was sent."""
    deal = game.deals[state["deal"]]
    if state["stage"] == "mixing":
        return [()] * game.rules.players, ()
    if state["stage"] == "picking":
        picked = [deal.order[position] for position in state["shuffles"][-1]["picks"]]
        return [picked[seat :: game.rules.players] for seat in range(game.rules.players)], ()
    round_ = next(each for each in deal.replay() if len(each.history) == len(state["events"]))
    return round_.hands, round_.table.tiles


def assert_nothing_hidden(page, game):
    running = [
        message
        for message in page.messages
        if message.get("state", {}).get("stage") in ("mixing", "picking", "playing")
    ]
    assert running
    for message in running:
        state = message["state"]
        hands, table = hands_and_table(game, state)
        known = {
            str(tile) for tile in (*table, *(() if state["seat"] is None else hands[state["seat"]]))
        }
        assert state["seat"] in (None, *page.own_seats)
        assert named_tiles(message | {"state": state | {"unseen": [], "match": {}}}) == known
        assert state["unseen"] == [str(tile) for tile in game.rules.tiles if str(tile) not in known]
        for deal in game.deals[state["deal"] :]:
            assert deal.shuffle.secret not in json.dumps(message)


def final_game(page):
    return Game.from_record(page.device.call("GET", f"/api/tables/{page.table}/record"))


@pytest.mark.parametrize("preset", ["classic", "picture", "fives"])
def test_no_seat_or_spectator_is_sent_a_hidden_tile_or_secret(server, preset):
    target = None if preset == "picture" else 30
    pages = gather(server.device(), server.device(), preset=preset, computers=1, target=target)
    pages.append(server.device().join(pages[0].state["invitation"]["code"]))
    pages[0].send("start")
    play_together(pages, "game-over")
    for page in pages:
        assert_nothing_hidden(page, final_game(page))
    assert {message["state"]["seat"] for message in pages[-1].messages if "state" in message} == {
        None
    }


def test_no_route_tells_of_the_running_round(server):
    pages = begin(server.device(), server.device(), target=10_000)
    play_together(pages, "round-over")
    play_together(pages, "playing")
    device, path = pages[0].device, f"/api/tables/{pages[0].table}"
    assert device.refusal("GET", f"{path}/rounds/2") == "not-found"
    assert device.refusal("GET", f"{path}/rounds/2/review") == "not-found"
    assert device.refusal("GET", f"{path}/rounds/0") == "not-found"
    record, replay = device.call("GET", f"{path}/record"), device.call("GET", f"{path}/rounds/1")
    assert len(record["deals"]) == 1
    assert "seed" not in record
    assert not named_tiles(device.games())
    sent = json.dumps([record, replay, device.games(), pages[0].messages])
    running = server.services.rooms.open[pages[0].table].state.deal
    assert running.shuffle.secret not in sent
    assert pages[1].device.token not in sent
    assert server.services.rooms.open[pages[0].table].state.seats[1].device not in sent


def test_contributions_stay_hidden_until_all_are_in(server):
    host, guest = gather(server.device(), server.device())
    guest.contributes = False
    host.do("start").until(lambda state: state["version"] == 4)
    guest.until(lambda state: state["version"] == 4)
    assert host.contribution not in json.dumps(guest.messages)
    host.send(
        "contribute", commitment=host.state["shuffles"][0]["commitment"], contribution="0" * 32
    )
    guest.send(
        "contribute", commitment=guest.state["shuffles"][0]["commitment"], contribution="1" * 32
    )
    assert host.reach("playing").state["shuffles"][0]["contributions"][0] == host.contribution


def test_a_curtained_hand_is_not_sent_until_the_curtain_lifts(ann):
    page = ann.sit_down(seats=[PERSON, PERSON], first=0, options={"hints": True}).reach("playing")
    assert (page.state["seat"], page.state["curtain"]) == (None, 0)
    assert not named_tiles(page.state | {"unseen": []})
    assert page.refusal("lift-curtain", seat=1) == "not-your-turn"
    assert page.refusal("hint") == "not-your-turn"
    assert page.refusal("move", move="6-6") == "not-now"
    page.send("lift-curtain", seat=0).until(lambda state: state["seat"] == 0)
    assert [seat["hand"] is not None for seat in page.state["seats"]] == [True, False]
    assert ann.open(page.table).reach("playing").state["curtain"] == 0
    page.do("move", move=obvious_move(page.state))
    assert (page.state["seat"], page.state["curtain"]) == (None, 1)


def test_a_shared_device_shows_one_hand_at_most_through_a_whole_game(ann):
    page = ann.sit_down("classic", [PERSON, COMPUTER, PERSON], target=10).play_to("game-over")
    assert_nothing_hidden(page, final_game(page))


def test_open_hands_are_shown_to_players_but_not_to_spectators(server):
    host, _ = begin(server.device(), server.device(), options={"open_hands": True})
    spectator = server.device().join(host.state["invitation"]["code"])
    assert all(seat["hand"] for seat in host.state["seats"])
    assert not any(seat["hand"] for seat in spectator.state["seats"])


def test_hands_cannot_be_opened_on_friends_after_the_deal(server):
    host, _ = begin(server.device(), server.device())
    assert host.refusal("options", options={"open_hands": True}) == "not-now"


def test_a_stranger_cannot_tell_a_table_from_none(server, ann):
    table = ann.sit_down(target=None).play_to("game-over").table
    stranger, path = server.device(), f"/api/tables/{table}"
    assert stranger.open(table).next("closed")["error"]["code"] == "no-such-table"
    for route in ("record", "rounds/1", "rounds/1/review", "qr.svg"):
        assert stranger.refusal("GET", f"{path}/{route}") == "no-such-table"
    assert stranger.refusal("POST", f"{path}/abandon") == "no-such-table"
    assert stranger.refusal("DELETE", path) == "no-such-table"
    assert stranger.games() == []
    assert len(ann.games()) == 1
