"""Direct messages that call a player to a game which has no channel. They may fail."""

import asyncio
from dataclasses import dataclass
from functools import partial

import discord

from bot.core.commits import GameNews
from bot.core.presence import Presence
from bot.core.runtime.recent import Recent
from bot.core.runtime.tasks import Tasks
from bot.core.store import Store
from bot.discord_io.bot_token_calls import BotTokenCalls
from bot.discord_io.channels import Channels
from bot.discord_io.errors import DELIVERY_ERRORS
from bot.discord_io.outbox import Outbox, Post, Priority
from bot.discord_io.screens.controls import Control, button
from bot.discord_io.screens.screen import Screen, lines, small
from bot.locales import describe, words_for
from chessling.game.players import is_guest
from chessling.rules.pieces import Color
from storage.records import Pings, StoredGame, Venue

_SECONDS_TO_APPEAR = 3
"""By then an open page has shown the position, and its player needs no message."""


@dataclass
class TurnNotices:
    """A player is told of the beginning and, in a slow game, of each turn, reminder and the end."""

    _client: discord.Client
    _calls: BotTokenCalls
    _channels: Channels
    _outbox: Outbox
    _presence: Presence
    _store: Store
    _tasks: Tasks

    def __post_init__(self) -> None:
        self._last_news = Recent[int, object](10_000)

    def hear(self, news: GameNews) -> None:
        record, game = news.record, news.record.game
        is_new = record.version == 1
        if (
            record.venue.has_channel
            or len(game.people) < len(Color)
            or (game.terms.is_fast and not is_new)
        ):
            return
        if self._last_news.get(record.id) == (game.revision, record.reminded, game.outcome):
            return
        self._last_news[record.id] = game.revision, record.reminded, game.outcome
        for color, user_id in game.people.items():
            is_own_doing = news.request and news.request.user_id == user_id
            is_due = is_new or game.outcome or color is game.position.turn
            if is_due and not (is_guest(user_id) or is_own_doing):
                send = partial(self._tell, record, color)
                post = Post(("notice", record.id, color), send, Priority.EVENT)
                asyncio.get_running_loop().call_later(_SECONDS_TO_APPEAR, self._outbox.put, post)

    async def _tell(self, heard: StoredGame, color: Color) -> None:
        record, user_id = await self._store.get(heard.id), heard.game.people[color]
        game, chosen = record.game, record.preferences_of(color)
        is_still_so = game.color_of(user_id) and game.outcome == heard.game.outcome
        is_due = heard.version == 1 or game.outcome or color is game.position.turn
        is_called = is_still_so and is_due and chosen.pings is not Pings.NEVER
        if not is_called or self._presence.is_present(record.id, user_id):
            return
        words = words_for(chosen.language or record.language)
        kind = "game-over" if game.outcome else "game-begun" if heard.version == 1 else "your-turn"
        opponent = describe.player(words, game.player(color.opponent))
        text = lines(
            words(f"notice-{kind}", game=record.id, opponent=opponent),
            describe.ending(words, game, game.outcome) if game.outcome else None,
            small(describe.terms(words, game.terms)),
        )
        screen = Screen(text, rows=[[button(words, Control.LIVE_GAME, record.id)]])
        try:
            open_chat = partial(self._client.create_dm, discord.Object(user_id))
            chat = await self._calls.call(open_chat, routine=True)
            nonce = f"{record.id}.{heard.version}{color}"
            await self._channels.post(Venue(0, chat.id, chat.id), screen, nonce, routine=True)
        except DELIVERY_ERRORS as error:
            self._tasks.report_undelivered(f"call a player to game {record.id}", error)
