import pytest

from tests.browser.app.line import Line
from tests.browser.app_visitor import AppVisitor
from tests.browser.visitor import visiting
from tests.site.sites import lucky_site


@pytest.fixture
def files():
    with Line(lucky_site()) as host:
        yield host


@pytest.fixture
def visit_app(browser, files):
    """Its visitors have no service worker, so every file comes from `files`."""
    with visiting(AppVisitor, browser, files.url, service_workers="block") as new_visitor:
        yield new_visitor
