"""What members read after a moderator has acted, and after the server has changed."""

import re

from tests.support.club import private_message, private_text
from tests.support.games import TEN_TURNS


async def moderate(club, command, **options):
    await club.admin.confirm(await club.admin.run(f"moderate {command}", **options))


async def alice_wins(club):
    await club.start()
    await club.play(TEN_TURNS)
    await club.resign(club.bob)


async def test_after_a_void_the_chart_ends_at_the_rating_and_the_history_says_voided(club):
    await alice_wins(club)
    await alice_wins(club)
    await moderate(club, "void", game=1)
    profile = private_message(await club.alice.run("profile"))
    rating = re.search(r"Rating \*\*(\d+)", profile.content)[1]
    assert f"from 1500 to {rating}; its peak was {rating}" in profile.attachments[0].description
    assert "`1` ⚪ **voided**" in private_text(await club.alice.run("history"))
    assert "voided" in (await club.alice.suggested("export", "game"))[1]["name"]


async def test_a_barred_player_and_their_challenge_are_told_the_truth(club):
    await alice_wins(club)
    challenge = (await club.alice.run("open")).response
    await moderate(club, "bar", player=club.alice)
    (closed,) = (message for message in club.channel.history() if message.id == challenge.id)
    assert "can no longer play here" in closed.content
    assert "a moderator has barred you" in private_text(await club.alice.run("leaderboard"))


async def test_a_measure_that_would_change_nothing_is_refused_in_private(club):
    assert "is not barred" in await club.admin.refused("moderate unbar", player=club.bob)
    assert "has no rating" in await club.admin.refused("moderate reset", player=club.bob)
    await moderate(club, "bar", player=club.bob)
    assert "barred already" in await club.admin.refused("moderate bar", player=club.bob)
    assert "barred already" in private_text(await club.admin.tap_old(f"bar:{club.bob.id}"))


async def test_the_reply_to_a_new_language_is_all_in_that_language(club):
    assert "off" not in private_text(await club.admin.run("settings", language="cs"))


async def test_the_settings_say_that_the_daily_puzzles_channel_is_gone(club):
    doomed = club.guild.create_text_channel("puzzles")
    await club.env.settle()
    await club.admin.run("settings", puzzle_channel=doomed)
    club.env.backend.delete_channel(doomed.id)
    await club.env.settle()
    assert "its channel was deleted" in private_text(await club.admin.run("settings"))
    assert club.channel.mention in private_text(await club.admin.run("settings", daily_puzzle=True))


async def test_a_second_game_without_threads_is_refused_for_the_first_game(club):
    await club.start()
    await club.deny("create_public_threads")
    refusal = await club.alice.refused("computer", level=1)
    assert refusal.startswith("One of the players already has a game here")


async def test_a_turn_typed_above_several_threads_names_them_all(club):
    await club.admin.run("settings", threads=True)
    for opponent in (club.bob, club.carol):
        await club.start(black=opponent)
    refusal = await club.alice.refused("move", move="N@a1")
    assert [f"<#{thread.id}>" in refusal for thread in club.channel.threads] == [True, True]
