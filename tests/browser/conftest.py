import pytest
from playwright.sync_api import sync_playwright

from tests.browser.app_visitor import AppVisitor
from tests.browser.hosts import chosen
from tests.browser.visitor import Visitor, launch, visiting
from tests.server.luck import SAME_LUCK
from tests.server.running import RunningServer
from tests.site.sites import WithServersPaths, lucky_site
from tools.site.host import FileHost


def pytest_generate_tests(metafunc):
    if "host" in metafunc.fixturenames:
        metafunc.parametrize("host", ["server", "app"], indirect=True)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    items[:] = chosen(items, config.getoption("hosts"))


# Playwright keeps an event loop running in this thread, so it must stop before other tests start.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def command():
    """The real command. It takes a second to start, so most tests make do with `server`."""
    with RunningServer(prelude=SAME_LUCK) as running:
        yield running


@pytest.fixture
def host(request):
    """The kind of visitor that a host takes, and its address."""
    if request.param == "server":
        yield Visitor, request.getfixturevalue("server").url
    else:
        with FileHost(lucky_site(), WithServersPaths) as files:
            yield AppVisitor, files.url


@pytest.fixture
def visit(browser, host):
    kind, url = host
    # Keeping the app for offline use takes a second, and has tests of its own.
    with visiting(kind, browser, url, service_workers="block") as new_visitor:
        yield new_visitor


@pytest.fixture
def player(visit):
    return visit().arrive()
