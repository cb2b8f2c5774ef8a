"""What goes wrong in an evening or a season, and how its organiser puts it right."""

import re
from collections import Counter

import discord
import pytest

from chessling.game.outcome import Ending
from chessling.tournament.event import Stage
from storage import ratings
from tests.bot.tournaments.test_tournaments import TEN_TURNS, on_both_databases, titles_of
from tests.support.club import DAY, HOUR, labels, private_text
from tests.support.evening import BREAK, Evening, last_board

MINUTE = 60
YES = "Yes, do it"


@on_both_databases
async def test_an_event_with_a_start_time_starts_with_those_who_checked_in(club):
    evening = await Evening.announce(club, start="in 30m", break_length="5m")
    invitation = (await evening.table()).content
    assert re.search(r"It starts on <t:\d+:F>", invitation)
    assert "Break between rounds: 5 minutes" in invitation
    assert "a round robin of 3 rounds" in invitation
    with club.watching_pings() as pinged:
        await club.wait(15 * MINUTE)
        assert "Check in" in (await evening.news())[-1]
    assert sorted(pinged) == [player.id for player in evening.players]
    for member in (club.alice, club.bob, club.carol):
        assert "checked in" in private_text(await member.press("Check in"))
    assert "`carol` ✅, `dave`\n" in (await evening.table()).content
    await club.restart(downtime=MINUTE)
    await club.wait(14 * MINUTE)
    assert (await evening.record()).tournament.number_of(club.dave.id) is None
    await evening.play_round()
    assert await evening.games() == []
    await club.wait(4 * MINUTE)
    assert len(await evening.games()) == 1


async def test_if_too_few_check_in_the_organiser_is_asked(club):
    evening = await Evening.announce(club, 2, start="in 20m")
    await club.wait(5 * MINUTE)
    with club.watching_pings() as pinged:
        await club.wait(15 * MINUTE)
        assert "did not start" in (await evening.news())[-1]
    assert club.admin.id in pinged
    await club.admin.press("Start")
    assert len(await evening.games()) == 1


async def test_an_absent_player_holds_a_round_for_two_minutes(club):
    evening = await Evening.start(club, clock="30+0")
    (*_, thread), played = await evening.games()
    assert "two minutes for the first turn" in last_board(thread).content
    await evening.finish(*played)
    await club.wait(2 * MINUTE + 1)
    assert await evening.results() == ["forfeit-loss", "win", "loss", "forfeit-win"]
    await club.wait(BREAK)
    assert len(await evening.games()) == 2


async def test_only_the_organiser_gets_the_panel(club):
    evening = await Evening.start(club)
    assert "Only the organiser" in private_text(await evening.press(club.alice, "manage"))
    forged = await club.alice.tap_old("tournament-decide:1:0:0:1:2:1")
    assert "Only the organiser" in private_text(forged)
    assert labels(await evening.panel()) == ["Pause", "End early", "Cancel the tournament"]


async def test_a_pause_holds_the_next_round_and_a_break_can_be_skipped(club):
    evening = await Evening.start(club)
    await evening.manage("Pause")
    first, _ = await evening.games()
    await evening.play_round()
    await club.wait(HOUR)
    assert await evening.games() == []
    assert "waits for the organiser" in (await evening.table()).content
    assert "has paused" in first[2].history()[-1].content
    await evening.manage("Resume")
    assert await evening.games() == []
    await evening.manage("Start the next round now")
    assert len(await evening.games()) == 2


@on_both_databases
async def test_a_ruling_asks_first_and_can_be_changed_but_a_past_rounds_game_cannot_go_on(club):
    evening = await Evening.start(club, format="short")
    disputed, _ = await evening.games()
    await club.play(TEN_TURNS, *disputed)
    question = await evening.manage("1.1", "Black wins")
    assert "`alice` **0:1** `dave`" in question.content
    assert "only until the next round starts" in question.content
    assert (await club.game()).outcome is None
    await club.admin.press(YES, question)
    assert "`admin` ruled on round 1: `alice` **0:1** `dave`" in (await evening.table()).content
    await evening.manage("1.1", "White wins", YES)
    assert (await evening.results())[0] == "win"
    await club.wait(HOUR)
    game = await evening.manage("1.1")
    assert labels(game) == ["Black wins", "Draw", "No points for either", "Back"]
    assert "cannot go on any more" in game.content


@on_both_databases
async def test_a_game_goes_on_when_the_ruling_that_ended_it_is_taken_back(club):
    evening = await Evening.start(club, 2, format="short")
    (game,) = await evening.games()
    await club.play(TEN_TURNS, *game)
    await evening.manage("1.1", "Black wins", YES)
    assert await titles_of(club, club.bob) == ["Cup"]
    await club.wait(HOUR)
    await evening.manage("1.1", "Take the ruling back", YES)
    assert "the title is withdrawn" in (await evening.news())[-1]
    assert "reopened" in last_board(game[2]).content
    assert await titles_of(club, club.bob) == []
    await evening.finish(*game, turns="B@a3")
    assert await titles_of(club, club.alice) == ["Cup"]


async def test_a_ruling_on_a_played_game_moves_the_title_and_undoes_the_ratings(club):
    evening = await Evening.start(club, 2, format="short")
    await evening.finish(*(await evening.games())[0], turns=TEN_TURNS)

    async def state():
        standing = await ratings.standing(club.app.db, club.guild.id, club.alice.id)
        return await titles_of(club, club.alice), standing and standing.games

    assert await state() == (["Cup"], 1)
    await evening.manage("1.1", "Black wins", YES)
    assert await state() == ([], None)
    assert f"so has the title.\n🏆 **{club.bob.mention} wins" in (await evening.news())[-1]
    await evening.manage("1.1", "Take the ruling back", YES)
    assert await state() == (["Cup"], 1)
    assert (await club.game()).outcome.ending is Ending.RESIGNATION
    await club.wait(DAY)
    assert "Manage" not in labels(await evening.table())
    assert "is over" in private_text(await club.admin.tap_old("tournament-decide:1:0:0:1:1:3"))


async def test_the_last_games_forfeit_can_still_be_ruled_on(club):
    evening = await Evening.start(club, 2)
    ((white, _, thread),) = await evening.games()
    await white.move("N@a1", thread)
    await club.wait(2 * MINUTE + 1)
    assert (await evening.record()).tournament.stage is Stage.FINISHED
    await evening.manage("1.1", "Draw", YES)
    assert await evening.results() == ["draw", "draw"]


async def test_an_organiser_may_not_rule_on_their_own_game(club):
    evening = await Evening.announce(club, 1)
    await evening.press(club.admin, "join")
    await evening.press(club.admin, "start")
    game = await evening.manage("1.1")
    assert ("your own game" in game.content, labels(game)) == (True, ["Back"])
    assert "your own game" in private_text(
        await club.admin.tap_old("tournament-decide:1:0:0:1:1:2")
    )


async def test_a_removed_player_is_restored_and_a_late_one_is_added(club):
    evening = await Evening.start(club, 5, rounds=3)
    question = await evening.manage(club.bob)
    assert question.content.startswith("**Remove `bob`")
    await club.admin.press(YES, question)
    assert (await evening.results())[1] == "forfeit-loss"
    await evening.manage(club.bob, YES)
    assert (await evening.results())[1] == "?"
    evening.players.append(late := club.join("late"))
    await evening.manage(late, YES)
    assert (await evening.table()).content.count("-# `admin`") == 3
    await evening.play_out()
    assert (await evening.results())[5].split()[0] == "late"


async def test_ending_early_keeps_the_standings_and_names_a_winner(club):
    evening = await Evening.start(club)
    await evening.finish(*(await evening.games())[0])
    await evening.manage("End early", YES)
    assert await evening.results() == ["win", "annulled", "annulled", "loss"]
    assert "with 1 out of 1!" in (await evening.news())[-1]
    assert (await evening.games(), await titles_of(club, club.alice)) == ([], ["Cup"])


async def test_a_leader_who_is_barred_in_the_last_round_takes_no_title(club):
    evening = await Evening.start(club, 2)
    (game,) = await evening.games()
    await club.play("N@a1 N@b1", *game)
    await club.admin.confirm(await club.admin.run("moderate bar", player=club.alice))
    await club.resign(club.bob, game[2])
    assert (
        "no winner.\n`alice` cannot take the title, because they were removed"
        in (await evening.news())[-1]
    )


async def test_a_season_opens_a_few_games_each_and_asks_for_rulings_at_its_end(club):
    evening = await Evening.start(club, 6, clock="14d", games_at_once=2, end="in 10 days")

    async def games_of_each():
        return Counter(player for game in await evening.games() for player in game[:2])

    assert set((await games_of_each()).values()) == {2}
    await evening.play_round()
    assert max((await games_of_each()).values()) == 2
    with club.watching_pings() as pinged:
        await club.wait(10 * DAY)
        assert "Unfinished games: 9" in (await evening.news())[-1]
    assert pinged == [club.admin.id]


async def test_a_player_who_joins_two_evenings_is_told(club):
    await Evening.announce(club, 1)
    elsewhere = club.guild.create_text_channel("elsewhere")
    second = await club.admin.run("tournament create", name="B", clock="3+2", channel=elsewhere)
    assert "also in `Cup`" in private_text(await club.alice.press("Join", second.response))
    assert "also in" not in private_text(await club.bob.press("Join", second.response))


async def test_one_who_may_not_write_in_threads_is_refused_at_join(club):
    evening = await Evening.announce(club, 0)
    await club.deny("send_messages_in_threads", to=club.alice)
    assert "cannot write in" in private_text(await evening.press(club.alice, "join"))


async def test_one_who_wants_no_pings_is_told_how_to_find_the_game_and_is_added_to_it(club):
    evening = await Evening.announce(club, 1)
    await club.bob.run("preferences", pings="never")
    assert "Your pings are off" in private_text(await evening.press(club.bob, "join"))
    await evening.press(club.admin, "start")
    added = [r.path for r in club.env.http_requests if "thread-members" in r.path]
    assert [path.rpartition("/")[2] for path in added] == [str(club.bob.id)]


@pytest.mark.parametrize("is_removed", [True, False])
async def test_being_forgotten_is_no_way_back_into_a_running_event(club, is_removed):
    evening = await Evening.start(club, 6, rounds=3)
    if is_removed:
        await evening.manage(club.bob, YES)
    await club.bob.confirm(await club.bob.run("forget-me"))
    assert "removed from this tournament" in private_text(await evening.press(club.bob, "join"))


async def test_a_removed_leader_who_is_forgotten_does_not_get_the_title_back(club):
    evening = await Evening.start(club)
    await evening.play_round()
    await evening.play_round()
    await evening.manage(club.alice, YES)
    await evening.play_out()
    await club.alice.confirm(await club.alice.run("forget-me"))
    await club.admin.confirm(await club.admin.run("moderate void", game=4))
    assert await titles_of(club, club.bob) == ["Cup"]


async def test_a_void_that_changes_the_winner_is_announced(club):
    evening = await Evening.start(club, 2)
    await evening.play_out()
    await club.admin.confirm(await club.admin.run("moderate void", game=1))
    assert (await evening.news())[-1].endswith("is over, with no winner.")


async def test_two_who_withdraw_at_once_both_forfeit(club):
    evening = await Evening.start(club, 2)
    ((*_, thread),) = await evening.games()
    questions = [await member.run("tournament withdraw") for member in evening.players]
    assert "forfeit" in private_text(questions[0])
    async with club.at_once():
        for member, question in zip(evening.players, questions, strict=True):
            await member.confirm(question)
    assert await evening.results() == ["forfeit-loss", "forfeit-loss"]
    assert "Both players lose" in last_board(thread).content


async def test_threads_that_cannot_be_made_are_tried_ever_less_often_and_the_table_says_why(club):
    evening = await Evening.announce(club, 2)
    club.env.inject_error("POST", "/channels/*/threads", status=403, code=50013, times=99)
    await evening.press(club.admin, "start")
    for _ in range(60):
        await club.wait(10)
    assert "Create Public Threads" in (await evening.table()).content
    assert sum(r.path.endswith("/threads") for r in club.env.http_requests) < 10


async def test_a_rematch_waits_until_the_event_is_over(club):
    evening = await Evening.start(club, 3)
    ((white, black, thread),) = await evening.games()
    await evening.finish(white, black, thread)
    assert "Rematch" not in labels(last_board(thread))
    assert "has to wait" in private_text(await white.tap_old("rematch:1"))
    await club.wait(BREAK)
    await evening.play_round()
    ((white, black, thread),) = await evening.games()
    await evening.play_out()
    offer = await white.press("Rematch", thread.history()[-1])
    assert "offers" in offer.response.content


async def test_an_export_leaves_out_a_game_that_is_played_out_of_sight(club):
    await Evening.start(club, 4)
    hidden = club.guild.create_text_channel(
        "hidden",
        overwrites={club.guild.default_role: discord.PermissionOverwrite(view_channel=False)},
    )
    await club.app.db.write("UPDATE games SET audience_id = :id WHERE id = 1", id=hidden.id)
    assert "1 game as PGN" in private_text(await club.bob.run("tournament export"))


async def test_only_a_swiss_is_exported_as_trf(club):
    evening = await Evening.start(club, 4, rounds=2)
    await evening.play_out()
    (file,) = (await club.bob.run("tournament export", file_type="trf")).response.attachments
    assert re.search(r"(?m)^001 +1 +alice +2\.0 +1 ", (await file.read()).decode())
    await Evening.start(club, 3)
    assert "Only a Swiss" in await club.bob.refused("tournament export", file_type="trf")
