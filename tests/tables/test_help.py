import random
import re
from dataclasses import replace
from functools import cache

import pytest

from doublesix import locales
from doublesix.rules import HOUSE_RULES, PRESETS, Rules, RulesError
from doublesix.tables import help
from tests.support import random_rules

ENGLISH = locales.Texts("en")


def passages(rules):
    return [passage for chapter in help.chapters(rules) for passage in chapter["passages"]]


def keys(rules):
    return [passage.get("key", "").removeprefix("help.") for passage in passages(rules)]


@cache
def mixes():
    rng = random.Random(1)
    return [*map(Rules.preset, PRESETS), *(random_rules(rng) for _ in range(150))]


def other_values(rules, name):
    """The playable rules that differ from these in `name` alone."""
    rule, value = HOUSE_RULES[name], getattr(rules, name)
    near = [(value or 0) + step for step in (-1, 1)] if isinstance(rule.values, range) else None
    for other in {rule.default, *(near or rule.values)} - {value}:
        try:
            yield replace(rules, **{name: other})
        except RulesError:
            continue


def is_same_game(one, other):
    """Two ways to say one thing: a block scored as going out is, or a single round."""
    blocks = {one.block_scoring, other.block_scoring} == {"same", one.scoring}
    return blocks or ({one.rounds, other.rounds} == {None, 1} and one.target is None)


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


@pytest.mark.parametrize("code", locales.languages())
def test_any_mix_is_told_in_every_language_with_each_marked_word_defined(code):
    texts = locales.Texts(code)
    told = {
        (passage["key"], *passage.get("details", {}).items())
        for rules in mixes()
        for passage in passages(rules)
        if "key" in passage
    }
    for key, *details in told:
        text = texts(key, **dict(details))
        assert code == "en" or text != ENGLISH(key, **dict(details))
        assert all(str(number) in text for _, number in details), text
        for term in re.findall(r"\]\((\w+)\)", text):
            assert f"term.{term}" in texts
            assert f"term.{term}.is" in texts


def test_the_help_changes_with_each_rule_in_force():
    unsaid = set()
    for rules in mixes():
        # The seats show how many play.
        for name in set(rules.applying) - {"players"}:
            for other in other_values(rules, name):
                if help.chapters(other) == help.chapters(rules) and not is_same_game(rules, other):
                    unsaid.add((name, getattr(rules, name), getattr(other, name)))
    assert not unsaid


@pytest.mark.parametrize(
    ("preset", "diagrams"),
    [
        ("mexican-train", ["trains", "marker", "open_double"]),
        ("chicken-foot", ["foot"]),
        ("fives-and-threes", ["doubles", "threes"]),
        ("puerto-rican", ["doubles", "capicu"]),
    ],
)
def test_what_is_special_in_a_game_is_drawn(preset, diagrams):
    drawn = [each["diagram"] for each in passages(Rules.preset(preset)) if "diagram" in each]
    assert drawn == ["matching", *diagrams]


def test_the_round_bonus_is_given_for_each_of_its_rounds():
    (told,) = (p for p in passages(Rules.preset("puerto-rican")) if "round_bonus" in str(p))
    assert list(told["details"].values()) == [100, 75, 50, 25]


def test_where_low_wins_nobody_is_said_to_win_by_reaching_the_target():
    told = keys(Rules.preset("mexican-train", target=200))
    assert told[1:4] == ["goal.low_target", "goal.most_rounds", "goal.lowest"]
