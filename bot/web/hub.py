"""The open pages, the topics that they watch, and the news that is passed on to them."""

import asyncio
from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any

from bot.core.access import AccessUnknown
from bot.core.commits import ChallengeNews, GameNews
from bot.core.presence import PresenceNews
from bot.core.runtime.reruns import Reruns
from bot.core.runtime.tasks import Tasks
from bot.core.runtime.time import now
from bot.core.service import Service
from bot.core.store import NoSuchGame
from bot.play.questions.attendance import Attendance
from bot.play.questions.topic import GameTopic
from bot.tournaments.questions import TournamentTopic
from bot.tournaments.service.store import NoSuchTournament, TournamentNews
from bot.web.names import Names
from bot.web.page import Farewell, Page, to_json
from bot.web.topic import Topic
from chessling.refusal import Refusal

MOST_PAGES_OF_A_USER = 8
MOST_TOPICS_OF_A_PAGE = 4
_SECONDS_BETWEEN_CHECKS = 10
_PAGES_CHECKED_AT_ONCE = 100
_SECONDS_BETWEEN_TABLES = 1


class TooManyTopics(Refusal):
    pass


class Hub:
    def __init__(
        self, service: Service, names: Names, tasks: Tasks, serves: Callable[[int], bool]
    ) -> None:
        self.serves = serves
        """True if this process runs the shard of the given server."""
        self.service = service
        self.names = names
        self.tasks = tasks
        self._attendance = Attendance(service)
        self._pages: dict[int, list[Page]] = {}
        """Each user's pages, the oldest first."""
        self._games: dict[int, GameTopic] = {}
        self._tournaments: dict[int, TournamentTopic] = {}
        self._game_work = Reruns(tasks)
        self._tournament_work = Reruns(tasks, _SECONDS_BETWEEN_TABLES)
        service.links.changes.subscribe(self._hear_key_change)

    async def make_room_for(self, page: Page) -> bool:
        """If the user has an ongoing game, close the page of a spectator and return True."""
        page.is_player = await self.service.watching.is_playing(page.user_id)
        if page.is_player:
            for other in chain.from_iterable(reversed(self._pages.values())):
                if not (other.farewell or other.is_player or self._is_seated(other)):
                    other.close(Farewell.FULL)
                    return True
        return False

    def enter(self, page: Page) -> None:
        pages = self._pages.setdefault(page.user_id, [])
        pages.append(page)
        for old in pages[:-MOST_PAGES_OF_A_USER]:
            old.close(Farewell.REPLACED)

    def leave(self, page: Page) -> None:
        self._pages[page.user_id].remove(page)
        if not self._pages[page.user_id]:
            del self._pages[page.user_id]
        for name in [*page.topics]:
            self.unwatch(page, name)

    def sign_out(self, user_id: int) -> None:
        for page in self._pages.get(user_id, ()):
            page.close(Farewell.SIGNED_OUT)

    async def watch(self, page: Page, name: str) -> None:
        """`name` is like `game/12` or `tournament/3`. The page is sent its state, now and later."""
        if len(page.topics | {name}) > MOST_TOPICS_OF_A_PAGE:
            raise TooManyTopics
        page.topics.add(name)
        try:
            await self._subscribe(page, name)
        except Refusal:
            self.unwatch(page, name)
            raise

    def unwatch(self, page: Page, name: str) -> None:
        page.topics.discard(name)
        topics, number = self._place_of(name)
        if topic := topics.get(number):
            topic.watchers.pop(page, None)
            if isinstance(topic, GameTopic):
                self._attendance.leave(page, number)
            if not topic.watchers:
                del topics[number]

    def hear_pulse(self, page: Page) -> None:
        for topics, number in map(self._place_of, page.topics):
            if isinstance(topic := topics.get(number), GameTopic):
                self._attendance.hear_pulse(page, topic.record)

    def hear_game(self, news: GameNews) -> None:
        record = news.record
        if topic := self._games.get(record.id):
            if topic.take(record):
                topic.broadcast()
            else:
                self._reload(topic)
        if record.version == 1:
            self._reload(self._games.get(record.rematch_of or 0))
        if record.game.terms.in_tournament:
            for event in self._tournaments.values():
                if event.take(record):
                    self._tournament_work.ask(event.name, event.refresh)

    def hear_clock(self, game_id: int | None) -> None:
        """None means that the clocks of all games may have changed."""
        for each in self._games if game_id is None else [game_id]:
            self._reload(self._games.get(each))

    def hear_presence(self, news: PresenceNews) -> None:
        if topic := self._games.get(news.game_id):
            topic.broadcast()

    def hear_challenge(self, news: ChallengeNews) -> None:
        if topic := self._games.get(news.challenge.rematch_of or 0):
            topic.rematch_fate = news.fate
            self._reload(topic)

    def hear_tournament(self, news: TournamentNews) -> None:
        if event := self._tournaments.get(news.tournament_id):
            event.is_stale = True
            self._tournament_work.ask(event.name, event.refresh)

    async def keep_checking_pages(self) -> None:
        """Keys lapse or are removed by other processes, and users lose channels, unannounced."""
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_CHECKS)
            pages = [*chain.from_iterable(self._pages.values())]
            for first in range(0, len(pages), _PAGES_CHECKED_AT_ONCE):
                await self.tasks.spawn(self._check(pages[first : first + _PAGES_CHECKED_AT_ONCE]))

    def _hear_key_change(self, user_id: int) -> None:
        self.tasks.spawn(self._check([*self._pages.get(user_id, ())]))

    async def _check(self, pages: Sequence[Page]) -> None:
        """Close the pages whose key is gone, and take from the others what they may not see."""
        valid = await self.service.links.still_valid([page.key for page in pages], now())
        for page in pages:
            if page.key.digest not in valid:
                page.close(Farewell.SIGNED_OUT)
                continue
            page.key = valid[page.key.digest]
            for topics, number in map(self._place_of, [*page.topics]):
                if (topic := topics.get(number)) and page in topic.watchers:
                    await self._check_access(page, topic)

    async def _check_access(self, page: Page, topic: GameTopic | TournamentTopic) -> None:
        """A page that has lost a topic asks for it again, and so learns the reason."""
        rules, user_id, before = self.service.access, page.user_id, topic.watchers[page]
        try:
            if isinstance(topic, GameTopic):
                access = await rules.to_loaded_game(user_id, topic.record, wait=False)
                is_kept = access == before and access.may_see(topic.record)
            else:
                access = await rules.to_loaded_tournament(user_id, topic.record, wait=False)
                is_kept = access == before
        except AccessUnknown:
            is_kept = False
        if not is_kept:
            self.unwatch(page, topic.name)
            page.send(to_json({"lost": topic.name}))

    def _is_seated(self, page: Page) -> bool:
        """True if the page shows an ongoing game that its user plays."""
        shown = (topics.get(number) for topics, number in map(self._place_of, page.topics))
        games = (topic.record.game for topic in shown if isinstance(topic, GameTopic))
        return any(game.color_of(page.user_id) and not game.outcome for game in games)

    async def _subscribe(self, page: Page, name: str) -> None:
        service, (topics, number) = self.service, self._place_of(name)
        topic: Topic
        # This process hears no news of the servers that other processes run.
        if topics is self._games:
            access = await service.access.to_game(page.user_id, number)
            if not self.serves((await service.archive.game(access, number)).venue.guild_id):
                raise NoSuchGame
            topic = self._games.get(number) or GameTopic(
                service,
                self.names,
                self.tasks,
                self._attendance,
                await service.watching.game(number),
            )
        else:
            access = await service.access.to_tournament(page.user_id, number)
            if not self.serves(access.guild_id):
                raise NoSuchTournament
            overview = await service.tournaments.overview(access, number, now())
            topic = TournamentTopic(service, self.names, self.tasks, overview)
        if name not in page.topics:  # The page has left meanwhile.
            return
        is_new, topic = number not in topics, topics.setdefault(number, topic)
        topic.watchers[page] = access
        if isinstance(topic, GameTopic):
            self._attendance.enter(page, topic.record)
        if is_new:  # A commit that came before the topic could hear it must not be missed.
            await topic.refresh()
        else:
            topic.show(page)

    def _place_of(self, name: str) -> tuple[dict[int, Any], int]:
        kind, _, number = name.partition("/")
        return self._games if kind == "game" else self._tournaments, int(number)

    def _reload(self, topic: GameTopic | None) -> None:
        if topic:
            self._game_work.ask(topic.name, topic.refresh)
