"""The order in which reviews are made. The benchmarks measure how long they take."""

import asyncio
from itertools import islice

import pytest

from bot.core.runtime.workers import TooManyJobs
from bot.play.service import jobs
from bot.study.service import review_queue
from chessling.notation.pgn import Transcript
from chessling.notation.setups import STANDARD_START
from storage import reviews
from storage.games import loading
from storage.records import Venue
from tests.support.games import GUILD, endless_script, request, service_on, stored_game


class Askers:
    """Users who wait for reviews. The workers are held until each has been told a place."""

    def __init__(self, db):
        self.service = service_on(db)
        self.places, self.finished, self.waiting = [], [], []
        self._db = db

    async def game(self, turns):
        venue = Venue(GUILD, turns, turns)
        record = await stored_game(self._db, islice(endless_script(1), turns), venue=venue)
        return record.id, await loading.transcript(self._db, record)

    async def ask(self, user_id, game_id, game):
        places, told = [], asyncio.Event()

        async def on_progress(done, total, place):
            places.append(place)
            told.set()

        async def wait():
            await self.service.review_queue.verdicts(user_id, game_id, game, on_progress, 0.01)
            self.finished.append(game_id)

        self.places.append(places)
        self.waiting.append(asyncio.create_task(wait()))
        await told.wait()


@pytest.fixture
async def askers(db):
    askers = Askers(db)
    yield askers
    askers.service.review_queue.close()


async def test_reviews_finish_in_order_but_a_long_one_gives_way(db, askers, monkeypatch):
    monkeypatch.setattr(review_queue, "_TURNS_IN_A_ROW", 4)
    long, second, third = [await askers.game(turns) for turns in (6, 4, 1)]
    async with askers.service.review_queue.workers._slots:
        for user_id, game in enumerate([long, second, third, second]):
            await askers.ask(user_id, *game)
        assert askers.places == [[0], [1], [2], [1]]
        assert await askers.service.analysis.evaluate(
            request(1), Transcript(STANDARD_START, ()), None
        )
        askers.waiting.pop(1).cancel()  # The one who asked first leaves, and the place is kept.
    await asyncio.gather(*askers.waiting)
    assert askers.finished == [second[0], third[0], long[0]]
    in_one_go = jobs.review_stretch(jobs.Stretch(long[1].start, long[1].actions))
    assert await reviews.load(db, long[0]) == in_one_go


async def test_one_user_cannot_fill_the_queue(askers):
    *allowed, extra = [await askers.game(turns) for turns in (1, 2, 3, 4)]
    async with askers.service.review_queue.workers._slots:
        for game in allowed:
            await askers.ask(1, *game)
        with pytest.raises(TooManyJobs):
            await askers.service.review_queue.verdicts(1, *extra, None, 0)
        for waiting in askers.waiting:
            waiting.cancel()


def test_a_review_does_not_depend_on_the_speed_of_the_machine(monkeypatch):
    stretch = jobs.Stretch(STANDARD_START, tuple(islice(endless_script(2), 3)))
    unhurried = jobs.review_stretch(stretch)
    monkeypatch.setattr("time.monotonic", iter(range(0, 10**9, 60)).__next__)
    assert jobs.review_stretch(stretch) == unhurried
