"""The set-up screen, and help that follows the rules in force."""

import re

from tests.browser.forms import deal, open_house_rules


def test_house_rules_are_played_described_and_remembered(player):
    open_house_rules(player, "block")
    player.named("Set", "combobox").select_option("9")
    player.named(re.compile("^A double"), "combobox").select_option("all-spinners")
    player.named("Points to win", "spinbutton").fill("61")
    player.named("Name for these rules", "textbox").fill("Grandma's <b>")
    player.press_named("Save")
    player.sees("Saved as")
    player.press_named("Standard rules")
    player.wait_until(lambda: player.named("Set", "combobox").input_value() == "6")

    open_house_rules(player, "fives")
    player.press_named("Grandma's <b>")
    player.page.get_by_role("heading", name="Block").wait_for()
    player.press_named("Deal")
    player.wait_until(lambda: player.state)
    rules = player.state["rules"]
    assert (rules["highest"], rules["doubles"], rules["target"]) == (9, "all-spinners", 61)

    player.press_named("Help")
    for words in ("reach 61 points", "The set has 55 tiles", "Nobody draws"):
        player.sees(words)
    player.press_named("Doubles", "link")
    player.press_named("spinner")
    assert "four directions" in player.text(".definition:popover-open")


def test_impossible_rules_say_why(player):
    player.expect_failed_requests()
    open_house_rules(player, "draw")
    player.named("Tiles for each player", "spinbutton").fill("20")
    player.page.keyboard.press("Tab")
    player.sees("this needs 40, and the set has 28")


def test_rules_file_from_notepad_is_read_and_a_misspelt_one_explained(player):
    def choose(text):
        file = {"name": "ours.toml", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
        player.page.set_input_files("input[type=file]", file)

    player.expect_failed_requests()
    open_house_rules(player, "fives")
    choose('preset = "fives"\r\ntarjet = 250\r\n')
    player.sees("Did you mean “target”?")
    choose('preset = "fives"\r\nPlayers = 3\r\ntarget = "250"\r\n')
    player.sees("These rules are now chosen")
    player.press_named("Deal")
    player.wait_until(lambda: player.state)
    assert (player.state["rules"]["players"], player.state["rules"]["target"]) == (3, 250)


def test_double_twelve_keeps_the_level_and_offers_tiles_that_are_easier_to_read(player):
    open_house_rules(player, "draw")
    player.press_named("Expert", "radio")
    assert not player.has(".pips-choice")
    player.named("Set", "combobox").select_option("12")
    player.press_named("Numerals", "radio")
    assert player.page.locator(".pips-choice .numeral").all_text_contents() == ["11", "8"]
    assert deal(player)["seats"][1]["level"] == "expert"
    player.page.wait_for_selector(".table .numeral")
