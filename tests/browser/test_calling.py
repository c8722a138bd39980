"""Calling your own score."""

from tests.browser.staging import make, moment, sit_at
from tests.browser.visitor import COMPUTER, FRIEND, PERSON, PHONE


def scoring(points, ends_round=False):
    def is_wanted(game):
        return game.round.history[-1].scored == points and game.round.over == ends_round

    return moment("fives-and-threes", is_wanted)


def called_at(player, staged):
    """Make the staged lay, and return the count that is asked for."""
    sit_at(player, staged, call_count=True)
    make(player, staged.move)
    player.sees("What do the ends add up to?")
    return player.state["count"]["total"]


def all_that_is_told(player):
    player.page.keyboard.press("e")
    player.page.keyboard.press("l")
    return player.page.text_content("#page") + player.page.text_content("#log")


def test_nothing_gives_the_count_away_and_the_computer_waits_even_over_a_reload(player):
    staged = scoring(8)
    seat, laid = staged.game.turn, len(staged.after.round.history)
    assert called_at(player, staged) == 15
    for _ in range(2):
        told = all_that_is_told(player)
        assert not [word for word in ("add up to 15", "fives", "You score", "+8") if word in told]
        assert player.text(".count strong") == "?"
        assert player.text(".own .score").split()[0] == str(staged.game.scores[seat])
        assert len(player.state["events"]) == laid
        player.open(f"/table/{player.state['id']}")

    player.page.keyboard.type("159")
    player.page.keyboard.press("Backspace")
    player.page.keyboard.press("Enter")
    player.wait_until(lambda: len(player.state["events"]) > laid)
    told = player.page.text_content("#log")
    assert "Well counted!" in told
    assert "You score 8 points." in told


def test_wrong_call_shows_the_sum_until_the_player_goes_on_and_costs_nothing(visit):
    player = visit(PHONE, touch=True).arrive()
    staged = scoring(4)
    total, laid = called_at(player, staged), len(staged.after.round.history)
    for name in ("7", "Call 7"):
        player.press_named(name)
    assert player.text(".keypad").startswith("Not 7 this time")
    assert f"{total}. It costs you nothing." in player.text(".keypad")
    assert len(player.state["events"]) == laid

    player.press_named("Go on")
    player.wait_until(lambda: len(player.state["events"]) > laid)
    seat = staged.game.turn
    assert player.state["seats"][seat]["score"] == staged.after.scores[seat]


def test_round_that_a_lay_ends_shows_its_result_only_after_the_call(player):
    called_at(player, scoring(2, ends_round=True))
    assert player.state["result"]
    assert not player.has(".result-dialog")
    assert "the round" not in all_that_is_told(player)
    player.press_named("Show me")
    player.press_named("Go on")
    player.sees("Counts of the ends")


def test_option_is_offered_only_where_ends_are_counted_and_is_remembered(player):
    player.open("/new/block")
    assert not player.page.get_by_role("switch", name="Call your own score").count()
    player.open("/new/fives")
    player.press_named("Call your own score", "switch")
    player.press_named("Deal")
    player.wait_until(lambda: player.state)
    assert player.state["options"]["call_count"]
    player.open("/new/fives")
    assert player.named("Call your own score", "switch").is_checked()


def test_friend_sees_the_option_in_the_lobby_and_waits_for_the_call(visit):
    host, guest = visit().arrive(), visit().arrive()
    host.sit_down("fives-and-threes", [PERSON, FRIEND])
    joined = guest.call("POST", "/api/join", {"code": host.state["invitation"]["code"]})
    guest.open(f"/table/{joined['id']}")
    host.press_named("Call your own score", "switch")
    guest.wait_until(lambda: "Call your own score" in guest.page.text_content("#log"))
    host.press_named("Deal")
    for each in (host, guest):
        each.wait_until(lambda each=each: each.is_at("playing"))

    leader, other = (host, guest) if host.is_asked else (guest, host)
    leader.act()
    other.sees("Waiting for:")
    assert other.text(".count strong") == "?"
    leader.press_named("Show me")
    leader.press_named("Go on")
    other.sees("Your turn.")


def test_people_at_one_device_call_before_the_curtain_falls(player):
    player.sit_down("fives", [PERSON, PERSON, COMPUTER], options={"call_count": True})
    player.play_until(lambda state: state["choices"])
    player.act()
    player.sees("What do the ends add up to?")
    assert "look away" not in player.text("#page")
    player.page.keyboard.type(str(player.state["count"]["total"]))
    player.page.keyboard.press("Enter")
    player.sees("look away")
    player.sees("Well counted!")
