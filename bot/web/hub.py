"""The open pages, the topics that they watch, and the news that is passed on to them."""

import asyncio
from collections.abc import Callable
from typing import Any

from bot.runtime.reruns import Reruns
from bot.runtime.tasks import Tasks
from bot.runtime.time import now
from bot.service.commits import ChallengeNews, GameNews
from bot.service.presence import PresenceNews
from bot.service.service import Service
from bot.service.tournament_store import TournamentNews
from bot.web.attendance import Attendance
from bot.web.game_topic import GameTopic
from bot.web.names import Names
from bot.web.page import Farewell, Page
from bot.web.topic import Topic
from bot.web.tournament_topic import TournamentTopic
from chessling.refusal import Refusal
from storage.driver import StorageError

MOST_PAGES = 5000
MOST_PAGES_OF_A_USER = 8
MOST_TOPICS_OF_A_PAGE = 4
_SECONDS_BETWEEN_CHECKS = 5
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
        self._attendance = Attendance(service, tasks)
        self._pages: dict[int, list[Page]] = {}
        """Each user's pages, the oldest first."""
        self._page_count = 0
        self._games: dict[int, GameTopic] = {}
        self._tournaments: dict[int, TournamentTopic] = {}
        self._game_work = Reruns(tasks)
        self._tournament_work = Reruns(tasks, _SECONDS_BETWEEN_TABLES)

    @property
    def is_full(self) -> bool:
        return self._page_count >= MOST_PAGES

    def enter(self, page: Page) -> None:
        self._page_count += 1
        pages = self._pages.setdefault(page.user_id, [])
        pages.append(page)
        for old in pages[:-MOST_PAGES_OF_A_USER]:
            old.close(Farewell.REPLACED)

    def leave(self, page: Page) -> None:
        self._page_count -= 1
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

    def hear_clock(self, game_id: int) -> None:
        self._reload(self._games.get(game_id))

    def hear_presence(self, news: PresenceNews) -> None:
        if topic := self._games.get(news.game_id):
            topic.broadcast()

    def hear_challenge(self, news: ChallengeNews) -> None:
        self._reload(self._games.get(news.challenge.rematch_of or 0))

    def hear_tournament(self, news: TournamentNews) -> None:
        if event := self._tournaments.get(news.tournament_id):
            event.is_stale = True
            self._tournament_work.ask(event.name, event.refresh)

    async def watch_other_processes(self) -> None:
        """Their commits are not announced here. They can play a turn, or forget a user."""
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_CHECKS)
            if not self._pages:
                continue
            versions = {game_id: topic.record.version for game_id, topic in self._games.items()}
            try:
                for game_id in await self.service.watching.changed_since(versions):
                    self.hear_clock(game_id)
                for user_id in await self.service.links.signed_out(set(self._pages)):
                    self.sign_out(user_id)
            except StorageError as error:
                self.tasks.report(error)

    async def _subscribe(self, page: Page, name: str) -> None:
        service, (topics, number) = self.service, self._place_of(name)
        topic: Topic
        if topics is self._games:
            access = await service.links.access_to_game(page.visitor, number)
            await service.archive.game(access, number)
            topic = self._games.get(number) or GameTopic(
                service,
                self.names,
                self.tasks,
                self._attendance,
                await service.watching.game(number),
            )
        else:
            access = service.links.access_to_tournament(page.visitor, number)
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
