from statistics import fmean

import pytest

from doublesix import Game, Rules
from doublesix.arena import compare
from doublesix.rules import PRESETS
from tests.cli.command import run

SHORT_TRAINS = Rules.preset("mexican-train", players=2, highest=6, hand=7, rounds=3)


def played(folder):
    return [Game.load(path) for path in sorted(folder.iterdir())]


@pytest.mark.parametrize("preset", list(PRESETS)[6:])
def test_a_bot_against_itself_on_the_same_deals_is_level(preset):
    outcome = compare("medium", "medium", Rules.preset(preset, rounds=1), games=2, seed=1)
    assert (outcome.share, outcome.rounds, outcome.margin) == (0.5, 2, 0)


def test_where_low_wins_the_bot_that_is_charged_less_has_the_wins_and_the_margin(tmp_path):
    outcome = compare("medium", "easy", SHORT_TRAINS, games=30, seed=1, records=tmp_path)
    saved = [
        game.scores[1 - index % 2] - game.scores[index % 2]
        for index, game in enumerate(played(tmp_path))
    ]
    assert outcome.margin == pytest.approx(fmean(saved) / 3)
    assert outcome.share == fmean((less > 0) + (less == 0) / 2 for less in saved) > 0.5


def test_a_win_that_seats_of_both_bots_share_is_split(tmp_path):
    rules = Rules.preset("cut-throat", wipe=False, target=None, rounds=2)
    outcome = compare("easy", "easy", rules, games=30, seed=1, records=tmp_path)
    games = played(tmp_path)
    shares = [fmean(seat % 2 == at % 2 for seat in game.winners) for at, game in enumerate(games)]
    assert 0.5 in shares
    assert outcome.share == pytest.approx(fmean(shares))


def test_six_love_counts_the_rounds_that_were_wiped_too(tmp_path):
    rules = Rules.preset("jamaican", target=3)
    outcome = compare("medium", "easy", rules, games=4, seed=1, records=tmp_path)
    rounds = [round_ for game in played(tmp_path) for round_ in game.rounds]
    assert any(round_.wiped for round_ in rounds)
    assert outcome.rounds == len(rounds)


def test_the_command_says_who_was_charged_less(tmp_path):
    path = tmp_path / "short.toml"
    path.write_text("preset = mexican-train\nplayers = 2\nhighest = 6\nrounds = 3")
    out = run(
        "arena", "medium", "easy", "--rules", path, "--games=20", "--seed=1", "--workers=1"
    ).out
    assert "A game had 3.0 on average.\nmedium was charged " in out
    assert " points a round less (95% interval: " in out


def test_the_help_names_every_game():
    out = "".join(run("arena", "--help").out.split()).replace("│", "")
    assert [name for name in PRESETS if name not in out] == []
