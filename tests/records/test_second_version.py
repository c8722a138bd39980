"""Records of version 2, beside what was read in them. They are never written again."""

import json

import pytest

from doublesix import Game, RecordError, Rules, records
from doublesix.rules import PRESETS
from tests.records.saved import FIXTURES, standing

RECORDS = json.loads((FIXTURES / "records-2.json").read_bytes())


def text_of(name):
    return (FIXTURES / "records-2" / f"{name}.json").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", RECORDS)
def test_a_record_opens_where_it_stood_and_is_written_back_byte_for_byte(name):
    game = records.loads(text_of(name))
    assert RECORDS[name] == standing(game)
    assert records.dumps(game, unfinished=not game.over) == text_of(name)
    assert name.startswith(game.rules.name)


def test_the_first_six_games_have_version_one_and_the_rest_version_two():
    versions = [Game(Rules.preset(name)).to_record()["version"] for name in PRESETS]
    assert versions == [1] * 6 + [2] * 8


@pytest.mark.parametrize("house_rule", [{"draw": "one-then-lay"}, {"direction": "anticlockwise"}])
def test_one_later_rule_or_value_makes_version_two(house_rule):
    assert Game(Rules.preset("partners", **house_rule)).to_record()["version"] == 2


@pytest.mark.parametrize("name", PRESETS)
def test_a_record_is_known_by_its_games_name(name):
    assert Game.from_record(Game(Rules.preset(name)).to_record()).rules.name == name


def test_only_the_scores_of_a_round_show_its_wipe():
    passed = json.loads(text_of("jamaican-passed-lead-and-wipe"))["deals"][1]
    assert passed["moves"][0] == "pass"
    assert (any(passed["result"]["points"]), any(passed["result"]["scores"])) == (True, False)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('/0"', '/1"', "round 1, move .*own train only"),
        ('/0"', '"', "round 1, move .*name the train"),
        ('"first_turn": "run"', '"first_turn": "one"', "round 1, move"),
        ('"first_turn"', '"first_tern"', "upgrade it, or correct it to 'first_turn'"),
    ],
)
def test_a_changed_record_of_trains_is_refused_at_its_spot(old, new, cause):
    with pytest.raises(RecordError, match=cause):
        records.loads(text_of("mexican-train-playing").replace(old, new, 1))
