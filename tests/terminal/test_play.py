import errno
import os
import random
import subprocess
import sys

import pytest

from doublesix import DominoError, Game, Rules
from doublesix.locales import Texts, languages
from doublesix.rules import PRESETS, Player
from doublesix.terminal import screens
from doublesix.terminal.narrator import Narrator
from doublesix.terminal.play import play
from tests.records.saved import FIXTURES
from tests.support import random_game, random_rules

BLOCK = Rules.preset("block")
TEXTS = Texts("en")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


@pytest.fixture
def player(monkeypatch, path):
    """Answers each question with a random legal move, which it learns from the saved record."""

    def start(lines=10_000, then=EOFError):
        rng, left = random.Random(1), iter(range(lines))

        def answer(prompt=""):
            if next(left, None) is None:
                raise then
            return str(rng.choice(Game.load(path).legal_moves() or [""]))

        monkeypatch.setattr("builtins.input", answer)

    return start


@pytest.mark.parametrize("preset", PRESETS)
def test_every_game_is_played_to_its_end(preset, player, path, capsys):
    usual = Rules.preset(preset)
    short = {"rounds": 2, "hand": 4} if usual.rounds else {"target": usual.target and 40}
    rules = Rules.preset(preset, **{"target": 2} if usual.wipe else short)
    player()
    play(rules, seed=1, save=path)
    game = Game.load(path)
    assert (game.over, game.seed) == (True, None)
    assert "doublesix review" in capsys.readouterr().out


@pytest.mark.parametrize("seed", range(12))
def test_any_house_rules_can_be_played(seed, player, path):
    player()
    play(
        random_rules(random.Random(seed), target=None, rounds=None),
        bot="easy",
        seed=seed,
        save=path,
    )
    assert Game.load(path).over


@pytest.mark.parametrize("code", languages())
@pytest.mark.parametrize("preset", ["picture", "fives", "mexican-train", "chicken-foot"])
def test_a_round_is_told_in_every_language(code, preset, player, path, capsys):
    player()
    play(Rules.preset(preset, rounds=1, highest=6), seed=1, lang=code, save=path)
    said = capsys.readouterr().out
    assert Narrator(Texts(code), Rules.preset(preset), 0).welcome() in said
    assert "{" not in said


@pytest.mark.parametrize("plain", [False, True])
def test_a_terminal_gets_a_drawn_table_unless_plain_is_asked_for(
    plain, player, path, monkeypatch, capsys
):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(screens, "_PACE_SECONDS", 0)
    for stream in ("stdin", "stdout"):
        monkeypatch.setattr(getattr(sys, stream), "isatty", lambda: True)
    player()
    play(Rules.preset("classic", target=None), seed=1, plain=plain, save=path)
    assert Game.load(path).over
    assert ("╭" in capsys.readouterr().out) != plain


def test_a_compiled_level_plays(player, path):
    player()
    play(Rules.preset("block", target=None), bot="hard", seed=1, save=path)
    assert (Game.load(path).over, Game.load(path).players[1].level) == (True, "hard")


def test_nothing_that_is_said_during_a_round_names_a_hidden_tile(player, path, capsys):
    player(lines=4)
    play(Rules.preset("draw", players=3), seed=2, save=path)
    game, said = Game.load(path), capsys.readouterr().out
    said = said.removeprefix(TEXTS("terminal.welcome", tile="6-3")).rpartition("doublesix play")[0]
    assert game.rounds == ()
    assert any(step.move.kind == "draw" and step.seat for step in game.deals[0].steps)
    assert [tile for tile in game.view(0).unseen if str(tile) in said] == []


def test_a_game_that_is_left_and_resumed_keeps_its_rules_and_every_move(player, path, capsys):
    player(lines=2)
    play(Rules.preset("fives"), bot="Easy", seed=1, save=path)
    left = Game.load(path)
    assert "doublesix play --resume" in capsys.readouterr().out
    player(lines=1)
    play(BLOCK, resume=path)
    resumed = Game.load(path)
    assert (resumed.rules, resumed.players[1].level) == (left.rules, "easy")
    assert resumed.round.history[: len(left.round.history)] == left.round.history
    assert resumed.round.history != left.round.history


def test_a_changed_level_is_in_the_command_that_resumes(type_in, path, capsys):
    type_in()
    play(BLOCK, bot="easy", seed=1, save=path)
    play(BLOCK, bot="medium", resume=path)
    assert "doublesix play --bot medium --resume" in capsys.readouterr().out


def test_closed_input_is_the_end_of_input(monkeypatch, path):
    monkeypatch.setattr("sys.stdin", None)
    play(BLOCK, seed=1, save=path)
    assert Game.load(path).turn == 0


def test_a_command_between_rounds_is_answered_and_deals_nothing(monkeypatch, path, capsys):
    commands = iter(["?", "t", "u", "q"])

    def answer(prompt=""):
        moves = Game.load(path).legal_moves()
        return str(moves[0]) if moves else next(commands)

    monkeypatch.setattr("builtins.input", answer)
    play(BLOCK, seed=1, save=path)
    said = capsys.readouterr().out
    assert TEXTS("terminal.help") in said
    assert TEXTS("error.round-over") in said
    assert len(Game.load(path).deals) == 1


def test_picture_speaks_of_pictures_and_never_of_numbers_or_pips(type_in, player, path, capsys):
    type_in("?", "nonsense")
    play(Rules.preset("picture"), seed=1, save=path)
    player()
    play(BLOCK, resume=path)
    said = capsys.readouterr().out
    assert "tree-apple" in said
    assert "6-3" not in said
    assert "pip" not in said.replace(str(path), "")


def test_ctrl_c_leaves_a_record_and_says_where(player, path, capsys):
    player(lines=1, then=KeyboardInterrupt)
    with pytest.raises(KeyboardInterrupt):
        play(BLOCK, seed=1, save=path)
    assert any(step.seat == 0 for step in Game.load(path).deals[0].steps)
    assert str(path) in capsys.readouterr().out


def test_with_no_file_named_each_game_gets_its_own_in_the_data_folder(type_in, tmp_path):
    for _ in range(2):
        type_in("quit")
        play(BLOCK, seed=1)
    assert [Game.load(file).turn for file in tmp_path.rglob("*.json")] == [0, 0]


def test_undo_takes_back_the_lay_and_the_reply(type_in, path, capsys):
    game = Game.start(BLOCK, seed=1, first=0)
    game.save(path, unfinished=True)
    type_in(game.legal_moves()[0], "u")
    play(BLOCK, resume=path)
    assert Game.load(path).round == game.round
    assert TEXTS("event.taken_back") in capsys.readouterr().out


def test_a_computer_stands_in_for_the_other_people_of_a_record(player, path):
    Game(BLOCK, seed=1, players=(Player("Ada"), Player("Bo"))).save(path, unfinished=True)
    player(lines=2)
    play(BLOCK, resume=path)
    notes = {(step.seat, step.stand_in) for step in Game.load(path).deals[0].steps}
    assert notes == {(0, None), (1, "medium")}


def test_a_disk_that_fills_is_told_once_and_the_game_goes_on(monkeypatch, type_in, capsys):
    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left")

    monkeypatch.setattr(os, "fsync", full_disk)
    type_in(*[""] * 5)
    with pytest.raises(OSError, match="No space left"):
        play(Rules.preset("picture"), seed=1)
    said = capsys.readouterr().out
    assert said.count(TEXTS("terminal.not_saved", cause="No space left")) == 1
    assert "Your tiles" in said


def test_another_file_is_never_written_over(path):
    path.write_text("precious")
    with pytest.raises(FileExistsError, match="--resume"):
        play(BLOCK, save=path)
    assert path.read_text() == "precious"


def test_a_path_that_cannot_be_written_shows_before_the_game(tmp_path, capsys):
    with pytest.raises(FileNotFoundError, match="nowhere"):
        play(BLOCK, save=tmp_path / "nowhere" / "game.json")
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"bot": "expret"}, "did you mean 'expert'"), ({"lang": "tlh"}, "no language called 'tlh'")],
)
def test_an_unknown_level_or_language_is_refused(options, cause):
    with pytest.raises(DominoError, match=cause):
        play(BLOCK, **options)


def test_a_finished_game_is_not_resumed(path):
    random_game(BLOCK, random.Random(1)).save(path)
    with pytest.raises(DominoError, match="is over"):
        play(BLOCK, resume=path)


@pytest.mark.parametrize("code", languages())
def test_the_systems_language_is_the_default(code, monkeypatch, type_in, capsys):
    monkeypatch.setenv("LANGUAGE", "tlh")
    monkeypatch.setenv("LC_ALL", f"{code}_XX.UTF-8")
    type_in()
    play(BLOCK, seed=1)
    assert Texts(code)("terminal.welcome", tile="6-3") in capsys.readouterr().out


def test_a_pipe_gets_plain_words_whatever_its_encoding_and_whatever_it_sends(path):
    command = [sys.executable, "-m", "doublesix", "play", "--seed", "1", "--save", str(path)]
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    done = subprocess.run(command, input=b"\xff\x00\n", capture_output=True, env=environment)
    assert (done.returncode, done.stderr) == (0, b"")
    assert TEXTS("terminal.unreadable", tile="6-3").encode() in done.stdout
    assert b"\x1b" not in done.stdout
    assert Game.load(path).turn == 0


def test_a_game_of_trains_resumes_in_a_later_round_with_its_open_double(type_in, path, capsys):
    path.write_bytes((FIXTURES / "records-2" / "mexican-train-playing.json").read_bytes())
    left = Game.load(path)
    type_in("")
    play(BLOCK, resume=path)
    said = capsys.readouterr().out
    double = left.round.table.owed_places(left.rules)[0].anchor
    assert "Mexican Train. Round 2 of 4." in said
    assert f"The {double} must be covered first." in said
    assert Game.load(path).round.history[:-1] == left.round.history
