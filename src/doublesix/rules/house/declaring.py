"""How a house rule is declared: as a field of `Rules`, whose annotation says all about it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, fields
from types import NoneType
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin

from doublesix.rules.errors import RulesError, quote

Group = Literal["seats", "deal", "lead", "draw", "doubles", "score", "bonuses", "match"]


class Rule(NamedTuple):
    """What a field's type and default leave unsaid."""

    group: Group
    """The heading that a form shows it under."""
    numbers: Sequence[int] = ()
    """The values of an `int`. Those of a `bool` or a `Literal` follow from the type."""
    when: Callable[[Any], bool] | None = None
    """Whether it makes any difference under some `Rules`. None if it always does."""
    minor: bool = False
    """A game is still known by its name when only such rules are changed."""
    later: bool = False
    """True for a rule that records of version 1 lack. Its default must be how those play."""
    later_values: tuple[str, ...] = ()
    """The values that records of version 1 lack."""


@dataclass(frozen=True, slots=True)
class HouseRule:
    """One house rule in full. Checks, records and forms all follow from it."""

    name: str
    values: Sequence[Any]
    optional: bool
    """Whether it may also be None."""
    default: Any
    group: Group
    when: Callable[[Any], bool] | None
    minor: bool
    later: bool
    later_values: tuple[str, ...]

    def is_later(self, value: object) -> bool:
        """Whether `value` needs a record of version 2."""
        return value != self.default if self.later else value in self.later_values

    def check(self, value: object) -> None:
        """Raise RulesError unless this rule may take `value`."""
        if value is None and self.optional:
            return
        # The type is compared too, since True == 1 and 6.0 == 6.
        if type(value) is not type(self.values[0]) or value not in self.values:
            message = f"{self.name} must be {self._expected()}, not {quote(value)}"
            raise RulesError(message, "wrong-value", name=self.name)

    def _expected(self) -> str:
        if isinstance(self.values, range):
            expected = f"a whole number from {self.values[0]} to {self.values[-1]}"
        else:
            expected = "one of " + ", ".join(map(repr, self.values))
        return f"{expected}, or none" if self.optional else expected


def declared_in(rules_class: type[Any]) -> Iterator[HouseRule]:
    """The house rule of each field that is annotated with a `Rule`."""
    for field in fields(rules_class):
        if get_origin(field.type) is Annotated:
            kind, rule = get_args(field.type)
            facts = rule._asdict()
            values = facts.pop("numbers") or ((False, True) if kind is bool else get_args(kind))
            yield HouseRule(field.name, values, NoneType in get_args(kind), field.default, **facts)
