from dataclasses import replace

import pytest

from doublesix import Game, Rules
from doublesix.locales import Texts
from doublesix.terminal.narrator import Narrator
from tests.support import deal, laid, play

TEXTS = Texts("en")


def ending(round_):
    game = Game.start(round_.rules, seed=1)
    game = replace(game, deals=(replace(game.deals[-1], round=round_),))
    return list(Narrator(TEXTS, round_.rules, 0).ending(game))


@pytest.mark.parametrize(
    ("round_", "written"),
    [
        (deal("block", "6-6 4-3", "5-5 5-4", "4-4 3-1").play("6-6"), "19 + 12 - 7 = 24"),
        (deal("fives", "6-6", "2-1", "3-0").play("6-6"), "3 + 3 = 6 -> 5"),
        (deal("classic", "6-6", "5-4"), "9"),
    ],
)
def test_the_end_of_a_round_shows_the_sum(round_, written):
    assert TEXTS("terminal.sum", sum=written) in ending(round_)


@pytest.mark.parametrize(
    ("round_", "key"),
    [
        (deal("partners", "1-1", "2-2", "6-6", "3-3"), "won.round_team_you"),
        (deal("block", "6-6 2-1", "1-1 1-0").play("6-6"), "won.nobody"),
        (deal("fives", "5-5 1-0", "1-1 2-2", scores=[140, 0]).play("5-5"), "ending.target"),
        (deal("fives", "5-5 1-0", "1-1 2-2", scores=[140, 0]).play("5-5"), "won.game_you"),
    ],
)
def test_the_end_of_a_round_says_how_it_was_won(round_, key):
    assert TEXTS(key) in ending(round_)


def test_a_shared_win_names_everyone_in_it():
    round_ = deal("picture", "6-6 5-4", "4-2 1-1", pile="5-3", draw="none")
    said = ending(play(round_, "5-4@5-3 4-2@5-4"))
    assert said[-1] == TEXTS("won.shared", names="You and Computer")


def test_the_count_of_the_ends_is_shown_as_a_sum():
    round_ = laid("fives", "6-6 6-3@6-6")
    assert "12 + 3 = 15" in Narrator(TEXTS, round_.rules, 0).ends(round_.table)


def test_the_title_is_the_name_that_the_game_was_given_and_never_another_games():
    game = Game.start(Rules.preset("block", players=4, hand=7, opening="highest-double"), seed=1)
    resumed = Game.from_record(game.to_record(unfinished=True))
    assert Narrator(TEXTS, game.rules, 0).title(game).startswith("Block.")
    assert Narrator(TEXTS, resumed.rules, 0).title(resumed).startswith("House rules.")
