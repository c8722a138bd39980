from dataclasses import replace

import pytest

from doublesix import Game, engine
from doublesix.locales import Texts, languages
from doublesix.terminal.narrator import Narrator
from doublesix.terminal.person import Person
from doublesix.terminal.screens import PlainScreen
from tests.rules.scripted import scripted
from tests.support import deal, play

TEXTS = Texts("en")
TWO_PLACES = play(deal("block", "6-5 6-3 1-1", "5-3 2-2 4-4"), "6-5 5-3@6-5")
STUCK = deal("draw", "1-1 2-2", "6-6 6-5", first=1).play("6-6")
# Seat 0 may lay on its own train, on that of seat 2 and on the public one.
TRAINS = scripted(
    "mexican-train",
    "12-5@12-12/0 | 12-4@12-12/1 | draw pass",
    "12-3 5-2 4-1 9-9",
    "8-8",
    "7-7 6-6 3-3 2-2 1-1",
    pile="0-0",
)
TWO_TRAINS = deal("mexican-train", "12-3 9-9", "8-8 7-7")


@pytest.fixture
def turn(type_in, capsys):
    """The move that seat 0 makes by typing some lines, and what it was told."""

    def take(round_, *lines, texts=TEXTS):
        game = Game.start(round_.rules, seed=1)
        game = replace(game, deals=(replace(game.deals[-1], start=round_, round=round_),))
        type_in(*lines)
        after = Person(PlainScreen(Narrator(texts, game.rules, 0))).take_turn(game)
        return str(after.round.history[-1].move), capsys.readouterr().out

    return take


def test_a_lead_never_asks_for_an_end(turn):
    move, said = turn(deal("block", "6-3 1-1", "6-5 2-2"), "63")
    assert move == "6-3"
    assert TEXTS("terminal.where") not in said


def test_two_places_with_the_same_effect_need_no_question(turn):
    round_ = play(deal("block", "6-5 5-0 2-2", "6-3 5-3 1-1", first=1), "6-3 6-5@6-3 3-5@6-3")
    assert len(round_.legal_moves()) == 2
    assert turn(round_, "50")[0].startswith("5-0@")


@pytest.mark.parametrize("answer", ["b", "B)", "3", "5-3", "on 35", "63@53"])
def test_where_is_asked_when_it_matters(turn, answer):
    move, said = turn(TWO_PLACES, "63", answer)
    assert move == "3-6@5-3"
    assert "a) 6-3 on 6-5. Ends: 3.\n  b) 6-3 on 5-3. Ends: 6.\n" in said


def test_enter_alone_makes_the_only_move(turn):
    assert turn(STUCK, "")[0] == turn(STUCK, "D")[0] == "draw:0"


def test_enter_alone_never_chooses_among_tiles(turn):
    assert turn(deal("block", "6-3 1-1", "6-5 2-2"), "", "11")[0] == "1-1"


def test_a_draw_may_name_its_position(turn):
    assert turn(STUCK, "draw:7")[0] == "draw:7"


def test_a_drawn_tile_that_fits_is_kept_only_on_purpose(turn):
    round_ = deal("picture", "1-1 2-2", "3-3 4-4", pile="6-5 6-0").play("draw")
    move, said = turn(round_, "", "p")
    assert (move, said.count(TEXTS("terminal.may_keep"))) == ("pass", 2)


@pytest.mark.parametrize(
    ("round_", "line", "key"),
    [
        (TWO_PLACES, "22", "error.not-in-hand"),
        (TWO_PLACES, "63 on 11", "error.does-not-fit"),
        (TWO_PLACES, "d", "error.must-lay"),
        (TWO_PLACES, "u", "error.nothing-laid"),
        (TWO_PLACES, "\x1b[2J[bold]", "terminal.unreadable"),
        (STUCK, "p", "error.must-draw"),
        (STUCK, "draw:99", "error.no-tile-there"),
        (deal("block", "1-1 2-2", "6-6 6-5", first=1).play("6-6"), "d", "error.cannot-draw"),
    ],
)
def test_a_mistake_is_explained_and_the_turn_goes_on(turn, round_, line, key):
    _, said = turn(round_, line, str(round_.legal_moves()[0]))
    assert TEXTS(key, tile="6-3") in said
    assert "\x1b" not in said


def test_a_tile_that_fits_nowhere_is_told_what_the_table_needs(turn):
    _, said = turn(TWO_PLACES, "11", "63 53")
    assert "1-1 does not fit just now. The table needs: 3 or 6." in said


def test_a_hint_waits_for_the_engine(turn, monkeypatch):
    asked = []
    monkeypatch.setattr(engine, "ready", lambda _: False)
    monkeypatch.setattr(engine, "warm_up", lambda _: asked.append(True))
    _, said = turn(TWO_PLACES, "h", "63 53")
    assert asked
    assert said.index(TEXTS("terminal.preparing")) < said.index("Hint: ")


def test_a_hint_can_be_typed_back_as_the_move(turn):
    _, said = turn(TWO_PLACES, "h", "63 53")
    hinted = said.partition("Hint: ")[2].partition(". ")[0]
    assert turn(TWO_PLACES, hinted)[0] in {str(move) for move in TWO_PLACES.legal_moves()}


def test_the_table_and_the_help_are_read_out_on_request(turn):
    _, said = turn(TWO_PLACES, "t", "?", "63 53")
    assert TEXTS("board.tiles", tiles="6-5, 5-3") in said
    assert "undo (u)" in said


@pytest.mark.parametrize(
    ("train", "lines"),
    [
        ("2", ["12-3 c", "3 12 computer 2", "123 C2", "12-3 on comp 2", "12-3/2", "12-3@12-12/2"]),
        ("2", ["12-3 on Computer 2's train", "12-3 computer", "12/3 c"]),
        ("public", ["12-3 e", "12-3 public", "12-3 p", "12-3 on the Mexican train", "12-3/public"]),
    ],
)
def test_a_train_is_named_by_its_letter_its_owner_or_a_word(turn, train, lines):
    for line in lines:
        move, said = turn(TRAINS, line)
        assert (move, TEXTS("terminal.where") in said) == (f"12-3@12-12/{train}", False), line


@pytest.mark.parametrize("line", ["52", "5-2 mine", "5-2 on my train", "5-2 a", "2 5 on 12-5"])
def test_a_tile_that_fits_one_open_train_needs_none_named(turn, line):
    assert turn(TRAINS, line)[0] == "5-2@12-5"


@pytest.mark.parametrize("answer", ["e", "E)", "public", "pub", "12-3 public"])
def test_which_train_is_asked_by_the_trains_own_letters(turn, answer):
    move, said = turn(TRAINS, "12-3", answer)
    assert move == "12-3@12-12/public"
    assert "  c) 12-3 on Computer 2's train.\n  e) 12-3 on the public train.\n" in said


@pytest.mark.parametrize("code", languages())
def test_in_every_language_a_train_is_read_by_its_word_and_as_a_hint_gives_it(turn, code):
    texts = Texts(code)
    for move, word in zip(TWO_TRAINS.legal_moves(), ("own", "public"), strict=True):
        assert turn(TWO_TRAINS, f"12-3 {texts(f'terminal.word.{word}')}", texts=texts)[0] == str(
            move
        )
    for move in TRAINS.legal_moves():
        hinted = Narrator(texts, TRAINS.rules, 0).move(move, TRAINS.table)
        assert turn(TRAINS, hinted, texts=texts)[0] == str(move)


OPEN_DOUBLE = scripted("mexican-train", "12-5@12-12/0 | 12-1@12-12/1 | 5-5@12-5", "5-2 12-2", "9-9")
FIRST_RUN = deal("mexican-train", "12-3 9-9", "8-8 7-7", first_turn="run")


@pytest.mark.parametrize(
    ("round_", "line", "key"),
    [
        (TRAINS, "4-1", "error.train-closed"),
        (TRAINS, "4-1 b", "error.train-closed"),
        (TRAINS, "5-2 public", "error.does-not-fit"),
        (TRAINS, "11-0 a", "error.not-in-hand"),
        (TRAINS, "public", "terminal.unreadable"),
        (OPEN_DOUBLE, "12-2", "error.double-first"),
        (FIRST_RUN, "12-3 public", "error.own-train-first"),
    ],
)
def test_a_train_that_cannot_be_used_is_explained(turn, round_, line, key):
    _, said = turn(round_, line, str(round_.legal_moves()[0]))
    assert TEXTS(key, tile="6-3", number=5) in said


def test_a_tile_that_fits_no_train_is_told_only_the_open_numbers(turn):
    assert "The table needs: 5 or 12." in turn(TRAINS, "9-9", "5-2")[1]


def test_a_run_is_ended_on_purpose_or_with_enter_when_nothing_fits(turn):
    going = scripted("mexican-train", "12-5@12-12/0", "5-4 9-9", "1-1", first_turn="run")
    move, said = turn(going, "", "p")
    assert (move, said.count(TEXTS("terminal.may_end_run", tiles="5-4"))) == ("pass", 2)
    assert turn(going.play("5-4@12-5"), "") == ("pass", TEXTS("terminal.must_end_run") + "\n")


def test_the_lead_is_passed_to_the_partner_only_on_purpose(turn):
    move, said = turn(deal("cuban", "6-6", "1-1", "2-2", "3-3"), "", "pass")
    assert (move, said.count(TEXTS("terminal.may_pass_lead"))) == ("pass", 2)


def test_every_train_is_read_out_with_its_end_and_marker(turn):
    _, said = turn(TRAINS, "t", "52")
    assert "  b) Computer 1's train needs: 4. It is closed to you.\n" in said
    assert "  c) Computer 2's train needs: 12. It has a marker.\n" in said
