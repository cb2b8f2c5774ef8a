"""Pairs who play seeded games through the stand-in, and keep their own record of them."""

import asyncio
import time
from contextlib import asynccontextmanager, suppress

from chessling import play
from chessling.notation.setups import STANDARD_START
from storage.engine.database import open_database
from storage.games import loading
from tests.support.games import endless_script
from tests.support.standin.payloads import Seat

_RETRY_SECONDS = 0.7
_PATIENCE_SECONDS = 60


async def until(condition):
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "this never came about"
        await asyncio.sleep(0.01)


class Table:
    """Its players act only on a board that they can see, so a lost board stops the game."""

    def __init__(self, discord, number, guild_id=1, by_taps=False):
        self.discord, self.by_taps = discord, by_taps
        self.seats = [Seat(guild_id, 1000 + number, 2000 + 2 * number + n) for n in (0, 1)]
        self.actions = []
        """All that the players have tried, in order."""
        self._script = endless_script(number)

    async def begin(self, **terms):
        white, black = self.seats
        await self.discord.command(
            white, "chessling challenge", opponent=black, first="me", **terms
        )
        await until(lambda: self.messages)
        await self.discord.tap(black, self.messages[0], self.messages[0].custom_ids[0])
        await until(lambda: self.boards)
        return self

    @property
    def messages(self):
        return list(self.discord.channels[self.seats[0].channel_id].values())

    @property
    def boards(self):
        return [m for m in self.messages if any(c.startswith("pick:") for c in m.custom_ids)]

    @property
    def turns_seen(self):
        """Without takebacks, the revision in a board's controls is its count of turns."""
        return max((_numbers(board)[1] for board in self.boards), default=0)

    async def send_turn(self):
        board = max(self.boards, key=_numbers)
        game_id, turn = _numbers(board)
        if turn == len(self.actions):
            self.actions.append(next(self._script))
        seat, action = self.seats[turn % 2], str(self.actions[turn])
        if self.by_taps:
            return await self.discord.tap(seat, board, f"play:{game_id}:{turn}:0", action)
        return await self.discord.command(seat, "move", move=action)

    async def take_turn(self):
        """Tries again and again, as a player does who gets no answer."""
        turn = self.turns_seen
        while self.turns_seen == turn:
            await self.send_turn()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._new_board_or_new_bot(turn), _RETRY_SECONDS)

    async def _new_board_or_new_bot(self, turn):
        sessions = self.discord.gateway.sessions
        known = len(sessions)
        await until(lambda: self.turns_seen > turn or len(sessions) > known)

    async def check(self, db):
        """The stored game is the one that the players saw: no turn lost, and none twice."""
        game_id = await loading.ongoing_game_id(db, self.seats[0].channel_id, self.seats[0].user_id)
        record = game_id and await loading.game(db, game_id)
        position = STANDARD_START
        for action in self.actions:
            position = play(position, action)
        assert self.turns_seen == len(self.actions)
        assert (await loading.transcript(db, record)).actions == tuple(self.actions)
        assert record.game.position == position


@asynccontextmanager
async def in_play(tables, database_url, pause=0.0):
    """Keeps every game going. At the end each finishes its turn, and is checked."""
    stopping = asyncio.Event()

    async def keep_playing(table):
        while not stopping.is_set():
            await table.take_turn()
            await asyncio.sleep(pause)

    async with asyncio.TaskGroup() as group:
        players = [group.create_task(keep_playing(table)) for table in tables]
        yield
        stopping.set()
        _, stuck = await asyncio.wait(players, timeout=_PATIENCE_SECONDS)
        assert not stuck, "a game cannot go on"
    db = await open_database(database_url)
    try:
        if db.dialect == "sqlite":  # A PostgreSQL server checks its own pages as it reads them.
            assert (await db.fetch("PRAGMA quick_check"))[0]["quick_check"] == "ok"
        for table in tables:
            await table.check(db)
    finally:
        await db.aclose()


async def progress(tables, turns=2):
    goals = [table.turns_seen + turns for table in tables]
    await until(lambda: all(t.turns_seen >= goal for t, goal in zip(tables, goals, strict=True)))


def _numbers(board):
    _, game_id, revision, _ = board.custom_ids[0].split(":")
    return int(game_id), int(revision)
