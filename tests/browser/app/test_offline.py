"""The service worker: keeping the app, a download that is cut off, and updates."""

from collections import Counter

import pytest

from tests.browser.app_visitor import AppVisitor
from tests.browser.test_backup import open_backup, restore, save_backup
from tests.browser.visitor import Visitor
from tests.server.live.test_backups import FIXTURE
from tests.site.sites import SERVER, WithServersPaths, add_luck, build_folder, lucky_site
from tools.site import build
from tools.site.host import SUB_PATH, FileHost

READY = "Ready to play offline"
CACHES = "caches.keys()"
BUILD = "document.querySelector('script').src.split('/').at(-3)"
LOOK_FOR_UPDATE = "dispatchEvent(new Event('online'))"
UPDATE_WAITS = "async () => Boolean((await navigator.serviceWorker.ready).waiting)"


class Unsteady(WithServersPaths):
    """It breaks off half-way through one file, or answers with a hotspot's login page."""

    cut = replaced = None

    def copyfile(self, source, target):
        content = source.read()
        if self.replaced and self.path.endswith(self.replaced):
            content = b"Log in".ljust(len(content))
        is_cut = self.cut and self.path.endswith(self.cut)
        target.write(content[: len(content) // 2] if is_cut else content)


@pytest.fixture
def files():
    with FileHost(lucky_site(), Unsteady) as host:
        yield host


@pytest.fixture
def owner(browser, files):
    visitor = AppVisitor(browser, files.url)
    yield visitor
    visitor.context.close()
    assert not visitor.unexpected_errors


def fetched(files, folder):
    """How often each file of a build has been asked for."""
    prefix = f"{SUB_PATH}{folder.name}/"
    return Counter(path.removeprefix(prefix) for path in files.asked if path.startswith(prefix))


def test_one_visit_fetches_each_file_once_and_then_every_screen_opens_with_no_host(
    owner, files, browser, server
):
    owner.open("/")
    owner.sees(READY)
    folder = build_folder(files.site)
    paths = [path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()]
    # The page looks at this one again, to learn whether a server has been upgraded.
    assert fetched(files, folder) - Counter({"static/core/edition.js": 9}) == Counter(
        set(paths) - {"static/core/edition.js"}
    )
    devtools = owner.context.new_cdp_session(owner.page)
    manifest = devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["scope"]) == ([], files.url)
    hindrances = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {hindrance["errorId"] for hindrance in hindrances} <= {"in-incognito"}

    files.stop()
    devtools.send("Network.clearBrowserCache")
    screens = {"/new/picture": ".setup", "/print": ".sheets", "/?lang=pl": "text=Można grać"}
    for path, part in screens.items():
        owner.open(path)
        owner.page.wait_for_selector(part)
    owner.open("/?lang=en")

    # A backup goes from the server to the app, where a game goes on, and back.
    at_home = Visitor(browser, server.url).arrive()
    open_backup(at_home)
    restore(at_home, FIXTURE)
    at_home.sees("Games restored: 6.")
    open_backup(owner)
    restore(owner, save_backup(at_home))
    owner.sees("Games restored: 6.")
    owner.press_named("Close")
    assert owner.text(".past-games ul") == at_home.text(".past-games ul")
    owner.press(".past-games li:last-child a")
    owner.page.wait_for_selector(".replay-panel")
    owner.page.go_back()
    owner.press(".past-games li:nth-child(2) .resume")
    owner.play_round()
    open_backup(owner)
    restore(at_home, save_backup(owner))
    at_home.sees("Games that were here already: 5.")
    assert [game["rounds"] for game in at_home.call("GET", "/api/games")["games"]] == [
        2, 0, 0, 1, 1, 1,
    ]  # fmt: skip
    at_home.context.close()


def test_a_download_that_is_cut_off_is_told_and_goes_on_from_the_files_that_came(
    owner, files, monkeypatch
):
    monkeypatch.setattr(Unsteady, "cut", "engine.zip")
    owner.expect_failed_requests()
    owner.open("/")
    owner.press_named("Needs a connection")
    owner.sees("The download was cut off")
    folder = build_folder(files.site)

    monkeypatch.setattr(Unsteady, "cut", None)
    monkeypatch.setattr(Unsteady, "replaced", "engine.zip")
    owner.context.new_cdp_session(owner.page).send("Network.clearBrowserCache")
    files.asked.clear()
    owner.press_named("Try again")
    owner.wait_until(lambda: fetched(files, folder)["python/engine.zip"] >= 2)
    owner.sees("The download was cut off")

    monkeypatch.setattr(Unsteady, "replaced", None)
    owner.press_named("Try again")
    owner.sees("The whole game is on this device")
    assert set(fetched(files, folder)) == {"python/engine.zip"}


def test_an_update_waits_for_the_game_in_every_tab_and_keeps_all_but_the_old_build(
    owner, files, tmp_path
):
    owner.arrive().sees(READY)
    old = build_folder(files.site).name
    neighbours = ["another app", f"doublesix {SUB_PATH}other/ {old}"]
    owner.page.evaluate("names => Promise.all(names.map((name) => caches.open(name)))", neighbours)
    owner.sit_down("block", target=None).play_until(lambda state: state["choices"])
    idle = owner.context.new_page()
    idle.goto(files.url)
    idle.get_by_text(READY).wait_for()

    def amend(folder):
        add_luck(folder)
        (folder / "news.txt").write_text("Something has changed.")

    new = build.build(tmp_path / "next", SERVER, amend)
    files.site = new.parent
    idle.evaluate(LOOK_FOR_UPDATE)
    owner.wait_until(lambda: idle.evaluate(UPDATE_WAITS))
    assert set(fetched(files, new)) == {"files.json", "news.txt"}
    files.stop()
    idle.reload()
    idle.get_by_text(READY).wait_for()
    owner.play_game()
    assert [tab.evaluate(BUILD) for tab in (owner.page, idle)] == [old, old]

    games = owner.call("GET", "/api/games")
    owner.page.go_back()
    for tab in (owner.page, idle):
        tab.wait_for_selector(f"script[src^='{new.name}']", state="attached")
        tab.get_by_text(READY).wait_for()
    assert set(idle.evaluate(CACHES)) == {*neighbours, f"doublesix {SUB_PATH} {new.name}"}
    assert owner.call("GET", "/api/games") == games
    assert [game["status"] for game in games["games"]] == ["over"]
