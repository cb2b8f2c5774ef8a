"""Showing each challenge that is announced."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from bot.core.commits import ChallengeNews, Fate
from bot.core.preferences import PreferencesService
from bot.core.runtime.tasks import Tasks
from bot.core.runtime.time import now
from bot.discord_io.channels import Channels
from bot.discord_io.errors import DELIVERY_ERRORS
from bot.discord_io.outbox import Outbox, Post, Priority
from bot.discord_io.permissions import missing_permissions
from bot.discord_io.reply import Replies, Reply
from bot.discord_io.screens.pictures import for_both
from bot.discord_io.screens.screen import Screen
from bot.matchmaking.screens import challenge_screen, closed_screen, in_thread_screen
from bot.matchmaking.service.challenges import Challenges
from storage.challenges import Challenge
from storage.records import MessageRef


@dataclass
class ChallengePublisher:
    _preferences: PreferencesService
    _challenges: Challenges
    _channels: Channels
    _outbox: Outbox
    _replies: Replies
    _tasks: Tasks

    def hear(self, news: ChallengeNews) -> None:
        challenge, reply = news.challenge, self._replies.to(news.request)
        if not challenge.venue.has_channel:
            return
        key, send = ("challenge", challenge.id), partial(self._show, news, reply)
        if reply:
            reply.lend_to(self._outbox.send_now(Post(key, send, Priority.URGENT, has_token=True)))
        else:
            priority = Priority.URGENT if news.fate is Fate.ISSUED else Priority.EVENT
            self._outbox.put(Post(key, send, priority, challenge.venue.channel_id))

    async def _show(self, news: ChallengeNews, reply: Reply | None) -> None:
        challenge, fate, _, game, seekers = news
        if reply:
            await reply.borrowed()
        if fate is Fate.ISSUED:
            await self._post(challenge, seekers, reply)
        # A game in the same channel puts its board in the challenge's place.
        elif challenge.message_id and not (game and game.venue == challenge.venue):
            # Any other channel may be hidden from those who read this one, so it is not named.
            is_beside = game and game.venue.audience_id == challenge.venue.audience_id
            screen = (
                in_thread_screen(game) if game and is_beside else closed_screen(challenge, fate)
            )
            await self._channels.try_edit(
                challenge.venue, challenge.message_id, screen, reply, routine=not reply
            )

    async def _post(self, issued: Challenge, seekers: Sequence[int], reply: Reply | None) -> None:
        of_user = self._preferences.of
        screen = challenge_screen(
            issued,
            for_both(await of_user(issued.challenger_id), await of_user(issued.opponent_id or 0)),
            missing_permissions(reply.interaction) if reply else [],
            is_over_daily_limit=await self._challenges.is_over_daily_limit(issued, now()),
            seekers=seekers,
            lead=await self._challenges.lead_of_challenger(issued, now()),
        )
        try:
            message_id = await self._channels.post(issued.venue, screen, str(issued.id), reply)
        except DELIVERY_ERRORS as error:
            if issued.venue.is_answer_only and not reply:
                return  # A page has offered a rematch. The chat's Rematch button accepts it.
            self._tasks.report_undelivered("post a challenge", error)
            await self._challenges.remove_unposted(issued)
            if reply:
                await reply.private(Screen(reply.words("failure-discord")))
            return
        if not await self._challenges.save_posting(issued, message_id):
            # The challenge was accepted while its message was being posted.
            self._channels.remove(issued.venue, MessageRef(issued.venue.channel_id, message_id))
