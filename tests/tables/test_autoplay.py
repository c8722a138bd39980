"""How long the computers take."""

import pytest

from doublesix.tables import autoplay
from tests.tables.hurried import COMPUTER, PERSON, obvious_command
from tests.tables.runner import Runner


def waits(preset, people, computers, **rules):
    """In one round, each computer's wait as a share of the pace, and whether it has just moved."""
    seats = [PERSON] * people + [COMPUTER] * computers
    overrides = {"players": len(seats)} | rules
    options = {"pace_ms": 1000, "open_hands": True}
    table = Runner({"preset": preset, "overrides": overrides, "seats": seats, "options": options})
    found = set()
    while table.state.stage not in ("round-over", "game-over"):
        action = autoplay.next_action(table.state, table.present)
        if action and action.kind == "move":
            round_ = table.state.game.round
            found.add((action.delay, [round_.turn] == [last.seat for last in round_.history[-1:]]))
            question = autoplay.question(action, table.state)
            assert question is None or question.share == action.delay
        if not table.act():
            table.send(obvious_command(table.snapshot()))
    return found


@pytest.mark.parametrize(("people", "computers"), [(1, 1), (1, 3), (0, 4)])
def test_up_to_four_seats_every_move_of_a_line_takes_the_whole_pace(people, computers):
    assert waits("draw", people, computers, hand=4) == {(1, False), (1, True)}


def test_seven_computers_take_half_as_long_each_and_less_for_a_second_move():
    assert waits("mexican-train", 1, 7) == {(0.5, False), (0.3, True)}


def test_a_few_computers_among_many_people_are_not_hurried():
    assert waits("mexican-train", 5, 3) == {(1, False), (0.6, True)}
