import asyncio
import inspect

import pytest

from tests.server import luck


@pytest.fixture(autouse=True)
def _same_luck(monkeypatch):
    luck.fix(monkeypatch.setattr)


def pytest_pyfunc_call(pyfuncitem):
    """Run a test that is a coroutine on a loop of its own."""
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    names = inspect.signature(test).parameters
    asyncio.run(test(**{name: pyfuncitem.funcargs[name] for name in names}))
    return True
