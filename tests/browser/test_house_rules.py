"""The set-up screen, and help that follows the rules in force."""

import re

from tests.browser.forms import deal, enter, open_house_rules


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


def labels(player):
    return player.page.locator(".rule .field > span").all_inner_texts()


def test_the_form_is_folded_and_has_only_what_applies(player):
    player.open("/new/mexican-train")
    player.press("text=House rules")
    assert player.page.locator(".rule:visible").count() == 0
    assert "Bonuses" not in player.page.locator(".rule-group > summary").all_inner_texts()
    player.page.locator(".rule-group > summary", has_text="Scoring").press("Enter")
    player.press(".rule-group > summary:has-text('Doubles')")
    assert "Charge for the double blank" in labels(player)
    assert "The ends score after each tile" not in labels(player)
    doubles = player.named(re.compile("^A double"), "combobox").locator("option")
    assert doubles.all_inner_texts() == ["Lies across", "Must be covered at once"]


def test_a_choice_carries_along_what_it_needs_and_says_so_even_if_the_deal_follows_at_once(player):
    open_house_rules(player, "jamaican")
    player.named("The winners score", "combobox").select_option("own")
    player.sees("this has changed too")
    assert "Back to 0 once every side has scored · No" in player.page.text_content("#log")
    assert "Points that end the game" in labels(player)
    assert not [label for label in labels(player) if "Key tile" in label]

    open_house_rules(player, "draw")
    doubles = player.named(re.compile("^A double"), "combobox")
    doubles.evaluate("""(list) => {
        list.value = "cover";
        list.dispatchEvent(new Event("change"));
        document.querySelector(".start .primary").click();
    }""")
    player.wait_until(lambda: player.state)
    rules = player.state["rules"]
    assert (rules["doubles"], rules["trains"], rules["opening"]) == ("cover", True, "centre")


def test_a_stored_rule_that_is_in_the_way_is_named_and_shown_though_it_does_not_apply(visit):
    player = visit().arrive(setups={"chicken-foot": {"overrides": {"out_bonus": 5}}})
    player.open("/new/chicken-foot")
    player.sees("“Bonus for going out” does not go with charges")
    player.press("text=House rules")
    enter(player, "Bonus for going out", "0")
    player.wait_until(lambda: not player.text("#rules-problem"))
    assert deal(player)["rules"]["out_bonus"] == 0


def test_the_help_explains_a_games_own_words_and_no_others(player):
    player.open("/new/puerto-rican")
    player.press_named("Help")
    player.sees("bonus of 100, the second 75")
    player.press_named("Chuchazo")
    assert "double blank" in player.text(".definition:popover-open")
    glossary = player.page.locator(".glossary dt").all_inner_texts()
    assert {"Capicú", "Chuchazo", "Double"} <= set(glossary)
    assert "Marker" not in glossary


def test_the_help_of_a_game_opens_with_the_server_gone(player):
    player.expect_failed_requests()
    with player.page.expect_response("**/help/trains.js"):
        player.open("/new/mexican-train")
    player.page.evaluate("import('/static/help/chapters.js').then(() => null)")
    player.context.set_offline(True)
    player.press_named("Help")
    player.sees("The game lasts 13 rounds")
