import contextlib

import pytest

from tests.browser.other import ENGINES
from tests.browser.other.gallery import arrive
from tests.browser.visitor import TABLET


def pytest_generate_tests(metafunc):
    asked = metafunc.config.getoption("engines").split()
    only = metafunc.definition.get_closest_marker("engine")
    names = [name for name in asked if not only or name in only.args]
    metafunc.parametrize("engine", names, indirect=True, scope="package")


@pytest.fixture(scope="package")
def engine(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    with contextlib.closing(ENGINES[request.param](folder)) as browser:
        yield browser


@pytest.fixture
def player(engine, server):
    """Fails the test if the page has met an error."""
    arrived = arrive(engine, server.url, TABLET)
    yield arrived
    errors = arrived.errors
    engine.open("about:blank")
    assert errors == []
