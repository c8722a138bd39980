"""Choosing players and house rules."""

import pytest

from doublesix.locales import Texts
from tests.browser.forms import deal, enter, open_house_rules, own_device, stored
from tests.browser.tour import switch_language
from tests.browser.visitor import FRIEND, PERSON


def players(player):
    return player.page.locator(".player").count()


def test_partners_always_finds_its_way_back_to_four_players_and_a_deal(visit):
    stuck = {"kinds": ["person", "computer", "computer"]}
    player = visit().arrive(setups={"partners": stuck})
    player.expect_failed_requests()
    open_house_rules(player, "partners")
    player.press_named("More players")
    assert players(player) == 4

    for way_back in [("Standard rules", "button"), ("Play in two teams", "switch")]:
        player.named("Play in two teams", "switch").uncheck()
        player.page.wait_for_selector("[aria-label='Fewer players'][aria-disabled=false]")
        player.press_named("Fewer players")
        assert players(player) == 3
        player.press_named(*way_back)
        player.wait_until(lambda: players(player) == 4)

    with player.page.expect_response("**/api/rules/form"):
        player.named("Tiles show", "combobox").select_option("pictures")
    rules = deal(player)["rules"]
    assert (rules["players"], rules["teams"], rules["faces"]) == (4, True, "pictures")


def test_bad_number_is_told_by_its_label_and_range_and_a_rule_put_back_is_unchanged(player):
    player.expect_failed_requests()
    open_house_rules(player, "draw")
    for label, other, usual in [("Points to win", "", "100"), ("Tiles for each", "6", "7")]:
        enter(player, label, other)
        player.sees("House rules (changed)")
        enter(player, label, usual)
        assert "(changed)" not in player.text(".setup-card")

    player.press_named("More players")
    player.wait_until(lambda: player.named("Tiles for each", "spinbutton").input_value() == "5")
    enter(player, "Tiles for each", "7")
    player.sees("House rules (changed)")
    enter(player, "Tiles for each", "")
    player.sees("“Tiles for each player” must be a whole number from 1 to 91.")
    enter(player, "Points to win", "2.5")
    player.sees("“Points to win the game” must be a whole number from 1 to 10,000, or be left")
    player.press_named("Standard rules")

    enter(player, "Most tiles in a hand", "0")
    switch_language(player, "pl")
    polish = Texts("pl")
    player.sees(f"„{polish('rule.hand_limit')}” wpisz liczbę całkowitą od 1 do 91")
    player.press_named(polish("setup.deal"))
    player.wait_until(lambda: polish("rule.hand_limit") in player.text(".toast"))
    assert "hand_limit" not in player.text("#page")


def test_each_computer_has_its_own_level_and_a_double_click_deals_one_game(player, server):
    player.open("/new/partners")
    levels = player.page.locator(".player select")
    levels.first.select_option("hard")
    player.press_named("Easy", "radio")
    assert [level.input_value() for level in levels.all()] == ["easy"] * 3
    levels.nth(1).select_option("medium")
    player.sees("Each computer plays at its own level")
    player.wait_until(lambda: '"2": "medium"' in stored(player))

    player.open("/new/partners")
    player.named("Deal").dblclick()
    player.wait_until(lambda: player.state)
    assert [seat["level"] for seat in player.state["seats"]] == [None, "easy", "medium", "easy"]
    assert len(own_device(server, player).games()) == 1


def test_child_who_sits_out_keeps_their_name_and_the_highest_double_asks_nobodys_age(visit):
    five = {"kinds": ["person"] * 5, "names": ["Ada", "Bo", "Cy", "Di", "Eve"]}
    player = visit().arrive(setups={"picture": five})
    open_house_rules(player, "picture")
    player.press("text=More options")
    player.press_named("Fewer players")
    enter(player, "Name of player 1", "Ann", "textbox")
    player.press_named("More players")
    player.press(player.page.get_by_role("radio", name="This device").last)
    names = player.page.locator(".youngest").all_inner_texts()
    assert names == ["Ann", "Bo", "Cy", "Di", "Eve"]
    assert player.page.get_attribute("input[type=file]", "accept") is None

    player.named("The first round opens with", "combobox").select_option("highest-double")
    player.wait_until(lambda: not player.has(".youngest"))
    deal(player)
    player.play_until(lambda state: state["events"])
    opening = player.state["events"][0]
    assert opening["forced"]
    assert len(set(opening["tile"].split("-"))) == 1


def test_mexican_train_seats_two_to_eight_and_its_hand_and_rounds_follow(player):
    def shown(label):
        return player.named(label, "spinbutton").input_value()

    open_house_rules(player, "mexican-train")
    assert player.named("Full: 13 rounds", "radio").is_checked()
    for _ in range(2):
        player.press_named("Fewer players")
    assert (players(player), shown("Tiles for each")) == (2, "15")
    for _ in range(6):
        player.press_named("More players")
    player.wait_until(lambda: shown("Tiles for each") == "10")
    player.press_named("Short: 4 rounds", "radio")
    assert "(changed)" not in player.text(".setup-card")
    player.named("Set", "combobox").select_option("9")
    player.sees("Full: 10 rounds")
    assert (shown("Tiles for each"), shown("Number of rounds")) == ("6", "4")
    rules = deal(player)["rules"]
    assert [rules[name] for name in ("players", "hand", "rounds")] == [8, 6, 4]


def test_fives_and_threes_is_played_to_121_in_teams_with_no_house_rule(player):
    player.open("/new/fives-and-threes")
    player.press_named("121 points", "radio")
    player.press_named("Two against two", "switch")
    player.wait_until(lambda: players(player) == 4)
    assert "(changed)" not in player.text(".setup-card")
    rules = deal(player)["rules"]
    assert [rules[name] for name in ("target", "teams", "hand")] == [121, True, 5]


@pytest.mark.needs_server
def test_a_guest_sees_the_new_rules_and_finds_the_game_again(player, visit):
    player.sit_down("chicken-foot", [PERSON, FRIEND], rounds=4)
    guest = visit().arrive(f"/join/{player.state['invitation']['code']}")
    assert guest.text(".terms.changed").split() == ["Number", "of", "rounds", "4"]
    guest.sees("Is a foot with three toes")
    guest.sees("Charge for the double blank")
    guest.press_named("Sit here")
    player.wait_until(lambda: guest.state["seats"][1]["mine"])
    player.press_named("Deal")
    guest.wait_until(lambda: "chicken-foot" in stored(guest))
    guest.open("/")
    assert guest.text(".own-games") == "Chicken Foot"
