"""What a tournament tells its organiser and its players when plans change."""

import pytest

from chessling.tournament.event import Stage
from tests.bot.tournaments.test_tournaments import titles_of
from tests.support.club import HOUR, labels, private_message, private_text
from tests.support.evening import Evening, last_board

MINUTE = 60
YES = "Yes, do it"


async def set_start(club, evening, typed):
    form = await club.admin.press("Set the start time", await evening.panel())
    return await club.admin.actor.submit_modal(form, {"text": typed})


async def test_the_start_is_moved_and_the_players_are_told_of_that_and_of_a_cancellation(club):
    evening = await Evening.announce(club, 2, start="in 20m")
    everyone = [club.alice.id, club.bob.id]
    await club.wait(6 * MINUTE)
    await evening.press(club.alice, "join")
    assert "which time zone `CST` is" in private_text(await set_start(club, evening, "8pm CST"))
    with club.watching_pings() as pinged:
        assert "It starts on <t:" in private_text(await set_start(club, evening, "in 2h"))
        assert "set a new start time. ⏰ It starts on <t:" in (await evening.news())[-1]
    assert pinged == everyone
    await club.restart(downtime=HOUR)
    assert "✅" not in (await evening.table()).content
    await club.wait(46 * MINUTE)
    assert "**Check in**" in (await evening.news())[-1]
    with club.watching_pings() as pinged:
        await evening.manage("Cancel the tournament", YES)
        await evening.news()
    assert pinged == everyone


@pytest.mark.parametrize(("system", "present"), [("swiss", 4), ("round-robin", 3)])
async def test_the_start_names_one_who_missed_the_check_in_and_they_can_join(club, system, present):
    evening = await Evening.announce(club, present + 1, start="in 16m", system=system)
    *punctual, late = evening.players
    await club.wait(2 * MINUTE)
    for member in punctual:
        await evening.press(member, "join")
    with club.watching_pings() as pinged:
        await club.wait(14 * MINUTE)
        await evening.news()
    (notice,) = (m for m in club.channel.history() if "did not check in" in m.content)
    assert (late.mention in notice.content, late.id in pinged) == (True, True)
    assert "You are in" in private_text(await late.press("Join", notice))
    await evening.play_round()
    assert (await evening.record()).tournament.number_of(late.id) == present + 1
    assert (
        any(late in game for game in await evening.games())
        or "bye" in (await evening.results())[-1]
    )


async def test_restoring_a_player_of_the_last_game_opens_it_and_the_event(club):
    evening = await Evening.start(club, 2)
    (game,) = await evening.games()
    await club.alice.move("N@a1", game[2])
    await evening.manage(club.bob, YES)
    assert f"{club.bob.mention} was removed from the tournament" in last_board(game[2]).content
    assert "no winner.\nA player who left with fewer than half" in (await evening.news())[-1]
    await evening.manage(club.bob, YES)
    assert "the title is withdrawn" in (await evening.news())[-1]
    assert (await evening.record()).tournament.stage is Stage.RUNNING
    await evening.finish(club.bob, club.alice, game[2], turns="N@b1")
    assert await titles_of(club, club.alice) == ["Cup"]


async def test_a_leader_who_played_no_turn_is_told_why_there_is_no_title(club):
    evening = await Evening.start(club, 2)
    await club.wait(3 * MINUTE)
    assert "`bob` cannot take the title, because they scored without" in (await evening.news())[-1]
    assert "**won by forfeit**" in private_text(await club.bob.run("history"))
    assert "**lost by forfeit**" in private_text(await club.alice.run("history"))


async def test_a_question_before_the_start_speaks_of_no_rounds(club):
    evening = await Evening.announce(club, 1)
    assert (await evening.manage(club.bob)).content == "**Add `bob` to `Cup`?**"
    assert "forfeit" not in (await evening.manage(club.alice)).content


async def test_a_player_who_has_withdrawn_and_left_the_server_can_still_be_removed(club):
    evening = await Evening.start(club)
    await club.dave.confirm(await club.dave.run("tournament withdraw"))
    assert labels(await evening.manage(club.dave))[::2] == [YES, "Remove them instead"]
    club.guild.remove_member(club.dave.actor)
    await club.restart()
    question = private_message(await club.admin.pick(str(club.dave.id), await evening.panel()))
    await club.admin.press(YES, question)
    assert (await evening.record()).tournament.is_removed(4)


async def test_adding_the_bot_says_that_it_is_a_bot(club):
    await Evening.announce(club, 1)
    picked = await club.admin.tap_old("tournament-pick-player:1", str(club.env.bot.user.id))
    assert "is a bot" in private_text(picked)


async def test_the_questions_and_the_news_in_czech(club):
    club.czech.add(club.admin.id)
    evening, yes = await Evening.announce(club, 3, start="in 2h"), "Ano, provést"
    form = await club.admin.press("Nastavit začátek", await evening.panel())
    assert form.modal["title"] == "Nastavit začátek"
    await club.admin.actor.submit_modal(form, {"text": "za 10 minut"})
    for member in (club.alice, club.bob):
        await evening.press(member, "join")
    await club.wait(10 * MINUTE + 1)
    assert "kontumace zůstane" in (await evening.manage(club.bob)).content
    await evening.manage(club.bob, yes)
    await evening.news()
    assert "bude pokračovat" in (await evening.manage(club.bob)).content
    await evening.manage(club.bob, yes)
    await club.wait(3 * MINUTE)
    news = "\n".join(await evening.news())
    for part in ("mění čas začátku", "nepotvrdili účast", "titul se odebírá", "bez jediného tahu"):
        assert part in news
