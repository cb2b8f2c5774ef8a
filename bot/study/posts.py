"""Posting a game's GIF, or one of its positions, where the game was played."""

import secrets
from dataclasses import replace

from bot.core.links import Links
from bot.core.requests import Request
from bot.core.runtime.tasks import Tasks
from bot.discord_io.channels import Channels
from bot.discord_io.errors import DELIVERY_ERRORS
from bot.discord_io.outbox import Outbox, Post, Priority
from bot.discord_io.reply import Replies
from bot.discord_io.screens.screen import Screen, lines, small
from bot.locales import words_for
from bot.study.screens.replay import ReplayMaker
from bot.study.screens.sharing import position_screen, replay_screen
from bot.study.service.reviews import Reviews
from bot.study.service.sharing import NotPosted, ReplayPosted, Sharing
from storage.games.history import Access
from storage.records import StoredGame
from storage.reviews import PostedExtra


class DiscordSharePosts:
    def __init__(
        self,
        sharing: Sharing,
        reviews: Reviews,
        replays: ReplayMaker,
        links: Links,
        channels: Channels,
        outbox: Outbox,
        replies: Replies,
        tasks: Tasks,
    ) -> None:
        self._sharing = sharing
        self._reviews = reviews
        self._replays = replays
        self._links = links
        self._channels = channels
        self._outbox = outbox
        self._replies = replies
        self._tasks = tasks

    async def replay(self, request: Request, access: Access, game_id: int) -> None:
        await self._sharing.admit_post(request, access, game_id)
        record, gif = await self._replays.make(request, access, game_id)
        if not await self._reviews.claim_replay(record):
            raise ReplayPosted
        screen = replay_screen(words_for(record.language), record, gif)
        if not await self._post(request, record, screen):
            await self._reviews.release_claim(record, PostedExtra.REPLAY)
            raise NotPosted

    async def position(self, request: Request, access: Access, game_id: int, turn: int) -> None:
        await self._sharing.admit_post(request, access, game_id)
        record, step = await self._sharing.position(request, access, game_id, turn)
        link = self._links.to_position(step.position)
        screen = position_screen(words_for(record.language), record, step, link)
        if not await self._post(request, record, screen):
            raise NotPosted

    async def _post(self, request: Request, record: StoredGame, screen: Screen) -> bool:
        """Returns True if Discord took the post. One that fails is not tried again."""
        words, venue, nonce = words_for(record.language), record.venue, secrets.token_hex(8)
        sender = small(words("shared-by", player=words.naming.user(request.user_id)))
        screen = replace(screen, text=lines(screen.text, sender))
        if reply := self._replies.to(request):
            return bool(await reply.post(screen))
        posted = []

        async def send() -> None:
            try:
                posted.append(await self._channels.post(venue, screen, nonce, routine=True))
            except DELIVERY_ERRORS as error:
                self._tasks.report_undelivered("post a shared game", error)

        await self._outbox.send_now(Post(("share", nonce), send, Priority.NOTICE))
        return bool(posted)
