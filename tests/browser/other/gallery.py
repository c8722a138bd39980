"""Play whole games of picture and classic in WebKit and Firefox, and save screenshots to look at.

    python -m tests.browser.other.gallery FOLDER [--engines webkit] [--sizes phone tablet]

At each size, it saves the first screen, every few turns of each game, and the game's end.
"""

import argparse
import contextlib
import itertools
import tempfile
import time
from pathlib import Path

from tests.browser.other import ENGINES
from tests.browser.other.player import GAME_OVER, Player
from tests.browser.visitor import DESKTOP, PHONE, TABLET
from tests.server.luck import SAME_LUCK
from tests.server.running import RunningServer

SIZES = {"phone": PHONE, "tablet": TABLET, "desktop": DESKTOP}
GAMES = ("picture", "classic")

_FLIGHT_SECONDS = 0.7
_REQUEST = """async (method, path, body) => {
    const headers = { "Content-Type": "application/json" };
    return (await fetch(path, { method, headers, body: JSON.stringify(body) })).json();
}"""


def arrive(browser, url, size):
    """A newcomer to a server, whose computers do not wait."""
    player = Player(browser, url)
    player.open()
    player.resize(size)
    call(player, "PATCH", "/api/settings", {"pace": 0, "language": "en"})
    return player


def call(player, method, path, body):
    answer = player.browser.run(_REQUEST, method, path, body)
    assert "error" not in answer, answer
    return answer


def photograph_game(player, preset, prefix, every):
    presses = itertools.count()

    def save(name):
        time.sleep(_FLIGHT_SECONDS)
        Path(f"{prefix}-{preset}-{name}.png").write_bytes(player.browser.screenshot())

    def now_and_then():
        if (press := next(presses)) % every == 0:
            save(f"{press:03}")

    player.start(preset)
    player.play_until(GAME_OVER, now_and_then)
    save("end")
    print(prefix.name, preset, next(presses), "presses; errors:", player.errors, flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--engines", nargs="+", choices=ENGINES, default=list(ENGINES))
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--every", type=int, default=5, metavar="PRESSES")
    asked = parser.parse_args()
    asked.folder.mkdir(parents=True, exist_ok=True)
    for engine, size in itertools.product(asked.engines, asked.sizes):
        with (
            RunningServer(prelude=SAME_LUCK) as server,
            tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
            contextlib.closing(ENGINES[engine](Path(scratch))) as browser,
        ):
            player = arrive(browser, server.url, SIZES[size])
            prefix = asked.folder / f"{engine}-{size}"
            Path(f"{prefix}-home.png").write_bytes(browser.screenshot())
            for preset in asked.games:
                photograph_game(player, preset, prefix, asked.every)


if __name__ == "__main__":
    main()
