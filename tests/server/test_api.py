from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from doublesix import locales
from doublesix.rules import PRESETS
from tests.server.client import FRIEND, PERSON


def first_visit(server, path="/", **headers):
    return httpx.get(server.url + path, headers=headers, trust_env=False, timeout=60)


def test_home_offers_the_presets_and_the_languages(ann):
    home = ann.call("GET", "/api/home")
    assert list(home["presets"]) == list(PRESETS)
    assert home["allowed"]["target"] == {"min": 1, "max": 10_000, "optional": True}
    assert {entry["code"]: entry["name"] for entry in home["languages"]} == locales.languages()
    assert ann.call("GET", "/locales/en.json") == locales.catalogue("en")


def test_settings_belong_to_a_device_and_outlast_a_change_of_port(serve, data):
    first = serve(data).device()
    first.call("PATCH", "/api/settings", {"name": "old"})
    first.call("PATCH", "/api/settings", {"name": "Zoë\0", "pace": 400})
    assert first.refusal("PATCH", "/api/settings", [1]) == "bad-request"
    first.create()
    other_port = serve(data)
    home = other_port.device(first.token).call("GET", "/api/home")
    assert (home["settings"], len(home["games"])) == ({"name": "Zoë\0", "pace": 400}, 1)
    assert other_port.device().call("GET", "/api/home")["settings"] == {}
    assert first.refusal("GET", "/api/tables/%00/record") == "no-such-table"
    assert first.refusal("POST", "/api/join", {"code": "\0"}) == "no-such-code"


def test_tabs_that_change_different_settings_at_once_lose_none(serve, data):
    one = serve(data).device()
    tabs = [one, serve(data).device(one.token)] * 6
    wanted = {f"key{number}": number for number in range(len(tabs))}

    def change(tab, key):
        tab.call("PATCH", "/api/settings", {key: wanted[key]})

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(change, tabs, wanted))
    assert one.call("GET", "/api/home")["settings"] == wanted


def test_tabs_that_merge_into_one_setting_at_once_lose_nothing(serve, data):
    one = serve(data).device()
    tabs = [one, serve(data).device(one.token)] * 4
    wanted = {f"set{number}": {"hand": number} for number in range(len(tabs))}

    def merge(tab, name):
        return tab.call("PATCH", "/api/settings?merge=1", {"sets": {name: wanted[name]}})

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(merge, tabs, wanted))
    del wanted["set0"]
    assert one.call("PATCH", "/api/settings?merge=1", {"sets": {"set0": None}}) == {"sets": wanted}


def test_settings_cannot_grow_past_the_limit_piece_by_piece(ann):
    ann.call("PATCH", "/api/settings", {"a": "x" * 40_000})
    assert ann.refusal("PATCH", "/api/settings", {"b": "x" * 40_000}) == "too-large"
    assert list(ann.call("GET", "/api/home")["settings"]) == ["a"]


def test_house_rules_are_checked_and_read_from_a_file(ann):
    checked = ann.call("POST", "/api/rules", {"preset": "draw", "overrides": {"highest": 12}})
    assert (checked["rules"]["highest"], checked["levels"]) == (
        12,
        ["easy", "medium", "hard", "expert"],
    )
    saved = 'preset = "Fives"\r\nhand-limit = "12"'.encode("utf-16")
    choice = ann.call("POST", "/api/rules/file", content=saved)
    assert choice == {"preset": "fives", "overrides": {"hand_limit": 12}}
    assert (
        ann.refusal("POST", "/api/rules/file", content=b"preset=fives\nhand=20") == "too-few-tiles"
    )
    assert ann.refusal("POST", "/api/rules/file", content=b"#" * 20_000) == "file-too-large"


def test_a_malformed_request_is_refused_with_its_cause(ann):
    assert ann.refusal("POST", "/api/tables", content=b"{") == "bad-request"
    assert ann.refusal("POST", "/api/tables", content=b"[" * 60_000) == "bad-request"
    assert ann.refusal("GET", "/api/tables/abc/rounds/first") == "bad-request"
    error = ann.request("POST", "/api/tables", {"preset": "block"}).json()["error"]
    assert "seats" in error["message"]


def test_a_device_gets_an_unreadable_cookie_that_is_stored_only_as_a_hash(server):
    response = first_visit(server, Cookie="doublesix=short")
    assert "HttpOnly; SameSite=Lax" in response.headers["set-cookie"]
    device = server.device(response.cookies["doublesix"])
    assert len(device.token) == 43
    device.create()
    device.call("PATCH", "/api/settings", {})
    assert device.request("GET", "/").cookies["doublesix"] == device.token
    assert not any(device.token.encode() in path.read_bytes() for path in server.data.iterdir())


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "rebound.example"},
        {"Host": "localhost.rebound.example"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_a_request_for_another_host_or_from_another_origin_is_refused(ann, headers):
    assert ann.refusal("PATCH", "/api/settings", {"a": 1}, headers=headers) == "wrong-address"
    assert ann.call("GET", "/api/home", headers={"Origin": ann.url})["settings"] == {}


def test_a_socket_from_another_origin_is_refused(ann):
    table = ann.create()
    ann.headers["Origin"] = "http://elsewhere.example"
    with pytest.raises(InvalidStatus, match="403"):
        ann.open(table)


def test_behind_a_proxy_links_use_the_public_address_and_the_cookie_is_secure(serve):
    server = serve(public_url="https://dominoes.example")
    assert "Secure" in first_visit(server, Host="dominoes.example").headers["set-cookie"]
    device = server.device()
    device.headers["Origin"] = "https://dominoes.example"
    invitation = device.sit_down(seats=[PERSON, FRIEND]).state["invitation"]
    assert invitation["url"].startswith("https://dominoes.example/join/")
    assert not invitation["local_only"]
