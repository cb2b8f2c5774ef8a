"""Posting a game's GIF, or one of its positions, where the game was played."""

import secrets
from dataclasses import dataclass, replace
from functools import partial

from bot.core.links import Links
from bot.core.requests import Request
from bot.core.runtime.tasks import Tasks
from bot.discord_io.channels import Channels
from bot.discord_io.errors import DELIVERY_ERRORS
from bot.discord_io.reply import Replies
from bot.discord_io.screens.screen import Screen, lines, small
from bot.locales import words_for
from bot.study.screens.replay import ReplayMaker
from bot.study.screens.sharing import position_screen, replay_screen
from bot.study.service.archive import Archive
from bot.study.service.sharing import NotPosted, Sharing
from storage.games.history import Access
from storage.records import StoredGame
from storage.reviews import PostedExtra


@dataclass
class DiscordSharePosts:
    _sharing: Sharing
    _archive: Archive
    _replays: ReplayMaker
    _links: Links
    _channels: Channels
    _replies: Replies
    _tasks: Tasks

    async def replay(self, request: Request, access: Access, game_id: int) -> None:
        await self._sharing.admit_post(request, access, game_id)
        record, gif = await self._replays.make(access, game_id)
        screen = replay_screen(words_for(record.language), record, gif)
        post = partial(self._post, request, record, screen)
        await self._sharing.post_once(game_id, PostedExtra.REPLAY, post)

    async def position(self, request: Request, access: Access, game_id: int, turn: int) -> None:
        await self._sharing.admit_post(request, access, game_id)
        (record, _), step = await self._archive.at_turn(access, game_id, turn)
        link = self._links.to_position(step.position)
        screen = position_screen(words_for(record.language), record, step, link)
        if not await self._post(request, record, screen):
            raise NotPosted

    async def _post(self, request: Request, record: StoredGame, screen: Screen) -> int | None:
        """Returns the message's id if Discord took the post. One that fails is not tried again."""
        words = words_for(record.language)
        sender = small(words("shared-by", player=words.naming.user(request.user_id)))
        screen = replace(screen, text=lines(screen.text, sender))
        if reply := self._replies.to(request):
            return await reply.post(screen)
        try:
            return await self._channels.post(
                record.venue, screen, secrets.token_hex(8), routine=True
            )
        except DELIVERY_ERRORS as error:
            self._tasks.report_undelivered("post a shared game", error)
            return None
