"""Which kernel plays which rules. A kernel refuses every house rule that it does not know."""

import dataclasses
import functools
from collections.abc import Container, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, cast

from doublesix.engine.line import limits as line
from doublesix.engine.trains import limits as trains
from doublesix.rules import Rules, RulesError

if TYPE_CHECKING:
    from doublesix.engine.search.kernel import Kernel

_Implemented = Mapping[str, Container[object]]

# Each is named and not imported, since a kernel brings NumPy and Numba with it.
_KERNELS: dict[str, _Implemented] = {
    "doublesix.engine.line.kernel": line.IMPLEMENTED,
    "doublesix.engine.line.wide": line.IMPLEMENTED_WIDE,
    "doublesix.engine.trains.kernel": trains.IMPLEMENTED,
}


def supports(rules: Rules) -> bool:
    """Tell whether the engine, and all that is built on it, can play these rules."""
    return not _nearest(rules)[1]


def kernel_for(rules: Rules) -> "Kernel":
    """Return a kernel that implements every rule in force, or raise RulesError."""
    return cast("Kernel", import_module(kernel_name(rules)))


def kernel_name(rules: Rules) -> str:
    """Name the module that `kernel_for` returns, without loading it."""
    module, lacking = _nearest(rules)
    if lacking:
        raise _refusal(rules, lacking[0])
    return module


@functools.lru_cache(maxsize=256)
def _nearest(rules: Rules) -> tuple[str, list[str]]:
    """Return the kernel that lacks the fewest of these rules, and those that it lacks."""
    lacking = {module: _lacking(rules, known) for module, known in _KERNELS.items()}
    return min(lacking.items(), key=lambda entry: len(entry[1]))


def _lacking(rules: Rules, implemented: _Implemented) -> list[str]:
    """Name the rules in force that are not implemented. A new rule's default changes nothing."""
    lacking = []
    for rule in dataclasses.fields(rules):
        value = getattr(rules, rule.name)
        is_off = value is None if rule.name in implemented else value == rule.default
        # A field that is not compared, such as the game's name, is no rule.
        if rule.compare and not is_off and value not in implemented.get(rule.name, ()):
            lacking.append(rule.name)
    return lacking


def _refusal(rules: Rules, rule: str) -> RulesError:
    on_offer = "there are the levels easy and medium, but no simulate or solve"
    limit = f"the engine does not play {rule} = {getattr(rules, rule)!r}"
    return RulesError(f"{limit}: with this rule {on_offer}", "no-kernel", name=rule)
