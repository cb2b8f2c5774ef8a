"""A bare aiohttp relay that makes one flushed SQLite write: no live turn can cost less."""

import sqlite3
import sys

from aiohttp import web

db = sqlite3.connect("relay.db", isolation_level=None)
db.executescript(
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE turns (action)"
)
sockets: list[web.WebSocketResponse] = []


async def relay(request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(compress=False)
    await socket.prepare(request)
    sockets.append(socket)
    async for message in socket:
        db.execute("INSERT INTO turns VALUES (?)", [message.data])
        for other in sockets:
            if other is not socket:
                await other.send_str(message.data)
    return socket


if __name__ == "__main__":
    application = web.Application()
    application.add_routes([web.get("/", relay)])
    web.run_app(application, host="127.0.0.1", port=int(sys.argv[1]), print=None)
