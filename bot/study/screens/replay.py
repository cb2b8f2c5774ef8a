"""A game as an animated picture. It is made in a worker process."""

from functools import partial

import rendering
from bot.core.preferences import PreferencesService
from bot.core.requests import Request
from bot.core.runtime.workers import Workers
from bot.study.service.reviews import Reviews
from chessling.notation.pgn import Transcript
from storage.games.history import Access
from storage.records import StoredGame

_MOST_BYTES = 8_000_000
"""Discord takes a file of this size in every server."""


def replay_gif(game: Transcript, theme: str, max_bytes: int) -> bytes:
    return rendering.replay_gif(
        game.start,
        game.actions,
        result=game.result if game.is_finished else None,
        theme=rendering.Theme(theme),
        max_bytes=max_bytes,
    )


class ReplayMaker:
    def __init__(self, reviews: Reviews, preferences: PreferencesService, workers: Workers) -> None:
        self._reviews = reviews
        self._preferences = preferences
        self._workers = workers

    async def make(
        self, request: Request, access: Access, game_id: int
    ) -> tuple[StoredGame, bytes]:
        record, game = await self._reviews.replay(request, access, game_id)
        theme = (await self._preferences.of(request.user_id)).theme
        job = partial(replay_gif, game, theme, _MOST_BYTES)
        return record, await self._workers.run_for_user(request.user_id, job)
