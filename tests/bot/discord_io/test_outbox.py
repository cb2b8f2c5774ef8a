"""The order in which posts leave the outbox. `tests/process` holds it to Discord's limits."""

import asyncio
from types import SimpleNamespace

import pytest

from bot.core.admission import Admission
from bot.core.runtime.tasks import Tasks
from bot.discord_io.outbox import Outbox, Post, Priority


class Office:
    """An outbox whose posts only note their names. Those that hang wait for `drain`."""

    def __init__(self):
        self.admission, self.sent, self.errors = Admission(), [], []
        self.tasks = Tasks(SimpleNamespace(count_error=self.errors.append))
        self.outbox = Outbox(self.admission, self.tasks)
        self._goes_on = asyncio.Event()

    def put(self, name, priority=Priority.URGENT, *, key=None, hangs=False, **details):
        async def send():
            self.sent.append(name)
            if hangs:
                await self._goes_on.wait()

        self.outbox.put(Post(key or name, send, priority, **details))

    async def run_a_while(self):
        for _ in range(300):
            await asyncio.sleep(0)

    async def drain(self):
        self._goes_on.set()
        await self.run_a_while()


@pytest.fixture
def office():
    return Office()


async def test_a_crowded_channel_holds_up_only_its_own_posts_without_a_token(office):
    for number in range(50):
        office.put(f"crowded {number}", channel_id=1, hangs=True)
    office.put("by token", channel_id=1, has_token=True)
    office.put("elsewhere", channel_id=2)
    await office.run_a_while()
    assert set(office.sent) == {"crowded 0", "by token", "elsewhere"}
    await office.drain()
    assert office.sent[3:] == [f"crowded {number}" for number in range(1, 50)]


async def test_a_waiting_notice_moves_ahead_when_its_game_has_a_result(office):
    for number in range(20):
        office.put(f"notice {number}", Priority.NOTICE, hangs=True)
    await office.run_a_while()
    office.put("result", key="notice 19")
    office.put("the latest", Priority.NOTICE, key="notice 19")
    await office.run_a_while()
    assert office.sent[4:] == ["the latest"]
    await office.drain()
    assert (len(office.sent), "notice 19" in office.sent) == (20, False)


@pytest.mark.parametrize(("channel_id", "sent"), [(1, "by token"), (2, "later")])
async def test_a_token_is_kept_unless_the_game_has_moved(office, channel_id, sent):
    office.put("by token", key="game", channel_id=1, has_token=True)
    office.put("later", key="game", channel_id=channel_id)
    await office.drain()
    assert office.sent == [sent]


async def test_a_post_that_fails_is_reported_and_stops_no_other(office):
    office.outbox.put(Post("broken", None, Priority.URGENT, channel_id=1))
    office.put("next", channel_id=1)
    await office.drain()
    assert (office.errors, office.sent) == (["bug"], ["next"])


async def test_in_an_overload_a_board_waits_until_every_user_has_an_answer(office, monkeypatch):
    monkeypatch.setattr(Admission, "is_overloaded", True)
    monkeypatch.setattr("bot.discord_io.outbox._PAUSE_SECONDS", 0)
    monkeypatch.setattr("bot.discord_io.outbox._MOST_PAUSES", 500)
    office.admission.note_waiting(1)
    office.put("first")
    await office.run_a_while()
    assert office.sent == []
    office.admission.note_answered(1)
    await office.run_a_while()
    assert office.sent == ["first"]
    # An overload that never ends only slows the posts down.
    office.admission.note_waiting(1)
    office.put("second")
    for _ in range(4):
        await office.run_a_while()
    assert office.sent == ["first", "second"]
