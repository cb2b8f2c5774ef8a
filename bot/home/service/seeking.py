"""Seeks and challenges as a browser makes and takes them. Discord is asked what it may see."""

from dataclasses import replace

from bot.core.requests import Request
from bot.home.service.overview import Overview
from bot.matchmaking.service.challenges import ChallengeClosed, Challenges
from bot.matchmaking.service.seeks import Seeks
from bot.matchmaking.service.terms import Options, terms_between_people
from storage import challenges, preferences
from storage.challenges import Challenge
from storage.engine.driver import Database
from storage.games.history import Access
from storage.records import StoredGame, Venue


class Seeking:
    def __init__(self, db: Database, overview: Overview, seeks: Seeks, issued: Challenges) -> None:
        self._db = db
        self._overview = overview
        self._seeks = seeks
        self._challenges = issued

    async def seek(
        self, request: Request, guild_id: int, options: Options, language: str
    ) -> Challenge | StoredGame:
        """Take a seek on these terms in that server, or else post one that has no channel."""
        waiting = await challenges.seeks_of_server(self._db, guild_id, request.at)
        access = await self._overview.access(guild_id, request.user_id, {s.venue for s in waiting})
        settings = await preferences.of_server(self._db, guild_id)
        terms = terms_between_people(options, settings)
        request = replace(request, venue=Venue(guild_id, 0, 0))
        return await self._seeks.meet(request, access, terms, settings.language or language)

    async def waiting(self, challenge_id: int) -> Challenge:
        if not (challenge := await challenges.load(self._db, challenge_id)):
            raise ChallengeClosed
        return challenge

    async def accept(self, request: Request, challenge: Challenge) -> StoredGame:
        """The user's own seek on near terms is withdrawn, because they have found their game."""
        venue, access = challenge.venue, Access(0, request.user_id, ())
        if venue.guild_id:
            access = await self._overview.access(venue.guild_id, request.user_id, [venue])
        request, instead_of = replace(request, venue=venue), 0
        for own in await challenges.of_user(self._db, venue.guild_id, request.user_id, request.at):
            if not own.opponent_id and challenge in await self._seeks.near(access, own, request.at):
                instead_of = own.id
        return await self._seeks.take(request, access, challenge.id, instead_of)
