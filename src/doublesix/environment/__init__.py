"""`env`: a PettingZoo environment, in which each seat is an agent and sees only its View."""

import os
from typing import Any

from doublesix.rules import Rules

__all__ = ["env"]


def env(
    rules: Rules | str | os.PathLike[str] = "classic",
    *,
    render_mode: str | None = None,
    **house_rules: Any,
) -> Any:
    """An AEC environment for a preset, a rules file or `Rules`, with any house rule as a keyword.

    An episode is a whole game; with `rounds=1` it is one round.
    """
    # Imported here, so that `help(doublesix)` and `import *` work without the extra.
    try:
        from pettingzoo.utils.wrappers import OrderEnforcingWrapper
    except ImportError as error:
        raise ImportError("env needs PettingZoo: install the extra doublesix[rl]") from error
    from doublesix.environment.aec import DominoEnv

    if isinstance(rules, Rules):
        chosen = Rules.preset(
            rules.based_on or rules.nearest_preset(), **rules.to_dict() | house_rules
        )
    else:
        chosen = Rules.load(rules, **house_rules)
    return OrderEnforcingWrapper(DominoEnv(chosen, render_mode))
