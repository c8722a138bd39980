import contextlib

from hypothesis import given
from hypothesis import strategies as st

from doublesix import Move, NotationError
from doublesix.locales import Texts, languages
from doublesix.terminal import typed_trains
from doublesix.terminal.voice import Voice
from tests.rules.test_fuzz import any_text, fuzz, joined
from tests.support import deal

VIEW = deal("mexican-train", "12-5 12-1", "1-1 2-2", "3-3 4-4").view(0)
PIECES = [*"0129/@- abckpm", "12-5", "12-12", "public", "computer", "mine", " on ", "٢", "²"]


@fuzz
@given(st.sampled_from(list(languages())), joined(st.sampled_from(PIECES) | any_text))
def test_any_line_gives_moves_or_is_unreadable(code, line):
    voice = Voice(Texts(code), VIEW.rules, 0)
    typed_trains.names_a_train(line, voice)
    with contextlib.suppress(NotationError):
        moves = typed_trains.read_moves(line, VIEW, voice)
        assert moves == [Move.parse(str(move)) for move in moves] != []


def test_computers_are_counted_from_the_persons_seat_and_the_notation_from_seat_zero():
    view = deal("mexican-train", "1-1", "2-2", "12-5", first=2).view(2)
    voice = Voice(Texts("en"), view.rules, 2)
    lines = ["12-5 computer 2", "12-5 b", "12-5/2"]
    assert [typed_trains.read_moves(line, view, voice)[0].train for line in lines] == [1, 0, 2]
