"""Games in chats that the bot is not in. Only White has added the app."""

import signal

import pytest

from tests.support.chromium import needs_chromium
from tests.support.standin import payloads
from tests.support.standin.discord import Discord
from tests.support.standin.live import Socket, link_for, private_answer
from tests.support.standin.payloads import Seat
from tests.support.standin.tables import until

CHAT = 500
WHITE, BLACK, THIRD = (Seat(0, CHAT, user_id) for user_id in (11, 12, 13))
KINGS = {"setup": "k3/4/4/3K w", "first": "me"}


@pytest.fixture
async def discord():
    async with Discord.serve() as standin:
        standin.has_user_install, standin.installers = True, {WHITE.user_id}
        standin.chats[CHAT] = payloads.GROUP
        yield standin
    assert standin.calls["channels"] == 0


def messages(discord):
    return list(discord.channels[CHAT].values())


async def newest(discord, text):
    await until(lambda: messages(discord) and text in messages(discord)[-1].content)
    return messages(discord)[-1]


async def tap(discord, seat, message, name, *values):
    custom_id = next(each for each in message.custom_ids if each.startswith(f"{name}:"))
    return await discord.tap(seat, message, custom_id, *values)


async def play(discord, seat, board, turn, action):
    return await discord.tap(seat, board, f"play:1:{turn}:0", action)


async def answer(discord, sent):
    return (await private_answer(discord, await sent)).content


async def begin(discord, white=WHITE, black=BLACK, **terms):
    await discord.command(white, "chessling challenge", opponent=black, **terms)
    challenge = await newest(discord, "Not rated")
    text = challenge.content
    await tap(discord, black, challenge, "accept")
    return text, await newest(discord, "to play")


@needs_chromium
@pytest.mark.slow
async def test_a_whole_game_across_a_kill_and_a_lapsed_token(discord, bot, visit):
    challenge, board = await begin(discord, **KINGS)
    assert "reminder" not in challenge
    assert "runs out" not in board.content
    white = await visit(await link_for(discord, WHITE, "live-game:1", board))
    await white.tap("d1c1")
    board = await newest(discord, "1. Kc1")
    await play(discord, BLACK, board, 1, "a4b4")
    board = await newest(discord, "2. Kb4")
    await until(lambda: messages(discord) == [board])
    assert discord.refused == []

    await bot.kill()
    discord.expired_tokens.update(discord.interactions)
    await bot.start()
    await white.page.reload()
    await white.tap("c1c2")
    await white.reads("Kc2")
    assert messages(discord) == [board]
    assert "newest board" in await answer(discord, play(discord, BLACK, board, 2, "b4b3"))
    board = await newest(discord, "3. Kc2")
    await play(discord, BLACK, board, 3, "b4b3")
    board = await newest(discord, "4. Kb3")
    await until(lambda: messages(discord) == [board])
    assert discord.refused == []

    discord.expired_tokens.update(discord.interactions)
    await white.tap("c2b3")
    await until(lambda: discord.refused)
    assert "is over" in await answer(discord, tap(discord, BLACK, board, "resign"))
    result = await newest(discord, "5. Kxb3")
    await until(lambda: messages(discord) == [result])
    assert "rematch:1" in result.custom_ids
    assert set(discord.refused) == {(401, 50027)}


async def test_the_game_is_only_its_players_and_outlives_one_of_them(discord, bot, http):
    assert "only in a server" in await answer(
        discord, discord.command(WHITE, "chessling open", rated=True)
    )
    challenge, board = await begin(discord, clock="1d", first="me")
    assert "No reminder will come" in challenge
    assert "No reminder will come" in board.content
    assert "http" not in await answer(discord, tap(discord, THIRD, board, "live-game"))
    await discord.command(WHITE, "place", piece="N", square="e4")
    board = await newest(discord, "1. N@e4")
    await play(discord, BLACK, board, 1, "N@e5")
    await newest(discord, "2. N@e5")
    await discord.command(WHITE, "offer-draw")
    board = await newest(discord, "draw")
    page = await Socket.open(http, await link_for(discord, BLACK, "live-game:1", board))
    await page.watch("game/1")

    question = await private_answer(discord, await discord.command(WHITE, "chessling forget-me"))
    await discord.tap(WHITE, question, question.custom_ids[0])
    await until(lambda: page.states["game/1"]["result"] == "0-1")
    in_a_server = Seat(1, 600, BLACK.user_id)
    assert "`1`" in await answer(discord, discord.command(in_a_server, "chessling history"))
    asking = discord.command(Seat(1, 600, THIRD.user_id), "chessling history", player=in_a_server)
    assert "`1`" not in await answer(discord, asking)


async def test_a_server_without_the_bot_may_force_a_board_to_be_private(discord, bot):
    discord.chats[CHAT] = payloads.TEXT
    white, black = (seat._replace(guild_id=9, manages_server=True) for seat in (WHITE, BLACK))
    assert "server" in await answer(discord, discord.command(white, "chessling leaderboard"))
    discord.forced_private = {white.user_id}
    sent = await discord.command(white, "chessling challenge", opponent=black, **KINGS)
    await until(lambda: sent.original and "Use External Apps" in sent.original.content)

    discord.forced_private = set()
    _, board = await begin(discord, white, black, **KINGS)
    # The restart drops the token of Black's Accept, which could show White's turn to all.
    await bot.kill(signal.SIGTERM)
    await bot.start()
    discord.forced_private = {white.user_id}
    sent = await play(discord, white, board, 0, "d1c1")
    await until(lambda: sent.follow_ups and "Use External Apps" in sent.follow_ups[0].content)
    await until(lambda: messages(discord) == [board])
    await tap(discord, black, board, "draw")
    await newest(discord, "1. Kc1")
    assert "Use External Apps" in sent.follow_ups[0].content
    assert discord.refused == []


async def test_play_gives_the_link_to_add_the_app_and_the_computer_answers(discord, bot):
    card = await private_answer(discord, await discord.command(WHITE, "chessling play"))
    assert "scope=applications.commands&integration_type=1" in str(card.components)
    await discord.command(WHITE, "chessling computer", level=1, first="me")
    await play(discord, WHITE, await newest(discord, "to play"), 0, "N@e4")
    await newest(discord, "1. N@e4 2. ")
    assert discord.refused == []


async def test_a_token_with_no_follow_ups_left_edits_the_board(discord, bot, http):
    _, board = await begin(discord, **KINGS)
    page = await Socket.open(http, await link_for(discord, WHITE, "live-game:1", board))
    other = await Socket.open(http, await link_for(discord, BLACK, "live-game:1", board))
    actions = ["d1c1", "a4b4", "c1b1", "b4c4", "b1a1", "c4d4"]
    for turn, action in enumerate(actions):
        await (page, other)[turn % 2].ask("play", game=1, revision=turn, action=action)
        await newest(discord, f"{turn + 1}. K{action[2:]}")
    await until(lambda: len(messages(discord)) == 1)
    assert discord.refused == [(400, 40094)]
