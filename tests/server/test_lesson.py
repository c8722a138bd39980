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


def test_whatever_the_learner_chooses_they_meet_both_trains_a_double_and_a_marker_and_win():
    start = lesson.game("mexican-train").round
    rounds = list(endings(start))
    assert len(rounds) > 1
    for ended in rounds:
        assert (ended.result.ending, ended.result.winners) == ("out", (0,))
        round_, offered = start, []
        for event in ended.history[1:]:
            if event.seat == 0:
                trains = {round_.table.place_for(move).train for move in round_.legal_moves()}
                offered.append((trains, bool(round_.table.owed_places(round_.rules))))
            round_ = round_.play(event.move)
        first, second, third, fourth, _ = offered
        assert first == ({0, "public"}, False)
        assert second == ({0, "public"}, False)
        assert third == ({1}, True)
        assert 1 in fourth[0]
        assert not fourth[1]


def test_the_lesson_with_trains_is_dealt_at_once_and_is_one_round(ann):
    page = ann.sit_down("mexican-train", options={"lesson": True})
    assert (page.state["preset"], page.state["turn"]) == ("mexican-train", 0)
    assert page.play_to("game-over").state["winners"] == [0]
    assert ann.open(page.state["id"]).reach("game-over").state["trains"] == page.state["trains"]


def test_a_game_with_no_lesson_of_its_own_gives_the_classic_one(ann):
    assert ann.sit_down("block", options={"lesson": True}).state["preset"] == "classic"


def test_the_lesson_is_dealt_at_once_and_is_one_round(ann):
    page = ann.sit_down("classic", options={"lesson": True})
    assert (page.state["stage"], page.state["turn"]) == ("playing", 0)
    assert page.refusal("options", options={"lesson": False}) == "not-now"
    assert page.play_to("game-over").state["winners"] == [0]
    assert ann.games()[0]["lesson"]
