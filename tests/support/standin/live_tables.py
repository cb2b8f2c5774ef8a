"""Pairs who play seeded games on the live board, and come back after each restart."""

import asyncio
from contextlib import suppress

import aiohttp

from tests.support.standin.live import Refused, Socket, link_for, sign_in
from tests.support.standin.tables import Table

_RETRY_SECONDS = 0.05


class LiveTable(Table):
    """`turns_seen` counts the turns that the bot has acknowledged or shown to a page."""

    turns_seen = 0

    async def sign_in(self, http):
        self._http, self._sockets = http, {}
        self._game_id = int(self.boards[0].custom_ids[0].split(":")[1])
        links = [await link_for(self.discord, s, f"live-game:{self._game_id}") for s in self.seats]
        self._link, self._keys = links[0], [await sign_in(http, link) for link in links]
        return self

    async def take_turn(self):
        turn = self.turns_seen
        if turn == len(self.actions):
            self.actions.append(next(self._script))
        while self.turns_seen == turn:
            with suppress(aiohttp.ClientError, ConnectionError, Refused):
                await self._play(turn)
                continue
            await asyncio.sleep(_RETRY_SECONDS)

    async def _play(self, turn):
        seat, topic = turn % 2, f"game/{self._game_id}"
        page = self._sockets.pop(seat, None)
        if page is None or page.reading.done():
            page = await Socket.open(self._http, self._link, self._keys[seat])
        await _unless_closed(page, page.ask("watch", topic=topic))
        stored = page.states[topic]["revision"]
        assert stored >= turn, "a turn that was acknowledged has been lost"
        if stored == turn:
            await _unless_closed(page, page.play(str(self.actions[turn]), self._game_id))
        self._sockets[seat], self.turns_seen = page, turn + 1


async def _unless_closed(page, asking):
    answer = asyncio.ensure_future(asking)
    await asyncio.wait([answer, page.reading], return_when=asyncio.FIRST_COMPLETED)
    if answer.cancel():
        raise ConnectionError
    return answer.result()
