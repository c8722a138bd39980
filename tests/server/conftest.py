import pytest

from doublesix.tables import limits
from tests.server.postgres import Postgres


@pytest.fixture
def ann(server):
    return server.device()


@pytest.fixture
def quick_absence(serve, monkeypatch):
    monkeypatch.setattr(limits, "GRACE_SECONDS", 0.05)
    monkeypatch.setattr(limits, "ABSENCE_SECONDS", 0.2)
    monkeypatch.setattr(limits, "HOST_ABSENCE_SECONDS", 0.3)


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def data(request, tmp_path):
    """A fresh store of each kind."""
    if request.param == "sqlite":
        return tmp_path / "data"
    return request.getfixturevalue("postgres").new_database()
