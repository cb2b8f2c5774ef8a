"""Withdrawing a fast seek when its owner has gone.

A seeker counts as here while they have a page open, and for a few minutes after their last
command or tap in Discord, which does not tell the bot who is online. The time until which a seek
is held is stored with it, so a restart loses nothing, and any process can extend it.
"""

from collections.abc import Callable

from cachetools import LRUCache

from bot.core.commits import ChallengeNews, Commits, Fate
from bot.core.requests import Request
from chessling.game.clock import MINUTE, SECOND, Millis
from storage import challenges
from storage.engine.driver import Database
from storage.engine.shards import Shards

HELD_AFTER_A_TAP = 5 * MINUTE
HELD_AFTER_A_PAGE = 45 * SECOND
"""This is long enough for a page to come back after a reload or a restart of the bot."""
BETWEEN_CHECKS = 15 * SECOND
_USERS_KEPT = 10_000


def held_until(request: Request) -> Millis:
    """Until when this request shows that its user is here."""
    return request.at + (HELD_AFTER_A_PAGE if request.is_from_browser else HELD_AFTER_A_TAP)


class Seekers:
    def __init__(self, db: Database, commits: Commits) -> None:
        self.has_page: Callable[[int], bool] = lambda _: False
        """Given a user, it says whether they have a page open in this process."""
        self._db = db
        self._commits = commits
        self._in_discord_until = LRUCache[int, Millis](_USERS_KEPT)

    def hear(self, request: Request) -> None:
        if not request.is_from_browser:
            self._in_discord_until[request.user_id] = held_until(request)

    async def withdraw_seeks_of_absent(self, shards: Shards, now: Millis) -> Millis | None:
        """Hold the seeks of those who are here for longer, and remove those that have run out."""
        if not (held := await challenges.held(self._db)):
            return None
        for user_id, stored in held.items():
            on_page = now + HELD_AFTER_A_PAGE if self.has_page(user_id) else 0
            if (until := max(on_page, self._in_discord_until.get(user_id, 0))) > stored:
                await challenges.hold(self._db, user_id, until)
        for seek in await challenges.remove_unheld(self._db, shards, now):
            self._commits.challenges.announce(ChallengeNews(seek, Fate.GONE))
        return now + BETWEEN_CHECKS
