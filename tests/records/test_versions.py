"""Declares a house rule in a copy of the package, by one line, and sees what follows from it."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import doublesix
from doublesix import Game, RecordError, Rules
from tests.records.saved import FIXTURES

A_FIELD = '    teams: Annotated[bool, Rule("deal")] = False\n'
NEW_FIELD = '    tea_breaks: Annotated[int, Rule("deal", range(4), later=True)] = 0\n'

SCRIPT = """
import json, sys
from doublesix import Game, Rules, RulesError, records

def record(**house_rules):
    return Game.start(Rules.preset("block", **house_rules), seed=1).to_record(unfinished=True)

try:
    Rules.preset("block", tea_breaks=4)
except RulesError as error:
    refusal = str(error)
print(json.dumps({
    "old": Game.load(sys.argv[1]).rules.tea_breaks,
    "plain": record(),
    "with": record(tea_breaks=2),
    "read": Game.from_record(record(tea_breaks=2)).rules.tea_breaks,
    "file": records.parse_rules("preset = block\\nTea-Breaks = 3")[1],
    "offered": Rules().applying,
    "refusal": refusal,
}))
"""


@pytest.fixture(scope="module")
def later(tmp_path_factory):
    """What a later doublesix, with one more house rule, reads and writes."""
    source, copy = Path(doublesix.__file__).parent, tmp_path_factory.mktemp("later") / "doublesix"
    for package in ("rules", "records"):
        shutil.copytree(source / package, copy / package)
    shutil.copy(source / "__init__.py", copy)
    declared = copy / "rules" / "house" / "declared.py"
    declared.write_text(declared.read_text("utf-8").replace(A_FIELD, A_FIELD + NEW_FIELD))
    command = [sys.executable, "-c", SCRIPT, FIXTURES / "record-1.json"]
    return json.loads(subprocess.check_output(command, cwd=copy.parent))


def test_an_old_record_opens_with_a_later_rule_at_its_default(later):
    assert later["old"] == 0


def test_a_record_that_does_not_use_the_later_rule_is_the_same_as_ever(later):
    assert later["plain"] == Game.start(Rules.preset("block"), seed=1).to_record(unfinished=True)


def test_a_record_that_uses_it_has_version_two_and_reads_back(later):
    assert (later["with"]["version"], later["with"]["rules"]["tea_breaks"]) == (2, 2)
    assert later["read"] == 2


def test_a_doublesix_without_the_rule_asks_to_be_upgraded(later):
    with pytest.raises(RecordError, match="upgrade"):
        Game.from_record(later["with"])


def test_checks_rules_files_and_the_form_follow_from_the_one_declaration(later):
    assert later["refusal"] == "tea_breaks must be a whole number from 0 to 3, not 4"
    assert later["file"] == {"tea_breaks": 3}
    assert "tea_breaks" in later["offered"]
