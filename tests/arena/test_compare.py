import multiprocessing
from typing import ClassVar

import pytest

from doublesix import Game, Rules
from doublesix.arena import ArenaError, compare
from doublesix.arena.entrants import Entrant
from doublesix.bots import BotError
from tests.arena import own_bots

SHORT = Rules.preset("classic", target=30)


def recorded(folder):
    return [Game.load(path) for path in sorted(folder.iterdir())]


def test_each_deal_is_played_twice_with_the_seats_swapped(tmp_path):
    outcome = compare("medium", "easy", SHORT, games=11, seed=1, records=tmp_path)
    games = recorded(tmp_path)
    assert len(games) == outcome.games == 11
    assert len({game.deals[0].order for game in games}) == 6
    for one, other in zip(games[::2], games[1::2], strict=False):
        assert one.players == other.players[::-1]
        assert all(a.order == b.order for a, b in zip(one.deals, other.deals, strict=False))
    wins = sum(game.players[game.winners[0]].level == "medium" for game in games)
    assert outcome.share == wins / 11


def test_each_bot_plays_both_seats_of_a_team(tmp_path):
    compare("medium", "easy", Rules.preset("partners", target=20), games=2, records=tmp_path)
    seatings = [[player.name for player in game.players] for game in recorded(tmp_path)]
    assert seatings == [["medium", "easy"] * 2, ["easy", "medium"] * 2]


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("preset", ["picture", "block"])
def test_equal_bots_share_the_wins_at_any_table(preset, players):
    rules = Rules.preset(preset, players=players, target=None)
    assert compare("easy", "easy", rules, games=100, seed=1).share == pytest.approx(0.5)


def test_unseeded_run_reports_the_seed_that_repeats_it():
    outcome = compare("medium", "easy", SHORT, games=10)
    assert compare("medium", "easy", SHORT, games=10, seed=outcome.seed) == outcome
    assert compare("medium", "easy", SHORT, games=1).seed != outcome.seed


def test_workers_play_the_same_games_as_one_process(tmp_path):
    finished = []
    run = {"rules": SHORT, "games": 30, "seed": 2}
    alone = compare(own_bots.Heaviest, "easy", **run, records=tmp_path / "one")
    spread = compare(
        own_bots.Heaviest,
        "easy",
        **run,
        records=tmp_path / "two",
        workers=2,
        progress=finished.append,
    )
    assert alone == spread
    assert recorded(tmp_path / "one") == recorded(tmp_path / "two")
    assert finished == list(range(1, 31))


def test_own_bot_gets_the_keywords_that_it_names():
    class Noting(own_bots.Heaviest):
        given: ClassVar = []

        def __init__(self, seed, effort=None):
            self.given.append((seed, effort))

    compare(Noting, "easy", SHORT, games=4, seed=1, effort=7)
    seeds, efforts = zip(*Noting.given, strict=True)
    assert (len(set(seeds)), efforts) == (4, (7, 7, 7, 7))


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Divides", r"Divides failed in game 1: ZeroDivisionError.*\(own_bots.py, line \d+\)"),
        ("Quits", "Quits failed in game 1: SystemExit"),
        ("Passes", "Passes played an illegal move in game 1: cannot pass"),
        ("Silent", "Silent played an illegal move in game 1: None is not a move"),
        ("Garbles", "Garbles played an illegal move in game 1: .* is not a move"),
        ("Demanding", "Demanding could not be created: .*'depth'"),
        ("Absent", "own_bots has no class called Absent"),
        ("os", "must be a class with a choose method"),
        ("", "write a level or module:Class"),
    ],
)
def test_faulty_bot_is_named_with_its_fault(name, cause):
    with pytest.raises(BotError, match=cause):
        compare("easy", f"tests.arena.own_bots:{name}", SHORT, games=2, seed=1)


@pytest.mark.parametrize(
    ("bot", "error", "cause"),
    [
        (own_bots.Divides, BotError, "ZeroDivisionError"),
        (own_bots.Dies, ArenaError, "a worker process died"),
    ],
)
def test_failure_in_a_worker_ends_the_run_and_every_worker(bot, error, cause):
    before = set(multiprocessing.active_children())
    with pytest.raises(error, match=cause):
        compare(bot, "easy", SHORT, games=1000, seed=1, workers=2)
    assert set(multiprocessing.active_children()) <= before


def test_level_that_cannot_play_the_rules_is_refused(no_kernel):
    with pytest.raises(BotError, match="cannot play with the house rule hand: easy and medium"):
        compare("hard", "easy", Rules.preset("block"))


def test_earlier_records_are_never_replaced(tmp_path):
    compare("easy", "easy", SHORT, games=2, seed=1, records=tmp_path)
    before = recorded(tmp_path)
    with pytest.raises(ArenaError, match="already holds records"):
        compare("easy", "easy", SHORT, games=2, seed=2, records=tmp_path)
    assert recorded(tmp_path) == before


def test_a_level_is_read_in_any_letter_case_and_a_bare_module_is_told_its_form():
    rules = Rules.preset("block")
    assert Entrant.find("Easy", rules) == Entrant("easy")
    with pytest.raises(BotError, match="module:Class") as refusal:
        Entrant.find("mine", rules)
    assert refusal.value.code == "unknown-name"
