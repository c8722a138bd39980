"""The checker must catch each kind of fault, or the other tests prove nothing."""

from types import SimpleNamespace

import pytest

from doublesix.rules import Move, Rules
from tests.layout.checks import assert_sound
from tests.layout.rounds import replay

RULES = Rules.preset("fives")
LAYS = [Move.parse(text) for text in ("6-3", "3-3@6-3", "3-1@3-3", "6-2@6-3")]


def spoiled(part, index, change, rules=RULES, lays=LAYS):
    *_, (table, layout) = replay(rules, lays)
    parts = {"tiles": list(layout.tiles), "spots": list(layout.spots)}
    if change is None:
        del parts[part][index]
    else:
        parts[part][index] = parts[part][index]._replace(**change)
    return table, SimpleNamespace(bounds=layout.bounds, **parts)


@pytest.mark.parametrize(
    ("part", "index", "change", "complaint"),
    [
        ("tiles", 3, {"x": -1.5}, "does not rest against"),
        ("tiles", 3, {"x": -2.5}, "does not rest against"),
        ("tiles", 3, {"x": 0, "y": 1}, "crowds"),
        ("tiles", 3, {"angle": 0}, "does not meet"),
        ("tiles", 1, {"y": 0.5}, "not centred"),
        ("tiles", 2, {"x": 1.5, "y": 2, "angle": 90}, "wrong side"),
        ("tiles", 3, {"x": -4, "connector": ((-1, 0), (-2, 0))}, "misses"),
        ("spots", 1, None, "1 spots for 2"),
        ("spots", 0, {"x": 9}, "not at its anchor"),
        ("spots", 0, {"best": False}, "one best spot"),
    ],
)
def test_checker_catches(part, index, change, complaint):
    with pytest.raises(AssertionError, match=complaint):
        assert_sound(RULES, *spoiled(part, index, change))


def test_checker_catches_bounds_that_cut_a_spot_off():
    table, layout = spoiled("spots", 0, {})
    assert_sound(RULES, table, layout)
    layout.bounds = (-3, -1, 4, 1)
    with pytest.raises(AssertionError):
        assert_sound(RULES, table, layout)


FEET = Rules.preset("chicken-foot")
FOOT = "9-9 9-5@9-9 9-1@9-9 9-2@9-9 9-3@9-9 5-5@9-5 5-4@5-5 5-6@5-5"


@pytest.mark.parametrize(
    ("part", "index", "change", "complaint"),
    [
        ("tiles", 7, {"y": -1.2}, "overlaps"),
        ("tiles", 7, {"angle": 90}, "overlaps"),
        ("tiles", 7, {"x": 1.5, "y": -1.1, "angle": 0}, "crowds"),
        ("tiles", 7, {"y": -4}, "does not meet"),
        ("tiles", 7, {"angle": 315}, "does not meet"),
        ("spots", 1, {"x": 3, "y": 1.5, "angle": 90}, "no foot"),
        ("spots", 0, None, "one spot"),
        ("spots", 0, {"x": 19}, "not at its anchor"),
        ("spots", 0, {"x": -1.8, "y": 0.2}, "overlaps"),
    ],
)
def test_checker_catches_among_slanted_tiles(part, index, change, complaint):
    lays = [Move.parse(text) for text in FOOT.split()]
    with pytest.raises(AssertionError, match=complaint):
        assert_sound(FEET, *spoiled(part, index, change, FEET, lays))
