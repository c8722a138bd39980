import pytest

from doublesix import Rules
from doublesix.rules.scoring import for_count
from tests.rules.scripted import rounds_of, scripted
from tests.support import deal, ends

PUB = "fives-and-threes"


def test_it_is_block_with_counts_to_exactly_sixty_one():
    assert Rules.preset(PUB).overrides("block") == {
        "count_ends": True,
        "count_by": "fives-and-threes",
        "scoring": "none",
        "out_bonus": 1,
        "target": 61,
        "exact": True,
    }
    assert Rules.preset(PUB, players=4, teams=True, target=121).hand == 5


def test_a_count_scores_its_fives_and_its_threes():
    counts = [3, 5, 6, 9, 10, 12, 15, 18, 20, 0, 7]
    points = [for_count(Rules.preset(PUB), count) for count in counts]
    assert points == [1, 1, 2, 3, 2, 4, 8, 6, 4, 0, 0]


def test_the_two_ends_are_counted_after_each_lay_with_no_spinner():
    round_ = scripted(PUB, "6-6 | 6-3@6-6 | 6-2@6-6 | 3-3@6-3", "1-1", "0-0")
    assert ([event.scored for event in round_.history], ends(round_)) == ([4, 8, 1, 0], [2, 3])


def test_going_out_scores_one_and_the_hands_nothing():
    assert deal(PUB, "4-3", "6-6").play("4-3").result.points == (1, 0)


def test_a_block_scores_nothing():
    assert deal(PUB, "4-3 1-1", "6-6 5-5").play("4-3").result.points == (0, 0)


@pytest.mark.parametrize(
    ("hands", "before", "after", "lost"),
    [
        (["6-6 1-0", "6-1 2-2"], 58, 58, 4),
        (["4-2", "4-4"], 59, 59, 3),
        (["4-1", "4-4"], 59, 61, 0),
    ],
)
def test_a_move_whose_points_together_would_pass_the_target_scores_nothing(
    hands, before, after, lost
):
    round_ = deal(PUB, *hands, scores=[before, 0]).play(hands[0][:3])
    assert (round_.totals[0], round_.history[-1].lost) == (after, lost)


def test_reaching_the_target_ends_the_round_on_the_spot():
    result = deal(PUB, "6-6 1-0", "6-1 2-2", scores=[57, 60]).play("6-6").result
    assert (result.ending, result.winners, result.points) == ("target", (0,), (4, 0))


def test_a_game_is_won_at_exactly_the_target():
    for seed in range(3):
        *_, game = rounds_of(Rules.preset(PUB), most=99, seed=seed)
        assert (max(game.scores), game.winners) == (61, (game.scores.index(61),))
