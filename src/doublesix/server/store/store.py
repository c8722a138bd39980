"""`Store`: saved tables. Its methods block, so the event loop calls them through `run`."""

import asyncio
import contextlib
import json
import logging
import secrets
import threading
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Literal, NamedTuple, TypeVar, TypeVarTuple

import sqlalchemy as sql
from sqlalchemy.exc import SQLAlchemyError

from doublesix.server.store.schema import entries, keepers, tables
from doublesix.tables.errors import RefusedError
from doublesix.tables.saved import Entry, Write

THREADS = 4
CHANNEL = "doublesix"

_T = TypeVar("_T")
_Arguments = TypeVarTuple("_Arguments")
_IDS_AT_ONCE = 500
_QUIET_SECONDS = 10

_log = logging.getLogger(__name__)


class Notice(NamedTuple):
    """What one server tells the others through PostgreSQL."""

    server: str
    table: str
    kind: Literal["version", "presence", "message"]
    content: Any = None


_TABLE = sql.bindparam("table", type_=sql.String)
_LATER = (entries.c.table_id == tables.c.id) & (entries.c.version > sql.bindparam("known"))
_ENTRIES = (
    sql.select(tables.c.version, entries.c.version, entries.c.document)
    .outerjoin(entries, _LATER)
    .where(tables.c.id == _TABLE)
    .order_by(entries.c.version)
)
_ADVANCE = tables.update().where(tables.c.id == _TABLE, tables.c.version == sql.bindparam("before"))
_RELIST = tables.update().where(tables.c.id == _TABLE)
_DROP_ENTRIES = entries.delete().where(
    entries.c.table_id == _TABLE, entries.c.version > sql.bindparam("after")
)
_DROP_KEEPERS = keepers.delete().where(keepers.c.table_id == _TABLE)
_ADD_ENTRY, _ADD_KEEPER = entries.insert(), keepers.insert()
# Both databases understand this, while SQLAlchemy has a separate construct for each.
_ADD_TABLE = sql.text(
    "INSERT INTO tables (id, version, status, updated, summary) "
    "VALUES (:table, :version, '', :updated, '') ON CONFLICT DO NOTHING"
)


class Store:
    def __init__(self, engine: sql.Engine, place: str) -> None:
        self.engine = engine
        self.place = place
        """Where it is, in words that hold no password."""
        self.networked = engine.dialect.name == "postgresql"
        self.server = secrets.token_hex(8)
        self._threads = ThreadPoolExecutor(THREADS, "store")
        # SQLite has one writer, and makes the others sleep and poll. A lock wakes them at once.
        self._turn = contextlib.nullcontext() if self.networked else threading.Lock()
        self._quiet_until = 0.0

    async def run(self, work: Callable[[*_Arguments], _T], *arguments: *_Arguments) -> _T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, work, *arguments)

    @contextlib.contextmanager
    def reading(self) -> Iterator[sql.Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except SQLAlchemyError as error:
            if time.monotonic() >= self._quiet_until:
                self._quiet_until = time.monotonic() + _QUIET_SECONDS
                _log.error("The database failed: %s", cause_of(error))
            raise RefusedError("store-failed") from None

    @contextlib.contextmanager
    def writing(self) -> Iterator[sql.Connection]:
        with self._turn, self.reading() as connection, connection.begin():
            yield connection

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        self.engine.dispose()

    def ping(self) -> None:
        with self.reading() as connection:
            connection.execute(sql.select(tables.c.id).limit(1)).all()

    def insert(self, write: Write, updated: float | None = None) -> bool:
        """Add a table, unless there is one with its id. Tells whether it did."""
        now = time.time() if updated is None else updated
        row = {"table": write.table, "version": write.entry.version, "updated": now}
        with self.writing() as connection:
            if added := bool(connection.execute(_ADD_TABLE, row).rowcount):
                _carry_out(connection, [write], now)
        return added

    def entries(self, table: str, known: int = 0) -> list[Entry] | None:
        """A table's entries after the version `known`, or None if there is no such table."""
        with self.reading() as connection:
            rows = connection.execute(_ENTRIES, {"table": table, "known": known}).all()
        if not rows:
            return None
        found = [Entry(version, text) for _, version, text in rows if version is not None]
        if rows[0][0] != (found[-1].version if found else known):
            raise RefusedError("damaged")
        return found

    def append(self, writes: Iterable[Write]) -> list[Write]:
        """Do each write that follows its table's last entry. Returns those that did."""
        # Every server locks rows in the same order, so that two never wait for each other.
        in_order, now = sorted(writes, key=lambda write: write.table), time.time()
        with self.writing() as connection:
            # Nearly always they all land, and one statement for them all is the cheapest way.
            if _advance(connection, in_order, now):
                self._follow_up(connection, in_order, now)
                return in_order
            connection.rollback()
        with self.writing() as connection:
            landed = [write for write in in_order if _advance(connection, [write], now)]
            self._follow_up(connection, landed, now)
        return landed

    def delete(self, table: str) -> None:
        with self.writing() as connection:
            connection.execute(tables.delete().where(tables.c.id == table))
            self.notify(connection, Notice(self.server, table, "version"))

    def disown(self, table: str, device: str) -> bool:
        """Take a table that cannot be read off one device's list. Tells whether it was on it."""
        of_table = keepers.c.table_id == table
        with self.writing() as connection:
            removed = connection.execute(
                keepers.delete().where(of_table, keepers.c.device == device)
            )
            if removed.rowcount:
                unkept = ~sql.exists().where(of_table)
                connection.execute(tables.delete().where(tables.c.id == table, unkept))
        return bool(removed.rowcount)

    def find_code(self, code: str) -> str | None:
        with self.reading() as connection:
            table: str | None = connection.scalar(
                sql.select(tables.c.id).where(tables.c.code == code)
            )
        return table

    def versions(self, ids: Sequence[str]) -> dict[str, int]:
        query = sql.select(tables.c.id, tables.c.version)
        with self.reading() as connection:
            return {
                table: version
                for batch in in_batches(ids)
                for table, version in connection.execute(query.where(tables.c.id.in_(batch))).all()
            }

    def expire_lobbies(self, seconds: float, watched: Collection[str]) -> None:
        """Delete the lobbies that nobody has changed or watched for so long."""
        now, is_lobby = time.time(), tables.c.status == "lobby"
        with self.reading() as connection:
            # Only tables with a code are looked at, which the index finds without reading games.
            query = sql.select(tables.c.id, tables.c.updated).where(tables.c.code > "", is_lobby)
            lobbies = connection.execute(query).all()
        for table, updated in lobbies:
            unchanged = (tables.c.id == table, tables.c.updated == updated)
            if table in watched:
                with self.writing() as connection:
                    connection.execute(tables.update().where(*unchanged).values(updated=now))
            elif updated < now - seconds:
                with self.writing() as connection:
                    connection.execute(tables.delete().where(*unchanged))

    def announce(self, table: str, message: Mapping[str, object]) -> None:
        with self.writing() as connection:
            self.notify(connection, Notice(self.server, table, "message", message))

    def notify(self, connection: sql.Connection, notice: Notice) -> None:
        """PostgreSQL delivers it when the transaction commits, and only then."""
        if self.networked:
            connection.execute(sql.select(sql.func.pg_notify(CHANNEL, json.dumps(notice))))

    def _follow_up(self, connection: sql.Connection, landed: list[Write], now: float) -> None:
        _carry_out(connection, landed, now)
        if self.networked:
            for write in landed:
                notice = Notice(self.server, write.table, "version", write.entry.version)
                self.notify(connection, notice)


def in_batches(ids: Sequence[str]) -> Iterator[Sequence[str]]:
    """A statement can take only so many values."""
    return (ids[start : start + _IDS_AT_ONCE] for start in range(0, len(ids), _IDS_AT_ONCE))


def cause_of(error: SQLAlchemyError) -> str:
    """The driver's first line. The rest may quote a row, and with it hidden tiles."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]


def _advance(connection: sql.Connection, writes: Sequence[Write], now: float) -> bool:
    """Give each table its next version. Returns whether every one was at the version before."""
    rows = [
        {"table": table, "before": entry.version - 1, "version": entry.version, "updated": now}
        for table, entry, *_ in writes
    ]
    return connection.execute(_ADVANCE, rows).rowcount == len(rows)


def _carry_out(connection: sql.Connection, writes: Sequence[Write], now: float) -> None:
    """One statement for each kind of row, however many tables there are."""
    dropped, added, listed, kept = [], [], [], []
    for table, entry, drop_after, listing in writes:
        added.append({"table_id": table, "version": entry.version, "document": entry.text})
        if drop_after is not None:
            dropped.append({"table": table, "after": drop_after})
        if listing:
            facts = {"status": listing.status, "code": listing.code, "summary": listing.summary}
            listed.append({"table": table, **facts})
            place = {"lesson": listing.lesson, "ended": None if listing.unfinished else now}
            kept += [{"table_id": table, "device": device, **place} for device in listing.keepers]
    for statement, rows in (
        (_DROP_ENTRIES, dropped),
        (_ADD_ENTRY, added),
        (_RELIST, listed),
        (_DROP_KEEPERS, listed),
        (_ADD_KEEPER, kept),
    ):
        if rows:
            connection.execute(statement, rows)
