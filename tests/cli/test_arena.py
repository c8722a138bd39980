import json
import re
import subprocess
import sys

import psutil
import pytest

from doublesix import Game, Rules, arena
from tests.cli.command import refusal, run

OWN = "tests.arena.own_bots"


def test_result_names_the_game_the_share_and_the_stronger_bot():
    outcome = arena.compare("easy", "medium", Rules.preset("fives"), games=16, seed=1)
    ran = run("arena", "easy", "medium", "--rules=fives", "--games=16", "--seed=1", "--workers=1")
    assert ran.out.splitlines() == [
        "easy against medium: 16 games of fives, seed 1.",
        f"easy won {outcome.share:.1%} (95% interval: {outcome.low:.1%} to {outcome.high:.1%}).",
        "medium is the stronger.",
    ]
    assert (ran.status, ran.err) == (0, "")


def test_short_run_is_too_close_to_call():
    out = run("arena", "medium", "easy", "--players=3", "--games=2", "--workers=1").out
    assert "2 games of classic with house rules" in out
    assert "too close to call" in out


def test_json_is_all_that_is_printed_though_a_bot_talks():
    ran = run("arena", f"{OWN}:Talkative", "easy", "--games=2", "--seed=4", "--workers=1", "--json")
    result = json.loads(ran.out)
    assert (result["games"], result["seed"]) == (2, 4)
    assert result["interval"][0] <= result["share"] <= result["interval"][1]
    assert Rules(**result["rules"]) == Rules.preset("classic")
    assert "thinking" in ran.err


def test_rules_file_sets_the_rules_of_each_record(tmp_path):
    (tmp_path / "ours.toml").write_text('preset = "fives"\r\ntarget = 20\r\n', encoding="utf-16")
    options = "--rules", tmp_path / "ours.toml", "--records", tmp_path / "new" / "games"
    assert run("arena", "easy", "easy", "--games=2", "--workers=1", *options).status == 0
    games = [Game.load(path) for path in (tmp_path / "new" / "games").iterdir()]
    assert [game.rules for game in games] == [Rules.preset("fives", target=20)] * 2


def test_terminal_gets_a_progress_bar(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    ran = run("arena", "easy", "easy", "--rules=picture", "--games=4", "--workers=1", terminal=True)
    assert re.search(r"Playing.*4/4", ran.err)
    assert "\x1b" not in ran.out


def test_ctrl_c_ends_the_run_quietly():
    assert run("arena", f"{OWN}:Interrupted", "easy", "--workers=1")[:2] == (130, "")


# A worker imports its parent's script before all else. The first to do so presses Ctrl-C.
IMPATIENT = """
import contextlib, os, signal

if __name__ == "__main__":
    from doublesix.cli import main

    raise SystemExit(main())
with contextlib.suppress(FileExistsError):
    os.mkdir(__file__ + ".pressed")
    os.killpg(0, signal.SIGINT)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it signals a process group")
def test_ctrl_c_as_the_workers_start_is_as_quiet(tmp_path):
    script = tmp_path / "impatient.py"
    script.write_text(IMPATIENT)
    command = [sys.executable, script, "arena", "easy", "easy", "--games=100000", "--workers=2"]
    ran = subprocess.run(command, capture_output=True, start_new_session=True, timeout=60)
    assert (ran.returncode, ran.stdout, ran.stderr.strip()) == (130, b"", b"")


def test_workers_end_with_a_command_that_is_killed():
    words = "arena", f"{OWN}:Talkative", "easy", "--games=100000", "--workers=2"
    command = [sys.executable, "-u", "-m", "doublesix", *words]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as process:
        try:
            assert b"thinking" in process.stderr.readline()
            workers = psutil.Process(process.pid).children()
        finally:
            process.kill()
        # The pipe closes once the last worker that holds it has gone.
        process.communicate(timeout=60)
    assert len(workers) >= 2


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("easy", "Missing argument 'OPPONENT'"),
        ("easy hrad", "did you mean 'hard'"),
        ("easy mine.py", "module:Class, as in mine:Careful"),
        ("easy no_such_module:Bot", "cannot import no_such_module"),
        (f"easy {OWN}:Divides --workers 1", r"ZeroDivisionError.*own_bots.py, line \d+"),
        ("easy easy --games 0", "games must be a whole number from 1 to 10,000,000"),
        ("easy easy --games many", "--games"),
        ("easy easy --workers 0", "workers must be a whole number from 1"),
        ("easy easy --think-ms nan", "think_ms must be a number above 0"),
        ("easy easy --rules fivs", "did you mean 'fives'"),
        ("easy easy --rules absent.toml", "cannot read 'absent.toml'"),
        ("easy easy --rules partners --players 3", "teams need 4, 6 or 8 players"),
        ("easy easy --scheduler=", "write tcp://HOST:PORT"),
    ],
)
def test_mistake_gets_one_line_that_names_it(words, cause):
    assert re.search(cause, refusal("arena", *words.split()))


def test_records_folder_that_is_a_file_is_refused(tmp_path):
    (tmp_path / "taken").write_text("mine")
    line = refusal("arena", "easy", "easy", "--records", tmp_path / "taken")
    assert "cannot write records in" in line
    assert (tmp_path / "taken").read_text() == "mine"


def test_the_game_keeps_the_name_in_its_rules_file(tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text('preset = "block"\nplayers = 4\nhand = 7\nopening = "highest-double"\n')
    out = run("arena", "easy", "easy", "--games=4", "--workers=1", f"--rules={path}").out
    assert "games of block with house rules" in out
