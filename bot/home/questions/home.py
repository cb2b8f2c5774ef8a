"""A user's own part of their home. `static/home/state.js` lists the fields."""

from bot.core.commits import ChallengeNews
from bot.core.parts import Parts
from bot.core.runtime.recent import Recent
from bot.core.runtime.time import now
from bot.core.store import Store
from bot.home.questions import entries
from bot.home.questions.own_games import OwnGamesTopic, PersonalTopics
from bot.home.service.overview import OwnAffairs
from bot.learning import wording
from bot.locales import Words, describe
from bot.matchmaking.service.invitations import is_invitation
from bot.play.questions.game_list import small_board
from bot.web import boards
from bot.web.page import Page
from chessling import play, to_fen
from chessling.game.players import Person
from chessling.learning.course import Lesson
from chessling.learning.exercise import Attempt
from storage.challenges import Challenge
from storage.games.history import Access
from storage.records import StoredGame


class HomeTopic(OwnGamesTopic):
    """Its positions start the user's clocks, but the user does not count as being at any board."""

    _own: OwnAffairs

    def __init__(self, parts: Parts, user_id: int) -> None:
        super().__init__("home", parts, user_id)
        self._store = parts[Store]
        self._players = parts[HomeTopics].players

    def show(self, page: Page) -> None:
        """The new page may have come from a lesson or a puzzle, which announce nothing."""
        self.load_again()

    async def _load(self) -> list[StoredGame]:
        games = await super()._load()
        self._own = await self._overview.own_affairs(self._user_id, now())
        self._players.update((each.id, [*each.game.people.values()]) for each in games)
        return games

    def _state(self, words: Words) -> dict[str, object]:
        self._start_clocks_of(self._user_id)
        own, at = self._own, now()
        return super()._state(words) | {
            "gamesElsewhere": self._games_elsewhere,
            "servers": [
                {"id": str(server), "rating": standing and describe.rating(standing.rating_at(at))}
                for server, standing in own.standings.items()
                if self._serves(server)
            ],
            "challenges": [
                self._challenge(words, each)
                for each in own.challenges
                if self._serves(each.venue.shard_key)
                # An invitation has its own sheet, and the id of its guest is a secret.
                and not is_invitation(each)
            ],
            "lastGames": [
                self._last_game(words, record)
                for record in own.last_games
                if self._serves(record.venue.shard_key)
            ],
            "lesson": _lesson(words, own.lesson) if isinstance(own.lesson, Lesson) else None,
            "puzzle": {
                "fen": own.puzzle.exercise.fen,
                "text": wording.goal(words, own.puzzle),
                "isSolved": own.is_puzzle_solved,
            },
        }

    def _game(self, words: Words, record: StoredGame) -> dict[str, object]:
        clocks = boards.clocks(
            record.game, self._store.clock_starts.applied_to(record).clock(at := now()), at
        )
        return super()._game(words, record) | small_board(record) | {"clocks": clocks}

    def _challenge(self, words: Words, challenge: Challenge) -> dict[str, object]:
        is_mine = challenge.challenger_id == self._user_id
        other = challenge.opponent_id if is_mine else challenge.challenger_id
        return entries.challenge(words, challenge) | {
            "isMine": is_mine,
            "name": other and self._name(words, challenge.venue.guild_id, Person(other)),
        }

    def _last_game(self, words: Words, record: StoredGame) -> dict[str, object]:
        outcome, seat = record.game.outcome, record.game.color_of(self._user_id)
        assert outcome
        assert seat
        change = record.rating_changes.get(seat)
        return OwnGamesTopic._game(self, words, record) | {
            "result": "won" if outcome.winner is seat else "lost" if outcome.winner else "drawn",
            "terms": describe.terms(words, record.game.terms, is_brief=True),
            "gain": change and round(change.after) - round(change.before),
        }


def _lesson(words: Words, lesson: Lesson) -> dict[str, object]:
    """An empty board would say nothing, so it is shown with the lesson's first piece on it."""
    attempt = Attempt(lesson.exercise)
    start = attempt.position
    shown = start if any(start.cells) else play(start, lesson.exercise.answers[0])
    return {"fen": to_fen(shown), "text": wording.lesson_text(words, lesson, attempt, None).heading}


class HomeTopics(PersonalTopics[HomeTopic]):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self.players = Recent[int, list[int]](20_000)
        """The players of each game that a home has shown. News of a clock names only the game."""

    async def open(self, user_id: int, number: int) -> tuple[HomeTopic, Access]:
        return HomeTopic(self._parts, user_id), Access(0, user_id, ())

    def hear_clock(self, game_id: int | None) -> None:
        """None means that the clocks of all games may have changed."""
        for user_id in self.watched if game_id is None else self.players.get(game_id, ()):
            self.load_again(user_id)

    def hear_challenge(self, news: ChallengeNews) -> None:
        self.load_again(news.challenge.challenger_id)
        self.load_again(news.challenge.opponent_id)
