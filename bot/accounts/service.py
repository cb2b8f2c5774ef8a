"""Forgetting a user."""

from dataclasses import dataclass

from bot.core.commits import Commit, Commits, GameNews, retrying
from bot.core.store import Store
from bot.matchmaking.service.challenges import Challenges
from chessling.game.clock import Millis
from storage import guests, privacy
from storage.engine.driver import Database, Transaction
from storage.engine.shards import Shards
from storage.games import loading
from storage.recovery.erasing import record_erasure
from storage.recovery.ledger import Subject


@dataclass
class Privacy:
    _db: Database
    _commits: Commits
    _store: Store
    _challenges: Challenges

    async def forget(self, user_id: int, at: Millis) -> None:
        """Resign all the user's games and remove the user, in one transaction."""

        async def attempt() -> None:
            async with self._commits.open(None) as commit:
                await commit.tx.lock(f"user {user_id}")
                await self._challenges.close_all(commit, user_id)
                resigned = await self._resign_all(commit.tx, user_id, at)
                await privacy.forget(commit.tx, user_id)
                # The games are loaded again, so that their final boards do not name the user.
                for record in await loading.games(commit.tx, resigned):
                    commit.announce(self._commits.games, GameNews(record))
                await record_erasure(self._db, commit.tx, Subject.USER, user_id)
                commit.announce(self._commits.sweeps, at)
                commit.announce(self._commits.forgotten, user_id)

        await retrying(attempt)

    async def forget_gone_guests(self, _: Shards, now: Millis) -> None:
        for user_id in await guests.gone(self._db, now):
            await self.forget(user_id, now)

    async def _resign_all(self, tx: Transaction, user_id: int, at: Millis) -> list[int]:
        """Returns the ids of the games. Nothing is announced."""
        ongoing = sorted(await loading.ongoing(tx, user_id), key=lambda game: game.guild_id)
        game_ids = [game.game_id for game in ongoing]
        for record in await loading.games(tx, game_ids):
            if not record.game.outcome and (color := record.game.color_of(user_id)):
                resigned = record.with_game(record.game.resign(color))
                await self._store.save_in(Commit(tx, None), record, resigned, at)
        return game_ids
