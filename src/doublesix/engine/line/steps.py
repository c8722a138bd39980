"""The compiled functions that the search calls: `search.kernel.Steps`."""

from doublesix.engine.line.play import list_moves
from doublesix.engine.line.policy import play_out, weigh
from doublesix.engine.line.position import advance, clear_memory
from doublesix.engine.line.replay import deal
from doublesix.engine.scoring.outcome import chance_to_win
from doublesix.engine.scoring.settling import value_for

__all__ = [
    "advance",
    "chance_to_win",
    "clear_memory",
    "deal",
    "list_moves",
    "play_out",
    "value_for",
    "weigh",
]
