"""What a six-love game costs in round 300 against round 10, in processor time.

A move and a replay are timed as a server does them, without the socket, and the score sheet as
Chromium draws it. Run from the top of the checkout:
    python -m benchmarks.long_game --six-love
"""

import contextlib
import itertools
import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from playwright.sync_api import sync_playwright

from doublesix import Game
from doublesix.server.store import Store, open_store
from doublesix.tables import past
from doublesix.tables.excerpt import excerpt
from doublesix.tables.messages import to_text
from doublesix.tables.saved import Saved
from doublesix.tables.snapshots import Snapshots
from doublesix.tables.snapshots.lean import Lean
from tests.browser.staging import restore
from tests.browser.visitor import PHONE, Visitor, launch
from tests.server.running import RunningServer
from tests.tables.hurried import COMPUTER, PERSON, obvious_command
from tests.tables.runner import Runner

ROUNDS = (10, 300)
TIMED_ROUNDS = 9
REPEATS = 15
# A longer streak than six, so that the game is likely to last.
TABLE = {"preset": "jamaican", "overrides": {"target": 9}, "seats": [PERSON, *[COMPUTER] * 3]}


def cpu_ms(job: Callable[[], object]) -> float:
    began = time.thread_time()
    job()
    return 1000 * (time.thread_time() - began)


def median_ms(job: Callable[[], object]) -> float:
    return statistics.median(cpu_ms(job) for _ in range(REPEATS))


class Played:
    """A table that is played in memory, and written to a real store."""

    def __init__(self, store: Store, seed: int) -> None:
        self.store, self.table, self.lean = store, Runner(TABLE, seed=seed), Lean()
        store.insert(self.table.writes.pop())

    def play_to(self, rounds: int) -> list[float]:
        """The time of each computer's move, with its write and its snapshot."""
        table, times = self.table, []
        while table.state.game.rounds_played < rounds and table.state.unfinished:
            turn = table.state.turn
            if table.state.stage == "playing" and turn != 0:
                times.append(cpu_ms(self._act))
            elif not table.act():
                table.send(obvious_command(table.snapshot()))
            self._write()
        return times

    def replay(self, number: int) -> str:
        table = self.table.state.id
        state = excerpt(table, self.store.entries(table) or [], number, "ann")
        return to_text(past.replay(state, number, "ann", self.table.context, lean=True))

    def reopen(self) -> Saved:
        table = self.table.state.id
        return Saved.read(table, self.store.entries(table) or [])

    def _act(self) -> None:
        table = self.table
        table.act()
        self._write()
        snapshots = Snapshots(
            table.state, table.saved.sheet, table.laid.layout, table.present, table.context
        )
        to_text(self.lean.trimmed(snapshots.message(table.viewer)))

    def _write(self) -> None:
        while self.table.writes:
            self.store.append([self.table.writes.pop(0)])


def figures_at(played: Played, rounds: int) -> dict[str, float]:
    played.play_to(rounds - TIMED_ROUNDS)
    moves = played.play_to(rounds)
    last = range(rounds - TIMED_ROUNDS + 1, rounds + 1)
    if played.table.state.game.rounds_played < rounds:
        return {}
    replays = [median_ms(partial(played.replay, number)) for number in last]
    return {
        "a move, ms": statistics.median(moves),
        "opening the table, ms": median_ms(played.reopen),
        "a round's replay, ms": statistics.mean(replays),
        "a round's replay, KB": statistics.mean(len(played.replay(n)) for n in last) / 1000,
    }


def sheet_ms(visitor: Any, game: Game) -> float:
    visitor.open(f"/table/{restore(visitor, game, person=0)}")
    visitor.press_named("Close")
    session = visitor.context.new_cdp_session(visitor.page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def used() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "TaskDuration"))

    times = []
    for _ in range(REPEATS):
        before = used()
        visitor.page.evaluate("""async () => {
            document.querySelector(".bar button").click();
            await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
        }""")
        times.append(1000 * (used() - before))
        visitor.page.keyboard.press("Escape")
        visitor.page.wait_for_selector("dialog", state="detached")
    return statistics.median(times)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, contextlib.closing(open_store(folder)) as store:
        for seed in itertools.count(1):
            played = Played(store, seed)
            found = [(figures_at(played, rounds), played.table.whole().game) for rounds in ROUNDS]
            if all(figures for figures, _ in found):
                break
    with RunningServer() as server, sync_playwright() as playwright:
        visitor = Visitor(launch(playwright), server.url, PHONE).arrive()
        for figures, game in found:
            figures["opening the score sheet, ms"] = sheet_ms(visitor, game)
    print(f"{'round':28}", *(f"{rounds:8}" for rounds in ROUNDS))
    for name in found[0][0]:
        print(f"{name:28}", *(f"{figures[name]:8.1f}" for figures, _ in found))
