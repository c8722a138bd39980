"""No move is made by accident, and none that was meant is lost."""

import pytest

from tests.browser.choices import in_hand, marker, spots_for, two_way_choices
from tests.browser.visitor import COMPUTER, ENDLESS, FRIEND, PERSON, TABLET

OPEN_HANDS = {"open_hands": True}


def centre(visitor, selector):
    box = visitor.page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def sent(visitor, kind):
    # A command leaves before the page can answer this.
    visitor.page.evaluate("new Promise(requestAnimationFrame)")
    return [command for command in visitor.sent if command["type"] == kind]


class Finger:
    """Real touches, from which the browser makes its own clicks."""

    def __init__(self, visitor):
        self._devtools = visitor.context.new_cdp_session(visitor.page)

    def stroke(self, *points):
        for kind, (x, y) in [("touchStart", points[0]), *(("touchMove", p) for p in points[1:])]:
            self._touch(kind, [{"x": x, "y": y}])
        self._touch("touchEnd", [])

    def _touch(self, kind, points):
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


@pytest.fixture
def toucher(visit):
    return visit(TABLET, touch=True).arrive()


def test_tile_dragged_away_and_put_back_is_not_laid_but_a_wobble_is_a_tap(toucher):
    toucher.sit_down("block", [PERSON, PERSON], options=OPEN_HANDS)
    toucher.play_until(lambda state: state["choices"])
    tile = toucher.state["choices"][0]["tile"]
    x, y = centre(toucher, in_hand(tile))
    finger = Finger(toucher)

    finger.stroke((x, y), (x, y - 100), (x, y - 200), (x, y - 100), (x, y))
    assert not sent(toucher, "move")
    finger.stroke((x, y), (x + 7, y), (x + 14, y))
    toucher.wait_until(lambda: toucher.state["events"])
    assert [event["tile"] for event in toucher.state["events"]] == [tile]


def one_way_tiles(state):
    """Tiles that fit some end, each with a spot that they do not fit."""
    return [
        (choice["tile"], spot)
        for choice in state["choices"]
        for spot in state["table"]["spots"]
        if str(spot["number"]) not in choice["tile"].split("-")
    ]


def test_tile_dropped_on_an_end_that_it_does_not_fit_is_refused(player):
    player.sit_down("block", [PERSON, PERSON], options=OPEN_HANDS, target=ENDLESS)
    player.play_until(one_way_tiles)
    tile, spot = one_way_tiles(player.state)[0]
    moves = len(sent(player, "move"))
    player.page.drag_and_drop(in_hand(tile), marker(spot))
    player.sees(f"That place needs: {spot['number']}")
    assert len(sent(player, "move")) == moves


def stop_the_clock(visitor):
    """From here on, time passes in the page only when the test says so."""
    visitor.page.clock.pause_at(visitor.page.evaluate("Date.now()") / 1000 + 1)
    visitor.page.evaluate("document.documentElement.style.removeProperty('--arrival')")


@pytest.mark.parametrize("task", ["choices", "draw"])
@pytest.mark.parametrize("open_hands", [True, False])
def test_second_tap_of_a_child_does_nothing_to_what_has_come_to_lie_there(visit, task, open_hands):
    family = visit(TABLET)
    family.page.clock.install()
    family.arrive().sit_down("picture", [PERSON] * 3, options={"open_hands": open_hands}, hand=7)

    def is_due(state):
        is_plain = state["choices"] and not two_way_choices(state)
        return state["can"]["draw"] if task == "draw" else is_plain

    family.play_until(is_due)
    spot = centre(family, "[data-next]")
    events, commands = len(family.state["events"]), len(family.sent)
    stop_the_clock(family)
    family.page.mouse.click(*spot)
    family.page.wait_for_selector(".hand-room[inert]")
    family.page.clock.run_for(400)
    family.page.mouse.click(*spot)
    for key in ("Enter", "1", "p", "d"):
        family.page.keyboard.press(key)
    family.page.clock.run_for(1000)
    family.page.wait_for_selector(".hand-room:not([inert])")

    assert len(family.sent) == commands + 1
    assert len(family.state["events"]) == events + 1
    assert family.page.evaluate("document.activeElement.matches('[data-next]')")


def test_five_quick_clicks_pick_five_tiles_and_a_double_click_picks_one(visit):
    player = visit().arrive(pace=300)
    player.sit_down("classic", options={"pace_ms": 300})
    player.wait_until(lambda: player.state["can"]["pick"])
    player.page.evaluate("""() => {
        for (const position of [20, 20, 21, 22, 23, 24]) {
            document.querySelector(`[data-position="${position}"]`).click();
        }
    }""")
    player.wait_until(lambda: not player.is_at("picking"))
    assert len(sent(player, "pick")) == 5
    assert not [message for message in player.messages if message["type"] == "refused"]


def test_double_click_on_deal_in_the_lobby_is_one_deal(player):
    player.sit_down("block", [PERSON, FRIEND, COMPUTER])
    player.named("Deal").evaluate("deal => { deal.click(); deal.click() }")
    player.wait_until(lambda: not player.is_at("lobby"))
    assert len(sent(player, "start")) == 1


def test_hinted_place_stays_marked_when_its_tile_is_chosen(player):
    player.sit_down("block", target=ENDLESS)
    player.play_until(two_way_choices)
    choice = two_way_choices(player.state)[-1]
    hint = {"choice": choice, "reason": "prompt.lay", "details": {}}
    message = {"type": "hint", "version": player.state["version"], "hint": hint}
    player.page.evaluate(
        """async (message) => {
            const { currentScreen } = await import("/static/core/router.js");
            currentScreen().connection.onMessage(message);
        }""",
        message,
    )
    player.press(in_hand(choice["tile"]))

    best = next(spot for spot in spots_for(player.state, choice) if spot["best"])
    colour = "mark => getComputedStyle(mark).backgroundColor"
    hinted = player.page.locator(f"{marker(best)} svg").evaluate(colour)
    assert player.page.locator(".place.fits:not(.hinted) svg").first.evaluate(colour) != hinted
    player.page.keyboard.press("Enter")
    player.wait_until(lambda: sent(player, "move")[-1]["move"] == choice["move"])
