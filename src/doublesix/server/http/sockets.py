"""The life of one WebSocket."""

import asyncio
import contextlib
from collections import Counter

from starlette import status
from starlette.websockets import WebSocket, WebSocketDisconnect

from doublesix.server import limits
from doublesix.server.http.guard import visitor_of
from doublesix.server.live.connection import Connection
from doublesix.server.live.conversation import Conversation
from doublesix.server.live.room import Room
from doublesix.server.live.services import Services
from doublesix.tables.errors import RefusedError, closed

_GONE = (WebSocketDisconnect, RuntimeError, OSError)


class Sockets:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._open: Counter[str] = Counter()

    async def serve(self, socket: WebSocket) -> None:
        visitor = visitor_of(socket)
        await socket.accept()
        self._open[visitor.client] += 1
        try:
            self._services.requests.spend(visitor.client)
            if self._open[visitor.client] > limits.CONNECTIONS_PER_ADDRESS:
                raise RefusedError("too-many-connections")
            lean = socket.query_params.get("lean") == "1"
            connection = Connection(await visitor.device(), visitor.client, lean)
            table = socket.path_params["table"]
            room = await self._services.rooms.for_guest(table, connection.device)
            await self._converse(socket, room, connection)
        except RefusedError as error:
            await _turn_away(socket, error)
        finally:
            self._open[visitor.client] -= 1
            if not self._open[visitor.client]:
                del self._open[visitor.client]

    async def _converse(self, socket: WebSocket, room: Room, connection: Connection) -> None:
        same_device = sum(other.device == connection.device for other in room.connections)
        if same_device >= limits.CONNECTIONS_PER_GUEST:
            raise RefusedError("too-many-connections")
        room.enter(connection)
        conversation = Conversation(self._services, room, connection)
        obeying = asyncio.Lock()
        tasks = [
            asyncio.create_task(_read(socket, conversation, obeying)),
            asyncio.create_task(_write(socket, connection)),
        ]
        for task in tasks:
            task.add_done_callback(connection.end)
        try:
            await self._services.peers.report(room)
            await connection.ended
        finally:
            room.leave(connection)
            # A move that has arrived is carried through, even if its socket closes meanwhile.
            async with obeying:
                for task in tasks:
                    task.cancel()
        await self._services.peers.report(room)


async def _read(socket: WebSocket, conversation: Conversation, obeying: asyncio.Lock) -> None:
    while (message := await socket.receive())["type"] == "websocket.receive":
        async with obeying:
            await conversation.answer(message.get("text") or message.get("bytes") or "")


async def _write(socket: WebSocket, connection: Connection) -> None:
    with contextlib.suppress(*_GONE):
        while (text := await connection.next_text()) is not None:
            await socket.send_text(text)
            del text  # Or each idle socket would keep a snapshot.
        await socket.close()


async def _turn_away(socket: WebSocket, error: RefusedError) -> None:
    with contextlib.suppress(*_GONE):
        if error.passing:  # The page should come back, so it is not told to stay away.
            await socket.close(status.WS_1013_TRY_AGAIN_LATER, error.code)
        else:
            await socket.send_json(closed(error))
            await socket.close()
