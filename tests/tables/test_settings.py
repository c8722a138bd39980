import json

import pytest

from doublesix.rules import DominoError
from doublesix.tables import limits, settings


@pytest.mark.parametrize(
    ("saved", "patch", "merged"),
    [
        ({"sets": {"a": 1}}, {"sets": {"b": 2}}, {"sets": {"a": 1, "b": 2}}),
        ({"sets": {"a": 1, "b": 2}}, {"sets": {"a": None}, "x": None}, {"sets": {"b": 2}}),
        ({"order": [1, 2]}, {"order": [{"a": None}]}, {"order": [{"a": None}]}),
        ({"pace": 3}, {"pace": {"a": {"b": None}}}, {"pace": {"a": {}}}),
        ({"sets": {"a": 1}, "kept": None}, {"sets": False}, {"sets": False, "kept": None}),
    ],
)
def test_a_merge_patch_changes_only_what_it_names_and_null_deletes(saved, patch, merged):
    assert settings.read(settings.changed(json.dumps(saved), patch, merge=True)) == merged


def test_settings_that_are_nested_too_deeply_to_send_back_are_refused():
    def nested(depth):
        return '{"a":' * (depth - 1) + "{}" + "}" * (depth - 1)

    deepest = settings.parse_changes(nested(limits.SETTINGS_DEPTH))
    assert settings.read(settings.changed(None, deepest, merge=True)) == deepest
    with pytest.raises(DominoError, match="nest at most"):
        settings.parse_changes(nested(limits.SETTINGS_DEPTH + 1))


@pytest.mark.parametrize("document", ["{", "[]", '{"a": "\udcff"}', b"\xff"])
def test_damaged_settings_count_as_none(document):
    assert settings.read(document) == {}
