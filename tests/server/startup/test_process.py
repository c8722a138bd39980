import itertools

import pytest

from doublesix.server.startup import process


@pytest.mark.parametrize(
    ("blocks", "seconds"),
    [([100, 140, 151], 20), ([100, 90, 40, 59, 61], 40), (itertools.cycle([100, 140]), 3600)],
    ids=["growing", "growing after a fall", "steady"],
)
def test_a_full_collection_waits_until_memory_has_grown_by_half(monkeypatch, blocks, seconds):
    slept = []
    system = type("System", (), {"getallocatedblocks": iter(blocks).__next__})
    monkeypatch.setattr(process, "sys", system)
    monkeypatch.setattr(process, "time", type("Time", (), {"sleep": slept.append}))
    process._wait_for_growth()
    assert sum(slept) == seconds
