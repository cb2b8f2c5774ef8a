"""The leaderboard, and what keeps it honest."""

import pytest

from chessling.game.rating import Rating
from storage import ratings
from tests.bot.club.test_club import finish, rated_games
from tests.support.club import DAY, labels, private_message, private_text
from tests.support.evening import Evening

on_both_databases = pytest.mark.parametrize(
    "club", [{}, {"database": "postgres"}], ids=["sqlite", "postgres"], indirect=True
)
NEW_YEAR = 1767225600_000


async def veterans(club, values):
    members = [club.join(f"v{n}") for n in range(len(values))]
    async with club.app.db.transaction() as tx:
        for member, value in zip(members, values, strict=True):
            await ratings.save(
                tx, club.guild.id, ratings.Standing(member.id, Rating(value, 60), 40, NEW_YEAR)
            )
    return members


async def rating(club, member):
    standing = await ratings.standing(club.app.db, club.guild.id, member.id)
    return standing and round(standing.rating.value)


async def moderate(club, action, **options):
    question = private_message(await club.admin.run(f"moderate {action}", **options))
    await club.admin.press(labels(question)[0], question)
    return club.board.content


def places(page):
    return [line.split("`")[1].strip() for line in page.content.splitlines() if line[0] == "`"]


@on_both_databases
async def test_the_established_share_places_and_the_provisional_follow_unranked(club):
    assert "Nobody here" in private_text(await club.alice.run("leaderboard"))
    await finish(club)
    first, *_, last = await veterans(
        club, [1620, 1600.2, 1599.8, *range(1590, 1584, -1), 1500, 1500, 1400]
    )
    page = (await last.run("leaderboard")).response
    assert f"` 1.` {first.mention} `v0` **1620** · 40 games" in page.content
    assert places(page) == ["1.", "2.", "2.", "4.", "5.", "6.", "7.", "8.", "9.", "10."]
    assert "You are number **12** of 12" in page.content
    await last.press("Next", page)
    assert places(page) == ["10.", "12.", "–", "–"]
    assert f"`  –` {club.alice.mention} `alice` **1662?** · 1 game" in page.content
    assert "will be ranked after" in private_text(await club.alice.run("leaderboard"))


@pytest.mark.parametrize("club", [{"heartbeat_seconds": 7 * DAY}], indirect=True)
async def test_a_rating_that_has_rested_too_long_loses_its_place(club):
    (veteran,) = await veterans(club, [1600])
    for days, expected in [(77 * 7, ["1."]), (2 * 7, ["–"])]:
        await club.restart(downtime=days * DAY)
        assert places((await veteran.run("leaderboard")).response) == expected


async def test_those_who_have_left_are_hidden_and_the_leaderboard_can_be_posted(club):
    gone, stays = await veterans(club, [1700, 1600])
    club.env.backend.remove_member(club.guild.id, gone.id)
    await club.restart()
    page = (await club.alice.run("leaderboard")).response
    await club.alice.press("Post for all", page)
    assert club.board.content == f"### Leaderboard\n` 1.` {stays.mention} `v1` **1600** · 40 games"


async def test_a_name_in_a_list_stays_text(club):
    nasty = club.join("`@everyone\n# [x](y)")
    await finish(club, "P@a1 P@a8", black=nasty)
    await club.restart()
    assert f"{nasty.mention} `'@everyone # [x](y)`" in private_text(await club.alice.run("history"))


async def test_a_fourth_game_says_from_the_start_that_it_is_not_rated_even_after_forget_me(club):
    for _ in range(3):
        await finish(club)
    await club.bob.press("Yes, forget me", (await club.bob.run("forget-me")).response)
    await club.alice.run("challenge", opponent=club.bob, first="me")
    assert "Not rated if it starts now" in club.board.content
    await club.bob.press("Accept")
    assert "not rated: these players have had three" in club.board.content
    await club.play("P@a1 P@a8 P@b1 P@b8 P@c1 P@c8 P@d1 P@d8 P@e1 P@e8")
    await club.resign(club.bob)
    assert await rated_games(club, club.alice) == 3


@on_both_databases
async def test_voiding_undoes_one_games_ratings_once_and_says_who_did_it(club):
    await finish(club)
    await finish(club, black=club.carol)
    before = await rating(club, club.alice)
    assert "Manage Server" in await club.bob.refused("moderate void", game=1)
    assert "Manage Server" in private_text(await club.bob.tap_old("void:1"))
    with club.watching_pings() as pinged:
        said = await moderate(club, "void", game=1)
    assert (said, pinged) == (f"🛡️ {club.admin.mention} `admin` voided game 1.", [])
    assert "a moderator voided this game" in club.channel.history()[0].content
    assert abs(await rating(club, club.alice) - (before - 162)) <= 1
    assert (await rated_games(club, club.alice), await rating(club, club.bob)) == (1, None)
    assert "no result to void" in private_text(await club.admin.tap_old("void:1"))
    assert "1 won" in private_text(await club.alice.run("profile"))


@on_both_databases
async def test_a_reset_rating_begins_anew_and_no_older_game_can_touch_it(club):
    await finish(club)
    assert "reset the rating of" in await moderate(club, "reset", player=club.alice)
    assert [await rating(club, member) for member in (club.alice, club.bob)] == [None, 1338]
    await finish(club, black=club.carol)
    await moderate(club, "void", game=1)
    assert await rating(club, club.alice) == 1662
    assert "every rating" in await moderate(club, "reset")
    assert await ratings.count(club.app.db, club.guild.id, 0) == (0, 0)


async def test_a_barred_player_plays_no_people_even_after_forget_me_until_unbarred(club):
    await finish(club)
    waiting = (await club.bob.run("open")).response
    assert "barred" in await moderate(club, "bar", player=club.bob)
    assert "is closed" in waiting.content
    assert "bob" not in private_text(await club.alice.run("leaderboard"))
    await club.bob.press("Yes, forget me", (await club.bob.run("forget-me")).response)
    await club.carol.run("open")
    assert "has barred" in private_text(await club.bob.press("Accept"))
    assert "has barred" in await club.bob.refused("open")
    assert "has barred" in await club.alice.refused("challenge", opponent=club.bob)
    await Evening.announce(club, 0)
    assert "has barred" in private_text(await club.bob.press("Join"))
    await moderate(club, "unbar", player=club.bob)
    assert not (await club.bob.run("challenge", opponent=club.alice)).ephemeral


async def test_running_out_the_clock_early_costs_as_resigning_does(club):
    await club.start(clock="30s")
    await club.play("P@a1 P@a8")
    await club.wait(31)
    assert "does not raise the winner's rating" in club.board.content
    assert await rating(club, club.alice) < 1500
    assert await rating(club, club.bob) is None
