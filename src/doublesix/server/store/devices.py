"""What is kept about devices: their settings, and which of them are the owner's."""

import time
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sql

from doublesix.server.store.schema import links, owners, settings
from doublesix.server.store.store import Store
from doublesix.tables import settings as documents
from doublesix.tables.messages import Json

# Both databases understand these, while SQLAlchemy has a separate construct for each.
_ADD_SETTINGS = sql.text(
    "INSERT INTO settings (device, document) VALUES (:device, '{}') ON CONFLICT DO NOTHING"
)
_INHERIT_SETTINGS = sql.text(
    "INSERT INTO settings (device, document) SELECT :heir, document FROM settings "
    "WHERE device = :device ON CONFLICT DO NOTHING"
)
_ADD_OWNER = sql.text("INSERT INTO owners (fingerprint) VALUES (:device) ON CONFLICT DO NOTHING")
_IS_OWNER = owners.select().where(owners.c.fingerprint == sql.bindparam("device"))


@dataclass(frozen=True, slots=True)
class Devices:
    store: Store

    def settings(self, device: str) -> Json:
        with self.store.reading() as connection:
            return documents.read(connection.scalar(_settings_of(device)))

    def change_settings(self, device: str, changes: Json, merge: bool = False) -> Json:
        """Change some settings and keep the rest, which another tab may be changing."""
        with self.store.writing() as connection:
            # Writing first takes SQLite's lock, and gives PostgreSQL a row to lock.
            connection.execute(_ADD_SETTINGS, {"device": device})
            saved = connection.scalar(_settings_of(device).with_for_update())
            document = documents.changed(saved, changes, merge)
            row = settings.update().where(settings.c.device == device)
            connection.execute(row.values(document=document))
        return documents.read(document)

    def is_owner(self, fingerprint: str) -> bool:
        with self.store.reading() as connection:
            return connection.execute(_IS_OWNER, {"device": fingerprint}).first() is not None

    def make_owner(self, fingerprint: str, owner: str) -> None:
        """The owner takes over the browser's settings, unless there are some already."""
        with self.store.writing() as connection:
            connection.execute(_ADD_OWNER, {"device": fingerprint})
            connection.execute(_INHERIT_SETTINGS, {"device": fingerprint, "heir": owner})

    def add_link(self, fingerprint: str, seconds: float) -> None:
        now = time.time()
        with self.store.writing() as connection:
            connection.execute(links.delete().where(links.c.expires < now))
            connection.execute(
                links.insert().values(fingerprint=fingerprint, expires=now + seconds)
            )

    def has_link(self, fingerprint: str) -> bool:
        valid = links.select().where(
            links.c.fingerprint == fingerprint, links.c.expires > time.time()
        )
        with self.store.reading() as connection:
            return connection.execute(valid).first() is not None


def _settings_of(device: str) -> sql.Select[Any]:
    return sql.select(settings.c.document).where(settings.c.device == device)
