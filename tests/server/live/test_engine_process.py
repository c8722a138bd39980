import operator
import time

import psutil
import pytest

from doublesix import Game, IllegalMoveError, Rules
from doublesix.bots import hints
from doublesix.server.live.engine_process import EngineProcess
from tests.server.client import COMPUTER, PERSON, Device, wait_for
from tests.server.running import RunningServer

COMPILING_SECONDS = 600
AGAINST_EXPERT = {"seats": [PERSON, COMPUTER | {"level": "expert"}], "first": 1, "target": None}


def first_move_by(device):
    page = device.sit_down(**AGAINST_EXPERT, hand=3).play_to("game-over")
    game = Game.from_record(device.call("GET", f"/api/tables/{page.table}/record"))
    return game.deals[0].steps[0].stand_in or "expert"


def test_expert_plays_once_the_engine_is_ready_and_medium_while_it_starts_again(server, ann):
    process = server.services.thinker.warm_up()
    process.loading.result(COMPILING_SECONDS)
    assert first_move_by(ann) == "expert"
    page = ann.sit_down(first=0).reach("playing")
    view = server.services.rooms.open[page.table].state.game.view(0)
    best = process.submit(hints.hint, view).result().move
    assert page.send("hint").next("hint")["hint"]["choice"]["move"] == str(best)
    psutil.Process(process.pid).kill()
    wait_for(lambda: process.ended)
    assert first_move_by(ann) == "medium"
    assert server.services.thinker.warm_up() is not process


def test_a_job_that_fails_says_why_and_one_that_is_cut_off_may_be_tried_again():
    process = EngineProcess()
    with pytest.raises(IllegalMoveError) as refused:
        process.submit(Game.play, Game(Rules()), "pass").result()
    assert refused.value.code == "not-now"
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        process.submit(operator.truediv, 1, 0).result()
    endless = process.submit(time.sleep, 3600)
    process.close()
    assert endless.exception().passing


def test_the_engine_keeps_out_of_the_servers_process_and_ends_when_that_is_killed():
    with RunningServer(engine=True, prelude="import sys; sys.modules['numpy'] = None") as server:
        wait_for(psutil.Process(server.process.pid).children)
        (child,) = psutil.Process(server.process.pid).children()
        assert Device(server.url).sit_down(**AGAINST_EXPERT, hand=2).play_to("game-over")
        server.kill()
        wait_for(lambda: _has_ended(child))


def _has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
