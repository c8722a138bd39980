"""Finding a kernel for a set of rules."""

import dataclasses
import random

import pytest

from doublesix import Game, Rules, RulesError, bots, engine, simulate, solve
from doublesix.bots.ladder import check_level
from doublesix.engine import kernels
from doublesix.engine.line import kernel as line
from doublesix.engine.line import wide
from doublesix.engine.line.limits import IMPLEMENTED
from doublesix.engine.search.kernel import Kernel
from tests.engine.positions import engine_rules, line_presets


@dataclasses.dataclass(frozen=True, kw_only=True)
class LaterRules(Rules):
    """The rules as they might be with a house rule that no kernel has heard of."""

    wild_blanks: bool = False


def test_every_preset_on_a_line_is_played_by_the_line_kernel():
    assert {engine.kernel_for(rules) for _, rules in line_presets()} == {line}
    assert {name for name in vars(Kernel) if name[0] != "_"} == set(line.__all__)


def test_double_twelve_has_a_kernel_of_its_own():
    assert engine.kernel_for(Rules.preset("fives", highest=12)) is wide
    assert wide.__all__ == line.__all__


def test_every_house_rule_that_a_line_allows_is_played():
    rng = random.Random(1)
    assert all(engine.supports(engine_rules(rng)) for _ in range(1000))


def test_house_rule_that_no_kernel_knows_is_refused_by_name():
    rules = LaterRules(wild_blanks=True)
    assert not engine.supports(rules)
    assert bots.levels(rules) == ("easy", "medium")
    with pytest.raises(bots.BotError, match="cannot play with the house rule wild_blanks"):
        check_level("hard", rules)
    round_ = Game.start(rules, seed=1).round
    uses = [
        lambda: engine.kernel_for(rules),
        lambda: simulate(rules, 1),
        lambda: solve(round_),
        lambda: bots.create("hard").choose(round_.view(round_.turn)),
        lambda: bots.create("expert").choose(round_.view(round_.turn)),
    ]
    for use in uses:
        with pytest.raises(RulesError, match="does not play wild_blanks = True"):
            use()


def test_unknown_house_rule_that_is_not_in_force_is_no_obstacle():
    assert engine.kernel_for(LaterRules()) is line


@pytest.fixture
def register(monkeypatch):
    """Put other kernels in place of the real ones."""
    kernels._nearest.cache_clear()
    yield lambda registered: monkeypatch.setattr(kernels, "_KERNELS", registered)
    kernels._nearest.cache_clear()


def test_unknown_value_of_a_known_house_rule_is_refused(register):
    register({line.__name__: IMPLEMENTED | {"draw": ("none", "one")}})
    assert engine.supports(Rules(draw="one"))
    with pytest.raises(RulesError, match="does not play draw = 'until-able'"):
        engine.kernel_for(Rules(draw="until-able"))


def test_second_kernel_gets_the_rules_that_the_first_lacks(register):
    register({line.__name__: IMPLEMENTED, __name__: IMPLEMENTED | {"wild_blanks": (True,)}})
    assert engine.kernel_for(LaterRules(wild_blanks=True)).__name__ == __name__
    assert engine.kernel_for(Rules()) is line
