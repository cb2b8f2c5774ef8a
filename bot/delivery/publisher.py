"""Showing a stored game: render, post, note what was posted, remove the old board."""

from collections.abc import Callable
from dataclasses import replace

from cachetools import LRUCache

from bot.delivery.channels import Channels
from bot.delivery.errors import DELIVERY_ERRORS, is_final
from bot.delivery.pings import notice_for
from bot.delivery.reply import Reply
from bot.runtime.locks import Locks
from bot.runtime.tasks import Tasks
from bot.runtime.time import now
from bot.ui.board import board_screen
from bot.ui.menus import Pick
from bot.ui.screen import Screen
from chessling.alarms import next_alarm
from chessling.clock import Millis
from chessling.game import Event, Game
from chessling.pieces import Color
from storage import postings, preferences
from storage.driver import Database
from storage.records import MessageRef, Posting, Record, Venue

_QUIET_EVENTS = frozenset({Event.HINTED, Event.FOUND_DEAD})


class Publisher:
    def __init__(
        self, db: Database, channels: Channels, tasks: Tasks, wake_by: Callable[[Millis], None]
    ) -> None:
        self._db = db
        self._channels = channels
        self._tasks = tasks
        self._wake_by = wake_by
        self.locks = Locks()
        """One per game: whoever changes what its board shows holds it."""
        # If the database refuses the note, the retry must not post the same board again.
        self._unnoted = LRUCache[tuple[int, int], int](10_000)

    async def show(self, record: Record, reply: Reply | None, *, more_to_do: bool) -> bool:
        """Returns False if the board could not be posted.

        A failure that may pass leaves the board owed, and a later sweep posts it.
        """
        async with self.locks[record.id]:
            posted, clock_started_at = await postings.current(self._db, record.id)
            if posted.version >= record.version:
                return True
            if posted.revision < record.game.revision:
                clock_started_at = None
            chosen = await preferences.of_players(self._db, record.id)
            notice = notice_for(record.game, posted, chosen, now())
            drawn = _with_clock(record, clock_started_at or now())
            screen = board_screen(drawn, chosen[_reader(record.game)], notice.user_ids)
            try:
                message_id = self._unnoted.get((record.id, record.version))
                message_id = message_id or await self._deliver(record, posted, screen, reply)
            except DELIVERY_ERRORS as error:
                self._tasks.report_undelivered(f"post the board of game {record.id}", error)
                if is_final(error):
                    await postings.settle(self._db, record)
                return False
            self._unnoted[record.id, record.version] = message_id
            message = MessageRef(record.venue.channel_id, message_id)
            posting = Posting(record.version, record.game.revision, message, notice.nudge)
            # The clock starts now, not when the board was drawn: posting is the bot's own delay.
            shown = replace(_with_clock(record, clock_started_at or now()), posting=posting)
            await self._note(shown, posted, more_to_do=more_to_do)
            del self._unnoted[record.id, record.version]
            return True

    async def redraw(self, record: Record, reply: Reply, pick: Pick | None) -> None:
        """Mark a piece's destinations on the board that was tapped. Nothing is stored."""
        game = record.game
        chosen = (await preferences.of_players(self._db, record.id))[_reader(game)]
        drawn = _with_clock(record, game.clock_started_at or now())
        await reply.update(board_screen(drawn, chosen, pick=pick))

    async def post(self, venue: Venue, screen: Screen, reply: Reply | None, nonce: str) -> int:
        """As the answer to the interaction while that is possible, else through the channel."""
        is_here = reply and reply.interaction.channel_id == venue.channel_id
        if reply and is_here and (message_id := await reply.post(screen)):
            self._channels.remember_token(message_id, reply.interaction.token)
            return message_id
        return await self._channels.post(venue, screen, nonce)

    async def _deliver(
        self, record: Record, posted: Posting, screen: Screen, reply: Reply | None
    ) -> int:
        old = posted.message
        # An edit notifies nobody, so only a board without a ping may be changed in place.
        if old and old.channel_id == record.venue.channel_id and not screen.pings:
            game = record.game
            tapped = reply is not None and reply.held_message_id == old.message_id
            is_quiet = game.event in _QUIET_EVENTS
            if game.computer_color:
                is_quiet = is_quiet or tapped or game.actor is game.computer_color
            if is_quiet and reply and tapped and await reply.update(screen):
                return old.message_id
            if is_quiet and await self._channels.edit(record.venue, old.message_id, screen):
                return old.message_id
        return await self.post(record.venue, screen, reply, f"{record.id}.{record.version}")

    async def _note(self, shown: Record, previous: Posting, *, more_to_do: bool) -> None:
        alarm = next_alarm(shown.game, nudge=shown.posting.nudge)
        due_at = alarm.at if alarm else None
        while not await postings.advance(self._db, shown, previous, due_at=due_at, owed=more_to_do):
            previous, _ = await postings.current(self._db, shown.id)
            if previous.version >= shown.version:
                # Another process has posted this board or a later one, so ours is the one to go.
                self._remove(shown.posting.message, unless=previous.message)
                return
        self._remove(previous.message, unless=shown.posting.message)
        if due_at is not None:
            self._wake_by(due_at)

    def _remove(self, message: MessageRef | None, unless: MessageRef | None) -> None:
        if message and message != unless:
            self._tasks.spawn(self._channels.remove(message))


def _with_clock(record: Record, started_at: Millis) -> Record:
    return replace(record, game=replace(record.game, clock_started_at=started_at))


def _reader(game: Game) -> Color:
    """The board is drawn for the person who is to play next."""
    return game.computer_color.opponent if game.computer_color else game.position.turn
