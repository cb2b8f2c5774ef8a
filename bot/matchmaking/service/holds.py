"""Withdrawing a fast seek when its owner has gone.

A seeker counts as here while they have a page open, and for a few minutes after their last
command or tap in Discord, which does not tell the bot who is online. The time until which a seek
is held is stored with it, so a restart loses nothing, and any process can extend it.
"""

from collections.abc import Callable

from bot.core.commits import ChallengeNews, Commits, Fate
from bot.core.requests import Request
from bot.core.runtime.recent import Recent
from chessling.game.clock import MINUTE, SECOND, Millis
from storage import challenges
from storage.challenges import Challenge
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


class SeekHolds:
    def __init__(self, db: Database, commits: Commits) -> None:
        self.has_page: Callable[[int], bool] = lambda _: False
        """Given a user, it says whether they have a page open in this process."""
        self._db = db
        self._commits = commits
        self._in_discord_until = Recent[int, Millis](_USERS_KEPT)

    def hear(self, request: Request) -> None:
        if not request.is_from_browser:
            self._in_discord_until[request.user_id] = held_until(request)

    async def withdraw_seeks_of_absent(self, shards: Shards, now: Millis) -> Millis | None:
        """Hold the seeks of those who are here for longer, and remove those that have run out."""
        if not (held := await challenges.held(self._db)):
            return None
        for seek in held:
            if (until := self._owner_here_until(seek, now)) > now:
                await challenges.hold(self._db, seek.id, until)
        for seek in await challenges.remove_unheld(self._db, shards, now):
            self._commits.challenges.announce(ChallengeNews(seek, Fate.GONE))
        return now + BETWEEN_CHECKS

    def _owner_here_until(self, seek: Challenge, now: Millis) -> Millis:
        """A seek with no channel may become a game in the browser, so only a page holds it."""
        owner_id = seek.challenger_id
        on_page = now + HELD_AFTER_A_PAGE if self.has_page(owner_id) else 0
        in_discord = self._in_discord_until.get(owner_id, 0) if seek.venue.has_channel else 0
        return max(on_page, in_discord)
