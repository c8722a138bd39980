"""Dominoes: the rules as a library, fair computer players, and a table in the browser.

>>> game = Game.start(Rules.preset("fives"), seed=1)
>>> game.play(game.legal_moves()[0]).round.over
False
"""

from importlib import import_module
from typing import TYPE_CHECKING

from doublesix.rules import (
    DealError,
    DominoError,
    Game,
    IllegalMoveError,
    Move,
    NotationError,
    RecordError,
    RedealError,
    Round,
    Rules,
    RulesError,
    Tile,
    View,
)

__all__ = [
    "DealError",
    "DominoError",
    "Game",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "RecordError",
    "RedealError",
    "Round",
    "Rules",
    "RulesError",
    "Tile",
    "View",
    "bots",
    "env",
    "simulate",
    "solve",
]

# These load NumPy, Numba or PettingZoo, so each is imported when it is first used.
_LAZY_FUNCTIONS = {
    "env": "doublesix.environment",
    "simulate": "doublesix.engine.simulation",
    "solve": "doublesix.engine.solver",
}

if TYPE_CHECKING:
    from doublesix import bots
    from doublesix.engine.simulation import simulate
    from doublesix.engine.solver import solve
    from doublesix.environment import env
else:

    def __getattr__(name):
        if name == "bots":
            return import_module("doublesix.bots")
        if name in _LAZY_FUNCTIONS:
            return getattr(import_module(_LAZY_FUNCTIONS[name]), name)
        raise AttributeError(f"module 'doublesix' has no attribute {name!r}")

    def __dir__():
        return sorted([*__all__, *(name for name in globals() if name.startswith("__"))])
