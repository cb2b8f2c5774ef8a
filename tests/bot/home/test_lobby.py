"""Finding a game, without unwanted pings."""

from contextlib import nullcontext

import pytest

from chessling import to_fen
from tests.bot.club.test_ladder import on_both_databases
from tests.support.club import HOUR, controls, labels, menus, private_message, private_text
from tests.support.evening import Evening


async def lobby(member, **options):
    return private_message(await member.run("lobby", **options))


@pytest.mark.parametrize(
    ("options", "start", "rated"),
    [
        ({}, "6/6/6/6/6/6[KQRBNPPkqrbnpp]", True),
        ({"format": "standard"}, "8/8/8/8/8/8/8/8[KQRRBBNNP", True),
        ({"board": "5"}, "5/5/5/5/5[KQRBNPPkqrbnpp]", False),
        ({"army": "KQ"}, "6/6/6/6/6/6[KQkq]", False),
    ],
)
async def test_a_server_can_make_the_short_game_its_default(club, options, start, rated):
    assert "Short" in private_text(await club.admin.run("settings", format="short"))
    await club.start(**options)
    game = await club.game()
    assert (to_fen(game.position)[: len(start)], game.is_rated) == (start, rated)


@on_both_databases
async def test_the_lobby_shows_only_what_the_asker_may_see_and_starts_a_game(club):
    secret, other = (club.guild.create_text_channel(name) for name in ("secret", "other"))
    await club.deny("view_channel", to=club.dave, channel=secret)
    await club.start()
    await club.alice.move("N@e4")
    await club.start(channel=secret)
    await club.carol.run("open", channel=secret)
    await club.carol.run("open", format="short", clock="10+5")
    await Evening.announce(club, 0, name="Cup")
    page = await lobby(club.dave, channel=other)
    assert f"`1` {club.carol.mention} `carol` · short game · 10 minutes each" in page.content
    assert (
        f"`1` {club.alice.mention} `alice` – {club.bob.mention} `bob` · 1 turn https"
        in page.content
    )
    assert ("`Cup`" in page.content, str(secret.id) in page.content) == (True, False)
    assert [option["value"] for option in menus(page)[0]["options"]] == ["1"]
    assert "Game 1" in private_text(await club.dave.pick("1", page))
    assert club.channel.mention in private_text(await club.dave.press("Accept 1", page))
    assert (await club.game(3)).color_of(club.dave.id)


async def test_the_fullest_lobby_list_of_games_and_play_card_fit_a_message_in_czech(club):
    await club.admin.run("settings", language="cs")
    me, *others = [club.join(f"{n}" * 32) for n in range(8)]
    clock = "13d23h59m59s+13d23h59m59s"
    for other in others:
        channel = club.guild.create_text_channel("games")
        await club.start(me, other, channel, clock=clock)
        await other.run("open", channel=channel, clock=clock, board="16", rated=True)
        await other.run("challenge", opponent=me, clock=clock, board="16", rated=True)
        await club.admin.run("tournament create", name="x" * 40, channel=channel)
    await me.press("Upozorňovat na otevřené výzvy", page := await lobby(me))
    assert "Další" in labels(page)
    assert "Čekající výzvy (7)" in private_text(await me.run("games"))
    assert "Nezobrazeno: 11" in private_text(await me.run("play"))


@pytest.mark.parametrize("at_once", [False, True])
async def test_two_open_challenges_on_the_same_terms_start_a_game_and_both_are_told(club, at_once):
    await club.carol.run("open", clock="5+3")
    await club.dave.run("open", clock="10+5", channel=club.guild.create_text_channel("other"))
    with club.watching_pings() as pinged:
        async with club.at_once() if at_once else nullcontext():
            await club.alice.run("open", clock="10+5")
            await club.bob.run("open", clock="10+5")
    assert (
        sorted((await club.game()).people.values())
        == sorted(pinged)
        == [club.alice.id, club.bob.id]
    )
    assert ["to play" in message.content for message in club.channel.history()] == [False, True]


async def test_a_member_can_ask_to_hear_of_seekers_at_most_once_an_hour_and_stop_it(club):
    page = await lobby(club.dave)
    await club.dave.press("Ping me about open challenges", page)
    with club.watching_pings() as pinged:
        await club.dave.run("open", board="4")
        await club.alice.run("open", board="5")
        await club.bob.run("open", board="6")
        await club.wait(HOUR)
        await club.alice.run("open", board="7")
        await club.dave.press("Stop pinging me", page)
        await club.wait(HOUR)
        await club.alice.run("open", board="9")
    assert pinged == [club.dave.id] * 2


@on_both_databases
async def test_one_person_pings_another_three_times_an_hour_unless_answered(club):
    with club.watching_pings() as pinged:
        for _ in range(3):
            await club.alice.run("challenge", opponent=club.bob)
            assert "still waiting" in await club.alice.refused("challenge", opponent=club.bob)
            await club.alice.press("Withdraw")
        await club.restart()
        assert "3 times within an hour" in await club.alice.refused("challenge", opponent=club.bob)
    assert pinged == [club.bob.id] * 3
    await club.wait(HOUR)
    for _ in range(4):
        await club.alice.run("challenge", opponent=club.bob)
        await club.bob.press("Decline")


async def test_a_member_can_refuse_all_challenges_and_rematches(club):
    await club.start()
    await club.resign(club.alice)
    await club.bob.run("preferences", challenges=False)
    assert "does not accept" in await club.alice.refused("challenge", opponent=club.bob)
    assert "does not accept" in private_text(await club.alice.press("Rematch"))


@pytest.mark.parametrize("how", ["forgotten", "left", "left, seen in the lobby"])
async def test_the_challenges_of_someone_who_has_gone_close(club, how):
    await club.alice.run("open")
    if how == "forgotten":
        await club.alice.press("Yes, forget me", (await club.alice.run("forget-me")).response)
    else:
        club.env.backend.remove_member(club.guild.id, club.alice.id)
        if how == "left":
            assert "has left the server" in private_text(await club.bob.press("Accept"))
        else:
            assert "none right now" in (await lobby(club.bob)).content
    assert ("is closed" in club.board.content, controls(club.board)) == (True, [])


async def test_a_new_server_is_greeted_once_where_the_bot_may_write(club):
    guild = club.env.create_guild(preferred_locale="cs")
    closed, general = (guild.create_text_channel(name) for name in ("closed", "general"))
    await club.deny("send_messages", channel=closed)
    await club.announce("guild_join", club.env.bot.get_guild(guild.id))
    (greeting,) = general.history()
    assert ("Hraju Chessling" in greeting.content, closed.history()) == (True, [])


async def test_my_fast_seeks_close_when_a_fast_game_of_mine_starts(club):
    for clock in ("3+2", "3d"):
        await club.alice.run("open", clock=clock)
    await club.start(club.bob, club.alice, clock="5+3")
    lobby = private_text(await club.carol.run("lobby"))
    assert ("3 minutes" in lobby, "3 days" in lobby) == (False, True)
    assert any("another fast game" in message.content for message in club.channel.history())


async def test_my_ping_of_the_hour_is_not_spent_in_a_channel_that_i_cannot_see(club):
    await club.bob.press("Ping me about open challenges", (await club.bob.run("lobby")).response)
    hidden = club.guild.create_text_channel("hidden")
    await club.deny("view_channel", to=club.bob, channel=hidden)
    for channel, expected in ((hidden, []), (club.channel, [club.bob.id])):
        with club.watching_pings() as pinged:
            await club.alice.run("open", channel=channel)
        assert pinged == expected
