"""Other games' turns, and level 1's replies, while five users ask for all that the limits allow."""

import asyncio
import gc
import itertools
import random
import sys
from time import perf_counter

from benchmarks import seeding
from benchmarks.crowd import P99_TARGET, Crowd
from benchmarks.pictures import LARGEST_ARMY, empty_board, long_game
from benchmarks.report import report
from bot.core.runtime.time import now
from chessling import Place, legal_actions, to_fen
from chessling.notation.pgn import Transcript, write_pgn
from storage.engine.driver import Database
from storage.games import loading
from storage.records import Venue
from tests.support.games import stored_game
from tests.support.standin.discord import Discord, Message
from tests.support.standin.payloads import Seat
from tests.support.standin.process import BotProcess
from tests.support.standin.tables import until

_USERS, _SECONDS, _RATE = 5, 60, 25
_BURST, _PER_SECOND = 120, 2
_DISCORD_ALLOWS = 50
"""Requests a second from one user."""
_START = empty_board(16, LARGEST_ARMY)
_ACTIONS = tuple(long_game(_START, 2000))
_PGN = write_pgn(Transcript(_START, _ACTIONS)).encode()
_ENDINGS = [
    f"{lone}9/{'10/' * 8}{pair}8 w - - 20 30" for lone in "krbn" for pair in ("QR", "RB", "QN")
]


async def _misbehave(discord: Discord, number: int, game_id: int) -> None:
    """Empties each of its rate limits as fast as Discord allows, and then keeps them empty."""
    user, rng, private = 10**6 + number, random.Random(number), Message(1, 1, private=True)
    me, file = Seat(1, 1, user), discord.file(_PGN)
    channels = itertools.count(10**6 * (number + 1))
    seats = [me._replace(channel_id=next(channels)) for _ in range(5)]
    for seat in seats:
        await discord.command(seat, "chessling computer", level=6, setup=to_fen(_START), first="me")
        await until(lambda seat=seat: discord.channels[seat.channel_id])

    async def set_up_an_ending() -> None:
        seat = me._replace(channel_id=next(channels))
        await discord.command(seat, "chessling open", setup=rng.choice(_ENDINGS))
        await asyncio.sleep(0.2)
        for message in list(discord.channels[seat.channel_id].values()):
            await discord.tap(seat._replace(user_id=user + 100), message, message.custom_ids[0])

    costly = [
        lambda: discord.tap(me, private, f"review:{game_id}"),
        lambda: discord.tap(me, private, f"replay:{game_id}"),
        lambda: discord.command(me, "chessling import", file=file),
        *[lambda: discord.tap(me, private, f"step:{game_id}:{rng.randrange(1900, 2000)}:0")] * 4,
        *[lambda: discord.command(me, "chessling export", game=str(game_id))] * 2,
        *[
            lambda: discord.command(
                me, "chessling open", board=f"{rng.randint(4, 16)}x16", army="grand"
            )
        ]
        * 2,
        lambda: discord.command(
            me, "chessling preferences", theme=rng.choice(["blue", "night", "green"])
        ),
        lambda: discord.command(me, "chessling rules"),
        set_up_an_ending,
    ]
    async with asyncio.TaskGroup() as group:
        for count in itertools.count():
            seat = seats[count % len(seats)]
            *_, board = discord.channels[seat.channel_id].values()
            group.create_task(costly[count % len(costly)]())
            await discord.autocomplete(me, "chessling export", "game", game="x")
            if board.custom_ids[0].startswith("pick") and count % 3:
                await discord.tap(seat, board, board.custom_ids[0], "Z")
            else:
                square = f"{rng.choice('abcdefghijklmnop')}{rng.randint(1, 16)}"
                await discord.command(seat, "place", piece=rng.choice("QRZP"), square=square)
            await asyncio.sleep(3 / _DISCORD_ALLOWS if count < _BURST else 1 / _PER_SECOND)


async def _level_1_replies(discord: Discord, db: Database, times: list[float]) -> None:
    for channel_id in itertools.count(500):
        seat = Seat(1, channel_id, channel_id)
        sent = await discord.command(seat, "chessling computer", level=1, first="me")
        await sent.answered
        for _ in range(10):
            record = await loading.game(
                db, await loading.ongoing_game_id(db, channel_id, channel_id) or 0
            )
            action = next(a for a in legal_actions(record.game.position) if isinstance(a, Place))
            sent = await discord.command(seat, "move", move=str(action))
            wanted, shown = f":{record.game.revision + 2}:", discord.channels[channel_id]
            await until(
                lambda w=wanted, s=shown: any(w in c for m in s.values() for c in m.custom_ids)
            )
            times.append(perf_counter() - sent.sent_at)
            await asyncio.sleep(0.5)


async def main() -> int:
    gc.disable()
    async with seeding.scratch("sqlite") as (db, url, folder), Discord.serve() as discord:
        await seeding.play_templates(db)
        long = await stored_game(
            db, _ACTIONS, 7, 8, Venue(1, 1, 1), now(), position=_START, from_fen=True
        )
        ids = await seeding.add_ongoing(db, 200)
        async with BotProcess(discord, url, folder) as bot:
            crowd, replies = Crowd(discord, db, bot, ids), []
            await crowd.play(_RATE, len(ids) // _RATE)
            others = [asyncio.create_task(_misbehave(discord, n, long.id)) for n in range(_USERS)]
            others.append(asyncio.create_task(_level_1_replies(discord, db, replies)))
            result = await crowd.play(_RATE, _SECONDS)
            assert not [task.exception() for task in others if task.done()]
            for task in others:
                task.cancel()
    met = report(
        f"Beside {_USERS} users at their limits, {_RATE} turns a second: {result}\n"
        f"    level 1 replied {len(replies)} times, within {max(replies):.2f} s",
        f"p99 under {P99_TARGET * 1e3:.0f} ms, level 1 within 2 s",
        result.p99 < P99_TARGET and max(replies) < 2,
    )
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
