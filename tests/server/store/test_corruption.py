import contextlib
import sqlite3

import pytest

from doublesix.server.errors import StartError
from doublesix.server.store import open_store
from doublesix.server.store.opening import FILE_NAME

PAGE_BYTES = 4096


def root_pages(folder):
    """The first page of each table and index, with all that was written moved into the file."""
    with contextlib.closing(sqlite3.connect(folder / FILE_NAME)) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        return dict(database.execute("SELECT name, rootpage FROM sqlite_schema WHERE rootpage"))


def zero(file, page):
    with file.open("r+b") as opened:
        opened.seek((page - 1) * PAGE_BYTES)
        opened.write(bytes(PAGE_BYTES))


def test_a_file_with_any_page_zeroed_is_called_corrupt_and_left_as_it_is(tmp_path):
    open_store(str(tmp_path)).close()
    file = tmp_path / FILE_NAME
    sound = file.read_bytes()
    for page in [1, *root_pages(tmp_path).values()]:
        file.write_bytes(sound)
        zero(file, page)
        broken = file.read_bytes()
        with pytest.raises(StartError, match=r"sqlite3 is corrupt.*backup.*--data"):
            open_store(str(tmp_path))
        assert file.read_bytes() == broken


def test_a_page_that_breaks_under_a_running_server_is_told_to_all_who_ask(server, ann, caplog):
    ann.call("PATCH", "/api/settings", {"pace": 1})
    zero(server.data / FILE_NAME, root_pages(server.data)["settings"])
    server.store.engine.dispose()  # Its connections remember the page as it was.
    assert ann.refusal("GET", "/api/home") == "store-corrupt"
    assert ann.request("GET", "/healthz").status_code == 503
    assert "is corrupt" in caplog.text
    assert "backup" in caplog.text
