import pytest

from doublesix import records
from doublesix.rules import Game, Player, Rules
from doublesix.tables import past
from tests.server.client import COMPUTER, PERSON


def finished_game(preset="block", **keywords):
    """A seeded round in which every seat plays the first legal move."""
    game = Game.start(Rules.preset(preset), seed=3, **keywords)
    while not game.round.over:
        game = game.play(game.legal_moves()[0])
    return game


def upload(device, text, encoding="utf-8"):
    return device.call("POST", "/api/records", content=text.encode(encoding))["id"]


def test_a_replay_shows_every_step_as_it_was_with_the_hands_face_up(ann):
    page = ann.sit_down("classic", target=None).play_to("game-over")
    frames = ann.call("GET", f"/api/tables/{page.table}/rounds/1")["frames"]
    states = [message["state"] for message in page.messages if "state" in message]
    live = [state for state in states if state["stage"] in ("playing", "game-over")]
    assert [frame["table"] for frame in frames] == [state["table"] for state in live]
    assert all(seat["hand"] is not None for frame in frames for seat in frame["seats"])
    assert frames[-1]["result"] == page.state["result"]


def test_an_export_is_a_download_that_imports_as_the_same_game(server, ann):
    page = ann.sit_down("fives", [PERSON | {"name": "Zoë"}, COMPUTER], target=None)
    assert ann.refusal("GET", f"/api/tables/{page.table}/record") == "no-rounds"
    response = ann.request("GET", f"/api/tables/{page.play_to('game-over').table}/record")
    assert response.headers["content-disposition"].startswith("attachment")
    other = server.device()
    table = upload(other, response.text.replace("\n", "\r\n"), "utf-16")
    assert other.request("GET", f"/api/tables/{table}/record").text == response.text
    (listed,) = other.games()
    assert (listed["status"], listed["preset"]) == ("imported", "fives")
    assert listed["seats"] == [seat | {"mine": False} for seat in ann.games()[0]["seats"]]


def test_an_imported_game_never_resumes_and_keeps_no_seed(server, ann):
    table = upload(ann, records.dumps(finished_game().next_round(), unfinished=True))
    page = ann.open(table).reach("abandoned")
    assert page.state["deal"] == 0
    assert page.refusal("move", move="pass") == "not-now"
    assert page.refusal("rematch") == "not-now"
    assert page.send("ready", deal=0).next("state")["state"]["version"] == 1
    assert server.services.rooms.open[table].state.game.seed is None


def test_names_in_an_imported_record_are_cut_and_stay_text(ann):
    players = (Player("\x1b" + "n" * 5000), Player(level="mine:Bot"))
    upload(ann, records.dumps(finished_game(players=players)))
    assert [seat["name"] for seat in ann.games()[0]["seats"]] == ["n" * 24, "mine:Bot"]


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda text: text[:200], "unreadable-file"),
        (lambda text: text.replace('"version": 1', '"version": 99'), "newer-format"),
        (lambda text: text.replace('"moves": [', '"moves": ["pass",'), "unsound-move"),
        (lambda text: text.replace('"points": [', '"points": [1'), "unsound-round"),
        (lambda text: text + " " * records.MOST_RECORD_BYTES, "file-too-large"),
        (lambda text: records.dumps(Game(Rules())), "no-rounds"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(ann, spoil, code):
    text = spoil(records.dumps(finished_game()))
    assert ann.refusal("POST", "/api/records", content=text.encode()) == code
    assert ann.games() == []


def test_a_review_points_at_frames_of_the_replay(ann):
    table = upload(ann, records.dumps(finished_game("fives")))
    review = ann.call("GET", f"/api/tables/{table}/rounds/1/review", timeout=600)
    frames = ann.call("GET", f"/api/tables/{table}/rounds/1")["frames"]
    assert review["unit"] == "points"
    assert review["judged"] >= len(review["mistakes"]) > 0
    for mistake in review["mistakes"]:
        before, after = frames[mistake["frame"] : mistake["frame"] + 2]
        assert before["turn"] == mistake["seat"]
        assert mistake["better"]["tile"] in before["seats"][mistake["seat"]]["hand"]
        assert after["events"][-1]["tile"] == mistake["played"]["tile"]


def test_rules_that_no_kernel_plays_have_no_review(ann, no_kernel):
    page = ann.sit_down(hand=2, target=None).play_to("game-over")
    assert page.state["levels"] == ["easy", "medium"]
    assert ann.refusal("GET", f"/api/tables/{page.table}/rounds/1/review") == "no-review"


def test_rounds_are_numbered_without_the_deals_that_were_mixed_again():
    rules = Rules.preset("classic", hand=1)
    games = (Game.start(rules, seed) for seed in range(100))
    game = next(game for game in games if len(game.deals) > 1)
    assert past.deal_index(game, 1) == len(game.deals) - 1
