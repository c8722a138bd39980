import asyncio
import shutil
import signal
import socket
import sys

import pytest
import uvicorn
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from doublesix.server import address
from doublesix.server.errors import StartError
from doublesix.server.http.guard import fingerprint
from doublesix.server.startup import launch, ports
from doublesix.server.store.devices import Devices
from doublesix.server.store.opening import FILE_NAME
from tests.server.client import FRIEND, PERSON, Device, begin, gather, wait_for
from tests.server.running import PATIENCE, RunningServer


def follow_link(server, device, seconds=60):
    key = f"key{seconds}{device.token}"
    Devices(server.store).add_link(fingerprint(key), seconds)
    return device.request("GET", f"/owner/{key}").headers["location"]


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        yield taken.getsockname()[1]


def test_the_printed_link_gives_a_new_browser_the_games_and_no_token_is_logged():
    with RunningServer() as server:
        old, new = Device(server.url), Device(server.url)
        old.request("GET", server.owner_link.removeprefix(server.url))
        old.call("PATCH", "/api/settings", {"theme": "dark"})
        page = old.sit_down(seats=[PERSON, FRIEND])
        assert new.games() == []
        new.request("GET", server.owner_link.removeprefix(server.url))
        assert new.open(page.table).reach("lobby").own_seats == [0]
        assert new.call("GET", "/api/home")["settings"] == {"theme": "dark"}
        if sys.platform != "win32":
            server.process.send_signal(signal.SIGINT)
            assert server.process.wait(PATIENCE) == 0
        assert server.output.endswith("Press Ctrl-C to stop.\n")
        assert old.token not in server.output


def test_a_browser_keeps_its_games_when_it_follows_the_link(server, ann):
    _, guest = gather(server.device(), ann)
    ann.call("PATCH", "/api/settings", {"pace": 1})
    assert follow_link(server, ann) == "/"
    assert ann.open(guest.table).reach("lobby").own_seats == [1]
    assert ann.call("GET", "/api/home")["settings"] == {"pace": 1}


def test_the_link_brings_back_games_played_on_this_computer_before_it_was_used(server, ann):
    page, owner = ann.sit_down(first=0).reach("playing"), server.device()
    follow_link(server, owner)
    assert owner.open(page.table).reach("playing").state == page.state
    assert owner.games() == ann.games()


def test_the_link_never_gives_a_guests_seat_or_game(serve):
    server = serve(public_url="https://dominoes.example")
    server.device().create()
    gather(server.device(), server.device())
    owner = server.device()
    follow_link(server, owner)
    assert owner.games() == []


def test_the_link_gives_nobody_a_second_seat(server, ann):
    follow_link(server, ann)
    _, guest = gather(ann, server.device())
    follow_link(server, guest.device)
    assert guest.device.open(guest.table).reach("lobby").own_seats == [0]


def test_the_link_gives_up_a_seat_at_the_owners_own_table(server, ann):
    follow_link(server, ann)
    host, guest = begin(ann, server.device(), first=1, target=None)
    follow_link(server, guest.device)
    assert host.until(lambda state: state["seats"][1]["stand_in"]).play_to("game-over")


def test_an_expired_or_wrong_link_claims_nothing(server, ann):
    ann.create()
    stranger = server.device()
    assert follow_link(server, stranger, seconds=-1) == "/?error=old-link"
    assert stranger.request("GET", "/owner/guess").headers["location"] == "/?error=old-link"
    assert stranger.games() == []


def test_a_busy_usual_port_moves_to_a_free_one(busy_port, monkeypatch):
    monkeypatch.setattr(ports, "USUAL_PORT", busy_port)
    with ports.listen("127.0.0.1", None) as listener:
        assert listener.getsockname()[1] != busy_port


def test_a_busy_port_that_was_asked_for_is_an_error(busy_port, tmp_path):
    with pytest.raises(StartError, match=f"port {busy_port} is in use"):
        launch.serve(port=busy_port, data=str(tmp_path), browser=False)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"public_url": "dominoes.example"}, "must look like https://"),
        ({"public_url": "https://example.org:port"}, "must look like https://"),
        ({"public_url": "https://example.org/dominoes"}, "cannot have a path"),
        ({"public_url": "https://two..dots"}, "must look like https://"),
        ({"host": "two..dots"}, "neither an address nor a name"),
        ({"trusted_proxy": "*"}, "IP addresses or networks"),
        ({"data": "mysql://somewhere/games"}, "postgresql://"),
        ({"data": "://"}, "neither a folder nor"),
        ({"data": "a-file"}, "it is not a folder"),
        ({"data": "a-file/inside"}, "cannot keep games in"),
    ],
)
def test_a_server_that_cannot_start_names_the_cause(tmp_path, monkeypatch, options, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a-file").touch()
    with pytest.raises(StartError, match=cause):
        launch.serve(port=0, browser=False, **({"data": "games"} | options))


def test_postgresql_without_its_extra_says_which_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(StartError, match=r"doublesix\[postgres\]"):
        launch.serve(port=0, browser=False, data="postgresql:///games")


@pytest.mark.parametrize(("lan", "host"), [(False, "127.0.0.1"), (True, "0.0.0.0")])
def test_only_lan_leaves_loopback_and_it_prints_a_qr_code(tmp_path, monkeypatch, capsys, lan, host):
    asked, opened, listen = [], [], ports.listen
    monkeypatch.setattr(ports, "listen", lambda at, _: asked.append(at) or listen("127.0.0.1", 0))
    monkeypatch.setattr(address, "network_address", lambda: "192.0.2.7")
    monkeypatch.setattr(launch.process, "collect_garbage_seldom", lambda: None)
    monkeypatch.setattr(launch.process, "switch_threads_often", lambda: None)
    monkeypatch.setattr(uvicorn.Server, "run", lambda *_: None)
    monkeypatch.setattr(launch.webbrowser, "open", opened.append)
    launch.serve(data=str(tmp_path), lan=lan)
    printed = capsys.readouterr().out
    assert asked == [host]
    assert ("Friends join at http://192.0.2.7:" in printed) == ("█" in printed) == lan
    wait_for(lambda: opened)
    assert "/owner/" in opened[0]
    assert printed.splitlines()[0].endswith(opened[0])


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process without a signal")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_after_kill_or_a_closed_terminal_the_one_file_holds_every_game(serve, tmp_path, name):
    heeded = f"import signal; signal.signal(signal.{name}, signal.SIG_DFL)"
    with RunningServer(prelude=heeded) as server:
        device = Device(server.url)
        tables = {device.sit_down().table for _ in range(3)}
        server.process.send_signal(getattr(signal, name))
        assert server.process.wait(PATIENCE) == 0
        assert "Traceback" not in server.output
        shutil.copy(server.data / FILE_NAME, tmp_path)
    assert {game["id"] for game in serve(tmp_path).device(device.token).games()} == tables


def test_the_cookies_of_other_apps_on_this_computer_do_not_keep_a_browser_out():
    with RunningServer() as server:
        device = Device(server.url)
        device.headers["Cookie"] += "".join(f"; app{n}={'x' * 4000}" for n in range(50))
        assert device.sit_down(first=0).reach("playing").own_seats == [0]


@pytest.mark.parametrize(
    ("trusted", "peer", "is_believed"),
    [
        ("127.0.0.1", "127.0.0.1", True),
        ("127.0.0.1", "::ffff:127.0.0.1", True),
        ("192.0.2.0/25", "::ffff:192.0.2.127", True),
        ("192.0.2.0/25", "::ffff:192.0.2.128", False),
        ("127.0.0.1", "::1", False),
    ],
)
def test_a_proxy_is_known_in_the_form_that_an_ipv6_socket_gives(server, trusted, peer, is_believed):
    async def nothing(*_):
        pass

    allowed = launch.configure(server.services, [trusted]).forwarded_allow_ips
    scope = {"type": "http", "client": (peer, 1), "headers": [(b"x-forwarded-for", b"203.0.113.9")]}
    asyncio.run(ProxyHeadersMiddleware(nothing, allowed)(scope, None, None))
    assert scope["client"][0] == ("203.0.113.9" if is_believed else peer)
