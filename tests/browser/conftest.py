import pytest
from playwright.sync_api import sync_playwright

from tests.browser.app_visitor import AppVisitor
from tests.browser.hosts import chosen
from tests.browser.visitor import Visitor, launch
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
    """Makes visitors, and fails the test if any of their consoles shows an error."""
    kind, usual_url = host
    visitors = []

    def new_visitor(*size, url=usual_url, **options):
        visitors.append(kind(browser, url, *size, number=len(visitors), **options))
        return visitors[-1]

    yield new_visitor
    errors = [error for visitor in visitors for error in visitor.unexpected_errors]
    for visitor in visitors:
        visitor.context.close()
    assert not errors


@pytest.fixture
def player(visit):
    return visit().arrive()
