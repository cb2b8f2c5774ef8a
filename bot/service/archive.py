"""Stored and imported games, for those who may see them."""

from collections.abc import Iterable

from bot.service.requests import Request
from bot.service.store import NoSuchGame, Store
from chessling.pgn import Transcript
from chessling.refusal import Refusal
from chessling.review import TurnReview
from storage import history, imports, loading, reviews
from storage.driver import Database
from storage.history import Access, Summary
from storage.records import StoredGame
from storage.reviews import PostedExtra


class NoGamesYet(Refusal):
    pass


class StillOngoing(Refusal):
    pass


class NothingPlayed(Refusal):
    pass


class ImportGone(Refusal):
    kept: int = imports.KEPT_PER_USER


class CannotPostReview(Refusal):
    pass


class ReviewPosted(Refusal):
    pass


def may_post_review(request: Request, record: StoredGame) -> bool:
    """Elsewhere it might reach people who may not see the game, and in direct messages nobody."""
    here = request.venue
    is_there = bool(here.guild_id) and here.audience_id == record.venue.audience_id
    return is_there and record.game.color_of(request.user_id) is not None


class Archive:
    def __init__(self, db: Database, store: Store) -> None:
        self._db = db
        self._store = store

    async def game(self, access: Access, game_id: int) -> StoredGame:
        record = await self._store.get(game_id)
        if not access.may_see(record):
            raise NoSuchGame
        return record

    async def finished_game(self, access: Access, game_id: int) -> StoredGame:
        record = await self.game(access, game_id)
        if not record.game.outcome:
            raise StillOngoing
        if not record.game.turn_count:
            raise NothingPlayed
        return record

    async def latest_game(self, request: Request) -> StoredGame:
        venue, user_id = request.venue, request.user_id
        record = await loading.ongoing_game(self._db, venue.channel_id, user_id)
        if record := record or await history.latest_game(self._db, venue, user_id):
            return record
        raise NoGamesYet

    async def history(
        self, access: Access, user_id: int, skip: int, limit: int
    ) -> list[StoredGame]:
        return await history.finished_games(self._db, user_id, access, skip=skip, limit=limit)

    async def summaries(self, guild_id: int, user_id: int, limit: int) -> list[Summary]:
        return await history.summaries(self._db, guild_id, user_id, limit)

    async def transcript(self, record: StoredGame) -> Transcript:
        return await loading.transcript(self._db, record)

    async def review(self, record: StoredGame) -> list[TurnReview] | None:
        return await reviews.load(self._db, record.id)

    async def keep_review(self, record: StoredGame, turns: Iterable[TurnReview]) -> None:
        await reviews.save(self._db, record.id, turns)

    async def claim_replay(self, record: StoredGame) -> bool:
        """Whether the caller is the one to post it."""
        return await reviews.claim(self._db, record.id, PostedExtra.REPLAY)

    async def claim_review(self, request: Request, record: StoredGame) -> None:
        if not may_post_review(request, record):
            raise CannotPostReview
        if not await reviews.claim(self._db, record.id, PostedExtra.REVIEW):
            raise ReviewPosted

    async def note_not_posted(self, record: StoredGame, what: PostedExtra) -> None:
        await reviews.release(self._db, record.id, what)

    async def arrangements_in_play(
        self, request: Request, *, computer_too: bool = False
    ) -> set[str]:
        """The computer gives the asker no opinion on these."""
        return await loading.arrangements_in_play(
            self._db, request.user_id, computer_too=computer_too
        )

    async def keep_import(self, request: Request, game: Transcript) -> int:
        import_id = request.new_row_id()
        await imports.save(self._db, import_id, request.user_id, game)
        return import_id

    async def imported(self, request: Request, import_id: int) -> Transcript:
        if game := await imports.load(self._db, import_id, request.user_id):
            return game
        raise ImportGone
