"""Any command from anyone at any time is obeyed or refused, and leaves a table that can go on."""

import json
import random

import pytest

from doublesix.layout import Layout
from doublesix.rules import PRESETS, DominoError, Rules, commitment
from doublesix.server import commands, document, messages, play, seating
from doublesix.server.attendance import Attendance
from doublesix.server.duties import next_duty
from doublesix.server.snapshot import Snapshots
from doublesix.server.startup.address import Address
from doublesix.server.viewer import Viewer
from tests.server.client import COMPUTER, FRIEND, PERSON, obvious_command

DEVICES = ("ann", "bo", "cy", "di")
EVERYONE = Attendance(frozenset(DEVICES))


def any_table(rng):
    preset = rng.choice(list(PRESETS))
    players = Rules.preset(preset).players + (preset != "partners") * rng.randrange(2)
    seats = [rng.choice([PERSON, FRIEND, FRIEND, COMPUTER]) for _ in range(players)]
    wanted = {"preset": preset, "overrides": {"players": players, "hand": 3}, "seats": seats}
    return seating.open_table(messages.parse(messages.NEW_TABLE, json.dumps(wanted)), "ann")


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


def snapshot(state, viewer):
    sight = viewer.sight(state)
    if sight.curtain is not None:
        viewer.lift_curtain(state, sight.curtain)
    return Snapshots(state, Layout.empty(state.rules), EVERYONE, Address("", "")).of(viewer)


def after_duty(state, duty, present):
    if duty.kind == "move":
        level = state.computer_at(state.turn)
        return play.computer_move(state, state.game.legal_moves()[0], level)
    if duty.kind == "welcome":
        return seating.welcome_back(state, present)
    return {"deal": play.deal, "pick": play.pick_lowest, "mix": play.mix_again}[duty.kind](state)


def any_step(rng, state, viewer):
    away = frozenset(rng.sample(DEVICES, rng.randrange(2))) - {viewer.device}
    present, chance = Attendance(EVERYONE.here - away, away, away), rng.random()
    if viewer.device not in state.guests:
        return seating.join(state, viewer.device, "") if state.shared else state
    if chance < 0.01:
        leave = rng.choice([seating.abandon, seating.forget]) if state.shared else seating.abandon
        return leave(state, viewer.device)
    if chance < 0.3 and (duty := next_duty(state, present)):
        return after_duty(state, duty, present)
    obvious = obvious_command(snapshot(state, viewer))
    command = obvious if obvious and chance < 0.7 else any_command(rng, state)
    parsed = messages.parse(messages.COMMAND, json.dumps(command))
    return commands.apply(parsed, state, viewer, present)


@pytest.mark.parametrize("seed", range(30))
def test_no_series_of_commands_leaves_a_table_stuck_or_unreadable(seed):
    rng = random.Random(seed)
    state, viewers = any_table(rng), [Viewer(device) for device in DEVICES]
    for _ in range(250):
        try:
            after = any_step(rng, state, rng.choice(viewers))
        except DominoError:
            continue
        if after == state:
            continue
        if state.phase != "lobby":
            assert [seat.device for seat in after.seats] == [seat.device for seat in state.seats]
        state = after.after(state)
        assert document.from_row(document.to_row(state)) == state
        guests = [viewer for viewer in viewers if viewer.device in state.guests]
        if state.stage == "lobby":
            assert state.host in state.guests
        elif state.unfinished and not next_duty(state, EVERYONE):
            assert any(obvious_command(snapshot(state, viewer)) for viewer in guests)
