"""`Store`: the browser's database. Every call is one transaction."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import msgspec

from doublesix.device.browser import Browser
from doublesix.tables import lists
from doublesix.tables.errors import RefusedError
from doublesix.tables.lists import Listed
from doublesix.tables.messages import Json, to_text
from doublesix.tables.saved import Entry, Write
from doublesix.tables.state import OWNER


class Store(NamedTuple):
    browser: Browser

    async def insert(self, writes: Iterable[Write], updated: float | None = None) -> int:
        """Add tables, and tell how many. One that has its id already stays as it is."""
        stored = [_as_stored(write) | {"updated": updated} for write in writes]
        return int(await self.call("insert", stored))

    async def append(self, write: Write) -> bool:
        """Returns False, and writes nothing, if the table has moved on or is gone."""
        return bool(await self.call("append", _as_stored(write)))

    async def entries(self, table: str, known: int = 0) -> list[Entry]:
        """A table's entries after the version `known`."""
        found = await self.call("entries", table, known)
        if found is None:
            raise RefusedError("no-such-table")
        try:
            return msgspec.convert(found, list[Entry])
        except msgspec.ValidationError:
            raise RefusedError("damaged") from None

    async def delete(self, table: str) -> None:
        if not await self.call("remove", table):
            raise RefusedError("no-such-table")

    async def listed(self) -> list[Listed]:
        return [Listed(*row) for row in await self.call("listed")]

    async def unfinished(self) -> list[str]:
        """The ids of the games that can go on."""
        return list(await self.call("unfinished"))

    async def call(self, operation: str, *arguments: object) -> Any:
        answer = msgspec.json.decode(await self.browser.store(operation, to_text(arguments)))
        if code := answer.get("error"):
            raise RefusedError(code)
        return answer.get("value")


def _as_stored(write: Write) -> Json:
    stored = {"table": write.table, **write.entry._asdict(), "dropAfter": write.drop_after}
    if (listing := write.listing) is None:
        return stored
    # The first screen is up before Python, so what it shows of a game is kept ready.
    cards = lists.to_continue([Listed(write.table, listing.status, 0, listing.summary)], OWNER, 1)
    stored["listing"] = {
        "status": listing.status,
        "summary": listing.summary,
        "unfinished": int(listing.unfinished),
        "card": cards[0] if cards else None,
    }
    return stored
