"""A bare aiohttp relay that makes one flushed SQLite write for each turn."""

import asyncio
import socket
import sqlite3
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from aiohttp import ClientSession, ClientWebSocketResponse, web


@asynccontextmanager
async def running(folder: Path) -> AsyncIterator[str]:
    """Run the relay in a process of its own, and give its address."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        command = sys.executable, "-P", __file__, str(listener.fileno())
        process = await asyncio.create_subprocess_exec(
            *command, cwd=folder, pass_fds=[listener.fileno()]
        )
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/"
        finally:
            process.kill()


async def open_pair(http: ClientSession, address: str) -> list[ClientWebSocketResponse]:
    return [await http.ws_connect(address) for _ in range(2)]


async def take_turn(sender: ClientWebSocketResponse, receiver: ClientWebSocketResponse) -> None:
    await sender.send_str("N@e4")
    await receiver.receive()


def _serve(listener: socket.socket) -> None:
    db = sqlite3.connect("relay.db", isolation_level=None)
    db.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE turns (action)"
    )
    sockets: list[web.WebSocketResponse] = []

    async def relay(request: web.Request) -> web.WebSocketResponse:
        partner = len(sockets) ^ 1
        sockets.append(own := web.WebSocketResponse(compress=False))
        await own.prepare(request)
        async for message in own:
            db.execute("INSERT INTO turns VALUES (?)", [message.data])
            await sockets[partner].send_str(message.data)
        return own

    application = web.Application()
    application.add_routes([web.get("/", relay)])
    web.run_app(application, sock=listener, print=None)


if __name__ == "__main__":
    _serve(socket.socket(fileno=int(sys.argv[1])))
