"""What a move costs late in a long game against early, and through two servers against one.

Every case starts from the same game, saved in format 1, and the cases take their moves in turns.
Run from the top of the checkout:
    python -m benchmarks.long_game [--moves N] [--beside PYTHON] [ROUND ...]
    python -m benchmarks.long_game --six-love
"""

import argparse
import contextlib
import json
import statistics
import sys
import tempfile
import time

import psutil
import sqlalchemy as sql

from benchmarks import six_love
from benchmarks.load import add_beside, cpu_seconds
from doublesix import Game, Rules
from doublesix.server.http.guard import fingerprint
from doublesix.server.store import open_store, opening, schema
from tests.server.client import Device, play_together
from tests.server.postgres import Postgres
from tests.server.running import RunningServer
from tests.tables.hurried import obvious_move

TABLE, TOKENS = "long", ("a" * 43, "b" * 43)
# Rounds score little, so that there is room for a thousand below the highest target.
RULES = Rules.preset("block", target=10_000)
UNHURRIED = """
from doublesix.server import limits
limits.COMMANDS = limits.Rate(10**9, 1)
"""
HEADINGS = ("python", "store     ", "servers", "round", "median ms", "CPU ms", "disk KB", "sent KB")


def game_in_round(number: int) -> Game:
    game = Game.start(RULES, seed=1)
    while game.rounds_played < number - 1 or game.round.over:
        game = game.next_round() if game.round.over else game.play(game.legal_moves()[0])
    return game


def save_in_format_1(data: str, game: Game) -> None:
    devices = list(map(fingerprint, TOKENS))
    document = {
        "format": 1,
        "preset": "block",
        "seats": [{"device": device} for device in devices],
        "host": devices[0],
        "guests": devices,
        "phase": "started",
        "code": "BBBBBB",
        "game": game.to_record(unfinished=True) | {"seed": None},
    }
    row = {"id": TABLE, "version": 1, "status": "playing", "updated": 0, "summary": ""}
    row["document"] = json.dumps(document)
    with contextlib.closing(open_store(data)) as store, store.writing() as connection:
        schema.metadata.drop_all(connection)
        connection.execute(sql.text("DELETE FROM alembic_version"))
        opening.upgrade(connection, "0001")
        connection.execute(sql.table("tables", *map(sql.column, row)).insert(), row)


class Case:
    """Two friends at one table, on one server or each on their own."""

    def __init__(self, label: list[str], servers: list[RunningServer]) -> None:
        self.label = label
        self.processes = [psutil.Process(server.process.pid) for server in servers]
        devices = Device(servers[0].url, TOKENS[0]), Device(servers[-1].url, TOKENS[1])
        self.pages = [device.open(TABLE, query="?lean=1").reach("playing") for device in devices]
        self.delays: list[float] = []
        self.sent = 0
        self.before = (0.0, 0)

    def begin(self) -> None:
        self.before = self._used()

    def move(self) -> None:
        """Time one move until it has reached the other seat."""
        play_together(self.pages, "playing")
        turn, version = self.pages[0].state["turn"], self.pages[0].state["version"]
        mover, other = self.pages[turn], self.pages[1 - turn]
        began = time.perf_counter()
        mover.send("move", move=obvious_move(mover.state))
        other.until(lambda state: state["version"] > version)
        self.delays.append(time.perf_counter() - began)
        self.sent += len(json.dumps(other.state, separators=(",", ":")))
        for page in self.pages:
            page.messages.clear()

    def figures(self) -> list[str]:
        """Processor time and the disk's bytes include the dealing between rounds."""
        moves = len(self.delays)
        cpu, disk = (
            (now - then) / moves for now, then in zip(self._used(), self.before, strict=True)
        )
        return [
            *self.label,
            f"{1000 * statistics.median(self.delays):.1f}",
            f"{1000 * cpu:.2f}",
            f"{disk / 1000:.0f}" if "SQLite" in self.label else "",
            f"{self.sent / moves / 1000:.1f}",
        ]

    def _used(self) -> tuple[float, int]:
        written = sum(process.io_counters().write_bytes for process in self.processes)
        return sum(map(cpu_seconds, self.processes)), written


def start_case(stack: contextlib.ExitStack, python: str, data: str, count: int, game: Game) -> Case:
    save_in_format_1(data, game)
    servers = [
        stack.enter_context(RunningServer(data, prelude=UNHURRIED, python=python))
        for _ in range(count)
    ]
    name = "this" if python == sys.executable else "beside"
    store = "PostgreSQL" if "://" in data else "SQLite"
    return Case([name, store, str(count), str(game.rounds_played + 1)], servers)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", nargs="*", type=int, default=[1, 1000], help="on SQLite")
    parser.add_argument("--shared", type=int, default=150, help="the round on PostgreSQL")
    parser.add_argument("--moves", type=int, default=200)
    parser.add_argument("--six-love", action="store_true", help="round 300 of that game instead")
    add_beside(parser)
    options = parser.parse_args()
    if options.six_love:
        six_love.main()
        return
    games = {number: game_in_round(number) for number in {*options.rounds, options.shared}}
    print(f"load average {psutil.getloadavg()[0]:.1f} before the run")
    with contextlib.ExitStack() as stack:
        postgres, cases = stack.enter_context(Postgres()), []
        for python in filter(None, (sys.executable, options.beside)):
            for number in options.rounds:
                folder = stack.enter_context(tempfile.TemporaryDirectory())
                cases.append(start_case(stack, python, folder, 1, games[number]))
            for count in (1, 2):
                database = postgres.new_database()
                cases.append(start_case(stack, python, database, count, games[options.shared]))
        report(cases, options.moves)


def report(cases: list[Case], moves: int) -> None:
    for case in cases:
        case.begin()
    for _ in range(moves):
        for case in cases:
            case.move()
    print(*HEADINGS, sep="  ")
    for case in cases:
        print(*map(str.rjust, case.figures(), map(len, HEADINGS)), sep="  ")


if __name__ == "__main__":
    main()
