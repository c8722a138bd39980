"""Whatever the readers are given, nothing but their documented errors comes out.

`FUZZ_EXAMPLES=100000 pytest tests/rules/test_fuzz.py` searches for longer, from a new seed.
"""

import contextlib
import json
import os

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from doublesix import (
    Game,
    IllegalMoveError,
    Move,
    NotationError,
    RecordError,
    Rules,
    RulesError,
    records,
)
from doublesix.records import parse_rules
from doublesix.rules import HOUSE_RULES, PRESETS
from tests.records.saved import FIXTURES
from tests.support import deal, laid

fuzz = settings(
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", 200)),
    derandomize="FUZZ_EXAMPLES" not in os.environ,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)

ROUND = laid("fives", "6-6 6-3@6-6")
RECORDS = [path.read_bytes() for path in sorted(FIXTURES.glob("record-*.json"))]
RECORDS += [path.read_bytes() for path in sorted(FIXTURES.glob("records-2/*.json"))]
CHOICES = [value for rule in HOUSE_RULES.values() for value in rule.values[:5]]
WORDS = [*PRESETS, *map(str, CHOICES), "draw", "pass", "redeal", "unfinished", "6-6", "9" * 5000]
TOML_BITS = ["1e999", "nan", "0x" + "f" * 5000, "1979-05-27", "07:32:00", '"""', '"\\u0000"', "#"]

any_text = st.text(st.characters(exclude_categories=()), max_size=8)
json_values = st.recursive(
    st.sampled_from([None, *CHOICES, *WORDS]) | st.integers() | st.floats() | any_text,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(any_text, inner, max_size=2),
    max_leaves=4,
)


def joined(pieces, between=""):
    return st.lists(pieces, max_size=8).map(between.join)


@fuzz
@given(joined(st.sampled_from([*"0123456-@: ", "6-3", "6-6", "draw", "pass"]) | any_text))
def test_moves(text):
    with contextlib.suppress(NotationError, IllegalMoveError):
        move = Move.parse(text)
        assert Move.parse(str(move)) == move
        ROUND.play(text)


TRAINS = deal("mexican-train", "12-5 5-5", "12-1 5-4")
TRAIN_BITS = [*"0129/@- ", "12-5", "12-12", "public", "PUBLIC", "٢", "99", "-1"]


@fuzz
@given(st.sampled_from(["", "12-5@12-12", "5-12@12-12/"]), joined(st.sampled_from(TRAIN_BITS)))
def test_moves_onto_trains(start, rest):
    with contextlib.suppress(NotationError, IllegalMoveError):
        move = Move.parse(start + rest)
        assert Move.parse(str(move)) == move
        assert TRAINS.play(start + rest).history[-1].move in TRAINS.legal_moves()


toml_lines = st.tuples(
    st.sampled_from([*HOUSE_RULES, "preset"]) | any_text,
    st.sampled_from([" = ", ":", ""]),
    st.sampled_from(WORDS + TOML_BITS) | json_values.map(json.dumps) | any_text,
).map("".join)


@fuzz
@given(joined(toml_lines, "\n").map("preset = fives\n".__add__) | toml_lines | st.binary())
def test_rules_files(data):
    with contextlib.suppress(RulesError):
        preset, overrides = parse_rules(data)
        Game.start(Rules.preset(preset, **overrides), seed=1)


def slots(value):
    """Every (container, key) inside a JSON value."""
    keys = range(len(value)) if isinstance(value, list) else value
    for key in keys if isinstance(value, list | dict) else ():
        yield value, key
        yield from slots(value[key])


def assert_reads_or_is_refused(data):
    try:
        game = records.loads(data)
    except RecordError:
        return
    assert records.loads(records.dumps(game, unfinished=True).encode()) == game


@fuzz
@given(st.sampled_from(RECORDS), st.data())
def test_records_with_changed_values(text, data):
    whole = json.loads(text)
    places = list(slots(whole))
    any_place = st.integers(0, len(places) - 1).map(places.__getitem__)
    # Values from elsewhere in the record get further than random ones.
    borrowed = any_place.map(lambda place: json.loads(json.dumps(place[0][place[1]])))
    for _ in range(data.draw(st.integers(1, 3))):
        container, key = data.draw(any_place)
        container[key] = data.draw(json_values | borrowed)
    assert_reads_or_is_refused(json.dumps(whole))


@fuzz
@given(st.sampled_from(RECORDS), st.integers(0, 5000), st.integers(0, 40), st.binary(max_size=4))
def test_records_with_changed_bytes(text, start, length, patch):
    assert_reads_or_is_refused(text[:start] + patch + text[start + length :])
