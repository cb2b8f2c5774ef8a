"""A tournament's players, who know only what the stand-in shows them and keep their own score."""

import asyncio
import random
import re
from collections import defaultdict
from contextlib import suppress
from math import ceil
from typing import NamedTuple

from bot.tournaments.screens.crosstable import PAGE
from chessling.tournament.log import LogKind, Ruling
from tests.support.standin.discord import Message
from tests.support.standin.payloads import Seat
from tests.support.standin.tables import until

_RETRY_SECONDS = 0.7
_OPENING = ["N@a1", "N@h8"]
_FRACTIONS = {"": 0, "¼": 0.25, "½": 0.5, "¾": 0.75}


class Meeting(NamedTuple):
    round: int
    white: int
    black: int
    white_score: float


class Event:
    def __init__(self, discord, channel_id, players):
        self.discord, self.channel_id = discord, channel_id
        self.organiser = Seat(1, channel_id, channel_id, manages_server=True)
        self.user_ids = range(1000 * channel_id, 1000 * channel_id + players)
        self.meetings = {}
        """By game."""
        self._dispute_is_over = asyncio.Event()
        self._chance = random.Random(channel_id)

    async def enter(self, **options):
        await self.discord.add_channel(1, self.channel_id)
        await self.discord.command(
            self.organiser, "chessling tournament create", name="Cup", start="in 10m", **options
        )
        await until(lambda: self.messages)
        for user_id in self.user_ids:
            await self._press(user_id, "join")
        return self

    async def start(self):
        await self._press(self.organiser.user_id, "start")

    async def start_next_round(self):
        threads = len(self.threads)
        await self._step(LogKind.BREAK_SKIPPED, lambda: len(self.threads) > threads)

    @property
    def messages(self):
        return list(self.discord.channels[self.channel_id].values())

    @property
    def table(self):
        return [message for message in self.messages if message.content.startswith("###")][-1]

    @property
    def threads(self):
        channels = self.discord.gateway.channels
        return {n: c for n, c in channels.items() if c.get("parent_id") == str(self.channel_id)}

    @property
    def is_over(self):
        return any(message.content.startswith("🏆") for message in self.messages)

    async def play(self):
        """Every game that appears, until a winner is named."""
        seen = set()
        async with asyncio.TaskGroup() as games:
            while not self.is_over:
                for thread_id in self.threads.keys() - seen:
                    if self.discord.channels[thread_id]:
                        seen.add(thread_id)
                        games.create_task(self._play_game(thread_id))
                await asyncio.sleep(0.05)

    def own_count(self, *, swiss):
        """Each player's points and tie-breaks, where every game was played."""
        met = defaultdict(list)
        for _, white, black, score in self.meetings.values():
            met[white].append((black, score))
            met[black].append((white, 1 - score))
        points = {player: sum(score for _, score in games) for player, games in met.items()}
        count = {}
        for player, games in met.items():
            theirs = sorted(points[opponent] for opponent, _ in games)
            sonneborn = sum(points[opponent] * score for opponent, score in games)
            wins = sum(score == 1 for _, score in games)
            breaks = (sum(theirs[1:]), sum(theirs), sonneborn) if swiss else (sonneborn, wins)
            count[player] = (points[player], *breaks)
        return count

    async def standings(self):
        """Each player and their figures, in the order of the bot's pages."""
        text = ""
        for page in range(ceil(len(self.user_ids) / PAGE)):
            shown = _private(self.channel_id)
            await self.discord.tap(self.organiser, shown, f"tournament-page:{self._id}:{page}")
            await until(lambda shown=shown: shown.content)
            text += shown.content
        return [
            (int(user_id), tuple(map(_number, re.findall(r"[\d¼½¾]+", figures))))
            for user_id, figures in re.findall(r"`user(\d+)` (.*)", text)
        ]

    async def _play_game(self, thread_id):
        messages = self.discord.channels[thread_id]
        first = next(iter(messages.values()))
        white, black = map(int, re.search(r"⚪ <@(\d+)>.* · ⚫ <@(\d+)>", first.content).groups())
        game_id = int(first.custom_ids[0].split(":")[1])
        round_number = int(re.search(r"\d+", self.threads[thread_id]["name"])[0])
        score = self._chance.choice([0, 0.5, 1])
        self.meetings[game_id] = Meeting(round_number, white, black, score)
        seats = Seat(1, thread_id, white), Seat(1, thread_id, black)

        def boards_with(control):
            return {
                message.id
                for message in messages.values()
                if message.has_file and any(each.startswith(control) for each in message.custom_ids)
            }

        async def insist(seat, custom_id, *values, until_shown, on=None):
            """Tap until a new board has the control. A killed bot may leave an old one below."""
            before = boards_with(until_shown)

            def is_shown():
                return boards_with(until_shown) - before

            while not is_shown():
                await self.discord.tap(seat, on or messages[max(messages)], custom_id, *values)
                with suppress(TimeoutError):
                    await asyncio.wait_for(until(is_shown), _RETRY_SECONDS)

        if is_first := len(self.meetings) == 1:
            await self.discord.tap(seats[0], _private(thread_id), "take-holiday", "3")
        for turn, action in enumerate(_OPENING):
            tap, after = f"play:{game_id}:{turn}:0", f"pick:{game_id}:{turn + 1}:"
            await insist(seats[turn % 2], tap, action, until_shown=after)
        here = f"{game_id}:{len(_OPENING) + is_first}"
        if is_first:
            # The organiser pauses the event, rules on this game, and takes the ruling back.
            await self._step(LogKind.PAUSED, lambda: self._has_said("paused the"))
            for ruling, control in (Ruling.BLACK, "export"), (Ruling.TAKEN_BACK, f"pick:{here}:"):
                decision = self._decision(LogKind.RULED, round_number, white, ruling)
                await insist(
                    self.organiser, decision, until_shown=control, on=_private(self.channel_id)
                )
            await self._step(LogKind.RESUMED, lambda: self._has_said("resumed the"))
            self._dispute_is_over.set()
        await self._dispute_is_over.wait()
        if score == 0.5:
            await insist(seats[0], f"draw:{here}", until_shown="accept-draw")
            await insist(
                seats[1],
                f"confirm-accept-draw:{here}",
                until_shown="export",
                on=_private(thread_id),
            )
        else:
            question = _private(thread_id)
            await insist(
                seats[score], f"confirm-resign:{game_id}", until_shown="export", on=question
            )

    def _decision(self, kind, round_number=0, white_id=0, ruling=None):
        """Nobody has a rating yet, so the starting numbers follow the order of entry."""
        white = self.user_ids.index(white_id) + 1 if white_id else 0
        numbers = [*LogKind].index(kind), 0, round_number, white, [None, *Ruling].index(ruling)
        return ":".join(map(str, ["tournament-decide", self._id, *numbers]))

    def _has_said(self, text):
        return any(text in message.content for message in self.messages)

    async def _step(self, kind, is_done):
        while not is_done():
            await self.discord.tap(self.organiser, _private(self.channel_id), self._decision(kind))
            with suppress(TimeoutError):
                await asyncio.wait_for(until(is_done), _RETRY_SECONDS)

    @property
    def _id(self):
        return self.table.custom_ids[0].split(":")[1]

    async def _press(self, user_id, control):
        (custom_id,) = (each for each in self.table.custom_ids if control in each)
        sent = await self.discord.tap(Seat(1, self.channel_id, user_id), self.table, custom_id)
        await until(sent.answered.done)


def _private(channel_id):
    return Message(1, channel_id, private=True)


def _number(figure):
    whole = figure.rstrip("¼½¾")
    return int(whole or 0) + _FRACTIONS[figure[len(whole) :]]
