"""`Rules`: the house rules as plain data, checked once when they are made."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from os import PathLike
from types import MappingProxyType
from typing import Any

from doublesix.rules.errors import RulesError, unknown_name
from doublesix.rules.house.conflicts import check_playable
from doublesix.rules.house.declared import Declared
from doublesix.rules.house.declaring import HouseRule, declared_in
from doublesix.rules.house.presets import FOLLOWED, PRESETS, UNNAMED, preset_values

HOUSE_RULES: Mapping[str, HouseRule] = MappingProxyType(
    {rule.name: rule for rule in declared_in(Declared)}
)


def _has_later(values: Mapping[str, object]) -> bool:
    return any(HOUSE_RULES[name].is_later(value) for name, value in values.items())


_FIRST_PRESETS = [name for name, values in PRESETS.items() if not _has_later(values)]


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Rules(Declared):
    """The rules of one game. Start from a preset and override any house rule.

    >>> Rules.preset("fives", players=3, target=250)
    Rules.preset('fives', players=3, target=250)
    """

    based_on: str | None = field(default=None, compare=False)
    """The preset that these were made from. It names the game, and changes nothing in play."""

    def __post_init__(self) -> None:
        for name, rule in HOUSE_RULES.items():
            rule.check(getattr(self, name))
        check_playable(self)
        if self.based_on is not None:
            check_preset(self.based_on)

    @classmethod
    def preset(cls, name: str, /, **overrides: Any) -> "Rules":
        """The game called `name`, with any house rule as a keyword."""
        check_preset(name)
        for rule in overrides:
            house_rule(rule)
        for rule in overrides.keys() & FOLLOWED:
            HOUSE_RULES[rule].check(overrides[rule])
        return cls(**preset_values(name, overrides), based_on=name)

    @classmethod
    def load(cls, name_or_path: str | PathLike[str], /, **overrides: Any) -> "Rules":
        """A preset by its name, or the rules in a TOML file. Keywords override either."""
        from doublesix import records

        preset, in_file = records.find_rules(name_or_path)
        return cls.preset(preset, **(in_file | overrides))

    @property
    def name(self) -> str:
        """What to call the game: the preset that it was made from or plainly is, or `UNNAMED`.

        >>> Rules.preset("draw", count_ends=True).name
        'draw'
        >>> Rules(draw="until-able", next_lead="rotate", target=50).name, Rules(draw="one").name
        ('draw', 'house-rules')
        """
        return self.based_on or next(filter(self._plainly_is, PRESETS), UNNAMED)

    @property
    def applying(self) -> tuple[str, ...]:
        """The house rules that make a difference to this game, for a form to offer."""
        rules = HOUSE_RULES.values()
        return tuple(rule.name for rule in rules if rule.when is None or rule.when(self))

    def to_dict(self) -> dict[str, Any]:
        """Every house rule by name. `Rules(**rules.to_dict())` reads it back."""
        return {name: getattr(self, name) for name in HOUSE_RULES}

    def overrides(self, preset: str) -> dict[str, Any]:
        """The keywords that `Rules.preset(preset, ...)` needs to give these rules."""
        defaults = {name: rule.default for name, rule in HOUSE_RULES.items()}
        usual = defaults | preset_values(preset, {name: getattr(self, name) for name in FOLLOWED})
        usual |= {name: PRESETS[preset].get(name, defaults[name]) for name in FOLLOWED}
        return {name: value for name, value in self.to_dict().items() if value != usual[name]}

    def nearest_preset(self) -> str:
        """The preset that these rules differ from least. People are shown `name` instead."""
        # Rules of the first release keep a `repr` that the first release can read.
        presets = PRESETS if _has_later(self.to_dict()) else _FIRST_PRESETS
        return min(presets, key=lambda preset: len(self.overrides(preset)))

    def __repr__(self) -> str:
        preset = self.based_on or self.nearest_preset()
        keywords = [f"{name}={value!r}" for name, value in self.overrides(preset).items()]
        return f"Rules.preset({', '.join([repr(preset), *keywords])})"

    def _plainly_is(self, preset: str) -> bool:
        return all(HOUSE_RULES[name].minor for name in self.overrides(preset))


def check_preset(name: object) -> str:
    """`name`, if it is that of a preset."""
    if not isinstance(name, str) or name not in PRESETS:
        raise unknown_name(RulesError, "game", name, PRESETS)
    return name


def house_rule(name: str) -> HouseRule:
    """The house rule called `name`. Raises RulesError if there is none."""
    if name not in HOUSE_RULES:
        raise unknown_name(RulesError, "house rule", name, HOUSE_RULES)
    return HOUSE_RULES[name]
