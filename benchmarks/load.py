"""Many two-seat tables on one server and SQLite: how soon a move reaches the other seat.

The server gets one core and the players another, where the system allows that. Each case adds its
tables and experts to those of the case before.
Run from the top of the checkout:
    python -m benchmarks.load [--seconds N] [--beside PYTHON] [TABLES[+EXPERTS] ...]
"""

import argparse
import asyncio
import gc
import json
import random
import re
import secrets
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass, field

import httpx
import psutil
from msgspec.json import decode as from_json
from websockets.asyncio.client import connect

from doublesix.server.startup.process import allow_many_sockets
from tests.server.client import FRIEND, PERSON, obvious_command
from tests.server.running import PATIENCE, RunningServer

MOVE_SECONDS = 3.0
CHANGES_IN_A_ROUND = 20
OPENED_AT_ONCE = 20
HEADINGS = (
    "tables",
    "experts",
    "moves/s",
    "median ms",
    "99% ms",
    "max ms",
    "server CPU",
    "CPU ms/move",
    "longest collection ms",
    "memory MB",
    "players' CPU",
    "refusals",
    "expert moves/s",
)
EXPERT = {"kind": "computer", "level": "expert"}
# No game ends during a run, and no turn is spent on picking.
RULES = {"preset": "classic", "overrides": {"pick": False, "target": 10_000}}
TIME_COLLECTIONS = """
import gc, time

def time_collection(phase, info, began=[0.0]):
    if phase == "start":
        began[0] = time.thread_time()
    elif (pause := time.thread_time() - began[0]) > 0.001:
        print(f"collected in {1000 * pause:.0f} ms", flush=True)

gc.callbacks.append(time_collection)
"""


@dataclass
class Tally:
    delays: list[float] = field(default_factory=list)
    refusals: int = 0
    expert_moves: int = 0


class Seat:
    """One browser, at an address of its own as a proxy would report it."""

    def __init__(self, url: str, tally: Tally) -> None:
        self.url, self.tally = url, tally
        self.headers = {
            "Cookie": f"doublesix={secrets.token_urlsafe(32)}",
            "X-Forwarded-For": f"2001:db8:{secrets.token_hex(2)}:{secrets.token_hex(2)}::1",
        }
        self.sent: tuple[int, float] | None = None
        """The version that this seat's last move answered, and when it was sent."""
        self.answered = 0
        self.heard = asyncio.Event()

    async def post(self, http: httpx.AsyncClient, path: str, body: dict) -> str:
        response = await http.post(self.url + path, json=body, headers=self.headers)
        return response.raise_for_status().json()["id"]

    async def enter(self, table: str) -> None:
        address = f"{self.url.replace('http', 'ws', 1)}/api/tables/{table}/socket?lean=1"
        self.socket = await connect(
            address,
            additional_headers=self.headers,
            proxy=None,
            ping_interval=None,
            open_timeout=PATIENCE,
        )
        self.state = from_json(await self.socket.recv())["state"]

    async def send(self, command: dict) -> None:
        await self.socket.send(json.dumps(command))

    async def listen(self, other: "Seat") -> None:
        async for text in self.socket:
            arrived, message = time.perf_counter(), from_json(text)
            self.tally.refusals += "error" in message
            self.state = state = message.get("state", self.state)
            if other.sent and state["version"] > other.sent[0]:
                self.tally.delays.append(arrived - other.sent[1])
                other.sent = None
            if message["type"] == "state":
                self.heard.set()
                await self._keep_dealing(state)

    async def move(self) -> None:
        command = obvious_command(self.state)
        if command and command["type"] == "move" and self.answered != self.state["version"]:
            self.answered = self.state["version"]
            self.sent = (self.answered, time.perf_counter())
            await self.send(command)

    async def _keep_dealing(self, state: dict) -> None:
        command = obvious_command(state)
        if command and command["type"] == "ready":
            await self.send(command)
        elif state["stage"] == "mixing":
            given = {"commitment": state["shuffles"][-1]["commitment"], "contribution": "0" * 32}
            await self.send({"type": "contribute", **given})


async def keep_moving(seats: tuple[Seat, Seat]) -> None:
    """On the clock, however slowly the server answers."""
    due = time.monotonic() + random.uniform(0, MOVE_SECONDS)
    while True:
        await asyncio.sleep(due - time.monotonic())
        due += MOVE_SECONDS
        for seat in seats:
            await seat.move()


async def hurry(seats: tuple[Seat, Seat], changes: int) -> None:
    """Play without a pause, so that tables are at all points of a round when the clock starts."""
    host, guest = seats
    heard = guest.heard = host.heard
    goal = host.state["version"] + changes
    while host.state["version"] < goal:
        heard.clear()
        for seat in seats:
            await seat.move()
        await asyncio.wait_for(heard.wait(), PATIENCE)


class Crowd:
    """Everyone who plays on the server."""

    def __init__(self, url: str, http: httpx.AsyncClient) -> None:
        self.url, self.http, self.tally = url, http, Tally()
        self.tables = self.experts = 0
        self.tasks: list[asyncio.Task] = []

    async def grow(self, tables: int, experts: int) -> None:
        pairs = []
        while self.tables < tables:
            count = min(tables - self.tables, OPENED_AT_ONCE)
            pairs += await asyncio.gather(*(self._open_table() for _ in range(count)))
            self.tables += count
        self.tasks += [asyncio.create_task(keep_moving(pair)) for pair in pairs]
        while self.experts < experts:
            self.tasks.append(asyncio.create_task(self._watch_experts()))
            self.experts += 1

    async def _open_table(self) -> tuple[Seat, Seat]:
        pair = host, guest = Seat(self.url, self.tally), Seat(self.url, self.tally)
        table = await host.post(self.http, "/api/tables", RULES | {"seats": [PERSON, FRIEND]})
        await host.enter(table)
        await guest.post(self.http, "/api/join", {"code": host.state["invitation"]["code"]})
        await guest.enter(table)
        self.tasks += [
            asyncio.create_task(seat.listen(other)) for seat, other in (pair, pair[::-1])
        ]
        await host.send({"type": "start"})
        await hurry(pair, random.randrange(CHANGES_IN_A_ROUND))
        return pair

    async def _watch_experts(self) -> None:
        """Two experts who never pause, so that one of them is always thinking."""
        watcher = Seat(self.url, self.tally)
        wanted = RULES | {"seats": [EXPERT, EXPERT], "options": {"pace_ms": 0}}
        await watcher.enter(await watcher.post(self.http, "/api/tables", wanted))
        async for text in watcher.socket:
            self.tally.expert_moves += from_json(text).get("state", {}).get("stage") == "playing"


async def measure(crowd: Crowd, running: RunningServer, seconds: float) -> list[str]:
    """The figures under `HEADINGS`."""
    tally, server = crowd.tally, psutil.Process(running.process.pid)
    gc.collect()
    gc.disable()  # The players' own pauses would count against the server.
    await asyncio.sleep(MOVE_SECONDS)
    tally.delays, tally.expert_moves, printed = [], 0, len(running.output)
    server_cpu, own_cpu = cpu_seconds(server), time.process_time()
    await asyncio.sleep(seconds)
    server_cpu, own_cpu = cpu_seconds(server) - server_cpu, time.process_time() - own_cpu
    gc.enable()
    assert not [task.result() for task in crowd.tasks if task.done()], "a socket was closed"
    delays = [1000 * delay for delay in tally.delays]
    pauses = re.findall(r"collected in (\d+)", running.output[printed:])
    return [
        str(crowd.tables),
        str(crowd.experts),
        f"{len(delays) / seconds:.0f}",
        f"{statistics.median(delays):.1f}",
        f"{statistics.quantiles(delays, n=100)[-1]:.1f}",
        f"{max(delays):.0f}",
        f"{server_cpu / seconds:.0%}",
        f"{1000 * server_cpu / len(delays):.2f}",
        max(pauses, key=int, default="0"),
        f"{megabytes(server):.0f}",
        f"{own_cpu / seconds:.0%}",
        str(tally.refusals),
        f"{tally.expert_moves / seconds:.0f}",
    ]


def cpu_seconds(process: psutil.Process) -> float:
    """With the engine's process."""
    return sum(sum(each.cpu_times()[:2]) for each in (process, *process.children()))


def megabytes(process: psutil.Process) -> float:
    return sum(each.memory_info().rss for each in (process, *process.children())) / 1e6


async def run(server: RunningServer, cases: list[str], seconds: float) -> None:
    print(*HEADINGS, sep="  ", flush=True)
    # The server closes an idle connection just when the client would use it again.
    fresh = httpx.Limits(max_keepalive_connections=0)
    async with httpx.AsyncClient(trust_env=False, timeout=PATIENCE, limits=fresh) as http:
        crowd = Crowd(server.url, http)
        for case in cases:
            tables, _, experts = case.partition("+")
            await crowd.grow(int(tables), int(experts or 0))
            figures = await measure(crowd, server, seconds)
            print(*map(str.rjust, figures, map(len, HEADINGS)), sep="  ", flush=True)
        for task in crowd.tasks:
            task.cancel()
        server.kill()


def take_cores() -> str:
    """Keep this process on the last core. Returns code that keeps a server on the first."""
    allow_many_sockets()
    if not hasattr(psutil.Process, "cpu_affinity"):
        return ""
    cores = psutil.Process().cpu_affinity()
    psutil.Process().cpu_affinity(cores[-1:])
    return f"import psutil; psutil.Process().cpu_affinity({cores[:1]})"


def add_beside(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--beside", metavar="PYTHON", help="another checkout's, to compare with")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=["100", "1000", "1000+10"])
    parser.add_argument("--seconds", type=float, default=45, help="for each case")
    add_beside(parser)
    options = parser.parse_args()
    prelude, proxy = take_cores() + TIME_COLLECTIONS, ("--trusted-proxy", "127.0.0.1")
    for python in filter(None, (sys.executable, options.beside)):
        print(f"{python}, at a load average of {psutil.getloadavg()[0]:.1f}")
        # It fills the cache, so that no server compiles while it is measured.
        subprocess.run([python, "-c", "from doublesix import engine; engine.warm_up()"], check=True)
        with RunningServer(None, *proxy, prelude=prelude, engine=True, python=python) as server:
            asyncio.run(run(server, options.cases, options.seconds))


if __name__ == "__main__":
    main()
