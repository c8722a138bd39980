import asyncio
import contextlib
import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from doublesix.bots.easy import Easy
from doublesix.layout import Layout
from doublesix.server import limits
from doublesix.server.limits import Rate
from doublesix.server.store.store import THREADS
from doublesix.tables import limits as table_limits
from doublesix.tables import past
from doublesix.tables.saved import Saved
from tests.server.client import COMPUTER, FRIEND, PERSON, gather, wait_for
from tests.server.running import PATIENCE

NEW_TABLE = {"preset": "block", "seats": [PERSON, COMPUTER]}


def only(count):
    return Rate(count, 1e-6)


@contextlib.contextmanager
def held_up(monkeypatch, owner, name):
    """The next call of a function waits for the end of the block. Yields the event of its start."""
    usual, begun, released = getattr(owner, name), threading.Event(), threading.Event()

    def waiting(*arguments):
        if not begun.is_set():
            begun.set()
            released.wait(2 * PATIENCE)
        return usual(*arguments)

    monkeypatch.setattr(owner, name, waiting)
    try:
        yield begun
    finally:
        released.set()


def test_a_long_message_is_refused_and_a_huge_one_ends_the_socket(ann):
    page = ann.sit_down(first=0).reach("playing")
    assert page.refusal("name", name="n" * table_limits.MESSAGE_BYTES) == "too-large"
    with pytest.raises(ConnectionClosed):
        page.refusal("name", name="n" * table_limits.REQUEST_BYTES)
    assert ann.open(page.table).reach("playing").state == page.state


def test_a_large_request_is_refused_whether_or_not_it_states_its_length(ann):
    chunks = [b" " * 1024] * 65
    assert ann.refusal("PATCH", "/api/settings", content=b"".join(chunks)) == "too-large"
    assert ann.refusal("PATCH", "/api/settings", content=iter(chunks)) == "too-large"


def test_a_device_with_too_many_unfinished_games_must_end_one(server, ann, monkeypatch):
    monkeypatch.setattr(table_limits, "UNFINISHED_TABLES", 2)
    table, _ = ann.create(), ann.create()
    assert ann.refusal("POST", "/api/tables", NEW_TABLE) == "too-many-tables"
    server.device().create()
    ann.call("POST", f"/api/tables/{table}/abandon")
    ann.create()


@pytest.mark.parametrize("rate", ["REQUESTS", "NEW_TABLES"])
def test_rates_count_by_the_address_that_a_trusted_proxy_reports(serve, monkeypatch, rate):
    monkeypatch.setattr(limits, rate, only(1))
    server = serve(proxies=["127.0.0.1"])
    first, same, other = server.device(), server.device(), server.device()
    first.headers["X-Forwarded-For"] = "192.0.2.1"
    same.headers["X-Forwarded-For"] = "192.0.2.99, 192.0.2.1"
    other.headers["X-Forwarded-For"] = "192.0.2.2"
    first.create()
    assert same.refusal("POST", "/api/tables", NEW_TABLE) == "too-fast"
    other.create()


def test_forwarding_headers_count_for_nothing_without_a_trusted_proxy(serve, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS", only(1))
    device = serve().device()
    device.games()
    assert (
        device.refusal("GET", "/api/home", headers={"X-Forwarded-For": "192.0.2.2"}) == "too-fast"
    )


def test_computers_slow_down_for_a_client_that_keeps_too_many_busy(serve, monkeypatch):
    monkeypatch.setattr(limits, "COMPUTER_MOVES", only(4))
    server = serve(proxies=["127.0.0.1"])
    greedy, other = server.device(), server.device()
    greedy.headers["X-Forwarded-For"] = "192.0.2.1"
    page = greedy.sit_down("draw", [COMPUTER, COMPUTER]).until(lambda s: len(s["events"]) == 3)
    other.sit_down(seats=[COMPUTER, COMPUTER], hand=1, target=None).reach("game-over")
    assert len(greedy.open(page.table).reach("playing").state["events"]) == 3


def test_hints_are_counted_for_each_client(serve, monkeypatch):
    monkeypatch.setattr(limits, "HINTS", only(1))
    server = serve(proxies=["127.0.0.1"])
    greedy, other = server.device(), server.device()
    greedy.headers["X-Forwarded-For"] = "192.0.2.1"
    devices = (greedy, greedy, other)
    first, second, third = (each.sit_down(first=0, highest=12).reach("playing") for each in devices)
    first.send("hint").next("hint")
    assert second.refusal("hint") == "too-fast"
    third.send("hint").next("hint")


def test_only_the_first_settings_of_a_device_count_as_a_new_table(serve, monkeypatch):
    monkeypatch.setattr(limits, "NEW_TABLES", only(1))
    server = serve()
    first, second = server.device(), server.device()
    first.call("PATCH", "/api/settings", {"theme": "dark"})
    first.call("PATCH", "/api/settings", {"theme": "light"})
    assert second.refusal("PATCH", "/api/settings", {"theme": "dark"}) == "too-fast"
    assert second.call("GET", "/api/home")["settings"] == {}


def test_wrong_codes_are_limited_and_right_ones_are_not(serve, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODES", only(2))
    server = serve()
    code = server.device().sit_down(seats=[PERSON, FRIEND]).state["invitation"]["code"]
    for _ in range(3):
        server.device().join(code)
    guesses = ("AAAAAA", "AAAAAE", code)
    answers = [server.device().refusal("POST", "/api/join", {"code": guess}) for guess in guesses]
    assert answers == ["no-such-code", "no-such-code", "too-fast"]


@pytest.mark.parametrize("rate", ["COMMANDS", "REACTIONS"])
def test_a_socket_that_sends_too_fast_is_refused_alone(server, ann, monkeypatch, rate):
    monkeypatch.setattr(limits, rate, only(1))
    host, guest = gather(ann, server.device())
    assert guest.send("react", reaction="laugh").refusal("react", reaction="laugh") == "too-fast"
    assert host.do("name", name="Ann").state["seats"][0]["name"] == "Ann"


@pytest.mark.parametrize("limit", ["CONNECTIONS_PER_ADDRESS", "CONNECTIONS_PER_GUEST"])
def test_too_many_sockets_are_turned_away_until_one_closes(ann, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1)
    page = ann.sit_down()
    assert ann.open(page.table).next("closed")["error"]["code"] == "too-many-connections"
    page.close()
    wait_for(lambda: ann.open(page.table).receive()["type"] == "state")


def test_a_table_has_room_for_only_so_many_guests(server, ann, monkeypatch):
    monkeypatch.setattr(table_limits, "GUESTS", 2)
    host, _ = gather(ann, server.device())
    code = host.state["invitation"]["code"]
    assert server.device().refusal("POST", "/api/join", {"code": code}) == "table-full"


def test_a_reader_that_falls_behind_is_dropped_and_the_table_plays_on(server, ann, monkeypatch):
    monkeypatch.setattr(limits, "COMMANDS", Rate(10**6, 1))
    monkeypatch.setattr(limits, "UNREAD_MESSAGES", 20)
    host, guest = gather(ann, server.device(), highest=12)
    room = server.services.rooms.open[host.table]
    guest.close()
    wait_for(lambda: len(room.connections) == 1)
    stuck = guest.device.open(host.table, max_queue=1, close_timeout=0).reach("lobby")
    while len(room.connections) == 2:
        with contextlib.suppress(ConnectionClosed):
            stuck.send("sit", seat=1)
    assert host.do("name", name="Ann").state["seats"][0]["name"] == "Ann"
    assert guest.device.open(host.table).reach("lobby").own_seats == [1]


def test_long_jobs_past_the_queue_are_refused_at_once(ann, monkeypatch):
    monkeypatch.setattr(limits, "WAITING_STUDIES", 1)
    path = f"/api/tables/{ann.sit_down(hand=1, target=None).play_to('game-over').table}/rounds/1"
    with ThreadPoolExecutor() as pool, held_up(monkeypatch, past, "replay") as begun:
        waiting = pool.submit(ann.call, "GET", path)
        assert begun.wait(PATIENCE)
        assert ann.refusal("GET", path) == "busy"
        ann.sit_down(hand=2, target=None).play_to("game-over")
    assert waiting.result()["frames"]


@pytest.mark.parametrize(("owner", "name"), [(Layout, "lay"), (Easy, "choose")])
def test_slow_work_at_one_table_holds_up_no_other(ann, monkeypatch, owner, name):
    monkeypatch.setattr(Layout, "lay_quickly", lambda *_: None)  # As if every lay moved tiles.
    with held_up(monkeypatch, owner, name) as begun:
        ann.sit_down(first=1)
        assert begun.wait(PATIENCE)
        assert ann.sit_down(seats=[PERSON, PERSON], hand=2, target=None).play_to("game-over")


@pytest.mark.parametrize("long_game", [0, 10**9], ids=["long", "short"])
def test_a_table_is_replayed_once_and_holds_up_no_other(server, ann, monkeypatch, long_game):
    other = ann.sit_down(hand=2, target=None)
    monkeypatch.setattr(limits, "LONG_GAME_BYTES", long_game)
    table, replayed, read = ann.create(), [], Saved.read
    monkeypatch.setattr(Saved, "read", lambda id_, *more: replayed.append(id_) or read(id_, *more))
    with held_up(monkeypatch, Saved, "read") as begun:
        pages = [ann.open(table) for _ in range(2 * THREADS)]
        assert begun.wait(PATIENCE)
        other.play_to("game-over")
    assert all(page.reach("playing") for page in pages)
    assert replayed == [table]


def test_nobody_hears_of_a_move_before_it_is_committed(server, ann, monkeypatch):
    host, guest = gather(ann, server.device())
    with held_up(monkeypatch, server.store, "append") as begun:
        host.send("name", name="Ann")
        assert begun.wait(PATIENCE)
        guest.send("react", reaction="hello").next("reaction")
        assert "Ann" not in json.dumps(guest.messages)
    guest.until(lambda state: state["seats"][0]["name"] == "Ann")


def test_a_change_is_carried_through_even_if_its_socket_closes(server, ann, monkeypatch):
    host, guest = gather(ann, server.device())
    with held_up(monkeypatch, server.store, "append") as begun:
        host.send("name", name="Ann")
        assert begun.wait(PATIENCE)
        host.close()
        guest.send("react", reaction="hello")  # Sending it on shows that the socket has closed.
        wait_for(lambda: len(server.services.rooms.open[host.table].connections) == 1)
    guest.until(lambda state: state["seats"][0]["name"] == "Ann")


def test_a_quiet_socket_gets_heartbeats_with_the_version(ann, monkeypatch):
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 0.05)
    page = ann.sit_down(first=0).reach("playing")
    assert page.next("heartbeat")["version"] == page.state["version"]


def test_an_idle_table_leaves_memory_and_comes_back_the_same(server, ann, monkeypatch):
    page = ann.sit_down("fives", first=0).reach("playing").act().until(lambda s: s["turn"] == 0)
    monkeypatch.setattr(limits, "IDLE_SECONDS", 0.5)
    page.close()
    wait_for(lambda: not server.services.rooms.open)
    assert ann.open(page.table).reach("playing").state == page.state


def test_only_an_unwatched_lobby_expires(server, ann, monkeypatch):
    forgotten, game = ann.create(seats=[PERSON, FRIEND]), ann.create()
    watched = ann.sit_down(seats=[PERSON, FRIEND]).table
    asyncio.run(server.services.tidy())
    assert server.store.entries(forgotten)
    monkeypatch.setattr(limits, "LOBBY_SECONDS", -1)
    asyncio.run(server.services.tidy())
    assert {listed["id"] for listed in ann.games()} == {game, watched}
