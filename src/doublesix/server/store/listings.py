"""Which tables a device has, with what a list of games needs of each."""

from dataclasses import dataclass
from typing import Any

import sqlalchemy as sql

from doublesix.server.store.schema import keepers, tables
from doublesix.server.store.store import Store
from doublesix.tables.lists import Cursor, Listed


@dataclass(frozen=True, slots=True)
class Listings:
    store: Store

    def every(self, device: str) -> list[Listed]:
        return self._found(_kept_by(device))

    def unfinished(self, device: str) -> list[Listed]:
        return self._found(_unfinished(device))

    def around(self, device: str, count: int, after: Cursor | None) -> list[Listed]:
        """Every unfinished table, and the last `count` that ended before `after`, but for lessons.

        A device has only so many unfinished tables, and an index holds the others in order.
        """
        order = (keepers.c.ended, keepers.c.table_id)
        ended = _kept_by(device).where(keepers.c.lesson == sql.false(), order[0].is_not(None))
        if after:
            ended = ended.where(sql.tuple_(*order) < tuple(after))
        last = ended.order_by(*map(sql.desc, order)).limit(count).subquery()
        # One statement, so that a game which ends meanwhile is found exactly once.
        return self._found(_unfinished(device).union_all(last.select()))

    def _found(self, query: sql.Executable) -> list[Listed]:
        with self.store.reading() as connection:
            return [Listed(*found) for found in connection.execute(query)]


def _kept_by(device: str) -> sql.Select[Any]:
    columns = (tables.c[name] for name in Listed._fields)
    return sql.select(*columns).join(keepers).where(keepers.c.device == device)


def _unfinished(device: str) -> sql.Select[Any]:
    # Naming both values of `lesson` lets the index go on to `ended`.
    return _kept_by(device).where(keepers.c.lesson.in_([False, True]), keepers.c.ended.is_(None))
