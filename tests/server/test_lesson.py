from doublesix.rules import DRAW, Move
from doublesix.tables import lesson


def endings(round_):
    """The round's end after every series of choices that the learner can make."""
    if round_.over:
        yield round_
        return
    moves = round_.legal_moves() if round_.turn == 0 else [lesson.reply(round_.view(1))]
    if round_.turn == 0 and moves == [DRAW]:
        moves = [Move("draw", position=position) for position in round_.face_down]
    for move in moves:
        yield from endings(round_.play(move))


def test_whatever_the_learner_chooses_they_match_lay_a_double_draw_and_win_points():
    rounds = list(endings(lesson.game().round))
    assert len(rounds) > 1
    for round_ in rounds:
        own = [event.move for event in round_.history if event.seat == 0]
        assert not own[0].tile.is_double
        assert any(move.tile and move.tile.is_double for move in own)
        assert any(move.kind == "draw" for move in own)
        assert (round_.result.ending, round_.result.winners) == ("out", (0,))
        assert round_.result.points[0] > 0


def test_the_lesson_is_dealt_at_once_and_is_one_round(ann):
    page = ann.sit_down("classic", options={"lesson": True})
    assert (page.state["stage"], page.state["turn"]) == ("playing", 0)
    assert page.refusal("options", options={"lesson": False}) == "not-now"
    assert page.play_to("game-over").state["winners"] == [0]
    assert ann.games()[0]["lesson"]
