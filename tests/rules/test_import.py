import subprocess
import sys

import pytest

import doublesix


def test_importing_and_playing_load_only_the_rules_and_the_standard_library():
    script = """
import sys
before = set(sys.modules)
import doublesix
doublesix.Game.start(doublesix.Rules.preset("classic")).to_record()
print(*set(sys.modules) - before)
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    foreign = [name for name in loaded if name.partition(".")[0] not in sys.stdlib_module_names]
    assert [
        name for name in foreign if not name.startswith(("doublesix.rules", "doublesix.records"))
    ] == ["doublesix"]


def test_names_that_load_later_are_listed_and_unknown_ones_are_refused():
    assert {"bots", "simulate", "solve", "env"} <= set(dir(doublesix))
    with pytest.raises(AttributeError, match="no attribute 'simulat'"):
        _ = doublesix.simulat
