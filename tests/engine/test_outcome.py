import numpy as np
import pytest
from doublesix.engine.line.outcome import chance_to_win

from doublesix import Rules, simulate
from doublesix.engine.line.state import State, pack
from doublesix.engine.native.compiler import entry_point


@entry_point
def estimate(rules, state, stride):
    return chance_to_win(rules, state, 0, stride)


def share_of_races_won(points, needs):
    """String random rounds into games, and see how often side 0 gets what it needs first."""
    picks = np.random.default_rng(1).integers(len(points), size=(2000, 50))
    rounds = (points[picks].cumsum(axis=1) < needs).sum(axis=1)
    return (1 + np.sign(rounds[:, 1] - rounds[:, 0])).mean() / 2


@pytest.mark.parametrize("preset", ["classic", "block", "partners", "fives"])
def test_chance_to_win_is_near_the_share_of_games_won_from_that_score(preset):
    rules = Rules.preset(preset)
    points = simulate(rules, 20_000, seed=1)[:, :2]
    stride = ((points[:, 0] - points[:, 1]) ** 2).sum() / points.sum()
    for needs in (100, 70), (100, 30), (30, 60), (30, 10), (5, 60):
        state = State.new()
        state.needs[:2] = needs
        chance = estimate(pack(rules), state, stride)
        assert chance == pytest.approx(share_of_races_won(points, needs), abs=0.05)
