"""`Hall`: every table of this server. It opens, finds and deletes them for a device."""

import asyncio
import contextlib
import time
from dataclasses import replace

from doublesix.server import document, limits, seating
from doublesix.server.describe import Json
from doublesix.server.errors import RefusedError
from doublesix.server.room import Room
from doublesix.server.saved import Saved
from doublesix.server.startup.address import Address
from doublesix.server.state import OWNER, TableState
from doublesix.server.store import Store, Writer
from doublesix.server.thinking import Thinker
from doublesix.server.throttle import Throttle


class Hall:
    def __init__(self, store: Store, address: Address) -> None:
        self.store, self.address = store, address
        self.thinker = Thinker()
        self.rooms: dict[str, Room] = {}
        self.requests = Throttle(limits.REQUESTS)
        self.new_tables = Throttle(limits.NEW_TABLES)
        self._wrong_codes = Throttle(limits.WRONG_CODES)
        self._writer = Writer(store)
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._damaged: set[str] = set()

    async def room(self, table: str, device: str) -> Room:
        """A table as the store has it now. To a stranger it is as if there were none."""
        room = await self._room(table)
        if device not in room.state.guests:
            raise RefusedError("no-such-table")
        return room

    async def games(self, device: str) -> list[Json]:
        listings = await self.store.run(self.store.listings, device)
        return [document.summary_for(each, device, each.id in self._damaged) for each in listings]

    async def open(self, state: TableState) -> str:
        """Save a new table."""
        if self.address.private and not state.shared:
            # Played on this very computer, so the owner link brings it back if cookies are lost.
            state = replace(state, guests=tuple(dict.fromkeys((*state.guests, OWNER))))
        await self.store.run(self._insert, state)
        return state.id

    async def join(self, typed: str, name: str, device: str, client: str) -> str:
        self._wrong_codes.spend(client)
        table = await self.store.run(self.store.find_code, seating.plain_code(typed))
        if table is None:
            raise RefusedError("no-such-code")
        self._wrong_codes.refund(client)
        room = await self._room(table)
        await room.change(lambda state: seating.join(state, device, name))
        return table

    async def rematch(self, room: Room, device: str, client: str) -> bool:
        """Make `rematch` name a table that the device can go on to. Returns whether it changed.

        Of two who ask at once, both end up at the first one's. A spectator opens no table.
        """
        named, seats = room.state.rematch, room.state.seats_of(device)

        async def replace_with(table: str | None) -> bool:
            return await room.change(
                lambda now: replace(now, rematch=table) if now.rematch in (named, None) else now
            )

        if named and await self._admit(named, device, room.state.name_of(device)):
            return False
        if named and not seats:
            return await replace_with(None)
        fresh = seating.rematch(room.state, device)
        self.new_tables.spend(client)
        await self.open(fresh)
        changed = await replace_with(fresh.id)
        if not changed:
            await self.store.run(self.store.delete, fresh.id)
        return changed

    async def delete(self, table: str, device: str) -> None:
        """Take a table off a device's list, and out of the store once it is on nobody's."""
        try:
            room = await self.room(table, device)
        except RefusedError as error:
            if error.code not in ("damaged", "newer-format"):
                raise
            if not await self.store.run(self.store.disown, table, device):
                raise RefusedError("no-such-table") from None
            return
        if room.state.shared:
            await room.change(lambda state: seating.forget(state, device))
        if not (room.state.shared and room.state.keepers):
            await self.store.run(self.store.delete, table)
            room.end(RefusedError("no-such-table"))

    async def hand_over(self, old: str, new: str) -> None:
        """Give all the games of one device to another."""
        for listing in await self.store.run(self.store.listings, old):
            try:
                room = await self._room(listing.id)
                await room.change(lambda state: seating.hand_over(state, old, new))
            except RefusedError as error:
                if error.passing:
                    raise

    async def catch_up(self) -> None:
        """Read every watched table that has changed unannounced."""
        watched = {table: room for table, room in self.rooms.items() if room.connections}
        versions = await self.store.run(self.store.versions, list(watched)) if watched else {}
        for table, room in watched.items():
            if versions.get(table) != room.state.version:
                with contextlib.suppress(RefusedError):
                    await room.catch_up(versions.get(table))

    async def tick(self) -> None:
        idle_since = time.monotonic() - limits.IDLE_SECONDS
        for count, (table, room) in enumerate(list(self.rooms.items()), 1):
            room.tick()
            if not room.connections and room.last_used < idle_since:
                self.rooms.pop(table, None)
            if count % 100 == 0:
                await asyncio.sleep(0)

    async def tidy(self) -> None:
        for throttle in (self.requests, self.new_tables, self._wrong_codes):
            throttle.forget_idle()
        self.thinker.forget_idle()
        watched = {table for table, room in self.rooms.items() if room.connections}
        await self.store.run(self.store.expire_lobbies, limits.LOBBY_SECONDS, watched)

    async def _room(self, table: str) -> Room:
        try:
            room = await self._find_or_load(table)
        except RefusedError as error:
            if error.code == "damaged":
                self._damaged.add(table)
            raise
        self._damaged.discard(table)
        return room

    async def _find_or_load(self, table: str) -> Room:
        if not (table.isascii() and table.isalnum()):
            raise RefusedError("no-such-table")
        room = self.rooms.get(table)
        if room is None or room.ended:
            if table not in self._loading:
                self._loading[table] = asyncio.create_task(self._load(table))
            room = await asyncio.shield(self._loading[table])
        room.last_used = time.monotonic()
        await room.catch_up()
        return room

    async def _load(self, table: str) -> Room:
        """All who ask for a table meanwhile wait for this one task."""
        try:
            saved = await Saved.load(table, self.store, self.thinker)
        finally:
            del self._loading[table]
        self.rooms[table] = Room(saved, self._writer, self.thinker, self.address)
        return self.rooms[table]

    async def _admit(self, table: str, device: str, name: str) -> bool:
        """Let a device in without a code. Tells whether there still is a game to come to."""
        try:
            room = await self._room(table)
        except RefusedError as error:
            if error.passing:
                raise
            return False
        if room.state.unfinished:
            await room.change(lambda state: seating.join(state, device, name))
        return room.state.unfinished

    def _insert(self, state: TableState) -> None:
        if state.unfinished and self.store.unfinished(state.host) >= limits.UNFINISHED_TABLES:
            raise RefusedError("too-many-tables", limit=limits.UNFINISHED_TABLES)
        while state.code and self.store.find_code(state.code):
            state = seating.with_new_code(state)
        self.store.insert(document.to_row(state), state.keepers)
