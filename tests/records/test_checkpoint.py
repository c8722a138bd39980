import json
import random
from dataclasses import replace

import pytest

from doublesix import Game, RecordError, Rules, records
from doublesix.rules import PRESETS
from tests.rules.scripted import rounds_of
from tests.support import random_game, random_rules


def through_json(value):
    return json.loads(json.dumps(value))


def steps_of(game, rng, rounds=3):
    """The game before the deal, in mid-pick, before a redeal and after each move."""
    yield game
    while not game.over and game.rounds_played < rounds:
        if game.stage == "playing":
            game = game.play(rng.choice(game.legal_moves()))
        else:
            game = game.pick() if game.stage == "picking" else game.mix()
        yield game


def test_a_game_resumes_from_a_checkpoint_at_every_stage():
    rng = random.Random(1)
    every = [Rules.preset(name, highest=6, hand=3) for name in PRESETS]
    every += [random_rules(rng, highest=6) for _ in range(5)]
    for rules in [*every, Rules.preset("classic", hand=2)]:
        for game in steps_of(Game(rules, seed=1), rng):
            resumed = records.resume(through_json(records.checkpoint(game, deals=1)))
            assert resumed == game.keeping(1)
            assert (resumed.rules.name, resumed.scores) == (rules.name, game.scores)


@pytest.mark.parametrize("preset", ["classic", "fives", "partners"])
def test_a_resumed_game_is_dealt_and_led_as_the_whole_one(preset):
    game = random_game(Rules.preset(preset, target=9000), random.Random(1), rounds=5)
    resumed = records.resume(through_json(records.checkpoint(game)))
    assert (len(resumed.deals), resumed.whole) == (2, False)
    assert (resumed.rounds_played, resumed.deal_count) == (5, len(game.deals))
    assert resumed.next_round().deals[-1] == game.next_round().deals[-1]


@pytest.mark.parametrize("preset", list(PRESETS)[6:])
def test_in_any_round_a_resumed_game_has_the_same_centre_lead_scores_and_end(preset):
    for game in rounds_of(Rules.preset(preset, hand=4), most=30):
        resumed = records.resume(through_json(records.checkpoint(game, deals=1)))
        assert (resumed.scores, resumed.winners) == (game.scores, game.winners)
        assert game.over or resumed.next_round().deals[-1] == game.next_round().deals[-1]


def test_a_checkpoint_is_as_small_in_round_two_hundred_as_in_round_three():
    rules = Rules.preset("block", target=10_000)
    games = [random_game(rules, random.Random(1), rounds=rounds) for rounds in (3, 200)]
    early, late = (len(json.dumps(records.checkpoint(game))) for game in games)
    assert late < 1.3 * early


def test_deals_that_were_written_one_by_one_make_the_whole_game_again():
    whole = random_game(Rules.preset("classic"), random.Random(1))
    game = replace(whole, deals=())
    for deal in whole.deals:
        game = records.add_deal(game, through_json(records.deal_to_dict(deal)))
    assert game == whole


def test_a_game_that_has_let_deals_go_is_never_written_as_a_record():
    game = random_game(Rules.preset("block"), random.Random(1)).keeping(1)
    with pytest.raises(RecordError, match="needs every deal"):
        game.to_record()


@pytest.mark.parametrize(
    ("start", "cause"),
    [({"scores": [1]}, "scores must be"), ({"first": 5}, "a seat"), ({"round": "x"}, "number")],
)
def test_a_damaged_checkpoint_is_refused_with_the_cause(start, cause):
    saved = records.checkpoint(Game.start(Rules.preset("block"), seed=1))
    saved["start"] |= start
    with pytest.raises(RecordError, match=cause):
        records.resume(saved)
