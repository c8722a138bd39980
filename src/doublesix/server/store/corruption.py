"""Telling a corrupt SQLite file from a database that only fails for the moment."""

import logging
import sqlite3

import sqlalchemy as sql
from sqlalchemy.exc import DatabaseError

from doublesix.server.errors import StartError
from doublesix.tables.errors import RefusedError

_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
# The lowest byte of an extended result code is the primary one.
_PRIMARY = 0xFF

_log = logging.getLogger(__name__)


def check(engine: sql.Engine) -> None:
    """Read every page of the file, and raise StartError if one is broken."""
    try:
        with engine.connect() as connection:
            is_sound = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() == "ok"
    except DatabaseError as error:
        if not _is_corruption(error.orig):
            raise
        is_sound = False
    if not is_sound:
        raise StartError(_advice(engine))


def watch(engine: sql.Engine) -> None:
    """Once a statement meets a broken page, refuse all others: writing on would spread it."""
    is_corrupt = False

    @sql.event.listens_for(engine, "handle_error")
    def notice(failure: sql.ExceptionContext) -> None:
        nonlocal is_corrupt
        if _is_corruption(failure.original_exception):
            is_corrupt = True
            _log.error("%s", _advice(engine))
            refuse()

    @sql.event.listens_for(engine, "checkout")
    def refuse(*_: object) -> None:
        if is_corrupt:
            raise RefusedError("store-corrupt")


def _is_corruption(error: BaseException | None) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & _PRIMARY in _CODES


def _advice(engine: sql.Engine) -> str:
    return (
        f"{engine.url.database} is corrupt, or is not a database. Put a backup into an empty "
        "folder and start with --data on that, or move the file away to begin afresh. "
        'Without a backup, see "A corrupt file" in docs/hosting.md'
    )
