"""A game as an animated picture. It is made in a worker process."""

from dataclasses import dataclass
from functools import partial

import rendering
from bot.core import costs
from bot.core.admission import Admission
from bot.core.preferences import PreferencesService
from bot.core.runtime.workers import Workers
from bot.study.service.archive import Archive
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


@dataclass
class ReplayMaker:
    _archive: Archive
    _admission: Admission
    _preferences: PreferencesService
    _workers: Workers

    async def make(self, access: Access, game_id: int) -> tuple[StoredGame, bytes]:
        self._admission.charge(access.user_id, costs.REPLAY)
        record, game = await self._archive.read_finished(access, game_id)
        theme = (await self._preferences.of(access.user_id)).theme
        job = partial(replay_gif, game, theme, _MOST_BYTES)
        return record, await self._workers.run_for_user(access.user_id, job)
