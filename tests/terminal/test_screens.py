import io
import random
import re

import pytest
from rich.cells import cell_len
from rich.console import Console

from doublesix import Game, Rules
from doublesix.layout import lay_out
from doublesix.locales import Texts
from doublesix.terminal.branches import Branches
from doublesix.terminal.drawing import draw_hand, draw_table
from doublesix.terminal.narrator import Narrator
from doublesix.terminal.screens import DrawnScreen
from tests.rules.scripted import scripted
from tests.support import every_preset, laid, random_game, random_round, tiles


def layout_of(round_):
    return lay_out(round_.rules, [(move, None) for move in round_.table.lays])


def plain(rows):
    return [row.plain.rstrip() for row in rows]


def test_touching_tiles_share_an_edge_and_a_double_lies_across():
    assert plain(draw_table(layout_of(laid("draw", "6-3 3-3@6-3")), pictures=False)) == [
        "           ╭───╮",
        "   ╭───────┤ 3 │",
        "(6)│ 6 · 3 │ · │(3)",
        "   ╰───────┤ 3 │",
        "           ╰───╯",
    ]


@pytest.mark.parametrize("turned", [False, True])
@pytest.mark.parametrize("preset", ["classic", "fives", "partners"])
def test_every_half_and_every_place_is_drawn(preset, turned):
    round_ = random_round(Rules.preset(preset, highest=12), random.Random(1))
    drawn = "\n".join(plain(draw_table(layout_of(round_), pictures=False, turned=turned)))
    numbers = [number for tile in round_.table.tiles for number in tile]
    numbers += [place.number for place in round_.table.places]
    assert sorted(map(int, re.findall(r"\d+", drawn))) == sorted(numbers)


def test_a_tile_in_the_hand_has_its_pips_and_one_that_fits_is_in_brackets():
    for number in range(10):
        hand = tiles(f"{number}-0")
        rows = plain(draw_hand(hand, hand, pictures=False, width=80, large=True))
        assert ("".join(rows).count("●"), rows[-1].strip()) == (number, f"[{number}-0]")


@pytest.mark.parametrize("large", [False, True])
def test_a_long_hand_goes_on_in_further_rows(large):
    hand = Rules.preset("draw", highest=12).tiles[-20:]
    rows = draw_hand(hand, hand, pictures=False, width=40, large=large)
    assert max(row.cell_len for row in rows) <= 40
    assert "".join(plain(rows)).count("[") == 20


@pytest.mark.parametrize(("width", "height"), [(30, 20), (80, 24), (160, 50)])
def test_every_game_is_drawn_within_the_terminals_width(width, height):
    for _, rules in every_preset()[::3]:
        ended = random_game(rules, random.Random(1), rounds=1)
        for game in (ended, *([] if ended.over else [ended.next_round()])):
            console = Console(file=io.StringIO(), width=width, height=height)
            narrator = Narrator(Texts("en"), rules, 0)
            screen = DrawnScreen(narrator, console)
            screen.tell("[red]news")
            screen.show(game)
            drawn = console.file.getvalue()
            assert max(map(cell_len, drawn.splitlines())) <= width
            assert "[red]news" in drawn


def test_a_table_too_wide_either_way_is_given_in_words():
    game = random_game(Rules.preset("partners"), random.Random(1), rounds=1)
    console = Console(file=io.StringIO(), width=16, height=24)
    DrawnScreen(Narrator(Texts("en"), game.rules, 0), console).show(game)
    assert all(str(tile) in console.file.getvalue() for tile in game.round.table.tiles)


def branches(round_):
    view, narrator = round_.view(0), Narrator(Texts("en"), round_.rules, 0)
    return Branches(view, narrator, narrator.open_places(view))


def test_trains_are_named_lanes_with_their_markers_and_the_open_ends_in_brackets():
    script = "12-5@12-12/0 | 12-4@12-12/1 | draw pass"
    round_ = scripted("mexican-train", script, "5-5 9-9", "8-8", "7-7 6-6 3-3", pile="0-0")
    assert plain(branches(round_).lanes(80)) == [
        "a) You            [12│12][12│5] (5)",
        "b) Computer 1     [12│12][12│4]  4",
        "c) Computer 2   ⚑       [12│12] (12)",
        "e) Public train         [12│12] (12)",
    ]
    assert plain(branches(round_.play("5-5@12-5")).lanes(42)) == [
        "a) You             …[12│5][5│5] (5)!",
        "b) Computer 1     [12│12][12│4]  4",
        "c) Computer 2   ⚑       [12│12]  12",
        "e) Public train         [12│12]  12",
    ]


def test_feet_are_a_tree_in_which_only_the_owed_toes_are_open():
    script = "9-1@9-9 | 9-2@9-9 | 9-3@9-9 | 9-4@9-9 | 1-1@9-1 | 1-5@1-1"
    assert plain(branches(scripted("chicken-foot", script, "8-1", "7-7")).tree(80, 20)) == [
        "[9│9]┬[9│1][1│1]┬[1│5]  5",
        "     │          ├ (1)!",
        "     │          ╰ (1)!",
        "     ├[9│2]  2",
        "     ├[9│3]  3",
        "     ╰[9│4]  4",
    ]


@pytest.mark.parametrize(("width", "height"), [(30, 5), (60, 40), (200, 40)])
def test_however_little_room_feet_have_every_open_end_is_shown(width, height):
    game = random_game(Rules.preset("chicken-foot", players=6), random.Random(1), rounds=1)
    for round_ in game.deals[-1].replay()[:-1:3]:
        rows = branches(round_).tree(width, height)
        shown = sorted(map(int, re.findall(r"\((\d+)\)", "".join(plain(rows)))))
        assert shown == sorted(place.number for place in round_.view(0).open_places)
        assert max(row.cell_len for row in rows) <= width


def test_eight_trains_a_hand_and_the_latest_news_fit_a_usual_window():
    game = Game.start(Rules.preset("mexican-train", players=8), seed=1)
    console = Console(file=io.StringIO(), width=80, height=24)
    screen = DrawnScreen(Narrator(Texts("en"), game.rules, 0), console)
    for number in range(20):
        screen.tell(f"news {number}")
    screen.show(game)
    rows = console.file.getvalue().splitlines()
    assert (len(rows) <= 22, rows[-1]) == (True, "news 19")
