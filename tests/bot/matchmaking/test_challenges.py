from unittest.mock import AsyncMock

import pytest

from bot.discord_io.permissions import NEEDED
from bot.discord_io.reply import DEFER_AFTER_SECONDS
from bot.matchmaking.posts import ChallengePublisher
from chessling import Color, to_fen
from chessling.game.players import Person
from chessling.game.terms import Terms
from tests.support.club import DAY, HOUR, WON_IN_ONE, controls, labels, private_text


async def test_a_challenge_states_its_terms_and_pings_the_opponent(club):
    with club.watching_pings() as pinged:
        await club.alice.run(
            "challenge", opponent=club.bob, board="10×8", handicap="dáma", clock="10+5"
        )
    text = club.board.content
    assert f"{club.alice.mention} challenges {club.bob.mention}" in text
    assert "Board: 10×8, empty at the start" in text
    assert "Each side has: king, queen, 2 rooks, 2 bishops, 2 knights, 8 pawns" in text
    assert f"Handicap: {club.alice.mention} gives up queen" in text
    assert "10 minutes each for the game, plus 5 seconds per turn" in text
    assert "Not rated" in text
    assert "pawns move like kings" in text
    assert labels(club.board) == ["Accept", "Decline", "Rules", "Withdraw"]
    assert (await club.board.attachments[0].read()).startswith(b"\x89PNG")
    assert pinged == [club.bob.id]


@pytest.mark.parametrize("challenger_wins_lot", [True, False])
async def test_armies_follow_the_person_whoever_wins_the_lot(
    club, monkeypatch, challenger_wins_lot
):
    monkeypatch.setattr("random.random", lambda: 0.1 if challenger_wins_lot else 0.9)
    await club.start(army="KQ vs KRR", setup="Ke1 vs Ke8", first="lot")
    game = await club.game()
    starter = club.alice if challenger_wins_lot else club.bob
    assert game.player(Color.WHITE) == Person(starter.id)
    assert to_fen(game.position).startswith(
        "4k3/8/8/8/8/8/8/4K3[Qrr] w" if challenger_wins_lot else "4k3/8/8/8/8/8/8/4K3[RRq] w"
    )
    (board,) = club.channel.history()
    assert f"{starter.mention} starts, chosen at random." in board.content


async def test_with_a_fen_first_decides_who_takes_the_side_to_move(club):
    await club.start(setup="k3/4/4/3R b", first="opponent")
    assert (await club.game()).color_of(club.bob.id) is Color.BLACK
    assert f"{club.bob.mention} to play** (Black)" in club.board.content


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"board": "17x8"}, "each side must be 4 to 16"),
        ({"army": "65P"}, "Each side must have 1 to 64"),
        ({"army": "2 dragons"}, "I do not know the piece `dragons`"),
        ({"army": "Q", "handicap": "Q"}, "0 pieces"),
        ({"handicap": "2Q"}, "That queen cannot be given up"),
        ({"setup": "Ke1 vs Ke1"}, "two pieces on e1"),
        ({"setup": "Ki9"}, "no i9 on this 8×8 board"),
        ({"setup": WON_IN_ONE, "army": "quick"}, "leave out `army`"),
        ({"clock": "10s"}, "30 seconds to 14 days"),
        ({"handicap": "Q", "rated": True}, "never rated"),
    ],
)
async def test_terms_that_cannot_stand_are_refused_at_once(club, options, cause):
    assert cause in await club.alice.refused("challenge", opponent=club.bob, **options)
    assert club.channel.history() == []


async def test_nobody_challenges_themselves_or_another_bot(club):
    assert "yourself" in await club.alice.refused("challenge", opponent=club.alice)
    robot = club.guild.add_member(club.env.create_user("robot", bot=True))
    assert "Other bots" in await club.alice.refused("challenge", opponent=robot)


async def test_only_the_challenged_may_answer(club):
    await club.alice.run("challenge", opponent=club.bob)
    assert "for someone else" in private_text(await club.carol.press("Accept"))
    assert "for someone else" in private_text(await club.carol.press("Decline"))
    assert "your own" in private_text(await club.alice.press("Accept"))
    assert "Chessling in a minute" in private_text(await club.carol.press("Rules"))
    await club.bob.press("Decline")
    assert (
        club.board.content
        == f"{club.bob.mention} declined the challenge from {club.alice.mention}."
    )
    assert (club.board.components, club.board.attachments) == ([], [])


async def test_a_withdrawn_challenge_cannot_be_accepted(club):
    await club.alice.run("challenge", opponent=club.bob)
    accept = controls(club.board)[0]["custom_id"]
    await club.alice.press("Withdraw")
    assert "withdrew" in club.board.content
    assert "closed" in private_text(await club.bob.tap_old(accept))


@pytest.mark.parametrize(
    ("clock", "lifetime"), [("10+5", 900), ("12h", DAY), ("none", DAY), ("1d", 7 * DAY)]
)
async def test_a_challenge_lapses_the_sooner_the_faster_its_clock(club, clock, lifetime):
    await club.alice.run("challenge", opponent=club.bob, clock=clock)
    accept = controls(club.board)[0]["custom_id"]
    await club.wait(lifetime - 1)
    assert "Accept" in labels(club.board)
    await club.wait(2)
    assert ("has expired" in club.board.content, club.board.components) == (True, [])
    assert "expired" in private_text(await club.bob.tap_old(accept))


async def test_two_simultaneous_accepts_make_one_game(club):
    await club.alice.run("open")
    message = club.board
    async with club.at_once():
        first = await club.bob.press("Accept", message)
        second = await club.carol.press("Accept", message)
    assert len(await club.versions()) == 1
    assert not first.ephemeral
    assert "closed" in private_text(second)


async def test_a_second_game_of_a_player_opens_in_a_thread(club):
    await club.start()
    await club.start(club.alice, club.carol)
    (thread,) = club.channel.threads
    assert thread.name == "Chessling: alice – carol"
    assert thread.mention in club.board.content
    await club.alice.move("Q@d4", thread)
    assert [(await club.game(n)).turn_count for n in (1, 2)] == [0, 1]
    assert len(thread.history()) == 1


async def test_two_challenges_accepted_at_once_do_not_share_a_channel(club):
    one = (await club.alice.run("challenge", opponent=club.bob)).response
    two = (await club.alice.run("challenge", opponent=club.carol)).response
    async with club.at_once():
        await club.bob.press("Accept", one)
        await club.carol.press("Accept", two)
    assert (len(await club.versions()), len(club.channel.threads)) == (2, 1)


async def test_a_start_that_fails_for_want_of_a_thread_can_be_tried_again(club):
    await club.deny("create_public_threads")
    await club.start()
    challenge = (await club.alice.run("challenge", opponent=club.carol)).response
    assert "Create Public Threads" in private_text(await club.carol.press("Accept", challenge))
    await club.resign(club.alice)
    await club.carol.press("Accept", challenge)
    assert (await club.game(2)).color_of(club.carol.id)


async def test_a_forum_post_is_a_channel_and_a_second_game_gets_its_own(club):
    forum = club.guild.create_forum_channel("forum")
    await club.env.settle()
    await club.env.bot.get_channel(forum.id).create_thread(name="post", content="Play here")
    (post,) = forum.threads
    await club.start(channel=post)
    await club.start(club.alice, club.carol, channel=post)
    assert [thread.name for thread in forum.threads] == ["post", "Chessling: alice – carol"]
    assert "to play" in forum.threads[1].last_message.content


async def test_a_rematch_swaps_the_start_and_leaves_the_handicap_with_its_person(club):
    await club.start(army="KQ", handicap="Q", clock="5m")
    await club.resign(club.alice)
    final = club.board
    assert "watching" in private_text(await club.carol.press("Rematch", final))
    await club.bob.press("Rematch", final)
    assert "offers" in club.board.content
    await club.alice.press("Accept")
    game = await club.game(2)
    assert game.color_of(club.bob.id) is Color.WHITE
    assert to_fen(game.position).startswith("8/8/8/8/8/8/8/8[KQk] w")
    assert game.terms.clock == (await club.game(1)).terms.clock


async def test_quick_clicks_on_rematch_begin_one_game(club):
    await club.start()
    await club.resign(club.alice)
    final = club.board
    async with club.at_once():
        for member in (club.alice, club.alice, club.bob, club.bob):
            await member.press("Rematch", final)
    assert len(await club.versions()) == 2
    assert club.channel.history()[0].id == final.id
    assert len(club.channel.history()) == 2
    assert "has begun" in private_text(await club.alice.press("Rematch", final))


@pytest.mark.parametrize(
    ("permission", "name"),
    [
        ("view_channel", "View Channel"),
        ("send_messages", "Send Messages"),
        ("attach_files", "Attach Files"),
    ],
)
async def test_a_missing_permission_is_named_and_the_game_goes_on(club, permission, name):
    await club.deny(permission)
    challenge = await club.alice.run("challenge", opponent=club.bob, first="me")
    assert f"**{name}**" in challenge.response.content
    await club.bob.press("Accept", challenge.response)
    board = (await club.alice.move("N@e4")).response
    assert board.attachments or "[N]" in board.content


async def test_a_deferred_turn_is_shown_even_where_the_bot_may_not_post(club):
    await club.deny("send_messages")
    await club.start()
    with club.slow_commits(DEFER_AFTER_SECONDS + 0.2):
        turn = await club.alice.run("move", move="N@e4")
        await club.wait(DEFER_AFTER_SECONDS + 0.3)
    assert turn.response.ephemeral
    assert turn.response.content.startswith("That is saved.")
    assert "placed a knight on e4" in club.board.content


async def test_the_bot_needs_no_more_than_its_invite_asks_for(club):
    await club.deny(*(name for name, needed in NEEDED if not needed and name != "administrator"))
    await club.start(clock="30s")
    await club.start(club.alice, club.carol)
    await club.wait(121)
    assert "No result" in club.board.content
    assert club.board.attachments
    assert club.channel.threads[0].last_message.attachments


async def test_a_user_has_at_most_twenty_challenges_waiting(club):
    for hours in range(1, 21):
        await club.alice.run("open", board="4", clock=f"{hours}h")
    assert "20 challenges waiting" in await club.alice.refused("open")
    assert not (await club.bob.run("open")).ephemeral


@pytest.mark.parametrize("option", ["board", "army", "handicap", "setup", "clock"])
async def test_every_example_is_accepted_as_its_value_and_as_its_text(club, option):
    rows = await club.alice.suggested("open", option)
    assert len(rows) >= 3
    for row in rows:
        for text in (row["value"], row["name"]):
            assert not (await club.alice.run("open", **{option: text})).ephemeral, text
            await club.alice.press("Withdraw")
    assert (await club.alice.suggested("open", option, "7"))[0]["value"] == "7"


async def test_server_settings_shape_new_games(club):
    assert "Manage Server" in await club.alice.refused("settings", threads=True)
    answer = await club.admin.run(
        "settings", language="cs", clock="12h", threads=True, draw_claims=False
    )
    assert "12 hodin na tah" in private_text(answer)
    await club.start()
    await club.admin.run("settings", draw_claims=True, language="auto")
    terms = (await club.game()).terms
    assert (terms.clock.allowance, terms.draw_claims) == (12 * HOUR * 1000, False)
    assert "Na tahu je" in club.channel.threads[0].last_message.content
    assert "The challenger's language" in private_text(await club.admin.run("settings"))


async def test_a_game_in_a_private_thread_never_moves_to_a_public_one(club):
    await club.admin.run("settings", threads=True)
    await club.env.bot.get_channel(club.channel.id).create_thread(name="private")
    (private,) = club.channel.threads
    for member in (club.alice, club.bob):
        club.env.backend.add_thread_member(private.id, member.id)
    await club.start(channel=private)
    assert "this thread is private" in private_text(await club.start(channel=private))
    assert len(club.channel.threads) == 1
    assert "no such game" in await club.carol.refused("export", game="1")


async def test_a_rematch_follows_the_servers_present_settings(club):
    await club.start()
    await club.resign(club.alice)
    await club.admin.run("settings", language="cs", draw_claims=False)
    await club.alice.press("Rematch")
    assert "Remíza jen dohodou" in club.board.content


async def test_an_open_challenge_is_not_repeated(club):
    await club.alice.run("open")
    assert "still waiting in this channel" in await club.alice.refused("open")
    assert not (await club.alice.run("open", clock="1h")).ephemeral


async def test_a_challenge_that_a_crash_kept_from_sight_soon_lets_another_through(
    club, monkeypatch
):
    with monkeypatch.context() as crashing:
        crashing.setattr(ChallengePublisher, "_post", AsyncMock())
        await club.alice.run("challenge", opponent=club.bob)
    assert "still waiting" in await club.alice.refused("challenge", opponent=club.bob)
    await club.wait(121)
    await club.start()
    assert (await club.game()).turn_count == 0


async def test_a_servers_fast_clock_does_not_hurry_a_game_against_the_computer(club):
    await club.admin.run("settings", clock="3+2")
    await club.alice.run("computer", level=1, first="me")
    assert (await club.game()).terms.clock == Terms().clock
