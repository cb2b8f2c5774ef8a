import asyncio
from dataclasses import replace

import pytest

from bot.core.commits import Commits
from bot.core.runtime.workers import Workers
from bot.learning.service import puzzle_book
from bot.learning.service.learning import Learning
from chessling.game.clock import DAY
from chessling.learning.exercise import Attempt, read_line
from storage import learning
from tests.support.games import ALICE, request


@pytest.fixture
def service(db):
    return Learning(db, Commits(db), Workers(1, niceness=0))


async def solve(service, puzzle, days_later=0):
    attempt = Attempt(puzzle.exercise)
    for action in read_line(puzzle.exercise.lines[0])[::2]:
        asked = request(ALICE)
        asked = replace(asked, at=asked.at + days_later * DAY)
        attempt, _, entry = await service.try_puzzle(asked, puzzle, attempt, action)
    return entry


async def test_of_tries_that_arrive_together_only_one_is_rated(db, service):
    puzzle = await service.next_puzzle(ALICE, None)
    entries = await asyncio.gather(*(solve(service, puzzle) for _ in range(4)))
    (rated,) = [entry for entry in entries if entry.is_rated]
    assert (await learning.solver(db, ALICE)).rating == rated.after.rating
    assert await learning.puzzles_seen(db, ALICE) == [puzzle.id]


async def test_an_old_daily_puzzle_solved_again_keeps_no_streak_but_todays_does(service):
    asked = request(ALICE)
    old, new = (puzzle_book.daily(asked.at + days * DAY) for days in (1, 2))
    await solve(service, new, days_later=1)
    await solve(service, old, days_later=1)
    assert (await solve(service, old, days_later=2)).after.streak == 1
    assert (await solve(service, new, days_later=2)).after.streak == 2


async def test_no_theme_is_served_three_times_running(service):
    served = [set((await service.next_puzzle(ALICE, None)).themes) for _ in range(30)]
    assert not any(a & b & c for a, b, c in zip(served, served[1:], served[2:], strict=False))
