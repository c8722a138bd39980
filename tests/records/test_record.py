import json
import os
import re

import pytest

from doublesix import Game, Move, RecordError, Rules, records
from doublesix.records import files
from doublesix.rules import Player
from tests.records.saved import FIXTURES, WAYS_TO_SAVE

TEXT = (FIXTURES / "record-1.json").read_text(encoding="utf-8")


def changed(path, value):
    """The stored record with another value at a path such as `deals.0.secret`."""
    whole = json.loads(TEXT)
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    inner = whole
    for step in steps:
        inner = inner[step]
    inner[last] = value(inner[last]) if callable(value) else value
    return whole


# The stored records are never written again: every later version must open them.


def test_a_finished_record_of_format_1_opens():
    game = Game.load(FIXTURES / "record-1.json")
    assert game.rules == Rules.preset("classic", target=25)
    assert game.players == (Player("Zoë"), Player("", "medium"))
    assert [deal.stage for deal in game.deals] == ["round-over", "redeal", "round-over"]
    assert (game.scores, game.winners) == ((14, 38), (1,))
    assert (game.deals[0].steps[1].way, game.deals[0].steps[5].stand_in) == ("ahead", "easy")


def test_an_unfinished_record_of_format_1_resumes():
    game = Game.load(FIXTURES / "record-1-unfinished.json")
    assert (game.seed, game.scores, game.turn) == (1, (0, 15, 0), 2)
    assert game.legal_moves() == [Move.parse("6-4@6-6")]


def test_a_record_is_written_as_the_stored_one_was():
    assert records.dumps(records.loads(TEXT)) == TEXT


def test_a_record_holds_neither_the_running_deal_nor_the_seed_unless_asked():
    game = Game.start(Rules.preset("block"), seed=1)
    assert game.to_record()["deals"] == []
    assert "seed" not in game.to_record()


def test_a_resumed_game_goes_on_with_the_deals_of_its_seed(tmp_path):
    game = Game.start(Rules.preset("block"), seed=1)
    while not game.round.over:
        game = game.play(game.legal_moves()[0])
    game.save(tmp_path / "game.json", unfinished=True)
    assert Game.load(tmp_path / "game.json").next_round() == game.next_round()


@pytest.mark.parametrize("name", ['"<b>\\', "\x1b[2J\n", "007", " true ", "𝄞", "\ud83d"], ids=ascii)
def test_a_name_comes_back_as_it_was_given(tmp_path, name):
    game = Game(Rules.preset("block"), players=(Player(name), Player()))
    game.save(tmp_path / "game.json")
    assert Game.load(tmp_path / "game.json") == game


def test_the_name_of_someones_own_bot_keeps_its_capitals():
    assert Game.from_record(changed("players.1.level", "mine:Bot")).players[1].level == "mine:Bot"


def test_only_the_start_of_an_endless_name_is_worked_on():
    assert len(files.plain_name("a" + "\u0301\u0323" * 100_000)) <= 100


def test_a_save_that_fails_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "game.json"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match=r"No space left.*game\.json"):
        records.loads(TEXT).save(path)
    assert [(file, file.read_text()) for file in tmp_path.iterdir()] == [(path, "old")]


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_a_record_reads_the_same_however_it_was_saved(way):
    assert records.loads(WAYS_TO_SAVE[way](TEXT)) == records.loads(TEXT)


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(TEXT.upper().replace("ZOË", "Zoë"), id="capitals"),
        pytest.param(TEXT.replace("_", "-"), id="hyphens"),
        pytest.param(re.sub(r"(?<=[ \[])(\d+)(?=[,\]\n])", r'"\1"', TEXT), id="quoted numbers"),
        pytest.param(re.sub(r"(?<=[ \[])(\d+)(?=[,\]\n])", r"\1.0", TEXT), id="decimals"),
        pytest.param(re.sub(r"(\d)-(\d)", r"\2-\1", TEXT), id="other half first"),
        pytest.param(json.dumps(json.loads(TEXT), sort_keys=True), id="sorted on one line"),
    ],
)
def test_a_record_reads_the_same_however_it_was_typed(text):
    text = text.replace("NULL", "null").replace("TRUE", "true").replace("FALSE", "false")
    assert text != TEXT
    assert records.loads(text) == records.loads(TEXT)


@pytest.mark.parametrize(
    ("path", "value", "spot"),
    [
        ("deals.0.secret", "0" * 64, "round 1: the secret does not match the commitment"),
        ("deals.1.commitment", "0" * 64, "round 2: the secret does not match"),
        ("deals.0.contributions.0", None, "round 1: the hand of seat 0 is not what the shuffle"),
        ("deals.2.contributions.1", "0" * 32, "round 2 (deal 3): the hand of seat 0"),
        ("deals.0.picks.1", 27, "round 1: the hand of seat 1"),
        ("deals.0.picks.1", 19, "round 1: position 19 holds no tile"),
        ("deals.0.hands", lambda hands: hands[::-1], "round 1: the hand of seat 0"),
        ("deals.0.pile", sorted, "round 1: the pile is not what the shuffle"),
        ("deals.0.moves.2", "pass", "round 1, move 3: cannot pass"),
        ("deals.0.moves.3", "6-1@6-6", "round 1, move 4: the 6-1 is not in the hand"),
        ("deals.2.moves.0", "six", "round 2 (deal 3), move 1: 'six' is not a move"),
        ("deals.0.moves", lambda moves: [*moves, "pass"], "round 1, move 23: the round is over"),
        ("deals.0.moves", lambda moves: moves[:-1], "round 1: the result is"),
        ("deals.1.moves", ["6-5"], "round 2, move 1: the round has not begun"),
        ("deals.0.take_backs.0.moves", ["draw"], "round 1: the take-back at 3"),
        ("deals.0.take_backs.0", {"at": 21, "moves": ["5-2@5-0"]}, "comes after the end"),
        ("rules.pick", False, "round 1: the picks are out of order"),
        ("deals.0.result", "redeal", "round 1: the result is 'redeal'"),
        ("deals.0.result.winners", [1], "round 1: the winners are [1], but the moves give [0]"),
        ("deals.0.result.points.0", 15, "round 1: the points are [15, 0]"),
        ("deals.2.result.scores.0", 0, "round 2 (deal 3): the scores are [0, 38]"),
        ("deals", lambda deals: deals[1:], "round 1 (deal 2): the scores are"),
        ("deals", lambda deals: deals * 2, "round 3 (deal 4): the game is over"),
        ("rules.round_to", 5, "round 1: the points are [14, 0], but the moves give [15, 0]"),
    ],
)
def test_a_record_that_disagrees_with_itself_is_refused_and_the_spot_is_named(path, value, spot):
    with pytest.raises(RecordError, match=re.escape(spot)):
        Game.from_record(changed(path, value))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a record"),
        ("[]", "not a record"),
        (TEXT[:900], "cut short"),
        (TEXT.replace('"version": 1', '"version": 3, "new": 1'), "newer format version 3"),
        (TEXT.replace('"first"', '"frist"'), "did you mean 'first'"),
        (TEXT.replace('"hand_limit"', '"hand_limt"'), "did you mean 'hand_limit'"),
        (TEXT.replace('"hand": 5', '"hand": 15'), "too few tiles"),
        (TEXT.replace('"first": null', '"first": null, "first": 0'), "'first' twice"),
        (TEXT.replace('"first": null', '"first": ' + "[" * 9 + "]" * 9), "nested too deeply"),
        ("[" * 100_000, "nested too deeply"),
        (TEXT + " " * records.MOST_RECORD_BYTES, "limit is 8,192 KB"),
    ],
    ids=lambda value: value[:20].replace("\n", ""),
)
def test_a_file_that_is_no_record_is_refused_with_the_cause(text, cause):
    with pytest.raises(RecordError, match=cause):
        records.loads(text)


@pytest.mark.parametrize(
    ("path", "field", "code"),
    [("deals.0", "pile", "unsound-round"), ("rules", "target", "unreadable-file")],
)
def test_a_record_that_lacks_a_field_names_it_in_words_and_in_data(path, field, code):
    lacking = changed(path, lambda fields: {name: fields[name] for name in fields.keys() - {field}})
    with pytest.raises(RecordError, match=f"lacks its {field}") as caught:
        Game.from_record(lacking)
    assert caught.value.code == code
    assert caught.value.details.items() >= {"cause": "lacks-field", "field": field}.items()


def test_an_unknown_field_gets_no_guess_when_nothing_is_near():
    with pytest.raises(RecordError, match=r"no field called 'weather'$"):
        Game.from_record(changed("weather", "fine"))


@pytest.mark.parametrize("way", ["byte-order mark", "CRLF", "UTF-16 without a mark", "ANSI"])
@pytest.mark.parametrize("name", ["Ægir €", "François’s", "É", "ÆØÅæøå"])
def test_a_name_keeps_its_accents_in_every_encoding(way, name):
    assert records.loads(WAYS_TO_SAVE[way](TEXT.replace("Zoë", name))).players[0].name == name
