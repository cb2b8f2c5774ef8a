import re

import discord
import pytest

from chessling.notation import pgn
from chessling.tournament.event import Stage
from storage import ratings
from storage.tournaments import tournaments
from tests.support.club import DAY, choices, labels, private_message, private_text
from tests.support.evening import BREAK, Evening, last_board

YES = "Yes, do it"
TEN_TURNS = "P@a1 P@a6 P@b1 P@b6 N@c1 N@c6 R@d1 R@d6 K@e1 K@e6"
on_both_databases = pytest.mark.parametrize(
    "club", [{}, {"database": "postgres"}], ids=["sqlite", "postgres"], indirect=True
)


async def titles_of(club, member):
    return [won.name for won in await tournaments.won_by(club.app.db, club.guild.id, member.id)]


@on_both_databases
async def test_an_evening_from_the_invitation_to_the_winner(club):
    evening = await Evening.announce(club, format="short")
    invitation = await evening.table()
    assert labels(invitation) == ["Join", "Leave", "Start", "Manage"]
    assert "6×6" in invitation.content
    assert "(4 of at most 128):** `alice`, `bob`, `carol`, `dave`" in invitation.content

    with club.watching_pings() as pinged:
        await evening.press(club.admin, "start")
        table = await evening.table()
    assert sorted(pinged) == sorted(player.id for player in evening.players)
    first, second = games = await evening.games()
    assert [thread.name for *_, thread in games] == [
        "Round 1: alice – dave",
        "Round 1: bob – carol",
    ]
    assert all(f"<#{thread.id}>" in table.content for *_, thread in games)
    assert "Take back" not in labels(last_board(first[2]))

    await evening.finish(*first, turns=TEN_TURNS)
    assert "`alice` **1:0** `dave`" in (await evening.table()).content
    assert first[2].history()[-1].content.splitlines()[:3] == [
        "`alice`: score **1**, place **1**.",
        "`dave`: score **0**, place **2**.",
        "The next round waits for 1 game that is still being played.",
    ]
    assert (await ratings.standing(club.app.db, club.guild.id, club.alice.id)).games == 1
    await evening.finish(*second)
    await club.wait(BREAK / 2)
    assert await evening.games() == []
    await club.wait(BREAK / 2)
    assert [game[:2] for game in await evening.games()] == [
        (club.alice, club.bob),
        (club.dave, club.carol),
    ]

    await evening.play_out()
    assert (await evening.table()).content.splitlines()[1:] == [
        "**Final standings**",
        r"1\. `alice` **3** (3 · 3)",
        r"2\. `bob` **2** (1 · 2)",
        r"3\. `carol` **1** (0 · 1)",
        r"4\. `dave` **0** (0 · 0)",
        "-# Points (Sonneborn-Berger · wins)",
    ]
    assert (await evening.news())[-1] == f"🏆 **{club.alice.mention} wins** `Cup` with 3 out of 3!"
    assert [await titles_of(club, member) for member in (club.alice, club.bob)] == [["Cup"], []]

    (file,) = (await club.dave.run("tournament export")).response.attachments
    text = (await file.read()).decode()
    assert re.findall(r'\[Round "(.)"\]', text) == list("112233")
    assert len(pgn.read_pgn(text.encode()).game.actions) == 10


async def test_a_swiss_with_a_bye_a_late_entry_and_a_restart(club):
    with club.watching_pings() as pinged:
        evening = await Evening.start(club, 5, rounds=2)
        assert "has the bye" in (await evening.news())[-1]
    assert sorted(pinged) == [player.id for player in evening.players]
    late, too_late = club.join("late"), club.join("too late")
    evening.players.append(late)
    await evening.press(late, "join")
    for game in await evening.games():
        await evening.finish(*game)
    await club.restart(downtime=BREAK)
    assert len(await evening.games()) == 3
    assert "no more entries" in private_text(await too_late.tap_old("tournament-join:1"))
    await evening.play_out()
    results = await evening.results()
    assert [card.split()[0] for card in results] == ["win", "win", "loss", "loss", "bye", "late"]


async def test_a_season_starts_every_game_and_a_no_show_is_removed_from_it(club):
    evening = await Evening.start(club, clock="1d")
    games = await evening.games()
    assert len(games) == 6
    assert "0 of 6 games" in (await evening.table()).content
    for white, black, thread in games:
        if club.dave not in (white, black):
            await evening.finish(white, black, thread)
        elif black is club.dave:
            await white.move("N@a1", thread)
    await club.wait(DAY + 1)
    assert (await evening.results())[3] == "forfeit-loss forfeit-loss forfeit-loss"
    assert r"4\. ~~`dave`~~ **0**" in (await evening.table()).content
    assert "wins by forfeit" in last_board(games[0][2]).content
    assert await ratings.standing(club.app.db, club.guild.id, club.dave.id) is None
    assert await titles_of(club, club.alice) == ["Cup"]


async def test_a_result_that_was_committed_just_before_a_crash_is_counted(club, monkeypatch):
    evening = await Evening.start(club, 2)

    async def crash(*_):
        pass

    monkeypatch.setattr(club.app.rounds, "note_change_of", crash)
    await evening.finish(*(await evening.games())[0])
    assert await titles_of(club, club.alice) == []
    await club.restart()
    assert "wins** `Cup`" in (await evening.news())[-1]


async def test_who_may_create_start_settle_remove_and_cancel(club):
    assert "Manage Events" in await club.alice.refused("tournament create", name="Mine")
    role = club.guild.create_role("Host", permissions=discord.Permissions(manage_events=True))
    host = club.join("host", [role])
    assert not (await host.run("tournament create", name="Cup")).ephemeral
    assert "already" in await club.admin.refused("tournament create", name="Another")
    assert "two players" in private_text(await host.press("Start"))
    for attempt in (
        lambda: club.alice.press("Start"),
        lambda: club.alice.press("Manage"),
        lambda: club.alice.tap_old("tournament-ask:1:8:0:0:0:0"),
        lambda: club.alice.tap_old("tournament-pick-entrant:1", str(club.bob.id)),
        lambda: club.alice.tap_old("tournament-new-start:1", "in 2h"),
    ):
        assert "Only the organiser" in private_text(await attempt())


@pytest.mark.parametrize("permission", ["create_public_threads", "send_messages"])
async def test_create_says_when_the_bot_cannot_make_threads(club, permission):
    await club.deny(permission)
    assert "needs a thread" in await club.admin.refused("tournament create", name="Cup")


async def test_bad_options_are_explained(club):
    for options, explanation in [
        ({"clock": "none"}, "needs a clock"),
        ({"name": "x" * 51}, "1 to 50 characters"),
        ({"rounds": 99}, "1 to 14 rounds"),
    ]:
        assert explanation in await club.admin.refused(
            "tournament create", **{"name": "Cup", **options}
        )
    assert "cannot find" in await club.alice.refused("tournament standings")


async def test_leaving_forfeits_a_game_not_begun_and_leaves_one_under_way_to_be_played(club):
    evening = await Evening.start(club)
    _, under_way = await evening.games()
    await club.play("N@a1 N@b1", *under_way)
    await evening.table()
    question = (await evening.press(club.dave, "leave")).response
    await club.dave.press("Yes, leave", question)
    standings = await club.admin.run("tournament standings", channel=under_way[2])
    panel = private_message(await club.admin.press("Manage", private_message(standings)))
    await club.admin.confirm(await club.admin.pick(str(club.carol.id), panel))
    assert "Manage" not in labels(private_message(await club.bob.run("tournament standings")))
    assert (await evening.news())[-1] == f"`Cup`: `admin` removed {club.carol.mention}."
    assert await evening.results() == ["forfeit-win", "?", "?", "forfeit-loss"]
    await club.resign(club.bob, under_way[2])
    await club.wait(BREAK)
    await evening.play_out()
    assert (await evening.results())[2] == "win forfeit-loss forfeit-loss"


@on_both_databases
async def test_those_who_are_forgotten_or_leave_the_server_leave_an_event_that_finishes(club):
    evening = await Evening.start(club)
    for member in (club.dave, club.admin):
        question = (await member.run("forget-me")).response
        await member.press(labels(question)[0], question)
    await evening.finish(*(await evening.games())[0])
    club.guild.remove_member(club.carol.actor)
    await club.restart(downtime=BREAK)
    await evening.play_out()
    assert (await evening.results())[2:] == [
        "loss forfeit-loss forfeit-loss",
        "forfeit-loss forfeit-loss forfeit-loss",
    ]
    record = await evening.record()
    assert (record.organiser_id, record.tournament.number_of(club.dave.id)) == (None, None)
    assert "former player" in (await evening.table()).content.lower()


async def test_the_organiser_settles_a_stuck_game_and_one_that_a_moderator_cancelled(club):
    evening = await Evening.start(club, format="short")
    stuck, cancelled = await evening.games()
    await club.play(TEN_TURNS, *stuck)
    await club.admin.run("cancel", player=club.bob, channel=cancelled[2])
    assert await evening.results() == ["?", "annulled", "annulled", "?"]
    games = choices(await evening.panel())
    assert [games["1.1"], games["1.2"]] == ["Round 1: alice – dave", "Round 1: bob ×:× carol"]
    await evening.manage("1.1", "Black wins", YES)
    assert (await evening.news())[-1].endswith("`alice` **0:1** `dave`")
    await evening.manage("1.2", "Draw", YES)
    assert await evening.results() == ["loss", "draw", "draw", "win"]
    assert f"{club.dave.mention} wins** by the organiser's" in last_board(stuck[2]).content
    assert await ratings.standing(club.app.db, club.guild.id, club.dave.id) is None
    await club.wait(BREAK)
    assert len(await evening.games()) == 2


async def test_a_voided_game_counts_for_nobody_and_takes_the_title_with_it(club):
    evening = await Evening.start(club, 2)
    await evening.play_out()
    assert "Cup" in private_text(await club.alice.run("profile"))
    question = (await club.admin.run("moderate void", game=1)).response
    await club.admin.press(labels(question)[0], question)
    assert await evening.results() == ["annulled", "annulled"]
    assert "`alice` **0**" in (await evening.table()).content
    assert "Cup" not in private_text(await club.alice.run("profile"))


async def test_cancelling_ends_the_games_and_frees_the_channel(club):
    evening = await Evening.start(club)
    (*_, thread), _ = await evening.games()
    await evening.manage("Cancel the tournament", YES)
    assert await evening.games() == []
    assert "cancelled the game" in last_board(thread).content
    assert (await evening.news())[-1].splitlines() == [
        "`Cup`: `admin` cancelled the tournament.",
        " ".join(player.mention for player in evening.players),
    ]
    assert labels(await evening.table()) == ["Cross-table"]
    await Evening.announce(club, 2, name="Next")
    assert "`Next`" in await club.bob.refused("tournament standings")
    (_, past) = await club.bob.suggested("tournament standings", "tournament")
    for typed in (past["value"], past["name"], "cup"):
        assert "**Cancelled**" in await club.bob.refused("tournament standings", tournament=typed)


@on_both_databases
async def test_a_deleted_thread_and_a_deleted_table_are_replaced(club):
    evening = await Evening.start(club, 2)
    ((white, black, thread),) = await evening.games()
    await club.play("N@a1 N@b1", white, black, thread)
    club.env.backend.delete_message(club.channel.id, (await evening.table()).id)
    with club.watching_pings() as pinged:
        club.env.backend.delete_channel(thread.id)
        await club.env.settle()
    ((_, _, new),) = await evening.games()
    assert sorted(pinged) == [white.id, black.id]
    assert "goes on here" in last_board(new).content
    await evening.table()
    assert f"<#{new.id}>" in (await evening.table()).content
    await evening.finish(white, black, new, turns="N@c1")
    assert await titles_of(club, white) == ["Cup"]


async def test_a_game_whose_thread_cannot_be_replaced_at_once_is_not_lost_on_time(club):
    evening = await Evening.start(club, 2)
    ((white, black, thread),) = await evening.games()
    await club.play("N@a1 N@b1", white, black, thread)
    await club.deny("create_public_threads")
    club.env.backend.delete_channel(thread.id)
    await club.env.settle()
    await club.restart(downtime=600)
    for _ in range(12):
        await club.wait(30)
    await club.deny()
    await club.wait(10)
    await club.wait(280)
    ((_, _, new),) = await evening.games()
    await evening.finish(white, black, new, turns="N@c1")
    assert await titles_of(club, white) == ["Cup"]


@pytest.mark.parametrize("is_online", [True, False])
async def test_deleting_its_channel_cancels_a_tournament(club, monkeypatch, is_online):
    evening = await Evening.start(club)
    await evening.finish(*(await evening.games())[0])
    if not is_online:
        await evening.finish(*(await evening.games())[0])
        monkeypatch.delitem(club.env.bot.events, "guild_channel_delete")
    club.env.backend.delete_channel(club.channel.id)
    await club.env.settle()
    await club.restart(downtime=BREAK)
    record = await evening.record()
    assert (record.tournament.stage, record.channels) == (Stage.CANCELLED, {})


async def test_a_table_keeps_its_message_when_an_edit_fails_once(club):
    evening = await Evening.announce(club, 2)
    table = await evening.table()
    await club.wait(1000)
    club.env.inject_error("PATCH", "/channels/*/messages/*", status=503, times=1)
    await evening.press(club.carol, "join")
    await club.wait(DAY)
    latest = await evening.table()
    assert (latest.id, "`carol`" in latest.content) == (table.id, True)


async def test_a_member_who_is_barred_after_joining_gets_no_game(club):
    evening = await Evening.announce(club, 2)
    question = (await club.admin.run("moderate bar", player=club.bob)).response
    await club.admin.press(labels(question)[0], question)
    assert "two players" in private_text(await evening.press(club.admin, "start"))
    assert "barred" in (await evening.news())[-1]


async def test_a_leader_who_is_removed_leaves_the_title_to_the_next(club):
    evening = await Evening.start(club)
    await evening.play_round()
    await evening.play_round()
    last = sorted(await evening.games(), key=lambda game: club.alice not in game)
    await evening.finish(*last[0])
    await evening.manage(club.alice, YES)
    await evening.finish(*last[1])
    assert f"{club.bob.mention} wins** `Cup` with 2 out of 3" in (await evening.news())[-1]
    assert (await titles_of(club, club.alice), await titles_of(club, club.bob)) == ([], ["Cup"])


async def test_standings_brings_back_a_deleted_invitation(club):
    evening = await Evening.announce(club, 2)
    club.env.backend.delete_message(club.channel.id, (await evening.table()).id)
    await club.wait(10)
    await club.carol.run("tournament standings")
    assert "Join" in labels(await evening.table())


async def test_games_wait_until_their_threads_can_be_made(club):
    evening = await Evening.announce(club, 2)
    await club.deny("create_public_threads")
    await evening.press(club.admin, "start")
    assert "`alice` – `bob`: waiting for a thread" in (await evening.table()).content
    await club.deny()
    await club.wait(10)
    assert len(await evening.games()) == 1


async def test_the_table_is_edited_at_a_bounded_rate_and_ends_up_to_date(club, monkeypatch):
    monkeypatch.setattr("bot.tournaments.posts.SECONDS_BETWEEN_EDITS", 600)
    evening = await Evening.announce(club, 6)
    await club.wait(600)
    table = await evening.table()
    edits = [r for r in club.env.http_requests if r.method == "PATCH" and str(table.id) in r.path]
    assert len(edits) == 1
    assert "(6 of" in table.content


async def test_a_tournament_is_hidden_from_those_who_cannot_see_its_channel(club):
    await Evening.announce(club, 0)
    elsewhere = club.guild.create_text_channel("elsewhere")
    await club.deny("view_channel", to=club.dave)
    assert "`Cup`" in await club.bob.refused("tournament standings", channel=elsewhere)
    for command in ("tournament standings", "tournament export"):
        assert "cannot find" in await club.dave.refused(command, channel=elsewhere, tournament="#1")


async def test_in_czech_with_a_name_full_of_markup(club):
    club.czech |= {club.admin.id, club.bob.id}
    evening = await Evening.start(club, 3, name="`@everyone` **Pohár**")
    assert (await evening.table()).content.startswith(
        "### 🏆 `'@everyone' **Pohár**`\n**Kolo 1/3**"
    )
    assert (await evening.games())[0][2].name == "1. kolo: bob – carol"
    (picture,) = (await club.bob.run("tournament standings")).response.attachments
    assert picture.description.endswith("1. alice 0: ? ?; 2. bob 0: ? ?; 3. carol 0: ? ?")
