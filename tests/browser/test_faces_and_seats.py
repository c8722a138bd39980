"""The colours of a large set, and the way round the table."""

from itertools import combinations
from math import dist

import pytest

from tests.browser.visitor import COMPUTER, PERSON

_COLOURS = """async (theme) => {
    const { render } = await import("/static/core/dom.js");
    const { halfPicture } = await import("/static/tiles/halves.js");
    document.documentElement.dataset.theme = theme;
    const box = document.body.appendChild(document.createElement("div"));
    render(box, Array.from({ length: 13 }, (_, number) => halfPicture(number, "dots")));
    const channels = (colour) => colour.match(/\\d+/g).map(Number);
    const pips = [...box.querySelectorAll(".pip")];
    return {
        counts: pips.map((pip) => new Set(pip.getAttribute("d").match(/M[^M]+/g)).size),
        pips: pips.map((pip) => channels(getComputedStyle(pip).stroke)),
        ivory: channels(getComputedStyle(document.querySelector(".ivory-dark")).stopColor),
    };
}"""


def luminance(colour):
    shares = [channel / 255 for channel in colour]
    red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_each_number_of_double_twelve_has_its_pips_and_a_clear_colour_of_its_own(player):
    player.sit_down("block", highest=12)
    for theme in ("light", "dark", "contrast"):
        seen = player.page.evaluate(_COLOURS, theme)
        assert seen["counts"] == list(range(13))
        assert min(dist(*pair) for pair in combinations(seen["pips"], 2)) > 45
        for colour in seen["pips"]:
            assert (luminance(seen["ivory"]) + 0.05) / (luminance(colour) + 0.05) >= 3


def seats_by_edge(visitor):
    edges = ("near", "left", "top", "right")
    seats = (visitor.page.locator(f".seats-{edge} .seat") for edge in edges)
    return [int(seat.get_attribute("data-seat")) for seat in seats]


@pytest.mark.parametrize(
    ("direction", "seats"), [("clockwise", [0, 1, 2, 3]), ("anticlockwise", [0, 3, 2, 1])]
)
def test_seats_go_round_the_way_of_play_at_the_table_and_in_the_replay(player, direction, seats):
    player.sit_down("partners", [PERSON, *[COMPUTER] * 3], direction=direction, hand=3, pick=False)
    assert seats_by_edge(player) == seats
    player.play_round()
    player.open(f"/past/{player.state['id']}")
    player.page.wait_for_selector(".replay-felt")
    assert seats_by_edge(player) == seats
