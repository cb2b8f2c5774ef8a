"""Showing each game that is announced: post the board, note that, and remove the old board."""

from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from bot.core.admission import Admission
from bot.core.commits import GameNews
from bot.core.links import Links
from bot.core.preferences import PreferencesService
from bot.core.presence import Presence, PresenceNews
from bot.core.requests import GameRef, Request
from bot.core.runtime.rate_limit import RateLimit
from bot.core.runtime.recent import Recent
from bot.core.runtime.tasks import Tasks
from bot.core.runtime.time import elapsed, now
from bot.discord_io.channels import Channels
from bot.discord_io.context import Context
from bot.discord_io.errors import DELIVERY_ERRORS, NoToken, is_final
from bot.discord_io.outbox import Outbox, Post, Priority
from bot.discord_io.permissions import missing_permissions
from bot.discord_io.reply import Replies, Reply
from bot.discord_io.screens.menus import Pick
from bot.discord_io.screens.screen import Screen, lines, small
from bot.discord_io.screens.warnings import permission_warning
from bot.play.posts.pings import pinged_by
from bot.play.posts.placement import is_edited
from bot.play.screens.board import board_screen
from bot.play.service.clocks import Clocks
from bot.play.service.games import Games
from bot.play.service.owed_work import OwedWork
from storage.records import MessageRef, Posting, StoredGame

_SECONDS_BETWEEN_CATCH_UPS = 60
"""While everyone plays in a browser, the board in Discord is edited only this often."""


class _Posted(NamedTuple):
    version: int = 0
    message_id: int = 0
    at: float = -_SECONDS_BETWEEN_CATCH_UPS
    awaits_computer: bool = False
    """Such a board has no controls, so the next one is posted even if nobody is looking."""


_NOTHING_POSTED = _Posted()


@dataclass
class Publisher:
    _clocks: Clocks
    _owed_work: OwedWork
    _games: Games
    _links: Links
    _admission: Admission
    _preferences: PreferencesService
    _presence: Presence
    _channels: Channels
    _outbox: Outbox
    _replies: Replies
    _tasks: Tasks

    def __post_init__(self) -> None:
        self._catch_ups = RateLimit(burst=10, per_second=3)
        self._posted = Recent[int, _Posted](10_000)
        """What this process last posted of each game."""

    def hear(self, news: GameNews) -> None:
        record = news.record
        if not record.venue.has_channel:
            return
        if reply := self._replies.to(news.request):
            reply.lend_to(self._tasks.spawn(self._answer(record, reply)))
        elif news.is_wanted_in_discord or not self._is_played_in_browsers(record):
            self._queue(record, Priority.NOTICE if record.notice else Priority.URGENT)
        elif not record.game.awaits_computer and self._may_catch_up(record.id):
            self._queue(record, Priority.NOTICE)

    def hear_presence(self, news: PresenceNews) -> None:
        """A player who has left the page goes on in Discord, so its board must be up to date."""

        async def catch_up() -> None:
            await self._clocks.hand_over_to_discord(news.game_id, news.user_id, now())
            await self._owed_work.announce_again(news.game_id)
            if (record := await self._games.get(news.game_id)).venue.is_answer_only:
                self.hear(GameNews(record))  # Nothing is owed there, but a token may still work.

        if not (news.is_present or self._tasks.closing):
            self._tasks.spawn(catch_up())

    def hear_answer_in_chat(self, ctx: Context) -> None:
        """A player's command or tap brings a token, so a board that has fallen behind is posted."""

        async def catch_up() -> None:
            if not (record := await self._owed_work.latest_game_here(ctx.request)):
                return
            self._channels.keep(ctx.request.venue, ctx.reply)
            if record.posting.version < record.version:
                self._queue(record, Priority.URGENT)

        if not self._tasks.closing:
            self._tasks.spawn(catch_up())

    async def show_pick(
        self, request: Request, ref: GameRef, pick: Pick | None, reply: Reply
    ) -> None:
        """Mark a piece's destinations on the board that was tapped. Nothing is stored."""
        # The lock keeps this drawing from landing on top of a newer position.
        async with self._outbox.locks["game", ref.game_id]:
            record, color = await self._games.require_player(request, ref)
            record.game.require_turn(color)
            screen = board_screen(record.as_of(now()), pick=pick, has_live_board=self._links.is_on)
            if self._admission.is_overloaded:
                await reply.amend(screen.rows)
            else:
                await reply.update(screen)

    async def _answer(self, record: StoredGame, reply: Reply) -> None:
        """The board is the answer if it can be. Otherwise the user hears that it will follow."""
        if not self._admission.is_overloaded:
            async with self._outbox.locks["game", record.id]:
                is_silent = await reply.borrowed()
                if not reply.is_thinking:
                    if not await self._show(record, reply) and is_silent:
                        await self._explain_failure(record, reply)
                    return
        if await reply.borrowed():
            await self._say_board_follows(record, reply)
        can_follow = reply.can_follow_up and reply.interaction.channel_id == record.venue.channel_id
        self._queue(record, Priority.URGENT, reply.interaction.token if can_follow else None)

    async def _say_board_follows(self, record: StoredGame, reply: Reply) -> None:
        board, tapped = record.posting.message, reply.interaction.message
        color = record.game.color_of(reply.interaction.user.id)
        if board and tapped and tapped.id == board.message_id:
            # Only a first answer is safe here: a later edit could land on top of the new board.
            if reply.is_unanswered:
                notice = small(reply.speak(record.language)("board-follows"))
                await reply.amend([], lines(tapped.content, notice))
        else:
            words = reply.speak(record.preferences_of(color).language if color else None)
            await reply.private(Screen(words("board-follows")))

    async def _explain_failure(self, record: StoredGame, reply: Reply) -> None:
        is_here = record.venue.channel_id == reply.interaction.channel_id
        missing = missing_permissions(reply.interaction) if is_here else []
        asker_id = reply.interaction.user.id
        words = reply.speak(await self._preferences.language(asker_id, record.venue.guild_id))
        warning = permission_warning(words, missing)
        await reply.private(Screen(lines(words("saved-not-shown"), warning)))
        # That has used up any private placeholder, so a follow-up can now be public.
        if missing and await self._show(record, reply):
            await reply.private(Screen(words("done")))

    def _queue(self, record: StoredGame, priority: Priority, token: str | None = None) -> None:
        # The computer's answer edits the board by the token of the player's own turn.
        channel_id = None if record.game.computer_color else record.venue.channel_id
        send = partial(self._show_latest, record.id, token)
        self._outbox.put(Post(("game", record.id), send, priority, channel_id, bool(token)))

    async def _show_latest(self, game_id: int, token: str | None) -> None:
        await self._show(await self._games.get(game_id), None, token)

    async def _show(
        self, record: StoredGame, reply: Reply | None, token: str | None = None
    ) -> bool:
        """Returns False if that failed. The board then stays owed."""
        owed_work, posted = self._owed_work, self._posted.get(record.id, _NOTHING_POSTED)
        if posted.version > record.posting.version:
            record = replace(record, posting=(await self._games.get(record.id)).posting)
        if record.posting.version >= record.version:
            return True
        tapped_by = reply.interaction.user.id if reply and reply.tapped_id else None
        pinged = pinged_by(record, now(), tapped_by, self._presence.players_present(record))
        message_id = posted.message_id
        try:
            # If the version is the same, the board was posted and only storing that fact failed.
            if posted.version != record.version:
                message_id = await self._deliver(record, pinged.user_ids, reply, token)
        except NoToken:  # The next tap brings the board.
            return False
        except DELIVERY_ERRORS as error:
            self._tasks.report_undelivered(f"post the board of game {record.id}", error)
            if is_final(error):
                await owed_work.note_refused(record, now())
            return False
        awaits_computer = record.game.awaits_computer
        self._posted[record.id] = _Posted(record.version, message_id, elapsed(), awaits_computer)
        message = MessageRef(record.venue.channel_id, message_id)
        await self._save_posting(record, message, nudge=pinged.nudge)
        if awaits_computer and self._are_all_watching(record):  # It may have answered meanwhile.
            self._tasks.spawn(owed_work.announce_again(record.id))
        return True

    async def _save_posting(self, record: StoredGame, board: MessageRef, *, nudge: bool) -> None:
        """Note which message is the game's board now, and remove the one that it replaces.

        If another process has posted the game meanwhile, only the newer of the two boards stays.
        """
        old = record.posting.message
        posting = Posting(record.version, record.game.revision, board, nudge)
        is_saved = await self._owed_work.save_posting(record, posting, now())
        latest = None if is_saved else await self._games.get(record.id)
        if not (latest and latest.posting.message):  # No other process has stored a board.
            if old and old != board:
                self._channels.remove(record.venue, old)
        elif board == old:  # This was an edit, which may have overwritten a newer one.
            self._posted.pop(record.id, None)
            await self._edit_again(latest, board)
        elif latest.posting.version < record.version:  # The other process's board is older.
            await self._save_posting(replace(record, posting=latest.posting), board, nudge=nudge)
        elif board != latest.posting.message:  # The other process's board is as new, or newer.
            self._channels.remove(record.venue, board)

    async def _edit_again(self, record: StoredGame, board: MessageRef) -> None:
        """Show the latest position. Repeat the edit if the game has changed during it."""
        shown_version = 0
        while record.posting.message == board and record.version > shown_version:
            screen = board_screen(record.as_of(now()), has_live_board=self._links.is_on)
            await self._channels.try_edit(record.venue, board.message_id, screen, None)
            shown_version, record = record.version, await self._games.get(record.id)

    async def _deliver(
        self, record: StoredGame, pings: list[int], reply: Reply | None, token: str | None
    ) -> int:
        screen = board_screen(record.as_of(now()), pings, has_live_board=self._links.is_on)
        old = record.posting.message
        tapped = bool(old and reply and reply.tapped_id == old.message_id)
        in_browsers = not (reply or token) and self._are_all_watching(record)
        in_place = is_edited(record, pings=bool(pings), tapped=tapped, in_browsers=in_browsers)
        if (
            old
            and in_place
            and await self._channels.try_edit(record.venue, old.message_id, screen, reply)
        ):
            return old.message_id
        # This is never a routine call: the game's next turn would wait behind all the others.
        nonce = f"{record.id}.{record.version}"
        try:
            return await self._channels.post(record.venue, screen, nonce, reply, token=token)
        except NoToken:  # A token that has no follow-ups left can still edit its board.
            if old and await self._channels.try_edit(record.venue, old.message_id, screen, None):
                return old.message_id
            raise

    def _may_catch_up(self, game_id: int) -> bool:
        """Nobody waits for such a board, so the whole bot draws only a few of them a second."""
        posted_at = self._posted.get(game_id, _NOTHING_POSTED).at
        return elapsed() - posted_at >= _SECONDS_BETWEEN_CATCH_UPS and self._catch_ups.allows(None)

    def _is_played_in_browsers(self, record: StoredGame) -> bool:
        """The start and the end of a game are always posted."""
        board = record.posting.message if record.posting.version else None
        is_posted = board is not None and board.channel_id == record.venue.channel_id
        is_usable = is_posted and not self._posted.get(record.id, _NOTHING_POSTED).awaits_computer
        return is_usable and not record.game.outcome and self._are_all_watching(record)

    def _are_all_watching(self, record: StoredGame) -> bool:
        watching = self._presence.players_present(record)
        return bool(watching) and len(watching) == len(record.game.people)
