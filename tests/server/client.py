"""A stand-in for the page: one device, and its sockets."""

import json
import secrets
import time

import httpx
from websockets.sync.client import connect

from tests.server.running import PATIENCE
from tests.tables.hurried import COMPUTER, FRIEND, PERSON, obvious_command, obvious_move

__all__ = ["COMPUTER", "FRIEND", "PERSON", "obvious_command", "obvious_move"]


class Device:
    def __init__(self, url, token=None, number=0):
        self.url = url
        self.contribution = f"{number:c>32}"
        self.token = token or secrets.token_urlsafe(32)
        self.headers = {"Cookie": f"doublesix={self.token}"}
        self.pages = []

    def request(self, method, path, body=None, headers=None, **more):
        headers = self.headers | (headers or {})
        with httpx.Client(trust_env=False, timeout=PATIENCE, verify=False) as http:
            return http.request(method, self.url + path, json=body, headers=headers, **more)

    def call(self, method, path, body=None, **more):
        response = self.request(method, path, body, **more)
        assert response.status_code == 200, response.text
        return response.json()

    def refusal(self, method, path, body=None, **more):
        response = self.request(method, path, body, **more)
        assert response.status_code >= 400, response.text
        return response.json()["error"]["code"]

    def games(self):
        return self.call("GET", "/api/home")["games"]

    def create(self, preset="block", seats=(PERSON, COMPUTER), options=None, first=None, **rules):
        body = {
            "preset": preset,
            "overrides": {"players": len(seats), **rules},
            "seats": list(seats),
            "first": first,
            "options": {"pace_ms": 0, **(options or {})},
        }
        return self.call("POST", "/api/tables", body)["id"]

    def open(self, table, **socket_options):
        self.pages.append(Page(self, table, **socket_options))
        return self.pages[-1]

    def sit_down(self, *arguments, **keywords):
        return self.open(self.create(*arguments, **keywords)).until(lambda state: True)

    def join(self, code, name=""):
        table = self.call("POST", "/api/join", {"code": code, "name": name})["id"]
        return self.open(table).until(lambda state: True)

    def close(self):
        for page in self.pages:
            page.close()


class Page:
    """Keeps every message, and contributes to each shuffle as the real page does."""

    def __init__(self, device, table, query="", **socket_options):
        self.device, self.table = device, table
        self.state = None
        self.messages = []
        self.contributes = True
        self.contribution = device.contribution
        self.socket = connect(
            f"{device.url.replace('http', 'ws', 1)}/api/tables/{table}/socket{query}",
            additional_headers=device.headers,
            proxy=None,
            open_timeout=PATIENCE,
            **({"max_queue": None} | socket_options),
        ).__enter__()

    def close(self):
        self.socket.close()

    def send(self, kind, /, **fields):
        if kind in ("move", "pick", "take-back"):
            fields.setdefault("version", self.state["version"])
        self.socket.send(json.dumps({"type": kind, **fields}))
        return self

    def receive(self, timeout=PATIENCE):
        message = json.loads(self.socket.recv(timeout))
        self.messages.append(message)
        if "state" in message:
            self.state = state = message["state"]
            if state["stage"] == "mixing" and self.contributes and self.own_seats:
                promised = state["shuffles"][-1]["commitment"]
                self.send("contribute", commitment=promised, contribution=self.contribution)
        return message

    def next(self, kind):
        """The next message of a kind. A refusal that nobody expected fails the test."""
        deadline = time.monotonic() + PATIENCE
        while (message := self.receive())["type"] != kind:
            assert "error" not in message, message["error"]
            assert time.monotonic() < deadline, f"no {kind} came, in stage {self.state['stage']}"
        return message

    def until(self, condition):
        while self.state is None or not condition(self.state):
            self.next("state")
        return self

    def reach(self, *stages):
        return self.until(lambda state: state["stage"] in stages)

    def refusal(self, kind, /, **fields):
        return self.send(kind, **fields).next("refused")["error"]["code"]

    def do(self, kind, /, **fields):
        """Send a command, and wait for the change that it makes."""
        version = self.state["version"]
        return self.send(kind, **fields).until(lambda state: state["version"] > version)

    def act(self):
        """Do the obvious thing, if there is one, and wait for the next state."""
        if command := obvious_command(self.state):
            self.socket.send(json.dumps(command))
            if command["type"] != "lift-curtain":
                version = self.state["version"]
                return self.until(lambda state: state["version"] > version)
        self.next("state")
        return self

    def play_until(self, condition):
        while not condition(self.state):
            self.act()
        return self

    def play_to(self, *stages):
        return self.play_until(lambda state: state["stage"] in stages)

    @property
    def own_seats(self):
        return [index for index, seat in enumerate(self.state["seats"]) if seat["mine"]]


def play_together(pages, *stages):
    """Let the pages at one table take their turns until it reaches one of `stages`."""
    while True:
        newest = max(page.state["version"] for page in pages)
        for page in pages:
            page.until(lambda state, newest=newest: state["version"] >= newest)
        if any(page.state["version"] != newest for page in pages):
            continue
        if pages[0].state["stage"] in stages:
            return
        next((page for page in pages if obvious_command(page.state)), pages[0]).act()


def gather(host, *guests, preset="block", computers=0, **keywords):
    """A lobby in which every guest has sat down. Returns their pages, the host's first."""
    seats = [PERSON, *[FRIEND] * len(guests), *[COMPUTER] * computers]
    first = host.sit_down(preset, seats, **keywords)
    pages = [first, *(guest.join(first.state["invitation"]["code"]) for guest in guests)]
    return [page.until(lambda state: state["version"] == len(pages)) for page in pages]


def begin(*devices, stage="playing", **keywords):
    """The same table once the tiles are mixed."""
    pages = gather(*devices, **keywords)
    pages[0].send("start")
    for page in pages:
        page.until(lambda state: state["stage"] != "lobby")
    return [page.reach(stage) for page in pages]


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
