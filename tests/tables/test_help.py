import pytest

from doublesix import locales
from doublesix.rules import HOUSE_RULES, PRESETS, Rules, RulesError
from doublesix.tables import help

ENGLISH = locales.Texts("en")


def keys(rules):
    passages = (passage for chapter in help.chapters(rules) for passage in chapter["passages"])
    return [passage.get("key", "").removeprefix("help.") for passage in passages]


def with_each_value():
    for preset in PRESETS:
        for name, rule in HOUSE_RULES.items():
            for value in [*rule.values[:10], *[None] * rule.optional]:
                try:
                    yield Rules.preset(preset, **{name: value})
                except RulesError:
                    continue


def test_every_passage_has_a_text_that_it_fills_and_every_text_of_a_chapter_is_used():
    used, names = set(), set()
    for rules in with_each_value():
        for chapter in help.chapters(rules):
            assert f"help.{chapter['name']}" in ENGLISH
            names.add(chapter["name"])
            for passage in (passage for passage in chapter["passages"] if "key" in passage):
                assert "{" not in ENGLISH(passage["key"], **passage.get("details", {}))
                used.add(passage["key"])
    chapters = tuple(f"help.{name}." for name in names)
    assert used == {key for key in locales.catalogue("en") if key.startswith(chapters)}


@pytest.mark.parametrize(
    ("preset", "house_rules", "key"),
    [
        ("block", {"reserve": 2}, "draw.reserve"),
        ("block", {"hand_limit": 9}, "draw.limit"),
        ("block", {"target": None}, "lead.rotate"),
        ("block", {"no_double": "heaviest"}, "lead.heaviest"),
        ("fives", {"scoring": "none"}, "score.rounded"),
        ("fives", {"doubles": "lengthwise"}, "score.example"),
    ],
)
def test_a_rule_that_makes_no_difference_is_not_explained(preset, house_rules, key):
    assert key not in keys(Rules.preset(preset, **house_rules))


def test_a_game_without_points_has_no_chapter_on_scoring():
    assert "score" not in [chapter["name"] for chapter in help.chapters(Rules.preset("picture"))]
