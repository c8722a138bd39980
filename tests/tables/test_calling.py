"""The table waits for a player to say the count."""

from dataclasses import replace

import pytest

from doublesix.tables import autoplay, limits, past
from doublesix.tables.attendance import Attendance
from doublesix.tables.saved import Saved
from doublesix.tables.viewer import Viewer
from tests.tables.hurried import COMPUTER, PERSON, obvious_command
from tests.tables.runner import Runner

CALLED = {"type": "called"}


def after_a_lay(preset="fives", call_count=True):
    def has_laid(state):
        steps = state.deal.steps if state.deal else ()
        return bool(steps) and (steps[-1].seat, steps[-1].move.kind) == (0, "lay")

    wanted = {"preset": preset, "seats": [PERSON, COMPUTER], "options": {"call_count": call_count}}
    return Runner(wanted).play_until(has_laid, obvious_command)


def test_computer_moves_only_once_the_count_is_called_and_then_waits_its_pace():
    table = after_a_lay()
    before = table.state
    assert not table.act()
    assert table.snapshot()["call"] == {"seat": 0, "scores": list(before.deal.replay()[-2].totals)}
    assert Saved.read(before.id, table.stored()).state.caller == 0

    assert table.send(CALLED)["state"]["call"] is None
    assert table.state.game is before.game
    assert table.state.moved_at > before.moved_at
    assert table.act()


@pytest.mark.parametrize(("preset", "call_count"), [("fives", False), ("block", True)])
def test_nothing_is_called_without_the_option_or_without_a_count(preset, call_count):
    table = after_a_lay(preset, call_count)
    assert table.snapshot()["call"] is None
    assert table.act()


def test_lay_that_is_taken_back_is_not_called():
    table = after_a_lay()
    assert table.send({"type": "take-back", "version": table.state.version})["type"] == "state"
    assert table.snapshot()["call"] is None


def test_friends_wait_only_so_long_and_nobody_else_can_answer():
    table = after_a_lay()
    table.change(replace(table.state, code="BBBBBB", guests=("ann", "bo")))
    assert table.send(CALLED, Viewer("bo"))["state"]["call"]["seat"] == 0

    away = Attendance(away=frozenset(["ann"]))
    assert autoplay.next_action(table.state, away).delay == 0
    assert autoplay.next_action(table.state, table.present).delay == limits.CALL_SECONDS
    assert table.act()
    assert table.state.caller is None


def test_replay_asks_for_no_call():
    def command(snapshot):
        return CALLED if snapshot["call"] else obvious_command(snapshot)

    table = after_a_lay()
    table.play_until(lambda state: state.game.rounds_played and state.awaits_call, command)
    frames = past.replay(table.whole(), 1, "ann", table.context)["frames"]
    assert [frame["call"] for frame in frames] == [None] * len(frames)
