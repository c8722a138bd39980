import itertools
import random
from collections import Counter

import pytest

from doublesix import IllegalMoveError, Round, Rules
from doublesix.positions import sampling
from doublesix.rules import PRESETS
from tests.support import deal, play, random_positions, random_round, random_rules, tiles

CASES = {name: Rules.preset(name) for name in PRESETS}
CASES |= {f"house-rules-{seed}": random_rules(random.Random(seed)) for seed in range(60)}


@pytest.mark.parametrize("rules", CASES.values(), ids=CASES)
def test_a_sample_gives_back_the_view_that_it_was_made_from(rules):
    rng = random.Random(repr(rules))
    running = list(random_positions(rules, rng))[:-1]
    for round_ in running[:1] + running[-2:] + running[len(running) // 2 :][:1]:
        view = round_.view(rng.choice([None, *range(rules.players)]))
        assert view.sample(seed=1).view(view.seat) == view


def test_a_seed_repeats_a_sample_and_another_does_not():
    view = next(random_positions(Rules.preset("block"), random.Random(1))).view(0)
    assert view.sample(seed=1) == view.sample(seed=1) != view.sample(seed=2)


def test_a_round_that_is_over_has_no_sample():
    with pytest.raises(IllegalMoveError, match="the round is over"):
        random_round(Rules.preset("block"), random.Random(1)).view(0).sample()


def test_a_tile_that_was_drawn_and_kept_may_fit_but_no_older_one():
    round_ = deal("picture", "1-0 2-0", "6-1 3-2", pile="6-6 5-4")
    view = play(round_, "draw pass").view(1)
    sixes = Counter(sum(6 in tile for tile in view.sample(seed).hands[0]) for seed in range(60))
    assert set(sixes) == {0, 1}


def test_a_sample_is_never_blocked_however_few_deals_keep_the_round_going(monkeypatch):
    monkeypatch.setattr(sampling, "_TRIES", 1)
    round_ = deal("block", "12-12 1-0", "12-3 2-0", highest=12, first=0)
    view = play(round_, "12-12").view(0)
    assert all(view.sample(seed).view(0) == view for seed in range(5))


def test_every_hand_that_agrees_is_about_as_likely():
    round_ = deal("block", "6-5 6-4", "1-0 2-0", first=0)
    view = play(round_, "6-5 pass").view(0)
    agreeing = set(filter(lambda hand: _agrees(view, hand), itertools.combinations(view.unseen, 2)))
    assert len(agreeing) == 105

    seen = Counter(view.sample(seed).hands[1] for seed in range(6 * len(agreeing)))
    assert set(seen) <= agreeing
    chi_squared = sum((seen[hand] - 6) ** 2 / 6 for hand in agreeing)
    assert chi_squared < 155  # Fair samples pass 999 times in 1,000.


def _agrees(view, hand):
    pile = [tile for tile in view.unseen if tile not in hand]
    round_ = Round.from_deal(view.rules, [tiles("6-5 6-4"), hand], pile, first=0).play("6-5")
    return [str(move) for move in round_.legal_moves()] == ["pass"]
