"""Building a train in the rack."""

from tests.browser.choices import in_hand
from tests.browser.test_trains import at_a_table_for_two
from tests.browser.visitor import COMPUTER, PERSON, PHONE

_READ = "tiles => tiles.map((tile) => tile.ariaLabel.split(',')[0])"


def planned(player):
    """Each tile of the plan, with its left half first."""
    return player.page.locator(".siding .hand-tile").evaluate_all(_READ)


def assert_planned(player, tiles):
    player.wait_until(lambda: planned(player) == tiles)


def turned(tile):
    return "-".join(reversed(tile.split("-")))


def two_tiles(player):
    """Two that follow neither on the train nor on each other, so that they lie high half first."""
    player.sit_down("mexican-train")
    player.play_until(lambda state: True)
    hand, end = player.state["seats"][0]["hand"], str(player.state["trains"][0]["end"])
    plain = [tile for tile in hand if tile != turned(tile) and end not in tile.split("-")]
    return plain[0], next(t for t in plain if not set(t.split("-")) & set(plain[0].split("-")))


def test_tiles_are_lined_up_moved_turned_and_put_back_by_taps_alone(visit):
    player = visit(PHONE, touch=True).arrive()
    first, second = two_tiles(player)
    events = player.state["events"]
    player.press_named("Plan a train")
    player.press(in_hand(first))
    player.press(in_hand(second))
    assert_planned(player, [first, second])
    player.press_named("Move the tile left")
    player.press_named("Turn the tile")
    assert_planned(player, [turned(second), first])
    player.press(in_hand(first))
    player.press_named("Put the tile back")
    player.press_named("Done")
    assert_planned(player, [turned(second)])
    assert player.state["events"] == events


def test_the_same_by_keyboard_with_the_focus_on_the_tile(player):
    first, second = two_tiles(player)
    for tile in (first, second):
        player.page.focus(in_hand(tile))
        player.page.keyboard.press("Shift+ArrowUp")
    assert_planned(player, [first, second])
    player.page.keyboard.press("Shift+ArrowLeft")
    player.page.keyboard.press("r")
    assert_planned(player, [turned(second), first])
    player.page.keyboard.press("Shift+ArrowDown")
    assert_planned(player, [first])
    assert player.has(f".hand {in_hand(second)}:focus")


def test_tiles_are_dragged_in_and_out(player):
    first, second = two_tiles(player)
    player.page.drag_and_drop(in_hand(first), ".siding")
    player.page.drag_and_drop(in_hand(second), in_hand(first))
    assert_planned(player, [second, first])
    player.page.drag_and_drop(in_hand(second), ".hand .hand-tile")
    assert_planned(player, [first])


def test_the_longest_train_is_suggested_and_lasts_through_a_lay_and_a_reload(player):
    state = at_a_table_for_two(player, lambda state: state["choices"], first_turn="run")
    player.press_named("Longest train")
    player.page.wait_for_selector(".siding-tiles")
    plan = planned(player)
    numbers = [str(state["trains"][state["seat"]]["end"]), *"-".join(plan).split("-")]
    assert len(plan) > 1
    assert numbers[0:-1:2] == numbers[1::2]
    assert not player.has(".uncoupled")

    player.press(".siding .hand-tile")
    assert_planned(player, plan[1:])
    player.open(player.page.url)
    assert_planned(player, plan[1:])


def test_a_plan_lasts_through_a_draw(player):
    player.sit_down("mexican-train", hand=4)
    player.play_until(lambda state: state["can"]["draw"])
    player.page.drag_and_drop(".hand .hand-tile", ".siding")
    player.page.wait_for_selector(".siding-tiles")
    plan = planned(player)
    player.act()
    assert planned(player) == plan


def test_no_train_is_suggested_where_hints_are_off(player):
    player.sit_down("mexican-train", [PERSON, PERSON], options={"open_hands": True})
    player.named("Plan a train").wait_for()
    assert not player.page.get_by_role("button", name="Longest train").count()


def test_every_tile_of_a_hand_of_twenty_five_can_be_reached_on_a_phone(visit):
    player = visit(PHONE).arrive().sit_down("mexican-train", [PERSON, COMPUTER], hand=25)
    player.play_until(lambda state: True)
    hand = player.state["seats"][0]["hand"]
    player.press_named("Plan a train")
    for tile in hand:
        player.press(in_hand(tile))
    assert len(planned(player)) == len(hand) == 25
