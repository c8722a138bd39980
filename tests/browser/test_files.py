"""The page's own files, while the server is down or is upgraded under an open tab."""

from doublesix.server.http.pages import WEB

DRAWN = "(css) => [...document.querySelectorAll(css)].map((use) => use.getBBox().width > 0)"


def test_tiles_flip_to_their_pictures_while_the_server_is_down(visit):
    child = visit().arrive(flipped=True).sit_down("picture")
    child.page.wait_for_selector(".hand-tile")
    child.expect_failed_requests()
    child.context.set_offline(True)
    flip = "async () => (await import('/static/core/settings.js')).changeSettings({flipped: false})"
    child.page.evaluate(flip)
    child.page.wait_for_selector(".hand-tile .half use", state="attached")
    assert set(child.page.evaluate(DRAWN, ".hand-tile .half use")) == {True}


def test_a_screen_whose_code_could_not_be_fetched_opens_once_it_can(player):
    player.expect_failed_requests()
    for unreachable in ("**/*", "**/print.js"):
        player.open("/")
        player.page.route(unreachable, lambda route: route.abort())
        player.press("a[href$=print]")
        player.page.wait_for_selector(".notice-card")
        player.page.unroute(unreachable)
        player.press(".notice-card a")
        player.press("a[href$=print]")
        player.page.wait_for_selector(".sheets")


def test_an_open_tab_loads_again_rather_than_mix_its_code_with_an_upgrades(player):
    player.page.evaluate("globalThis.isOld = true")
    player.press("a[href$=past]")
    player.page.wait_for_selector(".past")
    player.press(".home-link")
    assert player.page.evaluate("globalThis.isOld")

    def upgraded(route):
        route.fulfill(path=WEB / "core" / "edition.js", headers={"ETag": "new"})

    player.page.route("**/edition.js", upgraded, times=1)
    player.press("a[href$=print]")
    player.page.wait_for_selector(".sheets")
    assert not player.page.evaluate("globalThis.isOld")


def test_no_script_or_style_names_a_file_by_an_absolute_address():
    files = [*WEB.rglob("*.js"), *WEB.rglob("*.css")]
    assert [file.name for file in files if "/static/" in file.read_text(encoding="utf-8")] == []
