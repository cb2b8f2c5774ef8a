"""Lessons and puzzles: which comes next, and what goes on a user's record."""

import random
from typing import NamedTuple

from bot.service.commits import Commits
from bot.service.requests import Request
from chessling.clock import SECOND
from chessling.exercise import ExerciseChanged
from chessling.lessons import LESSONS, Lesson
from chessling.puzzles import Deed, Puzzle, Solver, Theme, choose
from storage import daily, learning
from storage.driver import Database
from storage.puzzle_book import puzzles

_RECOUNT_AFTER = 30 * SECOND
"""However many solve a daily puzzle, its message is edited no more often than this."""


class Entry(NamedTuple):
    """What one deed did to a solver's record."""

    before: Solver
    after: Solver
    is_credited: bool

    @property
    def is_rated(self) -> bool:
        return self.before.rating != self.after.rating


class Learning:
    def __init__(self, db: Database, commits: Commits) -> None:
        self._db = db
        self._commits = commits
        self._puzzles = puzzles()
        self._rng = random.Random()

    async def next_lesson(self, user_id: int) -> int:
        """The place of the first that is not done; past the last if all are."""
        done = await learning.lessons_done(self._db, user_id)
        left = (number for number, lesson in enumerate(LESSONS) if lesson.name not in done)
        return next(left, len(LESSONS))

    async def finish_lesson(self, user_id: int, lesson: Lesson) -> None:
        await learning.note_lesson(self._db, user_id, lesson.name)

    def puzzle(self, puzzle_id: int) -> Puzzle:
        if puzzle_id not in self._puzzles:
            raise ExerciseChanged
        return self._puzzles[puzzle_id]

    async def solver(self, user_id: int) -> Solver:
        return await learning.solver(self._db, user_id)

    async def next_puzzle(self, user_id: int, theme: Theme | None) -> Puzzle:
        offered = [p for p in self._puzzles.values() if theme is None or theme in p.themes]
        seen = await learning.puzzles_seen(self._db, user_id)
        puzzle = choose(offered, seen, (await self.solver(user_id)).rating.value, self._rng)
        return await self.open_puzzle(user_id, puzzle.id)

    async def open_puzzle(self, user_id: int, puzzle_id: int) -> Puzzle:
        puzzle = self.puzzle(puzzle_id)
        await learning.note_seen(self._db, user_id, puzzle_id)
        return puzzle

    async def record(self, request: Request, puzzle: Puzzle, deed: Deed) -> Entry:
        user_id, guild_id = request.user_id, request.venue.guild_id
        async with self._commits.open(request) as commit:
            tx = commit.tx
            await tx.lock(f"solver {user_id}")
            progress = await learning.progress(tx, user_id, puzzle.id)
            before = await learning.solver(tx, user_id)
            after = before.after(deed, puzzle, progress, request.at)
            await learning.save_progress(tx, user_id, puzzle.id, progress.after(deed))
            await learning.save_solver(tx, user_id, after)
            is_credited, recount_at = progress.earns_credit(deed), request.at + _RECOUNT_AFTER
            if is_credited and await daily.add_solver(tx, guild_id, puzzle.id, user_id, recount_at):
                commit.announce(self._commits.sweeps, recount_at)
        return Entry(before, after, is_credited)
