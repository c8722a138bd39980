"""The compiled functions that the search calls: `search.kernel.Steps`."""

from doublesix.engine.scoring.outcome import chance_to_win
from doublesix.engine.scoring.settling import value_for
from doublesix.engine.trains.dealing import deal
from doublesix.engine.trains.play import list_moves
from doublesix.engine.trains.policy import play_out, weigh
from doublesix.engine.trains.position import advance, clear_memory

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
