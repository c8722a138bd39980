import asyncio
import contextlib
import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import sqlalchemy as sql
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from doublesix.server import limits
from doublesix.server.errors import StartError
from doublesix.server.store import Listings, Writer, open_store, opening, schema
from doublesix.tables import entries
from doublesix.tables.saved import Entry, Listing, Saved, Write
from tests.server.client import begin, gather, play_together, wait_for


def write(table, version, text="", keepers=("ann",)):
    listing = Listing("playing", None, "", frozenset(keepers), lesson=False, unfinished=True)
    return Write(table, Entry(version, text), None, listing)


def test_the_migrations_make_the_schema_that_a_new_database_starts_with(data):
    store = open_store(str(data))
    with store.writing() as connection:
        assert MigrationContext.configure(connection).get_current_revision() == schema.REVISION
        schema.metadata.drop_all(connection)
        connection.execute(sql.text("DELETE FROM alembic_version"))
        opening.upgrade(connection)
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == schema.REVISION
        assert compare_metadata(context, schema.metadata) == []
    store.close()


def test_servers_that_start_together_on_a_new_database_all_open_it(data):
    with ThreadPoolExecutor(4) as pool:
        for store in pool.map(open_store, [str(data)] * 4):
            assert Listings(store).every("ann") == []
            store.close()


def test_a_stale_change_fails_alone_among_those_committed_with_it(data):
    store = open_store(str(data))
    for table in "abc":
        store.insert(write(table, 1))
    writes = [write(table, 3 if table == "b" else 2) for table in "cba"]

    async def together():
        writer = Writer(store)
        return await asyncio.gather(*map(writer.append, writes))

    assert asyncio.run(together()) == [True, False, True]
    assert store.versions(list("abc")) == {"a": 2, "b": 1, "c": 2}
    store.close()


def test_changes_that_are_committed_together_all_land_and_the_keepers_follow(data):
    store = open_store(str(data))
    for table in "ab":
        store.insert(write(table, 1))
    writes = [write(table, 2, table, keepers=[table]) for table in "ab"]
    assert store.append(writes) == writes
    assert [store.entries(table, known=1) for table in "ab"] == [[each.entry] for each in writes]
    assert [len(Listings(store).every(device)) for device in ("a", "b", "ann")] == [1, 1, 0]
    store.close()


def test_of_many_writers_for_one_version_exactly_one_lands(data):
    stores = [open_store(str(data)) for _ in range(4)]
    stores[0].insert(write("t", 1))
    with ThreadPoolExecutor(4) as pool:
        for version in range(2, 12):
            writes = [write("t", version, store.server) for store in stores]
            landed = list(pool.map(lambda store, own: bool(store.append([own])), stores, writes))
            assert landed.count(True) == 1
            assert stores[0].entries("t", version - 1) == [writes[landed.index(True)].entry]
    for store in stores:
        store.close()


def test_of_two_moves_raced_through_two_servers_exactly_one_lands(serve, data):
    one, other = serve(data), serve(data)
    for _ in range(5):
        here = one.device().sit_down(first=0, options={"pace_ms": 10_000}).reach("playing")
        there = other.device(here.device.token).open(here.table).reach("playing")
        tiles = here.state["seats"][0]["hand"][:2]
        for page, tile in zip((here, there), tiles, strict=True):
            page.send("move", move=tile)
        for page in (here, there):
            # Commands are answered in order, so this marks the end of the answer to the move.
            page.send("react", reaction="hello" if page is here else "oops")
            while page.receive().get("reaction") != ("hello" if page is here else "oops"):
                pass
        refusals = [
            [m["error"]["code"] for m in page.messages if "error" in m] for page in (here, there)
        ]
        assert sorted(refusals) == [[], ["stale"]]
        for page in (here, there):
            assert [event["tile"] for event in page.state["events"]] == [tiles[refusals.index([])]]


def test_two_servers_on_postgresql_wake_each_other(serve, postgres, monkeypatch):
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 3600)  # So that only NOTIFY can do it.
    data = postgres.new_database()
    host, guest = begin(serve(data).device(), serve(data).device(), computers=1, target=20)
    guest.send("react", reaction="hello")
    assert host.next("reaction")["seat"] == 1
    play_together([host, guest], "game-over")
    assert host.state["table"] == guest.state["table"]


def test_absence_is_seen_across_servers(serve, postgres, request):
    data = postgres.new_database()
    one = serve(data)
    host, guest = begin(one.device(), serve(data).device(), first=1)
    wait_for(lambda: len(one.services.rooms.open[host.table].present.here) == 2)
    request.getfixturevalue("quick_absence")
    guest.close()
    host.until(lambda state: state["seats"][1]["replaceable"]).do("stand-in", seat=1)
    guest.device.open(guest.table)
    host.until(lambda state: not state["seats"][1]["stand_in"] and not state["seats"][1]["away"])


def test_a_server_that_vanishes_before_its_commit_holds_up_no_other_for_long(postgres, monkeypatch):
    monkeypatch.setitem(opening.POSTGRES_TIMEOUTS, "idle_in_transaction_session_timeout", "1s")
    data = postgres.new_database()
    vanished, other = open_store(data), open_store(data)
    other.insert(write("t", 1))
    silent = vanished.engine.connect()
    silent.execute(schema.tables.update().values(version=2))
    assert other.append([write("t", 2)])
    silent.invalidate()
    vanished.close()
    other.close()


def test_postgresql_gets_timeouts_only_where_the_user_has_set_none(postgres):
    store = open_store(postgres.new_database() + "?options=-c%20lock_timeout%3D77s")
    for _ in range(2):  # They outlast the first transaction.
        with store.reading() as connection:
            shown = [connection.scalar(sql.text(f"SHOW {n}")) for n in opening.POSTGRES_TIMEOUTS]
        assert shown == ["5s", "77s"]
    store.close()


def test_sqlite_waits_for_the_disk_itself(tmp_path):
    store = open_store(str(tmp_path))
    with store.reading() as connection:
        assert connection.scalar(sql.text("PRAGMA synchronous")) == 2
        assert connection.scalar(sql.text("PRAGMA fullfsync")) == 1
    store.close()


def test_a_change_that_nobody_announced_is_found(serve, monkeypatch):
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 0.05)
    host, guest = gather(serve().device(), serve().device())
    guest.do("name", name="Bo")
    host.until(lambda state: state["seats"][1]["name"] == "Bo")


def _with(**changes):
    return lambda text: json.dumps(json.loads(text) | changes)


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda text: text[:300], "damaged"),
        (lambda text: "[]", "damaged"),
        (_with(game={}), "damaged"),
        (_with(seats=[]), "damaged"),
        (_with(mixing={"secret": "x", "contributions": [None, None]}), "damaged"),
        (_with(format=3), "newer-format"),
    ],
)
def test_a_damaged_save_says_so_is_left_alone_and_harms_no_other(server, ann, spoil, code):
    bad, good = ann.create(), ann.create(hand=2, target=None)
    spoilt = spoil(server.store.entries(bad)[0].text)
    with server.store.writing() as connection:
        connection.execute(schema.entries.update().filter_by(table_id=bad).values(document=spoilt))
    assert ann.open(bad).next("closed")["error"]["code"] == code
    assert server.store.entries(bad)[0].text == spoilt
    statuses = {game["id"]: game["status"] for game in ann.games()}
    assert statuses[bad] == ("damaged" if code == "damaged" else "playing")
    ann.open(good).reach("playing").play_to("game-over")
    assert server.device().refusal("DELETE", f"/api/tables/{bad}") == "no-such-table"
    ann.call("DELETE", f"/api/tables/{bad}")
    assert [game["id"] for game in ann.games()] == [good]


@pytest.mark.parametrize("bad", ["CAST(x'7bfffe' AS TEXT)", "x'fffe'", "'null'"])
@pytest.mark.parametrize("spoil", ["entries SET document", "tables SET summary"])
def test_bytes_that_are_no_text_damage_only_their_own_game(server, ann, spoil, bad):
    table = ann.create()
    ann.call("PATCH", "/api/settings", {"theme": "dark"})
    with server.store.writing() as connection:
        connection.exec_driver_sql(f"UPDATE {spoil} = {bad}")
        connection.exec_driver_sql(f"UPDATE settings SET document = {bad}")
    good = ann.create()
    ann.request("GET", f"/api/tables/{table}/record")
    for path in ("/api/home", "/api/games"):
        assert [game["status"] for game in ann.call("GET", path)["games"]] == ["playing", "damaged"]
    assert ann.call("GET", "/api/totals") == {"totals": []}
    ann.call("DELETE", f"/api/tables/{table}")
    assert [game["id"] for game in ann.games()] == [good]


def test_a_table_whose_last_entry_is_lost_is_damaged_and_not_an_earlier_game(serve):
    server = serve()
    page = server.device().sit_down(first=0).reach("playing")
    with server.store.writing() as connection:
        connection.execute(schema.entries.delete().filter_by(version=page.state["version"]))
    again = serve().device(page.device.token).open(page.table)
    assert again.next("closed")["error"]["code"] == "damaged"


def test_a_table_whose_database_goes_back_goes_back_with_it_and_plays_on(server, ann):
    page = ann.sit_down(first=0, options={"pace_ms": 10_000}).reach("playing")
    earlier = page.state
    page.act()
    with server.store.writing() as connection:
        connection.execute(schema.entries.delete().filter_by(version=page.state["version"]))
        connection.execute(schema.tables.update().values(version=earlier["version"]))
    page.send("pace", pace_ms=9_000).until(lambda state: state["options"]["pace_ms"] == 9_000)
    assert page.state["events"] == earlier["events"] == []
    assert page.act().state["events"]


def test_another_server_reads_only_the_entries_that_it_lacks(serve, postgres, monkeypatch):
    data, read = postgres.new_database(), []
    pages = begin(serve(data).device(), serve(data).device(), hand=3, target=10_000)
    usual = entries.read
    monkeypatch.setattr(entries, "read", lambda *given: read.append(given[2]) or usual(*given))
    for _ in range(3):
        play_together(pages, "round-over")
        play_together(pages, "playing")
    assert len(read) == len(set(read)) > 15


def test_a_damaged_summary_leaves_the_list_readable(server, ann):
    ann.create()
    with server.store.writing() as connection:
        connection.execute(schema.tables.update().values(summary="{"))
    assert ann.games()[0]["status"] == "damaged"


def test_a_database_from_a_newer_release_is_refused(data):
    store = open_store(str(data))
    with store.writing() as connection:
        connection.execute(sql.text("UPDATE alembic_version SET version_num = '9999'"))
    store.close()
    with pytest.raises(StartError, match="newer doublesix"):
        open_store(str(data))


def test_a_file_that_is_no_database_is_refused_and_kept(tmp_path):
    path = tmp_path / opening.FILE_NAME
    path.write_text("shopping list\n" * 100)
    with pytest.raises(StartError, match="not a database"):
        open_store(str(tmp_path))
    assert path.read_text() == "shopping list\n" * 100


def test_a_database_password_is_never_shown(postgres):
    url = postgres.new_database().replace("test@", "test:hunter2@") + "_missing?password=hunter2"
    with pytest.raises(StartError, match="does not exist") as failure:
        open_store(url)
    assert "hunter2" not in str(failure.value)


def test_a_backup_taken_while_serving_opens_as_the_same_games(serve, tmp_path):
    server = serve(tmp_path / "100% odd? folder#")
    page = server.device().sit_down(first=0).reach("playing")
    (tmp_path / "restored").mkdir()
    live = sqlite3.connect(server.data / opening.FILE_NAME)
    live.execute("VACUUM INTO ?", [str(tmp_path / "restored" / opening.FILE_NAME)])
    live.close()
    device = serve(tmp_path / "restored").device(page.device.token)
    assert device.open(page.table).reach("playing").state == page.state


def test_a_database_in_format_1_opens_and_its_games_go_on(serve, tmp_path):
    dump = Path(__file__).parents[1] / "fixtures" / "database-1.sql"
    with contextlib.closing(sqlite3.connect(tmp_path / opening.FILE_NAME)) as database:
        database.executescript(dump.read_text(encoding="utf-8"))
    server = serve(tmp_path)
    with server.store.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
        tables = connection.scalars(sql.select(schema.tables.c.id)).all()
    states = [Saved.read(table, server.store.entries(table)).state for table in tables]
    assert sorted(state.status for state in states) == ["over", "playing"]
    owner, guest = server.device("a" * 43), server.device("b" * 43)
    assert owner.call("GET", "/api/home")["settings"] == {"theme": "dark"}
    running, finished = owner.games()
    assert (finished["status"], finished["seats"][0]["name"]) == ("over", "Zoë")
    assert owner.call("GET", f"/api/tables/{finished['id']}/rounds/1")["frames"]
    pages = [device.open(running["id"]).reach("playing") for device in (owner, guest)]
    assert [(page.state["round"], page.own_seats) for page in pages] == [(2, [0]), (2, [1])]
    play_together(pages, "round-over", "game-over")
