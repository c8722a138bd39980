"""The store: SQLite or PostgreSQL, behind the same few statements."""

from doublesix.server.store.listings import Listings
from doublesix.server.store.opening import open_store
from doublesix.server.store.store import Notice, Store
from doublesix.server.store.writer import Writer

__all__ = ["Listings", "Notice", "Store", "Writer", "open_store"]
