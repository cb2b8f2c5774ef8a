"""Which players are looking at their game. A page sends pulses while it can be seen."""

import asyncio
from dataclasses import dataclass

from bot.core.presence import Presence
from bot.web.page import Page
from storage.records import StoredGame

_SECONDS_BETWEEN_PULSES = 10
_SECONDS_TO_CONFIRM = 2
"""A page has this long to confirm a new position, or to come back from a reload.

Then its player counts as away, and Discord gets the board and pings them.
"""


@dataclass(slots=True)
class _Seat:
    sent_revision: int = -1
    timer: asyncio.TimerHandle | None = None
    """It is set while the player counts as present."""


class Attendance:
    def __init__(self, presence: Presence) -> None:
        self._presence = presence
        self._seats: dict[tuple[Page, int], _Seat] = {}

    def enter(self, page: Page, record: StoredGame) -> None:
        if record.game.color_of(page.user_id):
            self._seats.setdefault((page, record.id), _Seat())

    def leave(self, page: Page, game_id: int) -> None:
        if (seat := self._seats.pop((page, game_id), None)) and seat.timer:
            self._stay(seat, game_id, page.user_id, _SECONDS_TO_CONFIRM)

    def note_sent(self, page: Page, record: StoredGame) -> None:
        seat = self._seats.get((page, record.id))
        if seat and seat.sent_revision != record.game.revision:
            seat.sent_revision = record.game.revision
            if seat.timer and record.user_on_turn == page.user_id and not record.game.outcome:
                self._stay(seat, record.id, page.user_id, _SECONDS_TO_CONFIRM)

    def hear_pulse(self, page: Page, record: StoredGame) -> None:
        if seat := self._seats.get((page, record.id)):
            self._stay(seat, record.id, page.user_id, _SECONDS_BETWEEN_PULSES)

    def _stay(self, seat: _Seat, game_id: int, user_id: int, seconds: float) -> None:
        def go_away() -> None:
            seat.timer = None
            self._presence.leave(game_id, user_id)

        if seat.timer:
            seat.timer.cancel()
        else:
            self._presence.arrive(game_id, user_id)
        seat.timer = asyncio.get_running_loop().call_later(seconds, go_away)
