"""Lessons and puzzles: which comes next, whether a try is right, and what goes on record."""

import random
from functools import partial
from typing import NamedTuple

from bot.core.commits import Commits
from bot.core.requests import Request
from bot.core.runtime.workers import Busy, TooManyJobs, Workers
from bot.learning.service import puzzle_book
from bot.play.service import jobs
from chessling.game.clock import SECOND
from chessling.learning import lessons
from chessling.learning.course import Course, Lesson
from chessling.learning.exercise import Attempt, ExerciseChanged, Slip
from chessling.learning.puzzles import Deed, Puzzle, Solver, Theme, choose, without_repeats
from chessling.rules.actions import Action
from storage import daily, learning
from storage.engine.driver import Database

_RECOUNT_AFTER = 30 * SECOND
"""However many solve a daily puzzle, its message is edited no more often than this."""


class Entry(NamedTuple):
    """How one solved or failed puzzle changed the solver's record."""

    before: Solver
    after: Solver
    is_credited: bool

    @property
    def is_rated(self) -> bool:
        return self.before.rating != self.after.rating


class Judged(NamedTuple):
    """The verdict on a try. After a wrong one the attempt stays where it was."""

    attempt: Attempt
    slip: Slip | None = None
    entry: Entry | None = None


class Learning:
    def __init__(self, db: Database, commits: Commits, workers: Workers) -> None:
        self._db = db
        self._commits = commits
        self._workers = workers
        self._puzzles = puzzle_book.puzzles()
        self._rng = random.Random()

    def lesson(self, number: int) -> Lesson:
        if number not in range(len(lessons.LESSONS)):
            raise ExerciseChanged
        return lessons.LESSONS[number]

    async def lessons_done(self, user_id: int) -> dict[str, int]:
        return await learning.lessons_done(self._db, user_id)

    async def next_lesson(self, user_id: int, after: Lesson | None = None) -> Lesson | Course:
        """A course is returned when the user has just finished it."""
        done = await self.lessons_done(user_id)
        return lessons.after(after, done) if after else lessons.resume(done)

    async def try_lesson(
        self, request: Request, lesson: Lesson, attempt: Attempt, action: Action
    ) -> Judged:
        if after := attempt.after(action):
            if after.is_solved:
                await learning.note_lesson(self._db, request.user_id, lesson.name)
            return Judged(after)
        slip = await self._refute(request, attempt, action)
        return Judged(attempt, slip if lessons.is_instructive(attempt, slip) else Slip(action))

    async def next_puzzle(self, user_id: int, theme: Theme | None) -> Puzzle:
        seen = await learning.puzzles_seen(self._db, user_id)
        offered = [p for p in self._puzzles.values() if theme is None or theme in p.themes]
        if theme is None:
            offered = without_repeats(offered, seen)
        solver = await learning.solver(self._db, user_id)
        puzzle = choose(offered, set(seen), solver.rating.value, self._rng)
        return await self.open_puzzle(user_id, puzzle.id)

    async def open_puzzle(self, user_id: int, puzzle_id: int) -> Puzzle:
        puzzle = puzzle_book.find(puzzle_id)
        await learning.note_seen(self._db, user_id, puzzle_id)
        return puzzle

    async def try_puzzle(
        self, request: Request, puzzle: Puzzle, attempt: Attempt, action: Action
    ) -> Judged:
        if after := attempt.after(action):
            entry = await self.record(request, puzzle, Deed.SOLVE) if after.is_solved else None
            return Judged(after, entry=entry)
        entry = await self.record(request, puzzle, Deed.FAIL)
        return Judged(attempt, await self._refute(request, attempt, action), entry)

    async def record(self, request: Request, puzzle: Puzzle, deed: Deed) -> Entry:
        user_id, guild_id = request.user_id, request.venue.guild_id
        is_todays = puzzle == puzzle_book.daily(request.at)
        async with self._commits.open(request) as commit:
            tx = commit.tx
            await tx.lock(f"solver {user_id}")
            progress = await learning.progress(tx, user_id, puzzle.id)
            before = await learning.solver(tx, user_id)
            is_credited = progress.earns_credit(deed, is_todays=is_todays)
            after = before.after(deed, puzzle, progress, request.at)
            after = after.after_solving(request.at) if is_credited else after
            await learning.save_progress(tx, user_id, puzzle.id, progress.after(deed))
            await learning.save_solver(tx, user_id, after)
            recount_at = request.at + _RECOUNT_AFTER
            if is_credited and await daily.add_solver(tx, guild_id, puzzle.id, user_id, recount_at):
                commit.announce(self._commits.sweeps, recount_at)
        return Entry(before, after, is_credited)

    async def _refute(self, request: Request, attempt: Attempt, wrong: Action) -> Slip:
        """If the workers are full, the try is only called wrong, with no line to show why."""
        job = partial(jobs.refutation, attempt, wrong)
        try:
            return Slip(wrong, await self._workers.run_for_user(request.user_id, job))
        except (Busy, TooManyJobs):
            return Slip(wrong)
