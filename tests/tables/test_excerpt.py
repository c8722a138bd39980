"""A six-love game is as light in round 300 as in round 1."""

import json

import pytest

from doublesix.rules import Deal
from doublesix.tables import past
from doublesix.tables.errors import RefusedError
from doublesix.tables.excerpt import excerpt
from doublesix.tables.messages import to_text
from doublesix.tables.saved import Entry, Saved
from doublesix.tables.snapshots.lean import Lean
from tests.tables.hurried import COMPUTER, PERSON, obvious_command
from tests.tables.runner import Runner

ROUNDS = 300


@pytest.fixture(scope="module")
def table():
    rules = {"hand": 2, "target": 9, "key_bonus": 0}
    wanted = {"preset": "jamaican", "overrides": rules, "seats": [PERSON, *[COMPUTER] * 3]}

    def has_lasted(state):
        return state.game.rounds_played >= ROUNDS and state.stage == "playing"

    for seed in range(100):
        table = Runner(wanted, seed=seed)
        table.play_until(lambda state: state.game.over or has_lasted(state), obvious_command)
        if table.state.game.rounds_played == ROUNDS and table.state.unfinished:
            return table
    raise AssertionError("no game has lasted")


@pytest.fixture(scope="module")
def whole(table):
    return table.whole()


@pytest.fixture(scope="module", params=["played", "restored"])
def stored(request, table, whole):
    """A restored game is one entry."""
    return table.stored() if request.param == "played" else [Saved.new(whole)[1].entry]


@pytest.fixture
def mixed(monkeypatch):
    """The deals that have been replayed."""
    deals, mix = [], Deal.mix
    monkeypatch.setattr(Deal, "mix", lambda *given: deals.append(mix(*given)) or deals[-1])
    return deals


def replay(table, stored, number):
    state = excerpt(table.state.id, stored, number, "ann")
    return past.replay(state, number, "ann", table.context, lean=True)


def test_every_round_is_found_among_the_redeals(table, whole, stored):
    redealt = [deal.number for deal in whole.game.deals if deal.stage == "redeal"]
    assert redealt
    around = {number + step for number in (2, *redealt, ROUNDS) for step in (-1, 0, 1)}
    for number in around & set(range(1, ROUNDS + 1)):
        found = past.review_question(excerpt(whole.id, stored, number, "ann"), number)
        assert found == past.review_question(whole, number)


@pytest.mark.parametrize("number", [1, 150, ROUNDS])
def test_replay_reads_no_other_round_and_its_frames_do_not_grow(table, stored, mixed, number):
    frames = replay(table, stored, number)["frames"]
    assert len(mixed) <= 4
    assert max(len(to_text(frame | {"help": None})) for frame in frames) < 5000


def test_table_opens_without_replaying_its_earlier_rounds(table, stored, mixed):
    opened = Saved.read(table.state.id, stored)
    assert (opened.state, opened.sheet) == (table.state, table.saved.sheet)
    assert len(mixed) <= 6


def test_lean_frames_are_the_others_without_the_earlier_rounds(table, whole):
    number = table.saved.sheet.wipes[-1]
    lean, full = (
        replay(table, table.stored(), number),
        past.replay(whole, number, "ann", table.context),
    )
    assert lean["rounds"] == full["rounds"] == ROUNDS
    for frame, wanted in zip(lean["frames"], full["frames"], strict=True):
        assert frame["sheet"] == wanted["sheet"][frame["sheet_from"] :]
        same = wanted.keys() - {"sheet", "wipes", "help", "shuffles"}
        assert {name: frame[name] for name in same} == {name: wanted[name] for name in same}
    assert lean["frames"][-1]["wipes"] == (number,)
    assert lean["frames"][0]["help"] == full["frames"][0]["help"]


@pytest.mark.parametrize("number", [-1, 0, ROUNDS + 1, ROUNDS + 2])
def test_round_that_has_not_ended_is_not_shown(table, stored, number):
    with pytest.raises(RefusedError) as refusal:
        replay(table, stored, number)
    assert refusal.value.code == "not-found"


def test_stranger_finds_no_table(table):
    with pytest.raises(RefusedError) as refusal:
        excerpt(table.state.id, table.stored(), 1, "bo")
    assert refusal.value.code == "no-such-table"


def test_long_checkpoint_from_before_starts_were_kept_is_read_whole(table, whole):
    version, text = Saved.new(whole)[1].entry
    old = {name: value for name, value in json.loads(text).items() if name != "starts"}
    assert replay(table, [Entry(version, json.dumps(old))], 7) == replay(table, table.stored(), 7)


def test_wipes_are_sent_once_so_that_a_snapshot_does_not_grow(table, whole):
    wipes = [round_.number for round_ in whole.game.rounds if round_.wiped]
    assert len(wipes) > 50
    lean, message = Lean(), {"state": table.snapshot()}
    first, second = (lean.trimmed(message)["state"] for _ in range(2))
    assert (first["wipes"], len(first["sheet"])) == (wipes, ROUNDS)
    assert (second["wipes"], second["sheet"]) == ([], [])
