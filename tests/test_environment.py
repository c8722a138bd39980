import random
import zlib
from dataclasses import replace

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import doublesix
from doublesix import Rules, bots
from doublesix.environment.encoding import action_for, features
from doublesix.rules import PRESETS, IllegalMoveError, RulesError
from tests.support import deal, play, random_positions, random_rules

# The observation's size, the actions, and a checksum of a seeded episode, in the first release.
AS_RELEASED = {
    "picture": (162, 58, 2926940787),
    "classic": (162, 58, 2425542379),
    "block": (162, 58, 1574333548),
    "draw": (162, 58, 1658369315),
    "fives": (162, 114, 3375096426),
    "partners": (238, 58, 405910201),
}


def play_out(table, choose):
    rewards = {}
    for agent in table.agent_iter():
        observation, reward, terminated, _, _ = table.last()
        assert table.observation_space(agent).contains(observation)
        rewards[agent] = reward
        table.step(None if terminated else choose(agent, observation))
    return [rewards[agent] for agent in table.possible_agents]


# PettingZoo excuses its own games by name from its advice against observations with a mask.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably")
@pytest.mark.parametrize("preset", PRESETS)
def test_preset_passes_the_tests_of_pettingzoo(preset):
    short = {} if preset in AS_RELEASED else {"rounds": 2}
    api_test(doublesix.env(rules=preset, **short), num_cycles=300)
    seed_test(lambda: doublesix.env(rules=preset, **short), num_cycles=100)


def test_any_rules_play_to_the_end_with_rewards_that_sum_to_zero():
    rng = random.Random(1)
    for seed in range(40):
        table = doublesix.env(random_rules(rng, target=None, rounds=None, highest=6))
        table.reset(seed=seed)
        rewards = play_out(table, lambda _, seen: rng.choice(seen["action_mask"].nonzero()[0]))
        assert sum(rewards) == pytest.approx(0)
        winners = table.unwrapped._game.winners
        if len(winners) < len(rewards):
            assert [seat for seat, reward in enumerate(rewards) if reward > 0] == list(winners)


def test_moves_share_an_action_only_if_they_come_to_the_same():
    rng = random.Random(2)
    for rules in [random_rules(rng, highest=6) for _ in range(80)]:
        for round_ in random_positions(rules, rng):
            effects = {}
            for move in round_.legal_moves():
                after = round_.play(move)
                ends = sorted(place.number for place in after.table.places)
                effect = ends, after.hands, after.points, after.result
                action = action_for(rules, round_.table, round_.turn, move)
                assert effects.setdefault(action, effect) == effect


def test_observation_is_the_same_however_the_hidden_tiles_lie():
    table = doublesix.env("classic").unwrapped
    table.reset(seed=1)
    own, other = table.observe("player_0"), table.observe("player_1")

    deal = table._game.deals[-1]
    hands, pile = deal.round.hands, deal.round.dealt_pile
    held = len(hands[1])
    swapped = replace(deal.round, hands=(hands[0], pile[:held]), dealt_pile=hands[1] + pile[held:])
    table._game = replace(table._game, deals=(replace(deal, round=swapped),))

    assert all(np.array_equal(own[key], table.observe("player_0")[key]) for key in own)
    assert not np.array_equal(other["observation"], table.observe("player_1")["observation"])


def test_bot_can_take_a_seat_and_partners_share_the_reward():
    table, bot = doublesix.env("partners", target=30), bots.create("medium", seed=1)
    table.reset(seed=1)
    rewards = play_out(table, lambda agent, _: table.action_for(bot.choose(table.view(agent))))
    assert rewards in ([0.5, -0.5, 0.5, -0.5], [-0.5, 0.5, -0.5, 0.5])


def test_seed_fixes_later_resets_which_still_differ():
    def hands():
        table = doublesix.env("block")
        for seed in (1, None, None):
            table.reset(seed=seed)
            yield table.view("player_0").hand

    assert list(hands()) == list(hands())
    assert len(set(hands())) == 3


def test_masked_action_is_refused_and_changes_nothing():
    table = doublesix.env("block")
    table.reset(seed=1)
    agent = table.agent_selection
    before = table.view(agent)
    for action in (table.observe(agent)["action_mask"].argmin(), -1, 10**6, None):
        with pytest.raises(IllegalMoveError, match="not in the action mask"):
            table.step(action)
    assert table.view(agent) == before


@pytest.mark.parametrize("rules", ["block", Rules.preset("block")])
def test_house_rules_are_keywords(rules):
    assert len(doublesix.env(rules, players=4).possible_agents) == 4
    with pytest.raises(RulesError, match="did you mean 'players'"):
        doublesix.env(rules, player=4)


def test_render_shows_the_public_moves():
    table = doublesix.env("partners", render_mode="ansi")
    table.reset(seed=1)
    assert table.render().startswith("moves: 6-6\n")


def test_observation_is_laid_out_as_documented():
    view = play(deal("fives", "5-5 1-0 2-2", "6-5 3-3 4-4"), "5-5 5-6@5-5").view(0)
    names = [f"hand {tile}" for tile in view.rules.tiles]
    names += [f"table {tile}" for tile in view.rules.tiles]
    names += [f"{kind} {n}" for kind in ("end", "side", "tip", "spinner") for n in range(7)]
    names += ["pile", "drawn"]
    for seat in ("own", "next"):
        names += [f"{seat} laid {tile}" for tile in view.rules.tiles]
        names += [f"{seat} lacks {number}" for number in range(7)]
        names += [f"{seat} tiles", f"{seat} score", f"{seat} turn"]
    found = {name: value for name, value in zip(names, features(view), strict=True) if value}
    ones = "hand 1-0,hand 2-2,table 5-5,table 6-5,spinner 5,own laid 5-5,own turn,next laid 6-5"
    shares = {"end 6": 1 / 7, "side 5": 1 / 7, "pile": 22 / 28, "own score": 10 / 150}
    sizes = {"own tiles": 2 / 28, "next tiles": 2 / 28}
    assert found == pytest.approx(dict.fromkeys(ones.split(","), 1) | shares | sizes)


def test_a_move_may_be_given_as_its_text_and_an_unknown_agent_is_named():
    table = doublesix.env()
    table.reset(seed=1)
    for move in table.view(table.agent_selection).legal_moves():
        assert table.action_for(str(move)) == table.action_for(move)
    with pytest.raises(ValueError, match="player_0, player_1, not 0"):
        table.view(0)


def fingerprint(preset):
    table, seen = doublesix.env(preset), []

    def choose(_, observation):
        seen.append(observation["observation"].tobytes() + observation["action_mask"].tobytes())
        return observation["action_mask"].argmax()

    table.reset(seed=1)
    play_out(table, choose)
    (size,) = table.observation_space("player_0")["observation"].shape
    return size, int(table.action_space("player_0").n), zlib.crc32(b"".join(seen))


@pytest.mark.parametrize("preset", AS_RELEASED)
def test_the_first_six_games_keep_their_spaces_and_what_a_seed_gives(preset):
    assert fingerprint(preset) == AS_RELEASED[preset]


def test_an_action_names_a_train_counted_from_the_movers_own():
    round_ = play(deal("mexican-train", "1-1 2-2", "12-2 3-3", "4-4 5-5"), "draw pass")
    actions = {
        move.train: action_for(round_.rules, round_.table, 1, move) for move in round_.legal_moves()
    }
    start = 4 * round_.rules.tiles.index((12, 2))
    assert actions == {1: start, 0: start + 2, "public": start + 3}


def test_a_lay_on_no_train_has_no_action():
    with pytest.raises(IllegalMoveError, match="no train"):
        doublesix.env("mexican-train").action_for("5-4@5-3")


def test_an_observation_holds_the_round_the_trains_their_markers_and_the_open_double():
    round_ = deal("mexican-train", "5-4 4-4 1-1", "5-2 4-3 2-2", highest=6, number=2)
    view = play(round_, "5-4@5-5/0 5-2@5-5/public 4-4@5-4 draw pass").view(1)
    names = ["round", *(f"{part} {n}" for part in ("centre", "owed") for n in range(7))]
    for train in ("own", "next", "public"):
        names += [f"{train} {fact}" for fact in [*range(7), "started", "marked", "double"]]
    later = zip(names, features(view)[-len(names) :], strict=True)
    ones = "centre 5,owed 4,own 5,next 4,next started,next marked,next double,public 2"
    expected = dict.fromkeys([*ones.split(","), "public started"], 1) | {"round": 2 / 7}
    assert {name: value for name, value in later if value} == pytest.approx(expected)


def test_nine_trains_at_one_number_stay_within_the_space():
    table = doublesix.env("mexican-train", players=8, highest=6)
    table.reset(seed=1)
    assert table.observation_space("player_0").contains(table.observe("player_0"))


@pytest.mark.parametrize("preset", ["mexican-train", "chicken-foot"])
def test_where_low_wins_the_lowest_total_is_rewarded(preset):
    table = doublesix.env(preset, highest=6, players=3, rounds=3)
    table.reset(seed=1)
    rewards = play_out(table, lambda _, seen: seen["action_mask"].argmax())
    view = table.view("player_0")
    totals = np.add(view.scores, view.result.points)
    assert (np.argmax(rewards), sorted(rewards)) == (np.argmin(totals), [-0.5, -0.5, 1])
