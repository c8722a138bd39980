import contextlib
import threading
import time

import pytest

from doublesix.server.errors import StartError
from doublesix.server.startup import claim, launch
from doublesix.server.store.opening import FILE_NAME
from tests.cli.command import refusal, run
from tests.server.client import Device
from tests.server.running import RunningServer


@pytest.fixture(scope="module")
def first():
    with RunningServer() as running:
        yield running


@pytest.mark.parametrize("form", ["{}", "{}/../data", f"sqlite:///{{}}/{FILE_NAME}"])
def test_a_second_command_opens_the_first_with_a_link_that_works(first, monkeypatch, form):
    table, opened = Device(first.url).create(), []
    monkeypatch.setattr(launch.webbrowser, "open", opened.append)
    status, out, _ = run("--data", form.format(first.data), "--port", 0)
    (link,) = opened
    assert (status, out.splitlines()[0]) == (0, f"Your table is at {link}")
    assert "running already" in out
    assert link.startswith(f"{first.url}/owner/")
    browser = Device(first.url)
    browser.request("GET", link.removeprefix(first.url))
    assert table in [game["id"] for game in browser.games()]


@pytest.mark.parametrize(
    "words", ["--lan", "--port 1", "--public-url https://games.example", "--trusted-proxy ::1"]
)
def test_a_second_command_that_asks_for_more_is_told_what_is_in_the_way(first, words):
    line = refusal("--no-browser", "--data", first.data, "--port", 0, *words.split())
    assert first.url in line
    assert words.split()[0] in line


def test_another_version_leaves_a_running_servers_database_alone(first, monkeypatch):
    monkeypatch.setattr(launch, "REVISION", "9999")
    assert "another version" in refusal("--no-browser", "--data", first.data, "--port", 0)


def test_a_holder_that_is_stopping_is_waited_for(tmp_path):
    has_it = threading.Event()

    def hold():
        with contextlib.closing(claim.Claim(tmp_path / FILE_NAME)) as old:
            old.take()
            has_it.set()
            time.sleep(0.3)

    threading.Thread(target=hold).start()
    has_it.wait()
    with contextlib.closing(claim.Claim(tmp_path / FILE_NAME)) as new:
        assert new.take() is None


def test_a_holder_that_never_answers_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(claim, "WAIT_SECONDS", 0)
    with contextlib.closing(claim.Claim(tmp_path / FILE_NAME)) as stuck:
        stuck.take()
        with pytest.raises(StartError, match="does not answer"):
            claim.Claim(tmp_path / FILE_NAME).take()
