"""The user's ongoing games, which every page watches. `static/parts/own-games.js` reads them.

The state has no positions, so it starts no clock.
"""

from typing import TypeVar

from bot.core.commits import GameNews
from bot.core.parts import Parts
from bot.core.runtime.time import now
from bot.home.service.overview import Overview
from bot.locales import Words
from bot.play.questions.game_list import GameListTopic, GameListTopics
from bot.settings import Settings
from bot.web import boards
from bot.web.page import Page, to_json
from chessling.game.players import Person, Player
from storage.games.history import Access
from storage.records import StoredGame

_SECONDS_BETWEEN_LOADS = 0.25


class OwnGamesTopic(GameListTopic):
    def __init__(self, name: str, parts: Parts, user_id: int) -> None:
        super().__init__(name, parts, _SECONDS_BETWEEN_LOADS)
        self._overview, self._serves = parts[Overview], parts[Settings].serves
        self._user_id = user_id
        self._games_elsewhere = 0
        """The number of games that other processes run. This one hears no news of them."""
        self._asked_about: dict[int, set[int]] = {}
        """For each server, the users whose names were not at hand."""

    def take(self, record: StoredGame) -> None:
        if record.id not in self._games or record.game.outcome:
            self.load_again()
            return
        self._games[record.id] = record
        # A page that shows the game has the news already, and asks for this topic when it leaves.
        if any(f"game/{record.id}" not in page.topics for page in self.watchers):
            self.reload()

    async def is_still_open_to(self, page: Page) -> bool:
        return True

    def state_for(self, page: Page) -> str | None:
        if not (self._is_loaded and page in self.watchers):
            return None
        return to_json(self._state(page.words))

    async def _load(self) -> list[StoredGame]:
        everywhere = await self._overview.ongoing_games(self._user_id)
        here = [record for record in everywhere if self._serves(record.venue.shard_key)]
        self._games_elsewhere = len(everywhere) - len(here)
        return here

    def _state(self, words: Words) -> dict[str, object]:
        at = now()

        def urgency(record: StoredGame) -> tuple[bool, bool, int]:
            deadline = record.clock(at).deadline
            return not record.game.waits_for(self._user_id), deadline is None, deadline or record.id

        games = sorted(self._games.values(), key=urgency)
        return {"games": [self._game(words, record) for record in games]}

    def _game(self, words: Words, record: StoredGame) -> dict[str, object]:
        game = record.game
        seat = game.color_of(self._user_id)
        assert seat
        return {
            "game": record.id,
            "seat": seat,
            "opponent": self._name(words, record.venue.guild_id, game.player(seat.opponent)),
            "waitsForMe": game.waits_for(self._user_id),
            "isFast": game.terms.is_fast,
        }

    def _name(self, words: Words, guild_id: int, player: Player) -> str:
        """A name that is not at hand is looked up once, and the state is then sent again."""
        if name := self._lookup.known(words, guild_id, player):
            return name
        asked = self._asked_about.setdefault(guild_id, set())
        if isinstance(player, Person) and player.id not in asked:
            asked.add(player.id)
            self._background.ask(guild_id, lambda: self._look_up(guild_id))
        return boards.name_of(words, player, self._names)

    async def _look_up(self, guild_id: int) -> None:
        found = await self._lookup.shown(guild_id, [*self._asked_about[guild_id]])
        self._names |= found
        self.broadcast()


T = TypeVar("T", bound=OwnGamesTopic)


class PersonalTopics(GameListTopics[T]):
    is_personal = True

    def hear_game(self, news: GameNews) -> None:
        for user_id in news.record.game.people.values():
            if topic := self.watched.get(user_id):
                topic.take(news.record)


class OwnGamesTopics(PersonalTopics[OwnGamesTopic]):
    is_for_guests = True

    async def open(self, user_id: int, number: int) -> tuple[OwnGamesTopic, Access]:
        return OwnGamesTopic("games", self._parts, user_id), Access(0, user_id, ())
