"""The kernel for hands of two words: `search.kernel.Kernel`.

Its code is that of `kernel`, which takes the width from the rules. A name of its own lets it be
compiled and loaded only when double-twelve is played.
"""

from doublesix.engine.line.kernel import (
    encoder,
    network_for,
    new_options,
    new_position,
    pack,
    play_at_random,
    solve,
    solve_endgame,
    try_moves,
)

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
