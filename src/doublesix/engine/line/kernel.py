"""All that the rest of the engine calls: `search.kernel.Kernel`."""

from doublesix.engine.line import steps
from doublesix.engine.line.moves import encoder
from doublesix.engine.line.policy import Options
from doublesix.engine.line.position import Position
from doublesix.engine.line.random_play import play_at_random
from doublesix.engine.line.replay import undealt
from doublesix.engine.line.solving import solve, solve_endgame
from doublesix.engine.line.state import PackedRules, pack, words_for
from doublesix.engine.line.trained import is_plain, network_for
from doublesix.engine.native.compiler import entry_point
from doublesix.engine.native.structs import Array
from doublesix.engine.scoring.pace import set_pace
from doublesix.engine.search import playouts
from doublesix.rules import View

__all__ = [
    "encoder",
    "network_for",
    "new_options",
    "new_position",
    "pack",
    "play_at_random",
    "solve",
    "solve_endgame",
    "try_moves",
]


def new_position(view: View, deck: list[int]) -> Position:
    """Return the position of a view's round before this deck is dealt."""
    state = undealt(view, deck)
    if not is_plain(view.rules):  # A plain game goes by the stride that its network learned.
        set_pace(state, view.rules, play_at_random)
    return Position.new(words_for(view.rules), state=state)


def new_options() -> Options:
    """Return room for the moves of one turn."""
    return Options.new()


@entry_point
def try_moves(
    rules: PackedRules,
    network: Array,
    work: playouts.Work,
    position: Position,
    options: Options,
    moves: Array,
    weights: Array,
    values: Array,
    chances: Array,
) -> int:
    """The search, compiled for this kernel."""
    return playouts.try_moves(
        steps, rules, network, work, position, options, moves, weights, values, chances
    )
