"""Lay out seeded random rounds, check every table, and report how well and how fast it went.

Run from the top of the checkout: python -m benchmarks.layout [--rounds N] [GAME ...]
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from doublesix.layout import Layout, lay_out
from doublesix.rules import Rules, Table
from tests.layout.checks import assert_sound
from tests.layout.rounds import random_lays, random_way
from tests.support import random_rules

PHONE = (344, 360)
DESKTOP = (1300, 560)
SMALLEST_READABLE = 18
RESTORES = 50
"""How many rounds of each game are also laid out afresh, as after a restart."""


class Case(NamedTuple):
    rules: Rules | None
    """None for other house rules in every round."""
    rounds: int
    random_ways: bool = False


_NINE = {"highest": 9, "players": 4, "hand": 9}
_TWELVE = {"highest": 12, "players": 6, "hand": 9}
CASES = {
    "classic": Case(Rules.preset("classic"), 20_000),
    "classic-random-ways": Case(Rules.preset("classic"), 3_000, random_ways=True),
    "classic-four": Case(Rules.preset("classic", players=4), 1_000, random_ways=True),
    "picture": Case(Rules.preset("picture"), 20_000),
    "picture-random-ways": Case(Rules.preset("picture"), 3_000, random_ways=True),
    "block": Case(Rules.preset("block"), 1_000),
    "draw": Case(Rules.preset("draw"), 1_000),
    "fives": Case(Rules.preset("fives"), 1_000),
    "partners": Case(Rules.preset("partners"), 1_000),
    "draw-nine": Case(Rules.preset("draw", **_NINE), 200),
    "classic-nine": Case(Rules.preset("classic", **_NINE), 300),
    "draw-twelve": Case(Rules.preset("draw", **_TWELVE), 100),
    "classic-twelve": Case(Rules.preset("classic", **_TWELVE), 150),
    "cuban": Case(Rules.preset("cuban"), 200),
    "mexican-train": Case(Rules.preset("mexican-train"), 5_000),
    "chicken-foot": Case(Rules.preset("chicken-foot"), 5_000),
    "chicken-foot-eight": Case(Rules.preset("chicken-foot", players=8), 300, random_ways=True),
    "chicken-foot-six-arms": Case(Rules.preset("chicken-foot", arms=6), 300, random_ways=True),
    "chicken-foot-twelve": Case(Rules.preset("chicken-foot", highest=12), 200),
    "house-rules": Case(None, 300, random_ways=True),
}

COLUMNS = (
    "Game",
    "Rounds",
    "With a connector",
    "With tiles moved",
    "Tiles moved at once: mean, most",
    "Phone px: median, least",
    f"Under {SMALLEST_READABLE} px",
    "Desktop px: median",
    "ms a lay: median, 99%, most",
    "ms to restore: median",
)


@dataclass
class Tally:
    """Sizes are each round's smallest."""

    with_connector: int = 0
    with_moves: int = 0
    moves: list[int] = field(default_factory=list)
    phone: list[float] = field(default_factory=list)
    desktop: list[float] = field(default_factory=list)
    lay_ms: list[float] = field(default_factory=list)
    restore_ms: list[float] = field(default_factory=list)


def tile_width(layout: Layout, screen: tuple[int, int]) -> float:
    """In pixels, with the whole table in view and turned a quarter if that is larger."""
    left, top, right, bottom = layout.bounds
    short, long = sorted((right - left, bottom - top))
    return min(min(screen) / short, max(screen) / long)


def timed(milliseconds: list[float], build: Callable[..., Layout], *arguments: object) -> Layout:
    """Build a layout, read all that the server reads of it, and note the CPU time."""
    start = time.process_time()
    layout = build(*arguments)
    _ = layout.tiles, layout.spots, layout.bounds
    milliseconds.append(1000 * (time.process_time() - start))
    return layout


def play(case: Case, rng: random.Random, tally: Tally) -> None:
    rules = case.rules or random_rules(rng)
    table, layout = Table(), Layout.empty(rules)
    lays, layouts = [], []
    for move in random_lays(rules, rng):
        way = random_way(layout, move, rng) if case.random_ways else None
        before, layout = layout, timed(tally.lay_ms, layout.lay, move, way)
        table = table.lay(rules, move)
        assert_sound(rules, table, layout, before)
        lays.append((move, way))
        layouts.append(layout)
    if len(tally.restore_ms) < RESTORES:
        assert timed(tally.restore_ms, lay_out, rules, lays) == layout

    moves = [step.moved for step in layouts if step.moved]
    tally.moves += moves
    tally.with_moves += bool(moves)
    # Every train starts on a connector, by design.
    starts = {move.tile for move, _ in lays if move.train is not None}
    tally.with_connector += any(laid.connector for laid in layout.tiles if laid.tile not in starts)
    tally.phone.append(min(tile_width(step, PHONE) for step in layouts))
    tally.desktop.append(min(tile_width(step, DESKTOP) for step in layouts))


def row(name: str, rounds: int, tally: Tally) -> tuple[str, ...]:
    times = sorted(tally.lay_ms)
    moves = tally.moves
    too_small = sum(width < SMALLEST_READABLE for width in tally.phone)
    return (
        name,
        f"{rounds:,}",
        str(tally.with_connector),
        f"{tally.with_moves / rounds:.2%}",
        f"{statistics.mean(moves):.1f}, {max(moves)}" if moves else "none",
        f"{statistics.median(tally.phone):.0f}, {min(tally.phone):.0f}",
        f"{too_small / rounds:.1%}",
        f"{statistics.median(tally.desktop):.0f}",
        f"{statistics.median(times):.2f}, {times[len(times) * 99 // 100]:.1f}, {times[-1]:.0f}",
        f"{statistics.median(tally.restore_ms):.0f}",
    )


def show(cells: tuple[str, ...]) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=", ".join(CASES))
    parser.add_argument("--rounds", type=int, help="of each game, in place of its own number")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if unknown := [name for name in options.games if name not in CASES]:
        parser.error(f"no game is called {unknown[0]}")
    if options.rounds is not None and options.rounds < 1:
        parser.error("--rounds must be 1 or more")

    show(COLUMNS)
    show(("---",) * len(COLUMNS))
    for name in options.games or CASES:
        rounds = options.rounds or CASES[name].rounds
        rng, tally = random.Random(options.seed), Tally()
        for _ in range(rounds):
            play(CASES[name], rng, tally)
        show(row(name, rounds, tally))


if __name__ == "__main__":
    main()
