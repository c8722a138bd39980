import pytest

from doublesix import locales
from tests.browser.paper import assert_whole_and_aligned


@pytest.mark.parametrize(("paper", "name"), [("a4", "A4"), ("letter", "US Letter")])
def test_the_printed_sheets_are_whole_and_their_sides_aligned(player, paper, name):
    player.open("/print")
    player.press_named(name, "radio")
    pdf = player.page.pdf(prefer_css_page_size=True)
    assert_whole_and_aligned(pdf, paper, player.page.evaluate)


def test_the_leaflet_is_no_taller_than_a_sheet_of_tiles_in_any_language(player):
    player.page.emulate_media(media="print")
    for code in locales.languages():
        player.open(f"/print?lang={code}")
        leaflet, tiles = (player.page.locator(name).first for name in (".leaflet", ".cut-outs"))
        assert leaflet.bounding_box()["height"] <= tiles.bounding_box()["height"], code


@pytest.mark.parametrize(
    ("language", "paper"), [("es-MX", "letter"), ("ca", "a4"), ("C", "a4"), ("", "a4")]
)
def test_the_paper_follows_the_region_if_the_system_has_one(visit, language, paper):
    visitor = visit()
    visitor.context.add_init_script(
        f"Object.defineProperty(navigator, 'language', {{ value: '{language}' }});"
    )
    assert visitor.arrive("/print").has(f"[data-paper={paper}]")


def test_the_paper_that_was_chosen_lasts_over_a_reload(visit):
    player = visit(locale="en-US").arrive("/print")
    with player.page.expect_response("**/api/settings*"):
        player.press_named("A4", "radio")
    player.open("/print")
    assert player.has("[data-paper=a4]")
