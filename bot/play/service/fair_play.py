"""The one door to the computer's opinion. It keeps the computer out of ongoing games.

`FairPlay._require` holds the rule, and docs/study.md states it with its limits. Lessons and puzzles
do not pass here, because nobody can choose their positions.
"""

from collections.abc import Sequence
from functools import partial
from itertools import chain, takewhile
from typing import NamedTuple

from bot.core.runtime.workers import Workers
from bot.play.service import jobs, thinking
from bot.play.service.jobs import Trail
from chessling.computer import Hint
from chessling.learning.review import Opinion, Story, TurnReview
from chessling.notation.fen import arrangement
from chessling.notation.pgn import Transcript
from chessling.refusal import Refusal
from chessling.rules.actions import Action
from chessling.rules.position import Position
from storage.engine.driver import Database
from storage.games import in_play, loading
from storage.records import StoredGame


class NoAdvice(Refusal):
    """Fair play forbids the advice. It never names a game, since the asker may not see that one."""


class PositionInPlay(NoAdvice):
    pass


class PlayingFastGame(NoAdvice):
    pass


class Evaluation(NamedTuple):
    position: Position
    opinion: Opinion | None
    """None if the game is over at that position."""


class FairPlay:
    def __init__(self, db: Database, workers: Workers) -> None:
        self._db = db
        self._workers = workers

    async def evaluate(
        self, user_id: int, line: Transcript, *, is_made_up: bool = True
    ) -> Evaluation:
        """The opinion at the end of the line. A line is made up unless it is from a stored game."""
        trail = await self._follow(user_id, line)
        await self._require(user_id, trail, is_made_up=is_made_up, include_computer_games=True)
        if opinion := await self._workers.run_for_user(user_id, partial(jobs.evaluate, trail.end)):
            # If the expected play reaches an ongoing game, what follows would be advice on it.
            expected = jobs.follow(Transcript(trail.end, opinion.line)).arrangements[1:]
            guarded = await self._guarded(user_id, expected)
            free = list(takewhile(lambda reached: reached not in guarded, expected))
            opinion = opinion._replace(line=opinion.line[: len(free) + 1])
        return Evaluation(trail.end, opinion)

    async def judge(self, user_id: int, position: Position, action: Action) -> TurnReview:
        """The verdict tells the best action and the best reply, so both positions must be free."""
        for actions in (), (action,):
            trail = jobs.follow(Transcript(position, actions))
            await self._require(user_id, trail, is_made_up=True, include_computer_games=True)
        return await self._workers.run_for_user(user_id, partial(jobs.judge, position, action))

    async def hint(self, user_id: int, record: StoredGame) -> Hint:
        """A hint for a game that allows hints. No other game may stand at the same position."""
        trail = jobs.follow(Transcript(record.game.position, ()))
        await self._require(user_id, trail, is_made_up=False, apart_from=record.id)
        return await self._workers.run_for_user(user_id, partial(thinking.hint, record.game))

    async def story(self, user_id: int, game: Transcript, verdicts: Sequence[TurnReview]) -> Story:
        """The review of a finished game, without any mistake at which an ongoing game stands."""
        story = await self._workers.run_for_user(user_id, partial(jobs.story_of, game, verdicts))
        around = await self._workers.run_for_user(user_id, partial(jobs.around_mistakes, story))
        guarded = await self._guarded(user_id, list(chain(*around)))
        pairs = zip(story.mistakes, around, strict=True)
        return story._replace(mistakes=[m for m, both in pairs if guarded.isdisjoint(both)])

    async def position_to_play_from(self, user_id: int, line: Transcript) -> Position:
        """The end of a made-up line, if the user may play on from there against the computer."""
        trail = await self._follow(user_id, line)
        await self._require(user_id, trail, is_made_up=True)
        return trail.end

    async def require_not_in_play(self, user_id: int, position: Position) -> None:
        """Refuse to start the computer from a position on which its turns would be advice."""
        await self._require(user_id, Trail(position, [arrangement(position)]), is_made_up=True)

    async def _follow(self, user_id: int, line: Transcript) -> Trail:
        return await self._workers.run_for_user(user_id, partial(jobs.follow, line))

    async def _require(
        self,
        user_id: int,
        trail: Trail,
        *,
        is_made_up: bool,
        include_computer_games: bool = False,
        apart_from: int | None = None,
    ) -> None:
        """Raise `NoAdvice` unless the user may have advice at the end of the trail.

        The user's games against the computer are included where advice would be an uncounted hint.
        """
        if not any(trail.end.cells):  # Most games start from the empty board.
            return
        own = [
            game
            for game in await loading.ongoing(self._db, user_id)
            if game.game_id != apart_from
            and (include_computer_games or not game.is_against_computer)
        ]
        if is_made_up and any(game.is_fast and not game.is_against_computer for game in own):
            raise PlayingFastGame
        if any(game.arrangement == trail.arrangements[-1] for game in own):
            raise PositionInPlay
        # What follows a guarded position in a made-up line is an analysis of that position.
        passed = trail.arrangements if is_made_up else trail.arrangements[-1:]
        if await in_play.among(self._db, passed, apart_from):
            raise PositionInPlay

    async def _guarded(self, user_id: int, arrangements: Sequence[str]) -> set[str]:
        """The arrangements to leave out of an answer, because games between people stand there."""
        own = await loading.ongoing(self._db, user_id)
        of_anyone = await in_play.among(self._db, arrangements)
        return of_anyone | {game.arrangement for game in own if not game.is_against_computer}
