"""Any command from anyone at any time is obeyed or refused, and leaves a table that can go on."""

import contextlib
import random

import pytest

from doublesix.rules import PRESETS, DominoError, Rules, commitment
from doublesix.tables import seating
from doublesix.tables.attendance import Attendance
from doublesix.tables.autoplay import next_action
from doublesix.tables.saved import Saved
from doublesix.tables.viewer import Viewer
from tests.tables.hurried import COMPUTER, FRIEND, PERSON, obvious_command
from tests.tables.runner import Runner

DEVICES = ("ann", "bo", "cy", "di")
EVERYONE = Attendance(frozenset(DEVICES))


def any_table(rng):
    preset = rng.choice(list(PRESETS))
    rules = Rules.preset(preset)
    players = rules.players + (not rules.teams) * rng.randrange(2)
    seats = [rng.choice([PERSON, FRIEND, FRIEND, COMPUTER]) for _ in range(players)]
    wanted = {"preset": preset, "overrides": {"players": players, "hand": 3}, "seats": seats}
    return Runner(wanted, seed=rng.random())


def any_command(rng, state):
    fields = {
        "version": state.version - rng.randrange(2),
        "seat": rng.randrange(-1, 5),
        "seats": [rng.randrange(-1, 5), rng.randrange(4)],
        "position": rng.randrange(-1, 30),
        "deal": state.deal_number,
        "move": rng.choice(["pass", "draw", "6-6", "draw:3", "3-2@3-3"]),
        "kind": rng.choice(["computer", "friend"]),
        "name": "x",
        "options": {rng.choice(["hints", "open_hands", "lesson"]): rng.random() < 0.5},
        "commitment": commitment(state.mixing.secret) if state.mixing else "",
        "contribution": "0" * 32,
    }
    kinds = "move pick deal-for-me take-back contribute ready stand-in sit stand name set-seat swap"
    return {"type": rng.choice([*kinds.split(), "options", "start"]), **fields}


def snapshot(table, viewer):
    sight = viewer.sight(table.state)
    if sight.curtain is not None:
        viewer.lift_curtain(table.state, sight.curtain)
    return table.snapshot(viewer)


def take_any_step(rng, table, viewer):
    away = frozenset(rng.sample(DEVICES, rng.randrange(2))) - {viewer.device}
    table.present = Attendance(EVERYONE.here - away, away, away)
    state, chance = table.state, rng.random()
    if viewer.device not in state.guests:
        table.change(seating.join(state, viewer.device, "") if state.shared else state)
    elif chance < 0.01:
        leave = rng.choice([seating.abandon, seating.forget]) if state.shared else seating.abandon
        table.change(leave(state, viewer.device))
    elif not (chance < 0.3 and table.act()):
        obvious = obvious_command(snapshot(table, viewer))
        table.send(obvious if obvious and chance < 0.7 else any_command(rng, state), viewer)


@pytest.mark.parametrize("seed", range(30))
def test_no_series_of_commands_leaves_a_table_stuck_or_unreadable(seed):
    rng = random.Random(seed)
    table, viewers = any_table(rng), [Viewer(device) for device in DEVICES]
    follower = table.saved
    for _ in range(250):
        before = table.state
        with contextlib.suppress(DominoError):
            take_any_step(rng, table, rng.choice(viewers))
        state = table.state
        if before.phase != "lobby":
            assert [seat.device for seat in state.seats] == [seat.device for seat in before.seats]
        if rng.random() < 0.5:
            follower = Saved.read(state.id, table.stored(follower.state.version), follower)
            assert follower == table.saved
        guests = [viewer for viewer in viewers if viewer.device in state.guests]
        if state.stage == "lobby":
            assert state.host in state.guests
        elif state.unfinished and not next_action(state, EVERYONE):
            assert any(obvious_command(snapshot(table, viewer)) for viewer in guests)
    assert Saved.read(table.state.id, table.stored()) == table.saved
