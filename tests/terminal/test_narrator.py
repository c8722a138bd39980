import random
from dataclasses import replace
from itertools import pairwise

import pytest

from doublesix import Game, Rules
from doublesix.locales import Texts, languages
from doublesix.terminal.narrator import Narrator
from tests.rules.scripted import scripted
from tests.support import deal, laid, play, random_game, random_rules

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


def told(round_, move):
    return Narrator(TEXTS, round_.rules, 0).event(round_.play(move), round_)


MARKED = scripted("mexican-train", "draw pass", "3-2 9-9", "12-3 8-8")
NO_SIXES = deal("dominican", "6-6 6-1", "1-1 2-2", "3-3 5-5", "0-0 1-0")


@pytest.mark.parametrize(
    ("round_", "move", "said"),
    [
        (MARKED, "12-3@12-12/0", "Computer laid 12-3 on your train."),
        (MARKED, "12-3@12-12/1", "Computer laid 12-3 on their own train."),
        (
            MARKED.play("12-3@12-12/0"),
            "3-2@12-3",
            "You laid 3-2 on your train. The marker is off your train.",
        ),
        (
            deal("mexican-train", "1-1", "2-2").play("draw"),
            "pass",
            "You passed. Your train now has a marker.",
        ),
        (deal("cuban", "6-6", "1-1", "2-2", "3-3"), "pass", "You let your partner lead."),
        (NO_SIXES, "pass", "Computer 1 passed. Pase de salida! You score 25 points."),
        (
            deal("fives-and-threes", "6-6 1-0", "6-1 2-2", scores=[58, 0]),
            "6-6",
            "You laid 6-6. 4 points would go past 61, so they are lost.",
        ),
        (
            deal("fives", "4-1 1-0", "6-1 2-2", first_count=10),
            "4-1",
            "You laid 4-1. A first score needs a count of 10 or more.",
        ),
        (deal("fives-and-threes", "6-6 6-0", "1-1 2-2").play("6-6"), "pass", "Computer knocked."),
    ],
)
def test_a_move_is_told_with_its_train_its_marker_its_bonus_or_its_loss(round_, move, said):
    assert told(round_, move) == said


@pytest.mark.parametrize(
    ("round_", "sentence"),
    [
        (deal("jamaican", "1-1", "6-6", "2-2", "3-3", scores=[5, 0] * 2), TEXTS("sum.wiped")),
        (deal("jamaican", "6-6", "1-1", "2-2", "3-3", scores=[5, 0] * 2), "Six-love!"),
        (deal("puerto-rican", "6-6", "1-1", "2-2", "3-3"), "Premio! You score 100 points."),
        (
            deal("chicken-foot", "9-1", "0-0").play("9-1@9-9"),
            "Computer: charged 50 points. (0 + 50 for the 0-0)",
        ),
        (deal("chicken-foot", "1-1", "2-2", draw="none"), TEXTS("ending.own")),
        (
            deal("dominican", "6-6 1-0", "1-1 2-2", "3-3 5-5", "0-0 2-0"),
            TEXTS("ending.closer-or-next", closer="You", next="Computer 1"),
        ),
        (
            scripted("mexican-train", "12-5@12-12/0 | 12-1@12-12/1", "", "", first_turn="run"),
            "No tiles left: You and Computer.",
        ),
    ],
)
def test_the_end_of_a_later_games_round_is_explained(round_, sentence):
    assert sentence in ending(round_)


def test_a_redeal_says_whose_doubles_were_too_many():
    rules = Rules.preset("block", redeal_doubles=4)
    deals = (Game.start(rules, seed=seed).deals[0] for seed in range(99))
    thrown_away = next(deal_ for deal_ in deals if deal_.too_many_doubles == (1,))
    said = Narrator(TEXTS, rules, 0).redeal(thrown_away)
    assert said.startswith("Too many doubles. Computer: 4 or more doubles")


def test_the_toes_that_are_owed_are_counted():
    script = "9-1@9-9 | 9-2@9-9 | 9-3@9-9 | 9-4@9-9 | 1-1@9-1 | 1-5@1-1"
    view = scripted("chicken-foot", script, "8-1", "7-7").view(0)
    assert list(Narrator(TEXTS, view.rules, 0).position(view)) == ["The 1-1 has 2 toes to fill."]


@pytest.mark.parametrize("code", languages())
def test_any_rules_are_told_in_whole_sentences_in_every_language(code):
    rng = random.Random(code)
    for _ in range(25):
        game = random_game(random_rules(rng, highest=6), rng, rounds=1)
        narrator = Narrator(Texts(code), game.rules, rng.randrange(game.rules.players))
        said = [narrator.title(game), *narrator.goal(), *narrator.help(), *narrator.ending(game)]
        for before, after in pairwise(game.deals[-1].replay()):
            view = before.view(before.turn)
            said += [narrator.event(after, before), narrator.task(view), *narrator.position(view)]
        assert not [sentence for sentence in said if "{" in sentence or not sentence]
