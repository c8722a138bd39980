import random
from xml.etree import ElementTree

import pytest

from doublesix import Game, Rules
from doublesix.rules import PRESETS, pips
from tests.support import deal, random_round


def shapes(value, name):
    return ElementTree.fromstring(value._repr_svg_()).findall(f".//{{*}}{name}")


def pips_drawn(value):
    return sum(circle.get("fill") != "none" for circle in shapes(value, "circle"))


@pytest.mark.parametrize("preset", PRESETS)
def test_a_round_draws_every_pip_of_its_table_and_hands(preset):
    rules = Rules.preset(preset, highest=6 if preset == "picture" else 12)
    round_ = random_round(rules, random.Random(1))
    assert pips_drawn(round_) == pips(sum(round_.hands, round_.table.tiles))


def test_a_view_draws_no_hidden_pip():
    round_ = deal("block", "6-3 1-1", "6-5 2-2").play("6-3")
    assert [pips_drawn(round_.view(seat)) for seat in (None, 0, 1)] == [9, 11, 24]


def test_each_end_is_marked_once_with_its_number():
    round_ = deal("picture", "1-1", "2-2", pile="6-5")
    assert sorted(text.text for text in shapes(round_, "text") if text.text.isdigit()) == ["5", "6"]


def test_a_game_draws_its_round_and_before_the_deal_leaves_the_notebook_its_repr():
    game = Game(Rules.preset("block"), seed=1)
    assert game._repr_svg_() is None
    assert game.next_round()._repr_svg_() == game.next_round().round._repr_svg_()


def texts(value):
    return [text.text for text in shapes(value, "text")]


def count_of(value, name, kind):
    return sum(shape.get("class") == kind for shape in shapes(value, name))


def test_trains_show_their_owners_their_markers_and_which_are_closed():
    round_ = deal("mexican-train", "1-1 2-1", "12-5 3-3", pile="4-4")
    assert texts(round_)[:6] == ["12", "seat 0", "12", "seat 1", "12", "public"]
    assert (count_of(round_, "path", "marker"), count_of(round_, "g", "closed")) == (0, 1)
    marked = round_.play("draw").play("pass")
    assert (count_of(marked, "path", "marker"), count_of(marked, "g", "closed")) == (1, 0)


def test_arms_still_to_fill_are_outlined_and_other_ends_are_closed():
    round_ = deal("chicken-foot", "9-1 2-1", "9-5 3-3").play("9-1@9-9")
    assert (count_of(round_, "rect", "missing"), count_of(round_, "g", "closed")) == (3, 1)


def test_where_low_wins_a_score_is_called_a_charge():
    round_ = random_round(Rules.preset("chicken-foot"), random.Random(1))
    charges = [text for text in texts(round_) if text.startswith("charged")]
    assert charges == [f"charged {total}" for total in round_.totals]


def test_wiped_scores_are_shown_as_0():
    round_ = deal("cut-throat", "6-6", "5-5", "4-4", scores=(0, 2, 3))
    assert texts(round_.view(0)).count("score wiped to 0") == 3
