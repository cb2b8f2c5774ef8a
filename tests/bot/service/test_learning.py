import asyncio

from bot.service.commits import Commits
from bot.service.learning import Learning
from chessling.lessons import LESSONS
from chessling.puzzles import Deed
from storage import learning
from tests.games import ALICE, request


async def test_of_tries_that_arrive_together_only_one_is_rated(db):
    service = Learning(db, Commits(db))
    puzzle = await service.next_puzzle(ALICE, None)
    tries = (service.record(request(ALICE), puzzle, Deed.SOLVE) for _ in range(4))
    (rated,) = [entry for entry in await asyncio.gather(*tries) if entry.is_rated]
    assert (await service.solver(ALICE)).rating == rated.after.rating
    assert await learning.puzzles_seen(db, ALICE) == {puzzle.id}


async def test_the_course_resumes_at_the_first_lesson_not_done(db):
    service = Learning(db, Commits(db))
    for number in (0, 2, 0):
        await service.finish_lesson(ALICE, LESSONS[number])
    assert await service.next_lesson(ALICE) == 1
