import pytest

from storage import daily
from storage.engine.driver import Fault, StorageError
from tests.support.club import DAY, private_text
from tests.support.solving import Sheet


@pytest.fixture
def corner(club):
    """A channel for the puzzles. Simulated time starts at midnight."""
    return club.guild.create_text_channel("puzzles")


def posts(channel):
    return [message.content for message in channel.history()]


async def solve(member, channel):
    sheet = Sheet(member, await member.press("Solve it", channel.history()[-1]))
    await sheet.solve(sheet.puzzle.exercise)
    return sheet.puzzle


async def test_one_puzzle_a_day_is_posted_through_restarts_until_it_is_turned_off(club, corner):
    with club.watching_pings() as pinged:
        shown = private_text(await club.admin.run("settings", puzzle_channel=corner))
        assert f"Daily puzzle: <#{corner.id}>" in shown
        await club.restart()
        await club.admin.run("settings", daily_puzzle=False)
        await club.admin.run("settings", puzzle_channel=corner)
        assert len(posts(corner)) == 1
        await club.wait(DAY)
        assert len(posts(corner)) == 2
        await club.restart(downtime=3 * DAY)
        assert len({message.attachments[0].description for message in corner.history()}) == 3
        assert "Daily puzzle: off" in private_text(
            await club.admin.run("settings", daily_puzzle=False)
        )
        await club.wait(DAY)
    assert (len(posts(corner)), pinged) == (3, [])


@pytest.mark.parametrize("is_moved", [False, True])
async def test_a_crash_just_after_posting_does_not_post_again(
    club, corner, monkeypatch, expected_errors, is_moved
):
    async def crash(*_):
        raise StorageError(Fault.UNREACHABLE, "gone")

    expected_errors.append("The database")
    with monkeypatch.context() as patch:
        patch.setattr(daily, "mark_posted", crash)
        await club.admin.run("settings", puzzle_channel=corner)
    if is_moved:
        await club.admin.run("settings", puzzle_channel=club.channel)
    await club.restart(downtime=3600)
    assert posts(club.channel) == []
    await solve(club.alice, corner)
    await club.wait(60)
    (post,) = posts(corner)
    assert "One person here has solved it." in post


async def test_solvers_are_counted_once_each_and_in_one_edit(club, corner):
    await club.admin.run("settings", puzzle_channel=corner)
    for member in (club.alice, club.bob, club.alice):
        puzzle = await solve(member, corner)
    peeker = Sheet(club.carol, await club.carol.press("Solve it", corner.history()[-1]))
    await peeker.press("Solution")
    await peeker.solve(puzzle.exercise)
    await club.wait(60)
    assert "2 people here have solved it." in posts(corner)[0]
    path = f"/channels/{corner.id}/messages/"
    assert len([r for r in club.env.http_requests if r.path.startswith(path)]) == 1
    await club.wait(DAY)
    assert "Nobody here" in posts(corner)[1]


async def test_it_is_for_managers_and_for_a_channel_where_the_bot_can_post(club, corner):
    assert "Manage Server" in await club.alice.refused("settings", puzzle_channel=corner)
    await club.deny("send_messages", channel=corner)
    assert "cannot post" in await club.admin.refused("settings", puzzle_channel=corner)
    await club.admin.run("settings", daily_puzzle=True, language="cs")
    assert "Úloha dne" in club.board.content
    assert posts(corner) == []


async def test_a_refused_puzzle_waits_for_another_channel_or_another_day(club, corner):
    await club.admin.run("settings", puzzle_channel=corner)
    await club.deny("send_messages", channel=corner)
    await club.wait(DAY + 3600)
    path = f"/channels/{corner.id}/messages"
    tries = len([r for r in club.env.http_requests if r.path == path])
    await club.wait(12 * 3600)
    assert len([r for r in club.env.http_requests if r.path == path]) == tries > 1
    await club.admin.run("settings", puzzle_channel=club.channel)
    assert (len(posts(corner)), len(posts(club.channel))) == (1, 1)


@pytest.mark.parametrize("is_deleted", [False, True])
async def test_a_failed_post_is_tried_again_in_the_channel_that_is_set_by_then(
    club, corner, is_deleted
):
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=503, times=1)
    await club.admin.run("settings", puzzle_channel=club.channel)
    await club.admin.run("settings", puzzle_channel=corner)
    if is_deleted:
        club.env.inject_error("GET", f"/channels/{club.channel.id}/messages", status=404)
    await club.wait(60)
    assert (len(posts(club.channel)), len(posts(corner))) == (0, 1)
    await solve(club.alice, corner)
    await club.wait(60)
    assert "One person" in posts(corner)[0]


async def test_a_failed_count_of_solvers_is_tried_again(club, corner):
    await club.admin.run("settings", puzzle_channel=corner)
    club.env.inject_error("PATCH", "/channels/*/messages/*", status=503, times=1)
    await solve(club.alice, corner)
    await club.wait(60)
    assert "Nobody" in posts(corner)[0]
    await club.wait(60)
    assert "Nobody" not in posts(corner)[0]


async def test_the_first_three_solvers_are_named_and_a_forgotten_one_is_taken_off(club, corner):
    await club.admin.run("settings", puzzle_channel=corner)
    with club.watching_pings() as pinged:
        for member in (club.carol, club.alice, club.join("**dana**"), club.bob):
            await solve(member, corner)
        await club.wait(60)
    assert (
        "4 people here have solved it. 🏅 First: `carol`, `alice`, `**dana**`" in posts(corner)[0]
    )
    assert pinged == []
    await club.carol.confirm(await club.carol.run("forget-me"))
    await club.wait(5)
    assert "3 people here have solved it. 🏅 First: `alice`, `**dana**`, `bob`" in posts(corner)[0]
