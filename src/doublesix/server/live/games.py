"""`Games`: opens, joins, lists and deletes tables for a device."""

import asyncio
import time
from collections.abc import Callable

from doublesix.server import limits
from doublesix.server.live.room import Room
from doublesix.server.live.rooms import Rooms
from doublesix.server.live.throttle import Throttle
from doublesix.server.store import Listings, Store
from doublesix.tables import lists, moving, opening, seating
from doublesix.tables.context import Context
from doublesix.tables.errors import RefusedError
from doublesix.tables.lists import Cursor, Listed
from doublesix.tables.messages import Join, Json
from doublesix.tables.saved import Saved
from doublesix.tables.state import TableState


class Games:
    def __init__(self, store: Store, rooms: Rooms, context: Context) -> None:
        self._store, self._rooms, self._context = store, rooms, context
        self._listings = Listings(store)
        self._wrong_codes = Throttle(limits.WRONG_CODES)
        self._opening_rematch = asyncio.Lock()
        self.new_tables = Throttle(limits.NEW_TABLES)

    async def every_game(self, device: str) -> list[Json]:
        return lists.every_game(await self.listed(lambda: self._listings.every(device)), device)

    async def to_continue(self, device: str, count: int) -> list[Json]:
        tables = await self.listed(lambda: self._listings.unfinished(device))
        return lists.to_continue(tables, device, count)

    async def page(self, device: str, limit: int, after: Cursor | None) -> Json:
        lists.check_page_size(limit)
        tables = await self.listed(lambda: self._listings.around(device, limit + 1, after))
        return lists.page(tables, device, limit, after)

    async def totals(self, device: str) -> Json:
        tables = await self.listed(lambda: self._listings.every(device))
        return lists.totals(tables, device, self._context)

    async def open(self, state: TableState) -> str:
        """Save a new table. A record that is imported again leaves its table as it is, if sound."""
        if state.id in self._rooms.damaged:
            await self._store.run(self._store.delete, state.id)
            self._rooms.damaged.discard(state.id)
        await self._store.run(self._insert, opening.with_owner(state, self._context))
        return state.id

    async def join(self, asked: Join, device: str, client: str) -> str:
        self._wrong_codes.spend(client)
        table = await self._store.run(self._store.find_code, opening.plain_code(asked.code))
        if table is None:
            raise RefusedError("no-such-code")
        self._wrong_codes.refund(client)
        room = await self._rooms.find(table)
        await _let_in(room, device, asked.name, asked.sit)
        return table

    async def make_seat_link(self, room: Room, device: str) -> Json:
        key = self._context.chance.key()
        await room.change(lambda state: moving.make_link(state, device, key, time.time()))
        return {"key": key, "url": self._context.seat_link(room.state.id, key)}

    async def follow_seat_link(self, table: str, key: str, device: str) -> None:
        """To a stranger without the key it is the same whether or not there is such a table."""
        try:
            room = await self._rooms.find(table)
        except RefusedError as error:
            raise error if error.passing else RefusedError("old-seat-link") from None
        now = time.time()
        await room.change(
            lambda state: moving.follow_link(state, device, key, now, room.present.here)
        )

    async def rematch(self, room: Room, device: str, client: str) -> bool:
        """Make `rematch` name a table that the device can go on to. Returns whether it changed.

        Of two who ask at once, both end up at the first one's. A spectator opens no table.
        """
        named = room.state.rematch
        if named and await self._admit(named, room.state, device):
            return False
        if named and not opening.may_ask_for_rematch(room.state, device):
            return await room.change(lambda state: opening.lead_on(state, None, named))
        fresh = opening.rematch(room.state, device, self._context)
        self.new_tables.spend(client)
        # One at a time, so that the table that gets the code is the one that is named.
        async with self._opening_rematch:
            if room.state.rematch not in (named, None):
                return False
            await self.open(fresh)
            changed = await room.change(lambda state: opening.lead_on(state, fresh.id, named))
        if not changed:
            await self._store.run(self._store.delete, fresh.id)
        return changed

    async def delete(self, table: str, device: str) -> None:
        """Take a table off a device's list, and out of the store once it is on nobody's."""
        try:
            room = await self._rooms.for_guest(table, device)
        except RefusedError as error:
            if error.code not in ("damaged", "newer-format"):
                raise
            if not await self._store.run(self._store.disown, table, device):
                raise RefusedError("no-such-table") from None
            self._rooms.damaged.discard(table)
            return
        if room.state.shared:
            await room.change(lambda state: seating.forget(state, device))
        if not (room.state.shared and room.state.keepers):
            await self._store.run(self._store.delete, table)
            room.end(RefusedError("no-such-table"))

    async def hand_over(self, old: str, new: str) -> None:
        """Give all the games of one device to another, and its place at those that it watches."""
        kept = [listed.id for listed in await self._store.run(self._listings.every, old)]
        watched = [table for table, room in self._rooms.open.items() if old in room.state.guests]
        for table in dict.fromkeys(watched + kept):
            try:
                room = await self._rooms.find(table)
                await room.change(lambda state: seating.hand_over(state, old, new))
            except RefusedError as error:
                if error.passing:
                    raise

    def forget_idle(self) -> None:
        self.new_tables.forget_idle()
        self._wrong_codes.forget_idle()

    async def listed(self, query: Callable[[], list[Listed]]) -> list[Listed]:
        damaged = self._rooms.damaged
        return [
            listed._replace(status="damaged") if listed.id in damaged else listed
            for listed in await self._store.run(query)
        ]

    async def _admit(self, table: str, before: TableState, device: str) -> bool:
        """Let a device in without a code. Tells whether there still is a game to come to."""
        try:
            room = await self._rooms.find(table)
        except RefusedError as error:
            if error.passing:
                raise
            return False
        if room.state.unfinished:
            await _let_in(room, device, before.name_of(device), bool(before.chairs_of(device)))
        return room.state.unfinished

    def _insert(self, state: TableState) -> None:
        opening.check_room_for(state, len(self._listings.unfinished(state.host)))
        while state.code and self._store.find_code(state.code):
            state = opening.with_new_code(state, self._context)
        self._store.insert(Saved.new(state)[1])


async def _let_in(room: Room, device: str, name: str, sits: bool) -> None:
    await room.change(lambda state: seating.join(state, device, name, room.present.here, sits))
