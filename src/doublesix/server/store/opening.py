"""Opening the database that `--data` names, and bringing its tables up to date."""

import logging
import os
import sqlite3
from pathlib import Path

import sqlalchemy as sql
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from doublesix.server.errors import StartError
from doublesix.server.store import corruption
from doublesix.server.store.schema import REVISION, metadata
from doublesix.server.store.store import THREADS, Store, cause_of

FILE_NAME = "doublesix.sqlite3"
POSTGRES_TIMEOUTS = {
    # A server that vanishes before its COMMIT would keep its rows locked, and the others waiting.
    "idle_in_transaction_session_timeout": "5s",
    "lock_timeout": "10s",
}

_MIGRATIONS = Path(__file__).parent / "migrations"
_ALEMBIC_VERSION = sql.Table(
    "alembic_version", sql.MetaData(), sql.Column("version_num", sql.String(32), primary_key=True)
)
_MIGRATION_LOCK = 0x0D06_0606
_WAIT_SECONDS = 5
# Without these, a database host that vanishes would hold a thread for many minutes.
_POSTGRES_DEFAULTS = {
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "2",
    "tcp_user_timeout": "15000",
}
_INSUFFICIENT_PRIVILEGE = "42501"
_CREATE_DATABASE = "createdb --owner=USER --encoding=UTF8 --locale=C --template=template0 NAME"

_log = logging.getLogger(__name__)


def open_store(data: str | None) -> Store:
    """The store in a folder, at a database URL, or by default in the user's data folder."""
    file = sqlite_file(data)
    if file is None:
        engine, place = _postgres(_url(data or ""))
    else:
        engine, place = _sqlite(file), str(file.parent if file.name == FILE_NAME else file)
    try:
        _make_ready(engine, place)
    except StartError:
        engine.dispose()
        raise
    return Store(engine, place)


def sqlite_file(data: str | None) -> Path | None:
    """The file that `data` names, made if it is missing. None for PostgreSQL."""
    if not data:
        import platformdirs

        file = platformdirs.user_data_path("doublesix", appauthor=False) / FILE_NAME
    elif "://" not in data:
        file = Path(os.path.expanduser(data)) / FILE_NAME  # noqa: PTH111 - Path's can raise.
    elif (url := _url(data)).get_backend_name() == "sqlite" and url.database:
        file = Path(url.database)
    else:
        return None
    _touch(file.absolute())
    return file.absolute()


def _make_ready(engine: sql.Engine, place: str) -> None:
    try:
        if engine.dialect.name == "sqlite":
            corruption.check(engine)
            _migrate(engine)
            corruption.watch(engine)
        else:
            _check_encoding(engine)
            _migrate(engine)
    except SQLAlchemyError as error:
        message = f"cannot use the database in {place}: {cause_of(error)}"
        if getattr(getattr(error, "orig", None), "sqlstate", None) == _INSUFFICIENT_PRIVILEGE:
            message += ". The user must own it: ALTER DATABASE name OWNER TO user"
        raise StartError(message) from None


def _url(text: str) -> sql.URL:
    try:
        return sql.make_url(text)
    except (ArgumentError, ValueError):
        raise StartError("--data is neither a folder nor a database URL") from None


def _postgres(url: sql.URL) -> tuple[sql.Engine, str]:
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise StartError("--data takes a folder, or a URL such as postgresql://user@host/database")
    place = url.set(query={}).render_as_string(hide_password=True)
    # Left to a database in SQL_ASCII, the driver would return bytes for text.
    query = {**_POSTGRES_DEFAULTS, **url.query, "client_encoding": "utf8"}
    url = url.set(drivername="postgresql+psycopg", query=query)
    try:
        engine = sql.create_engine(url, pool_size=THREADS, pool_pre_ping=True, hide_parameters=True)
    except ImportError:
        message = "PostgreSQL needs the extra 'postgres': install doublesix[postgres]"
        raise StartError(message) from None
    sql.event.listen(engine, "connect", _prepare_postgres)
    return engine, place


def _prepare_postgres(connection: DBAPIConnection, _: object) -> None:
    """Set each timeout that the user has not, whether in the URL or on the database."""
    unless_set = (
        "SELECT set_config(name, %s, false) FROM pg_settings WHERE name = %s AND setting = '0'"
    )
    for name, value in POSTGRES_TIMEOUTS.items():
        connection.cursor().execute(unless_set, (value, name))
    connection.commit()


def _check_encoding(engine: sql.Engine) -> None:
    """A database that cannot hold every name is refused, unless it has games already."""
    with engine.connect() as connection:
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
        # SQL_ASCII keeps any bytes as they come.
        if encoding in ("UTF8", "SQL_ASCII"):
            return
        fault = f"the database's encoding, {encoding}, cannot hold every name"
        if _revision(connection) is None:
            raise StartError(f"{fault}. Make one in UTF-8: {_CREATE_DATABASE}")
    _log.warning("%s. Restore a backup into one in UTF-8: %s", fault, _CREATE_DATABASE)


def _touch(path: Path) -> None:
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # It holds the hands of running games. SQLite gives its other files the same mode.
        os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))
    except OSError as error:
        cause = "it is not a folder" if path.parent.is_file() else error.strerror
        message = f"cannot keep games in {path.parent}: {cause}. Choose a folder with --data"
        raise StartError(message) from None


def _sqlite(path: Path) -> sql.Engine:
    engine = sql.create_engine(
        sql.URL.create("sqlite", database=str(path)),
        pool_size=THREADS,
        hide_parameters=True,
        connect_args={"timeout": _WAIT_SECONDS},
    )
    sql.event.listen(engine, "connect", _prepare_sqlite)
    return engine


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    # Bytes that are not UTF-8 then fail where their own row is read, and not the whole query.
    connection.text_factory = lambda data: data.decode(errors="surrogateescape")
    # FULL, because with NORMAL a power cut could lose a move that was acknowledged.
    # On macOS only fullfsync gets past the drive's own cache.
    for pragma in (
        "journal_mode = WAL",
        "synchronous = FULL",
        "fullfsync = ON",
        "foreign_keys = ON",
    ):
        connection.execute(f"PRAGMA {pragma}")


def _migrate(engine: sql.Engine) -> None:
    with engine.connect() as connection:
        if _revision(connection) == REVISION:
            return
    with engine.begin() as connection:
        # Servers that start together take turns, and a kill leaves no half-made table.
        if engine.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.execute(sql.select(sql.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        if _revision(connection) is None:
            _create(connection)
        else:
            upgrade(connection)
    if engine.dialect.name == "sqlite":
        # A migration can make the log as large as the database, and it never shrinks by itself.
        with engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


def upgrade(connection: sql.Connection, revision: str = "head") -> None:
    """Run the migrations that the database has not had."""
    from alembic import command, config, util

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    try:
        command.upgrade(settings, revision)
    except util.CommandError:
        raise StartError("a newer doublesix has used this database: upgrade") from None


def _create(connection: sql.Connection) -> None:
    """Make what the migrations would, without importing Alembic: that is a third of a start."""
    metadata.create_all(connection, checkfirst=False)
    _ALEMBIC_VERSION.create(connection)
    connection.execute(_ALEMBIC_VERSION.insert().values(version_num=REVISION))


def _revision(connection: sql.Connection) -> str | None:
    if not sql.inspect(connection).has_table(_ALEMBIC_VERSION.name):
        return None
    return connection.scalar(_ALEMBIC_VERSION.select())
