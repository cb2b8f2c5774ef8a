"""From the greeting to a game, with no live board."""

import pytest

from chessling.game.players import Computer
from chessling.game.terms import Format
from chessling.rules.pieces import Color
from tests.bot.club.test_ladder import on_both_databases
from tests.support.club import WON_IN_ONE, labels, private_message, private_text

FAST, SLOW = "Find an opponent: fast", "Find an opponent: slow"


async def card(member, **options):
    return private_message(await member.run("play", **options))


async def find(member, pace, **options):
    return private_message(await member.press(pace, await card(member, **options)))


async def players(club, game_id=1):
    return set((await club.game(game_id)).people.values())


async def test_a_newcomer_has_a_board_two_taps_after_the_greeting(club):
    await club.admin.run("greeting")
    greeting = club.board
    assert labels(greeting) == ["Play", "Learn", "My games", "Rules", "Privacy"]
    menu = private_message(await club.alice.press("Play", greeting))
    await club.alice.press("Play the computer", menu)
    game = await club.game()
    assert (game.terms.format, game.player(Color.BLACK)) == (Format.SHORT, Computer(1))
    assert (club.alice.mention in club.board.content, "Live board" in labels(menu)) == (True, False)
    assert "Your turn" in (await card(club.alice)).content
    assert "Your turn" in private_text(await club.alice.press("My games", greeting))
    assert private_message(await club.bob.press("Learn", greeting))
    assert club.channel.history()[0].content == greeting.content


async def test_only_a_manager_posts_the_greeting_and_turns_the_daily_puzzle_on(club):
    assert "Manage Server" in await club.alice.refused("greeting")
    offer = private_message(await club.admin.run("greeting"))
    assert "Manage Server" in private_text(await club.alice.tap_old("turn-on-daily"))
    await club.admin.press("Managers: turn on the daily puzzle", offer)
    assert club.channel.mention in private_text(await club.admin.run("settings"))
    assert labels(private_message(await club.admin.run("greeting"))) == []


@on_both_databases
async def test_a_win_offers_the_next_level_once_and_an_even_win_raises_the_card(club):
    await club.alice.run("computer", level=2, first="me", setup=WON_IN_ONE)
    await club.alice.move("a1a4")
    won = club.board
    assert "level 1." in (await card(club.alice)).content
    assert "watching" in private_text(await club.bob.press("Next level", won))
    await club.alice.press("Next level", won)
    assert Computer(3) in map((await club.game(2)).player, Color)
    assert "begun already" in private_text(await club.alice.press("Next level", won))
    await club.bob.run("computer", level=2, first="me", format="short")
    await club.app.db.write("UPDATE seats SET score = 1 WHERE user_id = :user", user=club.bob.id)
    assert "level 3." in (await card(club.bob)).content


async def test_the_chosen_format_is_the_one_that_starts(club):
    chosen = await club.alice.pick("standard", await card(club.alice))
    await club.alice.press("Play the computer", chosen.response)
    assert (await club.game()).terms.format is Format.STANDARD


async def test_seekers_meet_across_channels_but_not_through_a_hidden_one(club):
    secret, other = (club.guild.create_text_channel(name) for name in ("secret", "other"))
    for member in (club.alice, club.bob):
        await club.deny("view_channel", to=member, channel=secret)
    await find(club.carol, FAST, channel=secret)
    (hidden,) = await club.app.db.fetch("SELECT id FROM challenges")
    for _ in range(2):
        assert "carol" not in (await find(club.alice, FAST)).content
    assert "is closed" in private_text(await club.bob.tap_old(f"take:{hidden['id']}:0"))
    seen = (await card(club.bob, channel=other)).content
    assert (seen.count("alice"), "carol" in seen, str(secret.id) in seen) == (1, False, False)
    with club.watching_pings() as pinged:
        assert club.channel.mention in (await find(club.bob, FAST, channel=other)).content
    assert (await players(club), club.alice.id in pinged) == ({club.alice.id, club.bob.id}, True)


async def test_a_seeker_plays_the_computer_and_is_called_when_a_near_seeker_takes_the_seek(club):
    await club.carol.run("open", clock="5+3")
    await club.alice.press("Play the computer", await find(club.alice, SLOW))
    waiting = private_message(await club.bob.run("open", clock="1d"))
    assert ("alice" in waiting.content, "carol" in waiting.content) == (True, False)
    with club.watching_pings() as pinged:
        await club.bob.press("Accept 1", waiting)
    assert (await players(club, 2), club.alice.id in pinged) == ({club.alice.id, club.bob.id}, True)
    assert "bob" not in (await card(club.dave)).content


@pytest.mark.parametrize("can_see_other", [True, False])
async def test_a_game_lands_only_where_both_can_play(club, can_see_other):
    other = club.guild.create_text_channel("other")
    await find(club.alice, SLOW)
    await club.deny("view_channel", to=club.alice)
    if not can_see_other:
        await club.deny("view_channel", to=club.alice, channel=other)
    answer = await club.bob.press("Accept 1", await card(club.bob, channel=other))
    if can_see_other:
        assert "to play" in other.history()[-1].content
        assert ("accepted" in club.board.content, "<#" in club.board.content) == (True, False)
    else:
        assert ("cannot start" in private_text(answer), await club.versions()) == (True, [])


@pytest.mark.slow
@on_both_databases
async def test_a_fast_seek_goes_five_minutes_after_the_last_tap_even_across_a_restart(club):
    await find(club.alice, FAST)
    await find(club.carol, SLOW)
    await club.wait(240)
    await club.alice.run("puzzle")
    await club.wait(30)
    await club.restart()
    await club.wait(240)
    assert "alice" in (await card(club.bob)).content
    await club.wait(60)
    seen = (await card(club.bob)).content
    assert ("alice" in seen, "carol" in seen) == (False, True)
    assert "seem to have left" in club.channel.history()[0].content


async def test_with_no_threads_a_seeker_is_not_offered_a_game_that_would_block_the_seek(club):
    await club.deny("create_public_threads")
    assert labels(await find(club.alice, SLOW)) == ["Puzzles", "Withdraw"]
