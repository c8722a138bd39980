"""What a kernel provides. A kernel is a module that plays one family of games in compiled code.

Its packed rules, its positions and its options are structures of its own. The search reads only
`rules.side_mask`, `position.state.deck`, `position.state.turn`, and the `size`, `moves` and
`worths` of the options.
"""

from collections.abc import Callable
from typing import Any, Protocol

from doublesix.engine.native.chance import Chance
from doublesix.engine.native.structs import Array
from doublesix.engine.search.history import History
from doublesix.engine.search.networks import Network
from doublesix.rules import Move, Round, Rules, View


class Kernel(Protocol):
    """What Python calls."""

    @property
    def try_moves(self) -> Callable[..., int]:
        """An entry point that calls `playouts.try_moves` with the kernel's `Steps`."""

    def pack(self, rules: Rules) -> Any:
        """Translate the rules."""

    def encoder(self, rules: Rules) -> Callable[[Move], int]:
        """Return what gives a move its code. Moves that come to the same thing share one."""

    def new_position(self, view: View, deck: list[int]) -> Any:
        """Return the position of a view's round before this deck is dealt."""

    def new_options(self) -> Any:
        """Return room for the moves of one turn."""

    def network_for(self, rules: Rules) -> Network:
        """Return the network that suits these rules."""

    def play_at_random(self, rules: Rules, chance: Chance, points: Array) -> None:
        """Fill each row of `points` with what the seats score in a round of random play."""

    def solve(self, round_: Round, limit: int) -> tuple[Move, float] | None:
        """Return a best move and its value, or None if that takes over `limit` positions."""

    def solve_endgame(self, view: View, limit: int) -> dict[Move, float] | None:
        """Return each move's exact value, or None if a tile is hidden or the limit is reached."""


class Steps(Protocol):
    """What compiled code calls: a module of compiled functions.

    Numba takes each module for a type of its own. So the search is compiled for each kernel, and
    calls these directly.
    """

    def deal(self, rules: Any, history: History, state: Any) -> None:
        """Deal the state's deck as it lies, ready for the history's first move."""

    def clear_memory(self, rules: Any, position: Any) -> None:
        """Forget what the seats have shown, for a round that has just been dealt."""

    def list_moves(self, rules: Any, state: Any, moves: Array) -> int:
        """Write the legal moves that differ, and return how many: none once the round is over."""

    def weigh(self, rules: Any, network: Array, position: Any, options: Any) -> int:
        """Fill in the worth of each listed move, and return the best of them."""

    def advance(self, rules: Any, position: Any, move: int) -> None:
        """Make a move, and remember what it shows."""

    def play_out(
        self, rules: Any, network: Array, position: Any, options: Any, chance: Chance
    ) -> None:
        """Finish and settle the round, by rules of thumb if the network is empty."""

    def value_for(self, rules: Any, state: Any, side: int) -> float:
        """Return what a settled round is worth to a side. More is better."""

    def chance_to_win(self, rules: Any, state: Any, side: int, stride: float) -> float:
        """Estimate a side's chance to win the game after a settled round."""
