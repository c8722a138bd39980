"""House rules that are still being chosen, and so may not go together yet."""

from dataclasses import dataclass
from functools import cached_property

from doublesix.rules import HOUSE_RULES, Rules, RulesError
from doublesix.rules.house.declared import Declared
from doublesix.rules.house.presets import preset_values
from doublesix.tables.messages import Json


@dataclass(frozen=True)
class Draft:
    """Each of the overrides is a value that its own rule may take."""

    preset: str
    overrides: Json

    @cached_property
    def rules(self) -> Declared:
        return Declared(**preset_values(self.preset, self.overrides))

    @cached_property
    def refusal(self) -> RulesError | None:
        try:
            Rules.preset(self.preset, **self.overrides)
        except RulesError as error:
            return error
        return None

    def applies(self, name: str) -> bool:
        when = HOUSE_RULES[name].when
        return when is None or when(self.rules)

    def changing(self, changes: Json) -> "Draft":
        return Draft(self.preset, self.overrides | changes)
