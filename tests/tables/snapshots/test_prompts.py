import pytest

from doublesix import locales
from doublesix.tables import past, seating
from doublesix.tables.attendance import Attendance
from doublesix.tables.viewer import Viewer
from tests.tables.hurried import COMPUTER, FRIEND, PERSON, obvious_command
from tests.tables.runner import Runner

ENGLISH = locales.Texts("en")


def shown_in(preset, seats, games=8, options=None, **rules):
    """Every snapshot that the host gets in some short games."""
    overrides = {"players": len(seats), "target": None} | rules
    for seed in range(games):
        wanted = {"preset": preset, "overrides": overrides, "seats": seats, "options": options}
        table = Runner(wanted, seed=seed)
        while table.state.unfinished:
            yield (state := table.snapshot())
            if not table.act():
                table.send(obvious_command(state))
        yield table.snapshot()


def keys_in(*arguments, **keywords):
    return {state["prompt"]["key"] for state in shown_in(*arguments, **keywords)}


@pytest.mark.parametrize("preset", ["picture", "classic", "block"])
def test_a_prompt_has_a_text_and_asks_for_what_can_be_done(preset):
    for state in shown_in(preset, [PERSON, COMPUTER], hand_limit=7):
        prompt, can = state["prompt"], state["can"]
        key, may_lay = prompt["key"].removeprefix("prompt."), bool(state["choices"])
        filling = {"name": "", "names": "", "ends": ""}
        filling |= {} if prompt["count"] is None else {"count": prompt["count"]}
        assert ENGLISH(prompt["key"], **filling)
        assert (key == "pick", key == "draw") == (can["pick"], can["draw"])
        assert (key in ("lead", "lay", "find", "lay_or_keep")) == may_lay
        assert (key in ("pass", "full", "keep", "lay_or_keep")) == can["pass"]
        held = state["seats"][0]["tiles"]
        assert prompt["count"] == {"pick": 5 - held, "full": held}.get(key)
        assert prompt["ends"] == (sorted(set(state["ends"])) if key == "find" else [])
        if state["turn"] is not None:
            assert prompt["seats"] == [state["turn"]]


def test_a_full_hand_is_named_as_the_reason_to_pass_only_where_tiles_are_drawn():
    assert "prompt.full" in keys_in("classic", [PERSON, COMPUTER], hand_limit=5)
    assert "prompt.full" not in keys_in("block", [PERSON, COMPUTER], hand=2, hand_limit=2)


def test_whether_a_drawn_tile_fits_is_said_only_where_no_other_person_must_not_know():
    telling = {"prompt.keep", "prompt.lay_or_keep"}
    assert telling <= keys_in("picture", [PERSON, COMPUTER])
    assert telling <= keys_in("picture", [PERSON, PERSON], options={"open_hands": True})
    shared = keys_in("picture", [PERSON, PERSON])
    assert {"prompt.drawn", "prompt.curtain"} <= shared
    assert not telling & shared


def test_the_end_names_the_winner_the_team_or_those_who_share_it():
    teams = shown_in("partners", [PERSON, *[COMPUTER] * 3])
    children = shown_in("picture", [PERSON, COMPUTER, COMPUTER], 20, hand=2, draw="none")
    ends = [state for state in (*teams, *children) if state["stage"] == "game-over"]
    assert all(state["prompt"]["seats"] == state["winners"] for state in ends)
    found = {(state["prompt"]["key"], len(state["winners"]) > 1) for state in ends}
    assert found >= {("won.game", False), ("won.game_team", True), ("won.shared", True)}


def test_friends_are_told_whom_they_wait_for():
    table, bo = Runner({"preset": "block", "seats": [PERSON, FRIEND]}, seed=2), Viewer("bo")
    table.change(seating.join(table.state, "bo", ""))
    assert table.snapshot()["prompt"] is None
    assert table.snapshot(bo)["prompt"]["key"] == "lobby.waiting"
    table.send({"type": "start"})
    assert table.snapshot()["prompt"]["key"] == "prompt.mixing"
    table.present = Attendance(frozenset(["ann", "bo"]))
    table.act()
    while table.state.stage == "playing":
        mover = (table.viewer, bo)[table.state.turn]
        table.send(obvious_command(table.snapshot(mover)), mover)
    waiting = table.send({"type": "ready", "deal": 0})["state"]["prompt"]
    assert (waiting["key"], waiting["seats"]) == ("prompt.waiting", [1])
    assert table.snapshot(bo)["prompt"]["key"] == "won.round"
    *running, last = past.replay(table.whole(), 1, "ann", table.context)["frames"]
    assert (last["prompt"].key, {frame["prompt"] for frame in running}) == ("won.round", {None})
