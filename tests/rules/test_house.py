import pickle
import random
from dataclasses import replace
from pathlib import Path

import pytest

from doublesix import Game, Rules, RulesError
from doublesix.records import parse_rules
from doublesix.rules import HOUSE_RULES, PRESETS
from tests.support import every_preset, random_game, random_rules

MANUAL = Path(__file__).parents[2] / "docs" / "rules.md"


def table_after(words):
    """The rows of the manual's first table after these words, with its heading."""
    table = MANUAL.read_text(encoding="utf-8").split(words)[1].split("\n\n")[1]
    header, _, *rows = ([cell.strip(" `") for cell in row.split("|")] for row in table.split("\n"))
    return header, rows


@pytest.mark.parametrize("name", list(PRESETS)[:6])
def test_a_preset_is_its_column_in_the_manual(name):
    header, rows = table_after("What the first six games set.")
    firsts = {row[1]: row[2].split()[0].strip("`,") for row in table_after("## House rules")[1]}
    values = {rule: str(value).lower() for rule, value in Rules.preset(name).to_dict().items()}
    assert values == firsts | {row[1]: row[header.index(name)] for row in rows}


@pytest.mark.parametrize("name", list(PRESETS)[6:])
def test_a_later_preset_is_its_row_in_the_manual(name):
    row = next(row for row in table_after("What the others change:")[1] if row[1] == name)
    base, changes = parse_rules("\n".join([f"preset = {row[2]}", *row[3].split("`, `")]))
    assert Rules.preset(base, **changes) == Rules.preset(name)


def test_the_manual_gives_every_word_that_a_house_rule_takes():
    listed = {row[1]: row[2] for row in table_after("## House rules")[1]}
    for name, rule in HOUSE_RULES.items():
        words = {value for value in rule.values if isinstance(value, str)}
        assert words <= set(listed[name].split("`, `"))


@pytest.mark.parametrize("name", ["block", "draw", "fives"])
def test_the_hand_is_five_above_two_players_unless_it_is_given(name):
    assert [Rules.preset(name, players=players).hand for players in (2, 3, 4)] == [7, 5, 5]
    assert Rules.preset(name, players=4, hand=7).hand == 7


def test_picture_seats_two_to_five():
    assert [rules.players for name, rules in every_preset() if name == "picture"] == [2, 3, 4, 5]


def test_teams_are_the_even_seats_against_the_odd():
    assert Rules.preset("partners", players=6, highest=9).sides == ((0, 2, 4), (1, 3, 5))


@pytest.mark.parametrize(
    ("name", "house_rules", "reason"),
    [
        ("block", {"players": 6}, "too few tiles"),
        ("picture", {"players": 4, "hand": 7}, "need 29"),
        ("partners", {"players": 3}, "equal size"),
        ("partners", {"players": 2}, "4, 6 or 8"),
        ("picture", {"highest": 9}, "only seven pictures"),
        ("classic", {"count_ends": True}, "branching"),
        ("classic", {"hand_limit": 4}, "below the hand"),
        ("picture", {"target": 50}, "way to score"),
        ("block", {"players": 9}, "from 2 to 8"),
        ("block", {"players": "3"}, "whole number"),
        ("block", {"highest": 7}, "6, 9, 12"),
        ("block", {"highest": 6.0}, "6, 9, 12"),
        ("block", {"hand": True}, "whole number"),
        ("block", {"teams": 0}, "False, True"),
        ("block", {"target": 0}, "from 1 to 10000, or none"),
        ("block", {"draw": "two"}, "'until-able'"),
        ("block", {"handlimit": 9}, "did you mean 'hand_limit'"),
        ("clasic", {}, "did you mean 'classic'"),
    ],
)
def test_rules_that_cannot_be_played_are_refused_with_the_reason(name, house_rules, reason):
    with pytest.raises(RulesError, match=reason):
        Rules.preset(name, **house_rules)


def test_counting_the_ends_is_a_way_to_score():
    assert Rules.preset("fives", scoring="none").has_points
    assert not Rules.preset("picture").has_points


def test_any_rules_read_back_from_their_repr_their_dict_and_their_pickle():
    rng = random.Random(1)
    for rules in [rules for _, rules in every_preset()] + [random_rules(rng) for _ in range(300)]:
        assert eval(repr(rules)) == rules
        assert Rules(**rules.to_dict()) == pickle.loads(pickle.dumps(rules)) == rules


def test_a_preset_is_known_by_its_name_with_any_number_of_players():
    assert all(rules.nearest_preset() == name for name, rules in every_preset())


def test_rules_keep_the_name_that_they_were_given():
    rules = Rules.preset("block", players=4, hand=7, opening="highest-double")
    assert rules.name == pickle.loads(pickle.dumps(rules)).name == "block"
    assert repr(rules).startswith("Rules.preset('block'")


@pytest.mark.parametrize(
    ("preset", "house_rules", "name"),
    [
        ("draw", {"target": 250, "highest": 9, "players": 3}, "draw"),
        ("draw", {"count_ends": True, "doubles": "spinner", "round_to": 5}, "house-rules"),
        ("block", {"players": 4, "hand": 7, "opening": "highest-double"}, "house-rules"),
    ],
)
def test_rules_from_a_record_are_named_only_as_what_they_plainly_are(preset, house_rules, name):
    record = Game(Rules.preset(preset, **house_rules)).to_record()
    assert Game.from_record(record).rules.name == name


def test_a_rule_is_offered_only_where_it_applies():
    assert {"reserve", "hand_limit", "no_double"} <= set(Rules.preset("classic").applying)
    assert {"reserve", "hand_limit", "no_double"}.isdisjoint(Rules.preset("block").applying)


def test_a_rule_that_does_not_apply_changes_no_game():
    rng = random.Random(1)
    for _ in range(60):
        rules = random_rules(rng)
        idle = {name: rule.default for name, rule in HOUSE_RULES.items()}
        plain = replace(rules, **{name: idle[name] for name in idle.keys() - rules.applying})
        games = [random_game(each, random.Random(1), rounds=2) for each in (rules, plain)]
        assert games[0].to_record()["deals"] == games[1].to_record()["deals"]


def test_the_youngest_is_asked_for_unless_the_highest_double_opens():
    assert Rules.preset("picture").asks_who_starts
    assert not Rules.preset("picture", opening="highest-double").asks_who_starts
    assert not Rules.preset("block").asks_who_starts
