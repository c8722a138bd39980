"""Seats that belong to people, through the routes and the socket."""

from doublesix.server.http.guard import fingerprint
from doublesix.server.store.devices import Devices
from doublesix.tables import limits
from tests.server.client import FRIEND, PERSON, begin, play_together


def look(device, code):
    table = device.call("POST", "/api/join", {"code": code, "sit": False})["id"]
    return device.open(table).until(lambda state: True)


def become_owner(server, device):
    Devices(server.store).add_link(fingerprint("key"), 60)
    assert device.request("GET", "/owner/key").headers["location"] == "/"


def test_a_seat_link_is_not_used_up_by_loading_it_and_moves_the_seat_once(server, ann):
    host, guest = begin(ann, server.device(), first=1)
    path, hand = f"/api/tables/{host.table}", guest.state["seats"][1]["hand"]
    link = guest.device.call("POST", f"{path}/seat-link")
    body, phone = {"key": link["key"]}, server.device()
    assert phone.request("GET", link["url"].removeprefix(server.url)).status_code == 200
    picture = guest.device.request("GET", f"{path}/qr.svg?key={link['key']}").text
    assert picture != guest.device.request("GET", f"{path}/qr.svg").text
    assert ann.refusal("GET", f"{path}/qr.svg?key=guess") == "old-seat-link"
    assert phone.refusal("POST", f"{path}/seat", {"key": "guess"}) == "old-seat-link"
    assert phone.refusal("POST", "/api/tables/none/seat", body) == "old-seat-link"
    assert phone.refusal("POST", f"{path}/seat-link") == "no-such-table"

    moved = phone.open(phone.call("POST", f"{path}/seat", body)["id"]).reach("playing")
    assert moved.state["seats"][1]["hand"] == hand
    assert guest.until(lambda state: state["watcher"]).state["seats"][1]["hand"] is None
    assert guest.refusal("move", move="pass") == "not-seated"
    assert server.device().refusal("POST", f"{path}/seat", body) == "old-seat-link"
    assert (len(phone.games()), guest.device.games()) == (1, [])
    assert moved.act().state["events"]


def test_the_server_wakes_to_tell_that_somebody_is_idle(server, ann, monkeypatch):
    monkeypatch.setattr(limits, "IDLE_SECONDS", 0.1)
    host, guest = begin(ann, server.device(), first=1)
    host.until(lambda state: state["seats"][1]["replaceable"]).do("stand-in", seat=1)
    assert guest.until(lambda state: state["events"]).state["events"][0]["stand_in"]
    assert not guest.do("resume").state["seats"][1]["stand_in"]


def test_only_the_socket_that_moved_hears_that_it_was_obeyed(server, ann):
    host, _ = begin(ann, server.device(), first=0)
    tab = ann.open(host.table).reach("playing")
    host.act()
    tab.until(lambda state: state["events"])
    assert (host.messages[-1].get("obeyed"), tab.messages[-1].get("obeyed")) == (True, None)


def test_one_link_leads_to_each_rematch_in_turn_even_when_both_ask_at_once(server, ann):
    pages = begin(ann, server.device(), hand=1, target=None)
    link, late = pages[0].state["invitation"]["url"], server.device()
    for _ in range(2):
        play_together(pages, "game-over")
        assert late.refusal("POST", "/api/join", {"code": link}) == "no-such-code"
        for page in pages:
            page.send("rematch")
        (table,) = {page.until(lambda state: state["rematch"]).state["rematch"] for page in pages}
        assert late.call("POST", "/api/join", {"code": link, "sit": False}) == {"id": table}
        pages = [page.device.open(table).reach("lobby") for page in pages]
        next(page for page in pages if page.state["host"]).send("start")
        for page in pages:
            page.until(lambda state: state["stage"] != "lobby")


def test_the_owner_link_in_a_second_tab_leaves_the_first_playing(server, ann):
    playing = ann.sit_down(first=0).reach("playing")
    lobby = server.device().sit_down(seats=[PERSON, FRIEND])
    watching = look(ann, lobby.state["invitation"]["code"])
    become_owner(server, ann)
    playing.next("state")
    assert playing.act().play_to("round-over").own_seats == [0]
    watching.send("sit", seat=1).until(lambda state: state["seats"][1]["mine"])
    assert ann.open(lobby.table).reach("lobby").own_seats == [1]
