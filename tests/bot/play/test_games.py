"""Finding games, and channels that disappear or close."""

import discord
import pytest

from chessling.game.outcome import Ending
from tests.support.club import DAY, HOUR, labels, private_message, private_text


def posts_to(club, channel):
    path = f"/channels/{channel.id}/messages"
    return sum(r.method == "POST" and r.path == path for r in club.env.http_requests)


async def manage(member, channel, game_id=1):
    listing = (await member.run("games", channel=channel)).response
    return private_message(await member.pick(str(game_id), listing))


async def test_my_games_are_listed_with_links_and_those_waiting_for_me_first(club):
    assert "no ongoing games" in private_text(await club.alice.run("games"))
    await club.start(club.bob, club.alice)
    first_board = club.board
    await club.start(club.alice, club.carol, channel=club.guild.create_text_channel("other"))
    _, mine, theirs = private_text(await club.alice.run("games")).splitlines()
    assert f"**Your turn** against {club.carol.mention}" in mine
    assert f"Waiting for {club.bob.mention}" in theirs
    assert theirs.endswith(f"/{club.guild.id}/{club.channel.id}/{first_board.id}")


async def test_a_long_list_of_games_is_paged(club):
    for _ in range(11):
        await club.start(board="4")
    listing = (await club.alice.run("games")).response
    await club.alice.press("Next", listing)
    assert len(listing.content.splitlines()) == 1 + 5


@pytest.mark.parametrize("mishap", ["deleted", "hidden from me", "hidden from the bot"])
async def test_a_game_whose_channel_is_lost_can_be_brought_elsewhere(club, mishap):
    await club.start()
    await club.alice.move("N@e4")
    other = club.guild.create_text_channel("other")
    assert labels(await manage(club.bob, other)) == ["Resign"]
    if mishap == "deleted":
        club.env.backend.delete_channel(club.channel.id)
    else:
        await club.deny("view_channel", to=club.bob if mishap == "hidden from me" else None)
    await club.bob.press("Bring it here", await manage(club.bob, other))
    assert "brought the game to this channel" in other.last_message.content
    await club.bob.move("N@e5", other)
    assert len(other.history()) == 1


async def test_a_game_cannot_be_brought_where_the_opponent_cannot_follow(club):
    await club.start()
    den = club.guild.create_text_channel("den")
    await club.deny("view_channel", to=club.alice, channel=den)
    club.env.backend.delete_channel(club.channel.id)
    answer = await club.bob.press("Bring it here", await manage(club.bob, den))
    assert "opponent cannot see" in private_text(answer)


async def test_a_game_cannot_be_brought_on_top_of_another(club):
    other = club.guild.create_text_channel("other")
    await club.start()
    await club.start(club.alice, club.carol, channel=other)
    club.env.backend.delete_channel(club.channel.id)
    answer = await club.bob.press("Bring it here", await manage(club.bob, other))
    assert "already has a game in this channel" in private_text(answer)


async def test_a_game_whose_channel_is_deleted_can_be_resigned(club):
    await club.start()
    await club.play("N@e4 N@e5")
    other = club.guild.create_text_channel("other")
    club.env.backend.delete_channel(club.channel.id)
    question = (await club.bob.press("Resign", await manage(club.bob, other))).response
    await club.bob.press("Yes, resign", question)
    assert (await club.game()).outcome.ending is Ending.RESIGNATION
    assert other.history() == []


@pytest.mark.parametrize(
    "mishap", ["channel deleted", "permission lost", "removed", "thread locked"]
)
async def test_a_result_that_can_never_be_posted_is_not_retried(club, mishap):
    await club.start(clock="1m")
    await club.play("N@e4 N@e5")
    match mishap:
        case "channel deleted":
            club.env.backend.delete_channel(club.channel.id)
        case "permission lost":
            await club.deny("send_messages")
        case "removed":
            club.env.inject_error(
                "POST", "/channels/*/messages", status=403, code=50001, times=None
            )
        case "thread locked":
            club.env.inject_error(
                "POST", "/channels/*/messages", status=403, code=160005, times=None
            )
    await club.wait(61)
    attempts = posts_to(club, club.channel)
    await club.restart()
    await club.wait(2 * DAY)
    assert (await club.game()).outcome.ending is Ending.TIME
    assert 1 <= posts_to(club, club.channel) == attempts <= 2


async def test_a_result_that_fails_for_now_is_posted_later(club):
    await club.start(clock="1m")
    club.env.inject_error("POST", "/channels/*/messages", status=503, code=0, times=1)
    await club.wait(121)
    assert "to play" in club.board.content
    await club.wait(6 * HOUR + 60)
    assert "No result" in club.board.content


async def test_a_deleted_board_comes_back_with_the_next_turn(club):
    await club.start()
    club.env.backend.delete_message(club.channel.id, club.board.id)
    await club.alice.move("N@e4")
    assert len(club.channel.history()) == 1


async def test_a_moderator_cancels_a_stuck_game(club):
    await club.start()
    await club.play("N@e4 N@e5")
    assert "Manage Messages" in await club.carol.refused("cancel", player=club.bob)
    assert "no ongoing game" in await club.admin.refused("cancel", player=club.carol)
    await club.admin.run("cancel", player=club.bob)
    assert "a moderator cancelled the game" in club.board.content


async def test_a_moderator_picks_among_games_in_other_channels(club):
    await club.start()
    await club.start()
    office = club.guild.create_text_channel("office")
    question = (await club.admin.run("cancel", player=club.bob, channel=office)).response
    assert "is cancelled" in private_text(await club.admin.pick("2", question))
    assert [(await club.game(n)).outcome is None for n in (1, 2)] == [True, False]
    assert "cancelled" in club.channel.threads[0].last_message.content


async def test_manage_messages_cancels_only_other_peoples_games_in_this_channel(club):
    role = club.guild.create_role("Mod", permissions=discord.Permissions(manage_messages=True))
    moderator, office = club.join("moderator", [role]), club.guild.create_text_channel("office")
    await club.start()
    await club.start(moderator, club.carol)
    assert "Manage Server" in await moderator.refused("cancel", player=club.bob, channel=office)
    assert "Manage Server" in await moderator.refused("cancel", player=club.carol)
    await moderator.run("cancel", player=club.bob)
    assert (await club.game(1)).outcome.ending is Ending.CANCELLED


async def test_threads_are_bounded_for_each_user_and_archived_an_hour_after_their_games(club):
    await club.alice.run("computer", level=1, first="me")
    for _ in range(10):
        await club.alice.run("computer", level=1, first="me")
        thread = club.channel.threads[-1]
        if len(club.channel.threads) > 1:
            await club.resign(club.alice, thread)
    assert "too many games just now" in await club.alice.refused("computer", level=1)
    await club.wait(6 * HOUR + 60)
    archived = [
        club.env.backend.get_channel(t.id).thread_metadata.archived for t in club.channel.threads
    ]
    assert archived == [False] + [True] * 9


async def test_a_game_in_a_channel_hidden_from_the_bot_is_shown_to_those_seen_there(club):
    hidden = club.guild.create_text_channel("hidden")
    await club.deny("view_channel", channel=hidden)
    await club.start(channel=hidden)
    await club.carol.run("board", player=club.bob, channel=hidden)
    # All that Discord tells a bot of such a channel.
    everyone = discord.abc._Overwrites({"id": club.guild.id, "type": 0, "allow": 0, "deny": 1024})
    club.env.bot.get_channel(hidden.id)._overwrites = [everyone]
    assert "as a PGN file" in await club.carol.refused("export", game="1")
    assert "no such game" in await club.dave.refused("export", game="1")
