"""What real Discord does and the simulator does not."""

import pytest

from tests.support.standin import payloads
from tests.support.standin.discord import failure
from tests.support.standin.forked import ForkedBot
from tests.support.standin.payloads import Seat
from tests.support.standin.tables import Table, until


async def private_answer(discord, sent):
    await until(lambda: discord.private.get(sent.payload["token"]))
    return discord.private[sent.payload["token"]]


async def second_computer_game(discord, channel_id):
    seat = Seat(1, channel_id, channel_id)
    for _ in range(2):
        sent = await discord.command(seat, "chessling computer", level=1, first="me")
        await sent.answered
    return sent.original.content


async def test_menus_tokens_and_commands(discord, bot):
    """One process for several faults, since starting it is most of their cost."""
    table = await Table(discord, 0).begin()
    black, board = table.seats[1], table.boards[0]
    for _ in range(2):
        refused = await discord.pick(black, board, "pick:1:0:0", "Q")
        assert "not your turn" in (await private_answer(discord, refused)).content

    discord.expired_tokens.update(discord.interactions)
    await table.take_turn()
    await until(lambda: len(table.messages) == 1)

    async def forget_webhooks(request):
        return failure(404, 10015) if "/webhooks/" in request.path else None

    discord.mischief = forget_webhooks
    await table.take_turn()
    await until(lambda: len(table.messages) == 1)
    assert discord.calls["channels"] == 2

    ours, discord.commands = discord.commands, discord.commands[:1]
    await bot.kill()
    await bot.start()
    assert (len(discord.commands), discord.calls["registrations"]) == (len(ours), 2)


async def test_threads_are_made_properly_or_the_cause_is_named(discord, bot, sqlite_url):
    tag = {"id": "9", "name": "Chess", "moderated": False, "emoji_id": None, "emoji_name": None}
    everyone_denied = {"id": "1", "type": 0, "allow": "0", "deny": str(1 << 38)}
    bot_allowed = {"id": str(payloads.BOT_ID), "type": 1, "allow": str(1 << 38), "deny": "0"}
    for channel_id, (kind, fields, answer) in enumerate(
        [
            (payloads.TEXT, {}, "are playing in"),
            (payloads.ANNOUNCEMENTS, {}, "are playing in"),
            (payloads.VOICE, {}, "This kind of channel has no threads"),
            (
                payloads.TEXT,
                {"permission_overwrites": [everyone_denied, bot_allowed]},
                "may not write",
            ),
            (payloads.FORUM, {"flags": 16, "available_tags": [tag]}, "are playing in"),
            (payloads.FORUM, {"flags": 16, "available_tags": [tag | {"moderated": True}]}, "a tag"),
        ],
        start=10,
    ):
        await discord.add_channel(1, channel_id, kind, **fields)
        if kind == payloads.FORUM:
            await discord.add_channel(
                1, channel_id + 100, payloads.PUBLIC_THREAD, parent_id=str(channel_id)
            )
        here = channel_id + 100 * (kind == payloads.FORUM)
        assert answer in await second_computer_game(discord, here), (kind, fields)


@pytest.mark.slow
async def test_a_slow_thread_serves_the_next_attempt_and_a_filtered_name_is_left_out(discord, bot):
    await discord.add_channel(1, 10)
    discord.thread_limit_seconds, discord.filtered_word = 6, "Computer"
    seat = Seat(1, 10, 10)
    await (await discord.command(seat, "chessling computer", level=1, first="me")).answered
    refused = await discord.command(seat, "chessling computer", level=1, first="me")
    await until(lambda: refused.original and "did not let me" in refused.original.content)
    await discord.command(seat, "chessling computer", level=1, first="opponent")

    def threads():
        return {n: c["name"] for n, c in discord.gateway.channels.items() if c.get("parent_id")}

    await until(lambda: any(discord.channels[thread_id] for thread_id in threads()))
    assert list(threads().values()) == ["Chessling"]


async def test_a_private_thread_without_the_bot_says_how_to_let_it_in_and_stays_private(
    discord, bot
):
    for channel_id in (10, 11):
        await discord.add_channel(1, channel_id)
    await discord.add_channel(1, 1000, payloads.PRIVATE_THREAD, parent_id="10")
    table = await Table(discord, 0).begin()
    assert any("mention me" in sent.original.content for sent in discord.interactions.values())
    outside = table.seats[0]._replace(channel_id=11)
    sent = await discord.tap(outside, table.boards[0], "bring:1")
    assert "stays there" in (await private_answer(discord, sent)).content
    del discord.gateway.channels[1000]
    sent = await discord.tap(outside, table.boards[0], "bring:1")
    assert "only to another private thread" in (await private_answer(discord, sent)).content
    await discord.add_channel(1, 1001, payloads.PRIVATE_THREAD, parent_id="10")
    sent = await discord.tap(outside._replace(channel_id=1001), table.boards[0], "bring:1")
    assert "opponent cannot see" in (await private_answer(discord, sent)).content


async def test_registration_keeps_the_entry_point_of_an_activity(discord, sqlite_url, tmp_path):
    launch = {"id": "9", "type": 4, "name": "launch", "description": "", "handler": 2}
    discord.commands = [launch]
    async with ForkedBot(discord, sqlite_url, tmp_path) as bot:
        await bot.kill()
        await bot.start()
    names = {command["name"]: command.get("handler") for command in discord.commands}
    assert names == {
        "chessling": None,
        "chessling-admin": None,
        "place": None,
        "move": None,
        "offer-draw": None,
        "launch": 2,
    }
    assert discord.calls["registrations"] == 1
