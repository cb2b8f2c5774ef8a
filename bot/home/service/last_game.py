"""The terms that a user played last, so that they can play them again with one tap."""

from typing import NamedTuple

from bot.matchmaking.service.terms import Options
from chessling.game.clock import SECOND, Clock
from chessling.game.formats import NamedFormat
from chessling.game.terms import First, Format, Terms
from chessling.refusal import Refusal
from storage.engine.driver import Database
from storage.games import history


class NoLastGame(Refusal):
    pass


class LastGame(NamedTuple):
    terms: Terms
    """The terms as the user would state them."""
    is_against_computer: bool

    @property
    def options(self) -> Options:
        """Against the computer the same side starts again. Between people, lots are drawn."""
        terms, is_computer = self
        _, board, army, setup = NamedFormat.of("last", terms)
        return Options(
            board,
            army,
            setup=setup,
            first=(terms.first.reversed if is_computer else First.LOT).value,
            clock=_typed(terms.clock) if terms.is_clock_chosen or not is_computer else None,
            format=Format.STANDARD.value,
            rated=terms.rated,
        )


class LastGames:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def find(self, guild_id: int, user_id: int) -> LastGame | None:
        """Tournaments do not count. Outside a server, only the computer can be asked again."""
        record = await history.newest_casual_game(self._db, guild_id, user_id)
        if not (record and (color := record.game.color_of(user_id))):
            return None
        is_against_computer = record.game.computer_color is not None
        last = LastGame(record.game.rematch_terms(color), is_against_computer)
        return last if guild_id or is_against_computer else None

    async def get(self, guild_id: int, user_id: int) -> LastGame:
        if last := await self.find(guild_id, user_id):
            return last
        raise NoLastGame


def _typed(clock: Clock | None) -> str:
    if clock is None:
        return "none"
    times = (clock.allowance, clock.increment)
    return "+".join(f"{time // SECOND}s" for time in times if time is not None)
