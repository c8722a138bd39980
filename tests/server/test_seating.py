import pytest

from doublesix.rules import Game
from doublesix.tables import limits
from tests.server.client import COMPUTER, FRIEND, PERSON, begin, gather, play_together


def kinds(page):
    return [seat["kind"] for seat in page.state["seats"]]


def test_an_invitation_has_a_link_a_code_and_a_picture(server, ann):
    page = ann.sit_down(seats=[PERSON, FRIEND])
    invitation = page.state["invitation"]
    assert invitation["url"] == f"{server.url}/join/{invitation['code']}"
    assert invitation["local_only"]
    assert "<svg" in ann.request("GET", f"/api/tables/{page.table}/qr.svg").text
    typed = f" {invitation['code'][:3].lower()}-{invitation['code'][3:]}\n"
    assert server.device().join(typed).own_seats == [1]


def test_joining_twice_takes_one_seat(server, ann):
    code = ann.sit_down(seats=[PERSON, FRIEND, FRIEND]).state["invitation"]["code"]
    guest = server.device()
    guest.join(code)
    assert kinds(guest.join(code)) == ["person", "person", "friend"]


def test_the_host_arranges_teams_and_computers_fill_the_rest(server, ann):
    host = ann.sit_down("partners", [PERSON, FRIEND, FRIEND, FRIEND], first=1, target=None)
    guest = server.device().join(host.state["invitation"]["code"], "Bo")
    host.until(lambda state: state["seats"][1]["name"] == "Bo").do("swap", seats=[1, 2])
    host.do("set-seat", seat=1, kind="computer", level="easy").do("start")
    guest.reach("mixing")
    assert [seat["level"] for seat in guest.state["seats"]] == [None, "easy", None, "medium"]
    play_together([host, guest], "game-over")
    assert guest.own_seats == [2]
    assert guest.state["events"][0]["seat"] == 2


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("start", {}),
        ("swap", {"seats": [0, 1]}),
        ("set-seat", {"seat": 0, "kind": "computer"}),
        ("options", {"options": {"open_hands": True}}),
    ],
)
def test_only_the_host_runs_the_lobby(server, ann, kind, fields):
    _, guest = gather(ann, server.device())
    assert guest.refusal(kind, **fields) == "not-host"


def test_a_guest_moves_to_a_free_seat_or_stands_up(server, ann):
    host = ann.sit_down(seats=[PERSON, FRIEND, FRIEND])
    guest = server.device().join(host.state["invitation"]["code"], "Bo")
    assert guest.refusal("sit", seat=0) == "seat-taken"
    assert guest.do("sit", seat=2).own_seats == [2]
    assert guest.state["seats"][2]["name"] == "Bo"
    assert kinds(guest.do("stand")) == ["person", "friend", "friend"]
    assert guest.state["invitation"]["spectators"] == 1
    assert guest.device.games() == []


def test_once_tiles_are_dealt_nobody_swaps_seats_or_takes_another(server, ann):
    host, guest = begin(ann, server.device(), computers=1, first=0)
    assert host.refusal("swap", seats=[0, 1]) == "not-now"
    assert host.refusal("set-seat", seat=1, kind="friend") == "not-now"
    assert host.refusal("options", options={"stand_in": "easy"}) == "not-now"
    assert guest.refusal("sit", seat=2) == "not-now"
    assert guest.refusal("stand") == "not-now"
    spectator = server.device().join(host.state["invitation"]["code"])
    assert spectator.refusal("sit", seat=2) == "not-now"
    assert spectator.refusal("move", move="6-6") == "not-seated"
    assert spectator.refusal("pace", pace_ms=5) == "not-seated"
    assert spectator.refusal("react", reaction="hello") == "not-seated"


def test_a_name_stays_text_and_cannot_steer_a_terminal(server, ann):
    host, guest = gather(ann, server.device())
    assert guest.do("name", name="<img src=x>\"&'").state["seats"][1]["name"] == "<img src=x>\"&'"
    assert (
        guest.do("name", name=" \x1b[2J\u202eZo\u0308e\n\x00").state["seats"][1]["name"] == "[2JZöe"
    )
    assert host.refusal("name", name="n" * (limits.NAME_LENGTH + 1)) == "name-too-long"


def test_reactions_reach_everyone_and_there_is_no_free_chat(server, ann):
    host, guest = gather(ann, server.device())
    guest.send("react", reaction="thanks")
    assert host.next("reaction") == {"type": "reaction", "seat": 1, "reaction": "thanks"}
    assert guest.refusal("react", reaction="you stink") == "bad-request"


def test_a_second_tab_has_the_same_seat(server, ann):
    _, guest = begin(ann, server.device(), first=1)
    tab = guest.device.open(guest.table).reach("playing")
    assert tab.state == guest.state
    tab.act()
    assert guest.until(lambda state: state["events"]).state == tab.state


def test_nobody_is_replaced_while_here_or_only_just_gone(server, ann):
    host, guest = begin(ann, server.device())
    assert host.refusal("stand-in", seat=1) == "not-now"
    guest.close()
    assert host.refusal("stand-in", seat=1) == "not-now"


def test_a_computer_plays_an_absent_seat_until_its_owner_is_back(server, ann, request):
    host, guest = begin(ann, server.device(), first=1, options={"stand_in": "easy"})
    request.getfixturevalue("quick_absence")
    guest.close()
    host.until(lambda state: state["seats"][1]["replaceable"])
    assert host.state["seats"][1]["away"]
    assert host.state["events"] == []
    host.do("stand-in", seat=1).until(lambda state: state["events"])
    back = guest.device.open(guest.table).until(lambda state: not state["seats"][1]["stand_in"])
    assert back.own_seats == [1]
    play_together([host, back], "round-over")
    steps = Game.from_record(ann.call("GET", f"/api/tables/{host.table}/record")).deals[0].steps
    assert [step.stand_in for step in steps] == ["easy"] + [None] * (len(steps) - 1)


def test_the_next_round_waits_for_those_who_are_here_and_for_nobody_else(server, ann, request):
    host, guest = begin(ann, server.device(), target=10_000)
    play_together([host, guest], "round-over")
    assert host.do("ready", deal=0).send("ready", deal=0).next("state")["state"]["result"]
    request.getfixturevalue("quick_absence")
    guest.close()
    assert host.reach("playing").state["shuffles"][-1]["contributions"][1] is None


@pytest.mark.usefixtures("quick_absence")
def test_a_guest_runs_the_lobby_while_the_host_is_away(server, ann):
    host, guest = gather(ann, server.device())
    host.close()
    guest.until(lambda state: state["host"]).do("start").reach("playing")


def test_the_game_goes_on_when_the_host_abandons_it(server, ann):
    host, guest = begin(ann, server.device(), target=None)
    ann.call("POST", f"/api/tables/{host.table}/abandon")
    host.until(lambda state: state["seats"][0]["stand_in"])
    assert (host.state["seat"], host.own_seats) == (None, [])
    assert guest.until(lambda state: state["host"]).play_to("game-over").state["result"]
    assert [game["status"] for game in ann.games() + guest.device.games()] == ["abandoned", "over"]


def test_the_last_person_to_abandon_ends_the_game_and_shows_no_hand(ann):
    page = ann.sit_down(first=0).reach("playing")
    ann.call("POST", f"/api/tables/{page.table}/abandon")
    assert page.reach("abandoned").refusal("move", move="6-6") == "not-now"
    assert page.state["seats"][1]["hand"] is None
    assert ann.games()[0]["status"] == "abandoned"


def test_deleting_a_shared_game_leaves_it_to_the_others(server, ann):
    host, guest = begin(ann, server.device())
    ann.call("DELETE", f"/api/tables/{host.table}")
    assert host.next("closed")["error"]["code"] == "no-such-table"
    assert (len(ann.games()), len(guest.device.games())) == (0, 1)
    guest.device.call("DELETE", f"/api/tables/{host.table}")
    assert server.store.entries(host.table) is None


def test_friends_who_both_ask_for_a_rematch_meet_in_one_lobby(server, ann):
    pages = begin(ann, server.device(), target=None)
    play_together(pages, "game-over")
    for page in pages:
        page.send("rematch")
    (table,) = {page.until(lambda state: state["rematch"]).state["rematch"] for page in pages}
    assert [page.device.open(table).reach("lobby").own_seats for page in pages] == [[0], [1]]


def ask_for_rematch(page):
    """The table that the page would go to."""
    page.send("react", reaction="hello").next("reaction")  # All that came before has been read.
    return page.send("rematch").next("state")["state"]["rematch"]


def test_a_rematch_keeps_no_seat_for_a_player_who_deleted_the_game(server, ann):
    host, deleter, leaver = begin(ann, server.device(), server.device(), hand=2, target=None)
    leaver.device.call("POST", f"/api/tables/{host.table}/abandon")
    host.until(lambda state: state["seats"][2]["stand_in"])
    play_together([host, deleter], "game-over")
    deleter.device.call("DELETE", f"/api/tables/{host.table}")
    lobby = ann.open(ask_for_rematch(host)).reach("lobby")
    assert kinds(lobby) == ["person", "friend", "friend"]
    assert deleter.device.join(lobby.state["invitation"]["code"]).own_seats == [1]


@pytest.mark.parametrize(("method", "path"), [("DELETE", ""), ("POST", "/abandon")])
def test_a_rematch_that_was_deleted_or_abandoned_is_replaced(ann, method, path):
    page = ann.sit_down(hand=1, target=None).play_to("game-over")
    first = ask_for_rematch(page)
    ann.call(method, f"/api/tables/{first}{path}")
    second = ask_for_rematch(page)
    assert second != first
    assert ann.open(second).reach("playing", "game-over").own_seats == [0]


def test_a_player_who_deleted_the_rematch_can_come_back_to_it(server, ann):
    host, guest = pages = begin(ann, server.device(), hand=1, target=None)
    play_together(pages, "game-over")
    table = ask_for_rematch(host)
    guest.next("reaction")
    guest.device.call("DELETE", f"/api/tables/{table}")
    assert ask_for_rematch(guest) == table
    assert guest.device.open(table).reach("lobby").own_seats == [1]


def test_a_spectator_follows_a_rematch_but_never_to_an_expired_lobby(server, ann):
    host, _ = pages = begin(ann, server.device(), hand=1, target=None)
    watcher = server.device().join(host.state["invitation"]["code"])
    host.until(lambda state: state["version"] == watcher.state["version"])
    play_together(pages, "game-over")
    assert watcher.refusal("rematch") == "not-seated"
    first = ask_for_rematch(host)
    watcher.until(lambda state: state["rematch"])
    assert watcher.send("rematch").next("state")["state"]["rematch"] == first
    server.store.expire_lobbies(-1, ())
    assert watcher.send("rematch").next("state")["state"]["rematch"] is None
    second = ask_for_rematch(host)
    assert second not in (first, None)
    assert watcher.device.open(second).reach("lobby").own_seats == []


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"preset": "blok"}, "unknown-name"),
        ({"seats": [PERSON]}, "bad-request"),
        ({"first": 2}, "bad-request"),
        ({"overrides": {"hand": 20}}, "too-few-tiles"),
        ({"overrides": {"hand": [7]}}, "wrong-value"),
        ({"seats": [PERSON | {"name": "n" * 99}, COMPUTER]}, "name-too-long"),
    ],
)
def test_a_table_that_cannot_be_played_is_not_opened(ann, body, code):
    usual = {"preset": "block", "seats": [PERSON, COMPUTER]}
    assert ann.refusal("POST", "/api/tables", usual | body) == code
    assert ann.games() == []


def test_a_level_that_cannot_play_the_rules_is_not_seated(ann, no_kernel):
    table = {"preset": "block", "seats": [PERSON, COMPUTER | {"level": "hard"}]}
    assert ann.refusal("POST", "/api/tables", table) == "level-not-offered"
