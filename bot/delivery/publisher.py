"""Showing each game that is announced: post the board, note that, remove the old one."""

import asyncio

from cachetools import LRUCache

from bot.delivery.channels import Channels
from bot.delivery.errors import DELIVERY_ERRORS, is_final
from bot.delivery.permissions import missing_permissions
from bot.delivery.pings import pinged_by
from bot.delivery.placement import is_edited
from bot.delivery.reply import Replies, Reply
from bot.runtime.locks import Locks
from bot.runtime.tasks import Tasks
from bot.runtime.time import now
from bot.service.commits import GameNews
from bot.service.requests import GameRef, Request
from bot.service.service import Service
from bot.ui.board import board_screen
from bot.ui.challenge import permission_warning
from bot.ui.menus import Pick
from bot.ui.screen import Screen, lines
from storage.records import MessageRef, Posting, StoredGame

_RESULTS_AT_ONCE = 32
_NOTICES_AT_ONCE = 4


class Publisher:
    def __init__(
        self, service: Service, channels: Channels, replies: Replies, tasks: Tasks
    ) -> None:
        self._service = service
        self._channels = channels
        self._replies = replies
        self._tasks = tasks
        self._games = Locks()
        self._channel_queues = Locks()
        self._slots = asyncio.Semaphore(_RESULTS_AT_ONCE), asyncio.Semaphore(_NOTICES_AT_ONCE)
        self._queued: set[tuple[int, bool]] = set()
        self._posted = LRUCache[int, tuple[int, int]](10_000)
        """The version and the message that this process last posted of a game."""

    async def show_pick(
        self, request: Request, ref: GameRef, pick: Pick | None, reply: Reply
    ) -> None:
        """Mark a piece's destinations on the board that was tapped. Nothing is stored."""
        # Under the lock, so that this drawing cannot land on top of a newer position.
        async with self._games[ref.game_id]:
            record, color = await self._service.games.seat(request, ref)
            record.game.require_turn(color)
            await reply.update(board_screen(_as_shown_now(record), pick=pick))

    def hear(self, news: GameNews) -> None:
        record, game = news.record, news.record.game
        reply = self._replies.to(news.request)
        is_routine = record.notice is not None
        if reply:
            reply.lend_to(self._tasks.spawn(self._show_live(record, reply)))
        elif game.computer_color and game.actor is game.computer_color and not is_routine:
            self._tasks.spawn(self._show_live(record, None))
        elif (record.id, is_routine) not in self._queued:
            self._queued.add((record.id, is_routine))
            self._tasks.spawn(self._show_in_turn(record.id, record.venue.channel_id, is_routine))

    async def _show_live(self, record: StoredGame, reply: Reply | None) -> None:
        async with self._games[record.id]:
            may_explain = reply and await reply.borrowed()
            if await self._show(record, reply) or not (reply and may_explain):
                return
            is_here = record.venue.channel_id == reply.interaction.channel_id
            missing = missing_permissions(reply.interaction) if is_here else []
            asker_id = reply.interaction.user.id
            reply.speak(await self._service.preferences.language(asker_id, record.venue.guild_id))
            warning = permission_warning(reply.words, missing)
            await reply.private(Screen(lines(reply.words("saved-not-shown"), warning)))
            # That has used up any private placeholder, so a follow-up can now be public.
            if missing and await self._show(record, reply):
                await reply.private(Screen(reply.words("done")))

    async def _show_in_turn(self, game_id: int, channel_id: int, is_routine: bool) -> None:
        """A crowded channel holds up only itself, and notices never hold up results."""
        async with self._channel_queues[channel_id, is_routine], self._slots[is_routine]:
            self._queued.discard((game_id, is_routine))
            if not self._tasks.closing:
                async with self._games[game_id]:
                    await self._show(await self._service.games.get(game_id), None)

    async def _show(self, record: StoredGame, reply: Reply | None) -> bool:
        """Returns False if that failed. A failure that may pass leaves the board owed."""
        clocks = self._service.clocks
        version, message_id = self._posted.get(record.id, (0, 0))
        if version > record.posting.version:
            record = await clocks.with_latest_posting(record)
        if record.posting.version >= record.version:
            return True
        pinged = pinged_by(
            record, now(), reply.interaction.user.id if reply and reply.tapped_id else None
        )
        try:
            # Otherwise it was posted, and only the database's note of that failed.
            if version != record.version:
                message_id = await self._deliver(record, pinged.user_ids, reply)
        except DELIVERY_ERRORS as error:
            self._tasks.report_undelivered(f"post the board of game {record.id}", error)
            if is_final(error):
                await clocks.note_refused(record, now())
            return False
        self._posted[record.id] = record.version, message_id
        message = MessageRef(record.venue.channel_id, message_id)
        posting = Posting(record.version, record.game.revision, message, pinged.nudge)
        while not await clocks.note_shown(record, posting, now()):
            record = await clocks.with_latest_posting(record)
            if record.posting.version >= record.version:
                # Another process has posted this board or a later one, so ours is the one to go.
                self._remove(message, unless=record.posting.message)
                return True
        self._remove(record.posting.message, unless=message)
        return True

    async def _deliver(self, record: StoredGame, pings: list[int], reply: Reply | None) -> int:
        screen, old = board_screen(_as_shown_now(record), pings), record.posting.message
        tapped = bool(old and reply and reply.tapped_id == old.message_id)
        in_place = is_edited(record, pings=bool(pings), tapped=tapped)
        if (
            old
            and in_place
            and await self._channels.try_edit(record.venue, old.message_id, screen, reply)
        ):
            return old.message_id
        # Never as a routine call: the game's next turn would wait with it behind all the others.
        nonce = f"{record.id}.{record.version}"
        return await self._channels.post(record.venue, screen, nonce, reply)

    def _remove(self, message: MessageRef | None, unless: MessageRef | None) -> None:
        if message and message != unless:
            self._tasks.spawn(self._channels.remove(message))


def _as_shown_now(record: StoredGame) -> StoredGame:
    return record if record.is_clock_running else record.with_clock_from(now())
