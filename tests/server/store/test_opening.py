import pytest

from doublesix.server.errors import StartError
from doublesix.server.store import open_store, opening


@pytest.mark.parametrize("encoding", ["UTF8", "SQL_ASCII"])
def test_postgresql_keeps_any_name_whatever_the_clients_encoding(
    serve, postgres, monkeypatch, encoding
):
    data = postgres.new_database(encoding)
    monkeypatch.setenv("PGCLIENTENCODING", "LATIN1")
    writer = serve(data).device()
    table = writer.create(seats=[{"kind": "person", "name": name} for name in ("Łucja", "Zoë")])
    page = serve(data).device(writer.token).open(table).until(lambda state: True)
    assert [seat["name"] for seat in page.state["seats"]] == ["Łucja", "Zoë"]


def test_a_new_database_that_cannot_hold_every_name_is_refused(postgres):
    with pytest.raises(StartError, match=r"LATIN1, cannot hold every name.*--encoding=UTF8"):
        open_store(postgres.new_database("LATIN1"))


def test_such_a_database_that_has_games_opens_with_a_warning(serve, postgres, monkeypatch, caplog):
    data = postgres.new_database("LATIN1")
    with monkeypatch.context() as unchecked:
        unchecked.setattr(opening, "_check_encoding", lambda _: None)
        before = serve(data).device()
    table = before.create()
    after = serve(data).device(before.token)
    assert [game["id"] for game in after.games()] == [table]
    assert "LATIN1, cannot hold every name" in caplog.text
    assert after.refusal("PATCH", "/api/settings", {"name": "Łucja"}) == "store-failed"


def test_a_user_who_may_not_use_the_tables_is_told_to_own_the_database(postgres):
    data = postgres.new_database()
    postgres.execute("CREATE ROLE lodger LOGIN")
    open_store(data).close()
    with pytest.raises(StartError, match=r"permission denied.*OWNER TO"):
        open_store(data.replace("test@", "lodger@"))
