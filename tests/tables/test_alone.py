import subprocess
import sys
from pathlib import Path

BARRED = """
    asyncio babel concurrent doublesix.bots doublesix.engine doublesix.server fastapi numba numpy
    pydantic pydantic_core socket sqlalchemy sqlite3 starlette threading
"""
WHOLE_GAME = """
import importlib, pkgutil, sys

sys.modules |= dict.fromkeys(sys.argv[1:])

import doublesix.tables
from doublesix.tables import lists, past
from tests.tables.hurried import COMPUTER, PERSON, obvious_command
from tests.tables.runner import Runner

for module in pkgutil.walk_packages(doublesix.tables.__path__, "doublesix.tables."):
    importlib.import_module(module.name)
table = Runner({"preset": "classic", "seats": [PERSON, COMPUTER]})
table.play_until(lambda state: state.status == "over", obvious_command)
# The library that decodes a file imports `logging`, which imports this but starts no thread.
del sys.modules["threading"]
again = past.imported(past.export(table.whole()).text.encode(), "bo", table.context)
assert past.replay(again, 1, "bo", table.context)["frames"]
print(max(seat["score"] for seat in table.snapshot()["seats"]), max(again.game.scores))
"""


def test_a_whole_game_is_played_with_no_server_engine_or_threads():
    words = [sys.executable, "-c", WHOLE_GAME, *BARRED.split()]
    done = subprocess.run(words, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    shown, recorded = map(int, done.stdout.split())
    assert shown == recorded >= 100
