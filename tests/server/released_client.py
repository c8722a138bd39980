"""A client of the first release, which uses its every route, command and message.

tests/fixtures/answers-1.jsonl holds what that release answered it. Neither may be changed.
"""

from tests.server.client import COMPUTER, FRIEND, PERSON, play_together

SHORT = {"hand": 2, "target": None}


def visit(ann, bo, cy):
    """Yields what each step is, with its answer."""
    yield from _at_home(ann)
    yield from _with_a_friend(ann, bo, cy)
    yield from _on_one_device(ann)
    yield from _against_the_computer(ann)


def _ask(device, method, path, body=None, **more):
    response = device.request(method, path, body, **more)
    kind = response.headers["content-type"]
    content = response.json() if kind == "application/json" else None
    return {"status": response.status_code, "type": kind, "body": content}


def _at_home(ann):
    yield "health", _ask(ann, "GET", "/healthz")
    yield "settings", _ask(ann, "PATCH", "/api/settings", {"a": {"b": 1}, "c": None})
    yield "settings again", _ask(ann, "PATCH", "/api/settings", {"a": {"d": 2}})
    yield "home", _ask(ann, "GET", "/api/home")
    twelve = {"preset": "draw", "overrides": {"highest": 12}}
    yield "rules", _ask(ann, "POST", "/api/rules", twelve)
    yield "rules file", _ask(ann, "POST", "/api/rules/file", content=b'preset = "fives"\nhand = 6')
    yield "unknown rule", _ask(ann, "POST", "/api/rules", {"preset": "blok"})
    yield "no seats", _ask(ann, "POST", "/api/tables", {"preset": "block"})
    unknown = twelve | {"seats": [PERSON, COMPUTER | {"level": "wizard"}]}
    yield "unknown level", _ask(ann, "POST", "/api/tables", unknown)
    yield "wrong code", _ask(ann, "POST", "/api/join", {"code": "AAAAAA"})
    yield "no table", _ask(ann, "GET", "/api/tables/abc/record")
    yield "no table's socket", ann.open("abc").next("closed")


def _with_a_friend(ann, bo, cy):
    host = ann.sit_down("fives", [PERSON | {"name": "Ann"}, FRIEND, FRIEND], first=0, **SHORT)
    path, code = f"/api/tables/{host.table}", host.state["invitation"]["code"]
    yield "lobby", host.state
    yield "qr code", _ask(ann, "GET", f"{path}/qr.svg")
    guest = bo.join(code.lower(), "Bo")
    yield "joined", guest.state
    yield "not host", guest.send("start").next("refused")
    yield "stand", guest.do("stand").state["seats"][1]
    yield "sit", guest.do("sit", seat=2).do("name", name="Bo").state["seats"]
    host.until(lambda state: state["version"] == guest.state["version"])
    host.do("swap", seats=[1, 2]).do("set-seat", seat=2, kind="computer", level="easy")
    host.do("set-seat", seat=2, kind="friend").do("options", options={"hints": True})
    pages = [host, guest, cy.join(code, "Cy")]
    host.until(lambda state: state["seats"][2]["name"] == "Cy").do("pace", pace_ms=1).do("start")
    for page in pages:
        page.until(lambda state: state["stage"] != "lobby")
    yield "dealt", [page.reach("playing") for page in pages][1].state
    yield "reaction", guest.send("react", reaction="hello").next("reaction")
    yield "out of turn", guest.refusal("move", move="pass")
    yield "stale", host.refusal("move", move="pass", version=1)
    yield "illegal", host.refusal("move", move="pass")
    yield "malformed", host.refusal("move", move=6)
    yield "stand-in for one who is here", host.refusal("stand-in", seat=1)
    play_together(pages, "game-over")
    yield "game over", host.state
    yield "record", (record := _ask(ann, "GET", f"{path}/record"))
    yield "last frame", ann.call("GET", f"{path}/rounds/1")["frames"][-1]
    yield "no such round", _ask(ann, "GET", f"{path}/rounds/2/review")
    yield "list", bo.games()
    yield "import", _ask(cy, "POST", "/api/records", record["body"])
    yield "rematch", ann.open(host.do("rematch").state["rematch"]).reach("lobby").state
    yield "delete", _ask(bo, "DELETE", path)
    yield "deleted", guest.next("closed")


def _on_one_device(ann):
    page = ann.sit_down("classic", [PERSON, PERSON], no_double="heaviest").reach("picking")
    yield "picked", page.do("pick", position=27).state
    yield "curtain", page.do("deal-for-me").reach("playing").state
    yield "lifted", page.send("lift-curtain", seat=page.state["curtain"]).next("state")
    yield "round over", page.play_to("round-over").state
    yield "next round", page.do("ready", deal=0).reach("picking").state
    yield "abandon", _ask(ann, "POST", f"/api/tables/{page.table}/abandon")
    yield "abandoned", page.reach("abandoned").state["stage"]


def _against_the_computer(ann):
    page = ann.sit_down("classic", options={"lesson": True, "pace_ms": 10_000})
    yield "lesson", page.state
    yield "hint", page.send("hint").next("hint")
    yield "taken back", page.act().do("take-back").state
