"""Many open pages of the live board, without browsers."""

import asyncio
import json
import random
from contextlib import suppress
from time import perf_counter

from aiohttp import ClientSession, ClientWebSocketResponse

from benchmarks import seeding
from chessling.game.clock import HOUR
from storage import sign_ins
from storage.engine.driver import Database
from storage.records import Venue
from storage.sign_ins import SignIn, Visitor
from tests.support.standin.live import origin_of

_PULSE_SECONDS = 5
_PATIENCE_SECONDS = 10


async def sign_in(db: Database, game_id: int, user_id: int, now: int) -> str:
    """Returns the key of a user who has opened the link to one of the seeded games."""
    venue = Venue(seeding.seat(game_id, 0).guild_id, game_id, game_id)
    key = f"key {user_id}"
    stored = SignIn(sign_ins.digest_of(key), now + 12 * HOUR, Visitor(user_id, venue, "en"))
    async with db.transaction() as tx:
        await sign_ins.add(tx, stored, is_link=False)
    return key


class Page:
    """It pulses and confirms positions as the real page does, and reads no more than it must."""

    def __init__(self, socket: ClientWebSocketResponse) -> None:
        self.socket = socket
        self._pulsed_at = 0.0
        self.awaited: tuple[str, asyncio.Future[float]] | None = None
        self.tasks = [asyncio.create_task(work) for work in (self._read(), self._pulse())]

    @classmethod
    async def open(cls, http: ClientSession, address: str, key: str, game_id: int) -> "Page":
        socket = await http.ws_connect(f"{address}/socket", headers=origin_of(address))
        await socket.send_json({"key": key})
        page = cls(socket)
        arrival = page.expect('"revision"')
        while not arrival.done():  # A real page also asks again if the bot is too busy.
            await page.tell("watch", topic=f"game/{game_id}")
            await asyncio.wait([arrival], timeout=_PULSE_SECONDS)
        await page.pulse()
        return page

    def expect(self, text: str) -> asyncio.Future[float]:
        self.awaited = text, asyncio.get_running_loop().create_future()
        return self.awaited[1]

    async def pulse(self, text: str = "pulse") -> None:
        self._pulsed_at = perf_counter()
        await self.socket.send_str(text)

    async def tell(self, type_: str, /, **body: object) -> None:
        await self.socket.send_str(json.dumps({"id": 0, "type": type_, "body": body}))

    async def _read(self) -> None:
        async for frame in self.socket:
            if self.awaited and self.awaited[0] in frame.data:
                (_, arrival), self.awaited = self.awaited, None
                if not arrival.done():
                    arrival.set_result(perf_counter())

    async def _pulse(self) -> None:
        await asyncio.sleep(random.uniform(0, _PULSE_SECONDS))
        with suppress(ConnectionError):
            while True:
                if perf_counter() - self._pulsed_at >= _PULSE_SECONDS:
                    await self.pulse()
                await asyncio.sleep(self._pulsed_at + _PULSE_SECONDS - perf_counter())


class LiveGame:
    def __init__(self, game_id: int, pages: list[Page]) -> None:
        self.id = game_id
        self._pages = pages
        self._turn = seeding.OPENING_TURNS

    async def take_turn(self, due: float | None = None) -> float:
        """The seconds until the opponent's socket has the new position."""
        began, turn = due or perf_counter(), self._turn
        self._turn += 1
        mover, opponent = self._pages[turn % 2], self._pages[1 - turn % 2]
        action = seeding.SCRIPTS[self.id % seeding.TEMPLATES][turn]
        arrival = opponent.expect(f'"revision":{turn + 1},')
        await mover.tell("play", game=self.id, revision=turn, action=str(action), thinking_time=0)
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                arrived = await arrival
        except TimeoutError:
            return _PATIENCE_SECONDS
        await opponent.pulse("seen")
        return arrived - began


async def play(games: list[LiveGame], rate: int, seconds: int) -> list[float]:
    """The turns are sent on schedule, whether or not earlier ones have arrived."""
    began, turns = perf_counter(), []
    for number in range(rate * seconds):
        due = began + number / rate
        await asyncio.sleep(max(0, due - perf_counter()))
        turns.append(asyncio.create_task(games[number % len(games)].take_turn(due)))
    return await asyncio.gather(*turns)
