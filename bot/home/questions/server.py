"""What goes on in one server: seeks, games to watch and events. Its members' homes share it."""

import asyncio
from contextlib import suppress
from itertools import islice

from bot.core.access import AccessUnknown
from bot.core.commits import ChallengeNews, GameNews
from bot.core.parts import Parts
from bot.core.runtime.tasks import Tasks
from bot.core.runtime.time import now
from bot.core.servers import Servers
from bot.home.questions import entries
from bot.home.service.overview import NotAMember, Overview, ServerAffairs
from bot.locales import Words, describe
from bot.locales.naming import TimeStyle
from bot.play.questions.game_list import GameListTopic, GameListTopics, small_board
from bot.settings import Settings
from bot.tournaments import wording
from bot.tournaments.service.store import TournamentNews, TournamentStore
from bot.web import boards
from bot.web.page import Page, to_json
from chessling.game.players import Person
from chessling.rules.pieces import Color
from chessling.tournament.event import Stage
from storage.challenges import Challenge
from storage.games.history import Access
from storage.records import StoredGame
from storage.tournaments.tournaments import TournamentRecord

_SECONDS_BETWEEN_STATES = 2
"""However many turns are played in a server, its homes get no more states than this allows."""
_GAMES_SHOWN = 6
_SEEKS_SHOWN = 20


class ServerTopic(GameListTopic):
    seconds_between_batches = 0.02

    def __init__(self, parts: Parts, guild_id: int) -> None:
        super().__init__(f"server/{guild_id}", parts, _SECONDS_BETWEEN_STATES)
        self._affairs = ServerAffairs([], [], [], {})
        self._overview, self._servers = parts[Overview], parts[Servers]
        self._guild_id = guild_id
        self._venues = self._affairs.venues

    def show(self, page: Page) -> None:
        self._background.ask(page, lambda: self._show_what_it_may_see(page))

    async def _load(self) -> list[StoredGame]:
        affairs = self._affairs = await self._overview.server_affairs(self._guild_id, now())
        if not affairs.venues <= self._venues:
            self._venues = affairs.venues
            for page in [*self.watchers]:
                await self._update_access(page)
        players = (user for each in affairs.games for user in each.game.people.values())
        self._find_names(self._guild_id, {*players, *(s.challenger_id for s in affairs.seeks)})
        return affairs.games

    async def is_still_open_to(self, page: Page) -> bool:
        try:
            return await self._access_of(page) == self.watchers.get(page)
        except NotAMember:
            return False

    def state_for(self, page: Page) -> str | None:
        if not (access := self.watchers.get(page)):
            return None
        # The user's own games are in their own part of the home, which starts their clocks.
        games = (
            record.id
            for record in self._games.values()
            if access.may_see(record) and not record.game.color_of(page.user_id)
        )
        key = page.words, frozenset(access.channel_ids), tuple(islice(games, _GAMES_SHOWN))
        if key not in self._written:
            self._written[key] = to_json(self._state(page.words, access, key[2]))
        return self._written[key]

    async def _show_what_it_may_see(self, page: Page) -> None:
        await self._update_access(page)
        page.send_latest(self.name, self.state_for)

    async def _update_access(self, page: Page) -> None:
        """If Discord has no answer, the page keeps what it had until the hub's next check."""
        with suppress(AccessUnknown, NotAMember):
            access = await self._access_of(page)
            if page in self.watchers:
                self.watchers[page] = access

    async def _access_of(self, page: Page) -> Access:
        # Nothing below waits, so without this pause a check of many homes would hold up turns.
        await asyncio.sleep(0.001)
        return await self._overview.access(self._guild_id, page.user_id, self._venues, wait=False)

    def _state(self, words: Words, access: Access, game_ids: tuple[int, ...]) -> dict[str, object]:
        affairs, seen = self._affairs, access.channel_ids
        seeks = [s for s in affairs.seeks if not s.venue.has_channel or s.venue.audience_id in seen]
        return {
            "name": self._servers.name_of(self._guild_id),
            "seeks": [self._seek(words, seek) for seek in seeks[-_SEEKS_SHOWN:]],
            "games": [self._game(words, self._games[game_id]) for game_id in game_ids],
            "events": [_event(words, e) for e in affairs.events if e.venue.audience_id in seen],
        }

    def _seek(self, words: Words, seek: Challenge) -> dict[str, object]:
        name = boards.name_of(words, Person(seek.challenger_id), self._names)
        if rating := self._affairs.ratings.get(seek.challenger_id):
            name = f"{name} ({describe.rating(rating)})"
        return entries.challenge(words, seek) | {"user": str(seek.challenger_id), "name": name}

    def _game(self, words: Words, record: StoredGame) -> dict[str, object]:
        names = [boards.name_of(words, record.game.player(color), self._names) for color in Color]
        return small_board(record) | {"names": names}


def _event(words: Words, record: TournamentRecord) -> dict[str, object]:
    tournament = record.tournament
    starts_at = tournament.schedule.starts_at if tournament.stage is Stage.OPEN else None
    when = starts_at and words.naming.time(starts_at, TimeStyle.DATE_AND_TIME)
    progress = when or wording.progress(words, tournament)
    terms = describe.terms(words, tournament.terms, is_brief=True)
    return {"id": record.id, "name": tournament.name, "text": f"{progress} · {terms}"}


class ServerTopics(GameListTopics[ServerTopic]):
    async def open(self, user_id: int, number: int) -> tuple[ServerTopic, Access]:
        if not self._parts[Settings].serves(number):
            raise NotAMember
        access = await self._parts[Overview].access(number, user_id)
        return ServerTopic(self._parts, number), access

    def hear_game(self, news: GameNews) -> None:
        venue = news.record.venue
        if venue.has_channel and (topic := self.watched.get(venue.guild_id)):
            topic.take(news.record)

    def hear_challenge(self, news: ChallengeNews) -> None:
        if not news.challenge.opponent_id:
            self.load_again(news.challenge.venue.guild_id)

    def hear_tournament(self, news: TournamentNews) -> None:
        async def tell_its_server() -> None:
            record = await self._parts[TournamentStore].get(news.tournament_id)
            self.load_again(record.venue.guild_id)

        if self.watched:
            self._parts[Tasks].spawn(tell_its_server())
