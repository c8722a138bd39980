import json
import random

import pytest

from doublesix import Rules, RulesError, records
from doublesix.rules import HOUSE_RULES, PRESETS
from tests.records.saved import WAYS_TO_SAVE
from tests.support import random_rules

CLEAN = """\
# Chez Zoë
preset = "fives"
players = 3
hand_limit = 12
doubles = "all-spinners"
pick = true
"""
MEANT = Rules.preset("fives", players=3, hand_limit=12, doubles="all-spinners", pick=True)


@pytest.fixture
def load(tmp_path):
    def write_and_load(content, **overrides):
        path = tmp_path / "house.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return Rules.load(path, **overrides)

    return write_and_load


def test_a_file_names_a_preset_and_overrides_it(load):
    assert load(CLEAN) == MEANT


def test_a_keyword_overrides_the_file_and_the_hand_follows_the_players(load):
    assert (load(CLEAN).hand, load(CLEAN, players=2).hand) == (5, 7)


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_a_file_reads_the_same_however_it_was_saved(load, way):
    assert load(WAYS_TO_SAVE[way](CLEAN)) == MEANT


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        (CLEAN, CLEAN.upper()),
        (CLEAN, CLEAN.title()),
        ("hand_limit", "hand-limit"),
        ("hand_limit", "hand limit"),
        ("hand_limit", '"Hand-Limit"'),
        ("12", '"12"'),
        ("12", "12.0"),
        ("12", "12  # a dozen [or so]"),
        ('"fives"', "fives"),
        ("fives", "ｆｉｖｅｓ"),
        ('"fives"', "'fives'"),
        ('"fives"', "“fives”"),
        ("all-spinners", "all_spinners"),
        ('"all-spinners"', "All spinners"),
        ("true", '"true"'),
        ("true", "yes"),
        (" = ", ": "),
        (" = ", "\u00a0=\t"),
    ],
)
def test_a_file_reads_the_same_however_it_was_typed(load, clean, typed):
    assert load(CLEAN.replace(clean, typed)) == MEANT


def test_none_is_no_limit_for_some_rules_and_a_choice_for_others(load):
    text = 'preset = "classic"\ntarget = "none"\nhand_limit = none\ndraw = "none"\nscoring = None'
    meant = Rules.preset("classic", target=None, hand_limit=None, draw="none", scoring="none")
    assert load(text) == meant


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "names no game"),
        ('preset = "fivs"', "did you mean 'fives'"),
        (CLEAN + "targte = 50", "did you mean 'target'"),
        (CLEAN + "draw = twice", "draw must be one of 'none', 'one', 'one-then-lay', 'until-able'"),
        (CLEAN + "target = 12.5", "whole number"),
        (CLEAN + "target = " + "9" * 5000, "TOML|whole number"),
        (CLEAN + "hand = 10", "too few tiles"),
        (CLEAN + "Hand-Limit = 9", "line 7"),
        (CLEAN + "target", "line 7"),
        (CLEAN + "[more]", "line 7.*no nesting"),
        (CLEAN + "target = " + "[" * 5000, "no nesting"),
        (CLEAN + "a." * 5000 + "a = 1", "no nesting"),
        (CLEAN + "#" * 20_000, "limit is 16 KB"),
        (b"\x89PNG\r\n\x1a\n\x81\x8d", "not text"),
    ],
    ids=lambda value: ascii(value[-20:]),
)
def test_a_file_that_cannot_be_used_is_refused_with_the_cause(load, text, cause):
    with pytest.raises(RulesError, match=cause):
        load(text)


def test_a_name_is_a_preset_in_any_letter_case():
    assert Rules.load(" Fives ", players=3) == Rules.preset("fives", players=3)


def test_a_misspelt_name_gets_the_nearest_preset():
    with pytest.raises(RulesError, match="did you mean 'partners'"):
        Rules.load("partner")


def test_a_file_in_this_folder_needs_no_suffix(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "Ours").write_bytes(CLEAN.encode())
    assert Rules.load("Ours") == MEANT


def test_a_missing_file_or_a_folder_is_refused_by_name(tmp_path):
    for path in (tmp_path / "missing.toml", tmp_path):
        with pytest.raises(RulesError, match=f"cannot read .*{path.name}"):
            Rules.load(str(path))


@pytest.mark.parametrize("line", ["capicu = 100", 'mood = "merry"', 'preset = ""'])
def test_a_name_with_nothing_near_gets_the_choices_and_no_guess(line):
    text = line if line.startswith("preset") else f'preset = "block"\n{line}'
    with pytest.raises(RulesError, match="choose from") as caught:
        records.parse_rules(text)
    assert "did you mean" not in str(caught.value)
    assert caught.value.details["cause"] == "nothing-near"


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("comment", ["Ægir €", "½", "Zoë"])
def test_a_short_file_with_an_odd_comment_is_not_taken_for_another_encoding(comment, encoding):
    for padding in ("", " "):
        text = f"# {comment}\npreset = “draw”\nhand=6{padding}\n"
        assert records.parse_rules(text.encode(encoding)) == ("draw", {"hand": 6})


def test_every_house_rule_can_be_written_in_a_file(load):
    rng, changed = random.Random(1), set()
    for _ in range(300):
        rules, preset = random_rules(rng), rng.choice(list(PRESETS))
        overrides = rules.overrides(preset)
        lines = [f"{name} = {json.dumps(value)}" for name, value in overrides.items()]
        assert load("\n".join([f'preset = "{preset}"', *lines]).replace("null", "none")) == rules
        changed |= overrides.keys()
    assert changed == set(HOUSE_RULES)


def test_the_later_games_and_rules_are_read_as_people_write_them(load):
    text = "Preset: Mexican Train\nFirst turn = Run\nopening = center\nhighest = '9'\nrounds = 4.0"
    assert load(text) == Rules.preset("mexican-train", first_turn="run", highest=9, rounds=4)


@pytest.mark.parametrize("name", ["Chicken Foot", "chicken_foot", " chicken-foot "])
def test_a_games_name_may_have_spaces_for_its_hyphens(name):
    assert Rules.load(name).name == "chicken-foot"
