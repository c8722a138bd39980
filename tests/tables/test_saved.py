import json

import pytest

from doublesix.tables import past, saved, seating
from doublesix.tables.errors import RefusedError
from doublesix.tables.saved import Entry, Saved
from tests.tables.hurried import COMPUTER, FRIEND, PERSON, obvious_command
from tests.tables.runner import Runner

ROUNDS = 40


@pytest.fixture(scope="module")
def long_game():
    rules = {"target": 10_000, "hand": 3}
    table = Runner({"preset": "classic", "overrides": rules, "seats": [PERSON, COMPUTER]})
    table.play_until(lambda state: state.game.rounds_played == ROUNDS, obvious_command)
    return table.play_until(lambda state: state.stage == "playing", obvious_command)


def test_a_change_writes_no_more_late_in_a_game_than_early(long_game):
    writes = long_game.writes
    steps = [len(write.entry.text) for write in writes[1:] if write.drop_after is None]
    checkpoints = [len(write.entry.text) for write in writes if write.drop_after is not None]
    assert max(steps) < 300
    assert max(checkpoints) < 2500
    assert len(steps) > 10 * len(checkpoints)


def test_a_finished_deal_takes_one_entry_and_leaves_memory(long_game):
    state = long_game.state
    finished = [entry for entry in long_game.stored() if entry.version <= long_game.saved.settled]
    assert len(finished) == state.game.deal_count - 1 > ROUNDS
    assert len(state.game.deals) == 2


def test_the_entries_give_the_same_table_and_its_whole_game(long_game):
    assert Saved.read(long_game.state.id, long_game.stored()) == long_game.saved
    whole = long_game.whole()
    assert [round_.result.points for round_ in whole.game.rounds] == list(
        long_game.saved.sheet.rows
    )
    again = past.imported(past.export(whole).text.encode(), "bo", long_game.context)
    assert again.game.rounds == whole.game.rounds
    _, write = Saved.new(again)
    assert saved.whole(again.id, [write.entry]) == again


@pytest.mark.parametrize("lost", [0, 5, -2])
def test_a_table_that_lacks_an_entry_is_damaged(long_game, lost):
    entries = long_game.stored()
    del entries[lost]
    for read in (Saved.read, saved.whole):
        with pytest.raises(RefusedError, match="damaged"):
            read("t", entries)


@pytest.mark.parametrize(
    "step", [{"moves": [["6-6@6-6", None, None]]}, {"moves": 1}, {"picks": [99]}, {"ready": "x"}]
)
def test_a_step_that_cannot_have_happened_is_damage(long_game, step):
    entry = Entry(long_game.state.version + 1, json.dumps({"format": 2, **step}))
    with pytest.raises(RefusedError, match="damaged"):
        Saved.read("t", [entry], long_game.saved)


def test_a_lobby_that_changes_for_ever_takes_no_more_room(monkeypatch):
    monkeypatch.setattr(saved, "STEPS_BETWEEN_CHECKPOINTS", 10)
    table = Runner({"preset": "block", "seats": [PERSON, FRIEND]})
    for number in range(35):
        table.change(seating.rename(table.state, "ann", str(number)))
    assert list(table.entries) == list(range(30, 37))
    assert Saved.read(table.state.id, table.stored()) == table.saved
