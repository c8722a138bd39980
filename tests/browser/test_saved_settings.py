"""What is saved stays saved, and what is not is never called so."""

from tests.browser.forms import deal, enter, open_house_rules, save_as, second_tab, stored

# As version 1 stored them.
OLD_SETS = [
    {"name": "Club", "preset": "fives", "overrides": {"players": 2, "target": 61}},
    {"name": "Once", "preset": "block", "overrides": {"players": 3, "target": None}},
]
OLD_SETUP = {
    "kinds": ["person", "person", "computer"],
    "names": ["Ada", "Bo", ""],
    "level": "easy",
    "open_hands": True,
    "overrides": {"target": None},
}


def saved_names(player):
    return player.page.locator(".rule-sets bdi").all_inner_texts()


def test_two_tabs_keep_each_others_rules_and_choices(player, visit):
    other = second_tab(visit, player)
    open_house_rules(player, "block")
    open_house_rules(other, "block")
    enter(player, "Points to win", "")
    save_as(player, "__proto__")
    player.sees("Saved as")
    other.named("Set", "combobox").select_option("9")
    save_as(other, "Nines")
    other.sees("Saved as")

    save_as(player, "Nines")
    player.sees("Other rules are already saved as “Nines”")
    player.press_named("Cancel")

    open_house_rules(player, "block")
    assert saved_names(player) == ["__proto__", "Nines"]
    assert player.named("Set", "combobox").input_value() == "9"
    assert player.named("Points to win", "spinbutton").input_value() == ""
    player.press_named("__proto__")
    player.sees("These rules are now chosen")
    rules = deal(player)["rules"]
    assert (rules["highest"], rules["target"]) == (6, None)


def test_rules_saved_by_version_1_are_replaced_or_deleted_only_after_a_question(visit):
    player = visit().arrive(rule_sets=OLD_SETS, setups={"block": OLD_SETUP})
    open_house_rules(player, "block")
    assert saved_names(player) == ["Club", "Once"]
    player.press("text=More options")
    enter(player, "Name of player 2", "Bea", "textbox")

    player.press_named("Delete “Once”")
    player.sees("will be gone for good")
    player.press_named("Cancel")
    assert saved_names(player) == ["Club", "Once"]
    player.press_named("Delete “Once”")
    player.press(".confirm-dialog .primary")
    player.wait_until(lambda: saved_names(player) == ["Club"])
    save_as(player, "Club")
    player.press_named("Replace")
    player.sees("Saved as")

    open_house_rules(player, "block")
    assert player.text(".rule-sets").split() == ["Club", "Block"]
    state = deal(player)
    assert [seat["name"] for seat in state["seats"]] == ["Ada", "Bea", ""]
    assert (state["seats"][2]["level"], state["rules"]["target"]) == ("easy", None)


def test_unplayable_rules_and_a_cut_network_are_never_called_saved(player):
    player.expect_failed_requests()
    open_house_rules(player, "draw")
    enter(player, "Tiles for each player", "20")
    save_as(player, "Too many")
    player.sees("These rules cannot be saved. There are too few tiles")
    enter(player, "Tiles for each player", "6")
    player.wait_until(lambda: '"hand": 6' in stored(player))

    player.page.route("**/api/settings*", lambda route: route.abort())
    save_as(player, "Six")
    player.sees("These rules cannot be saved. The server does not answer")
    assert saved_names(player) == []
    assert player.named("Name for these rules", "textbox").input_value() == "Six"
    player.press_named("Settings")
    player.press_named("Dark", "radio")
    player.sees("Your choice could not be saved")
    assert "Saved as" not in player.page.text_content("#log")

    player.page.unroute("**/api/settings*")
    player.press_named("Slow", "radio")
    player.wait_until(lambda: '"pace": 1800' in stored(player))
    assert '"theme": "dark"' in stored(player)
    assert "Six" not in stored(player)
