"""Getting the compiled code ready without holding up the rest of the program."""

from os import PathLike

from doublesix.engine.kernels import kernel_for
from doublesix.rules import Round, Rules

_ready = False


def ready() -> bool:
    """Tell whether `warm_up` has finished in this process."""
    return _ready


def warm_up() -> None:
    """Load the compiled code, compiling it first if it is not in the cache. Blocks until done."""
    global _ready
    if not _ready:
        from doublesix.engine.native.compiler import prepare

        prepare(call_entry_points)
        _ready = True


def use_webassembly(path: str | PathLike[str]) -> None:
    """Under Pyodide, load the engine from the file that `tools/site/engine.py` builds."""
    from doublesix.engine.native import webassembly

    webassembly.load(path)
    warm_up()


def call_entry_points() -> None:
    """Call each compiled entry point once, on as little work as it takes."""
    from doublesix.engine.search.search import Search
    from doublesix.engine.simulation import simulate
    from doublesix.engine.solver import solve

    rules = Rules.preset("block", hand=1)
    tiles = list(rules.tiles)
    round_ = Round.from_deal(rules, hands=[tiles[:1], tiles[1:2]], pile=tiles[2:])
    simulate(rules, rounds=1, seed=0)
    solve(round_)
    Search(kernel_for(rules), round_.view(0), seed=0).play_out(round_.legal_moves(), deals=1)
