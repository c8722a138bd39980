"""Files of the first release, beside what it read in them. They are never written again."""

import json

import pytest

from doublesix import Game, Rules, records
from tests.records.saved import FIXTURES, standing

RECORDS = json.loads((FIXTURES / "records-1.json").read_bytes())
RULES_FILES = json.loads((FIXTURES / "rules-files-1.json").read_bytes())


@pytest.mark.parametrize("name", RECORDS)
def test_a_record_opens_where_it_stood_and_is_written_back_byte_for_byte(name):
    path = FIXTURES / "records-1" / f"{name}.json"
    game = Game.load(path)
    assert RECORDS[name] == standing(game)
    assert records.dumps(game, unfinished=not game.over) == path.read_text(encoding="utf-8")
    assert game.to_record(unfinished=not game.over) == json.loads(path.read_bytes())


@pytest.mark.parametrize("preset", RULES_FILES)
def test_a_rules_file_gives_the_same_rules_and_keeps_its_name(preset):
    rules = Rules.load(FIXTURES / "rules-files-1" / f"{preset}.toml")
    assert (rules, rules.name) == (Rules(**RULES_FILES[preset]), preset)


@pytest.mark.parametrize("preset", RULES_FILES)
def test_a_record_with_only_another_target_is_known_by_its_games_name(preset):
    assert Game.load(FIXTURES / "records-1" / f"{preset}-game-over.json").rules.name == preset
