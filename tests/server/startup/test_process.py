import itertools

import pytest

from doublesix.server.startup import process


@pytest.mark.parametrize(
    ("blocks", "seconds"),
    [([100, 190, 201], 20), ([100, 90, 40, 79, 81], 40), (itertools.cycle([100, 190]), 3600)],
    ids=["growing", "growing after a fall", "steady"],
)
def test_a_full_collection_waits_until_memory_has_doubled(monkeypatch, blocks, seconds):
    slept = []
    system = type("System", (), {"getallocatedblocks": iter(blocks).__next__})
    monkeypatch.setattr(process, "sys", system)
    monkeypatch.setattr(process, "time", type("Time", (), {"sleep": slept.append}))
    process._wait_for_growth()
    assert sum(slept) == seconds
