import gc
import weakref

import pytest

from doublesix.server import limits
from tests.server.client import begin, wait_for


@pytest.fixture
def no_collections():
    gc.disable()
    yield
    gc.enable()


def test_rooms_are_freed_without_a_garbage_collection(server, ann, monkeypatch, no_collections):
    friends = begin(ann, server.device(), first=0)
    friends[0].act().refusal("move", move="pass")
    thinking = ann.sit_down(first=1, options={"pace_ms": 10_000}).reach("playing")
    finished = ann.sit_down(hand=2, target=None).play_to("game-over")
    ann.refusal("GET", f"/api/tables/{finished.table}/rounds/2")
    deleted = ann.sit_down(first=0).reach("playing")
    rooms = [weakref.ref(room) for room in server.services.rooms.open.values()]
    monkeypatch.setattr(limits, "IDLE_SECONDS", 0.1)
    ann.call("DELETE", f"/api/tables/{deleted.table}")
    for page in (*friends, thinking, finished):
        page.close()
    assert len(rooms) == 4
    wait_for(lambda: not any(room() for room in rooms))
