"""Ratings, history, replays, reviews, imports and being forgotten."""

import io

import pytest
from PIL import Image

from storage import ratings
from tests.support.club import DAY, menus, private_message, private_text

TEN_TURNS = "P@a1 P@a8 P@b1 P@b8 P@c1 P@c8 P@d1 P@d8 P@e1 P@e8"
BLUNDER = "Q@d4 P@a8 P@h1 R@d8 P@h2 d8d4 N@a1 P@b8"


async def finish(club, actions=TEN_TURNS, white=None, black=None, channel=None, **options):
    """White wins by resignation."""
    white, black = white or club.alice, black or club.bob
    await club.start(white, black, channel, **options)
    await club.play(actions, white, black, channel)
    await club.resign(black, channel)


async def rated_games(club, member):
    standing = await ratings.standing(club.app.db, club.guild.id, member.id)
    return standing.games if standing else 0


async def test_a_rated_game_moves_both_ratings_once(club):
    await finish(club)
    assert f"{club.alice.mention} 1500 → **1662** (+162)" in club.board.content
    assert f"{club.bob.mention} 1500 → **1338** (-162)" in club.board.content
    await club.restart()
    assert [await rated_games(club, member) for member in (club.alice, club.bob)] == [1, 1]


@pytest.mark.parametrize(
    ("options", "counts"),
    [
        ({"handicap": "Q"}, 0),
        ({"setup": "Kh4 vs Kh6"}, 0),
        ({"rated": False}, 0),
        ({"board": "10x8"}, 0),
        ({"board": "10x8", "rated": True}, 1),
    ],
)
async def test_which_terms_are_rated(club, options, counts):
    await finish(club, **options)
    assert await rated_games(club, club.alice) == counts


async def test_ratings_cannot_be_farmed_by_instant_resignation_or_against_the_computer(club):
    await finish(club, "P@a1 P@a8")
    assert f"Ratings: {club.bob.mention} 1500 → **1338** (-162)\n" in club.board.content
    assert await rated_games(club, club.bob) == 1
    await club.alice.run("computer", level=1, army="standard vs K", setup="Qa1 vs Kh8", first="me")
    await club.alice.move("a1h8")
    assert await rated_games(club, club.alice) == 0
    profile = private_text(await club.alice.run("profile"))
    assert "Against the computer: 0 won" in profile, "a win from a set-up position counted"
    assert "Highest computer level" not in profile
    assert "Against people: 1 won, 0 drawn, 0 lost" in profile


async def test_only_three_games_a_day_count_for_a_pair(club):
    for _ in range(4):
        await finish(club)
    assert await rated_games(club, club.alice) == 3
    await club.wait(DAY + 1)
    await finish(club, white=club.bob, black=club.alice)
    assert await rated_games(club, club.alice) == 4
    profile = await club.alice.run("profile", player=club.bob)
    assert "Your score against them: 4 won, 0 drawn, 1 lost" in private_text(profile)
    assert "The rating went from 1500" in profile.response.attachments[0].description


async def test_history_opens_a_private_viewer_that_outlives_a_restart(club):
    await finish(club, BLUNDER)
    listing = (await club.carol.run("history", player=club.bob)).response
    assert f"**lost** · {club.alice.mention} `alice` · 8 turns" in listing.content
    viewer = private_message(await club.carol.pick("1", listing))
    await club.restart()
    await club.carol.press("Next ▶", viewer)
    assert "White placed a queen on d4." in viewer.content
    await club.carol.pick("6", viewer)
    assert "Black captured the queen on d4" in viewer.content
    assert "Turn 6 of 8 · `Rxd4`" in viewer.content
    await club.carol.press("End", viewer)
    assert "Turn 8 of 8" in viewer.content


async def test_history_is_paged(club):
    for _ in range(11):
        await finish(club, "", board="4")
    listing = (await club.alice.run("history")).response
    assert menus(listing)[0]["options"][0]["value"] == "11"
    await club.alice.press("Next", listing)
    assert [option["value"] for option in menus(listing)[0]["options"]] == ["1"]


async def test_a_game_is_shown_only_to_its_players_and_its_channels_readers(club):
    secret = club.guild.create_text_channel("secret")
    await finish(club, "P@a1 P@a8", channel=secret)
    await finish(club, "P@a1 P@a8")
    for member in (club.carol, club.bob):
        await club.deny("view_channel", to=member, channel=secret)
    for member, visible in [(club.carol, ["2"]), (club.bob, ["2", "1"]), (club.dave, ["2", "1"])]:
        listing = (await member.run("history", player=club.alice)).response
        assert [option["value"] for option in menus(listing)[0]["options"]] == visible
    assert "no such game" in await club.carol.refused("export", game="1")
    for control in ("replay:1", "review:1", "export:1", "step:1:1:0"):
        assert "no such game" in private_text(await club.carol.tap_old(control))


async def test_an_older_game_is_exported_by_its_autocomplete_row(club):
    await finish(club, BLUNDER)
    await finish(club, "P@a1 P@a8", black=club.carol)
    (row,) = await club.alice.suggested("export", "game", "bob")
    assert row["name"] == "1 · 2026-01-01 · won · 8 turns · bob"
    file = (await club.alice.run("export", game=row["name"])).response.attachments[0]
    assert b"3. P@h2 Rxd4 4. N@a1 P@b8 1-0" in await file.read()
    assert "no such game" in await club.alice.refused("export", game="9" * 30)


async def test_a_spectator_is_shown_a_gif_of_every_turn(club):
    await finish(club, BLUNDER)
    card = (await club.carol.press("Share")).response
    replay = (await club.carol.press("Replay", card)).response
    gif = Image.open(io.BytesIO(await replay.attachments[0].read()))
    assert (gif.format, gif.n_frames) == ("GIF", 9)


async def test_review_finds_the_blunder_and_is_kept(club, monkeypatch):
    await finish(club, BLUNDER)
    review = (await club.alice.press("Review")).response
    captions = [embed.description for embed in review.embeds]
    assert any("Turn 5: White played `P@h2`" in caption for caption in captions)
    assert len(review.attachments) == len(captions)
    assert any("Going through the game" in str(r.json) for r in club.env.http_requests)
    await club.restart()
    monkeypatch.setattr(club.app.review_queue, "verdicts", None)
    again = (await club.bob.press("Review")).response
    assert [embed.description for embed in again.embeds] == captions


async def test_an_ongoing_game_is_never_reviewed(club):
    await club.start()
    await club.play(BLUNDER)
    assert "still being played" in private_text(await club.alice.tap_old("review:1"))


async def test_an_imported_game_opens_in_the_viewer(club):
    text = (
        '[White "`@everyone"]\r\n[Black "Žofie"]\r\n1.J@e4 {ouha} D@f6 2.Jxf6! 1-0\r\n\r\n1. P@a1 *'
    )
    viewer = (await club.alice.run("import", file=("game.pgn", text.encode("cp1250")))).response
    assert (
        "⚪ `'@everyone` · ⚫ `Žofie` · 1-0\n-# This is game 1 of 2 in the file" in viewer.content
    )
    await club.restart()
    await club.alice.press("End", viewer)
    assert "White captured the queen on f6" in viewer.content


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"1. N@e4 N@e5 2. P@e4", "Turn 3, `P@e4`, cannot be played. e4 is occupied."),
        (b" " * 1_000_001, "over the limit of 1 MB"),
        (b"1. N@e4 " + b"(" * 33, "more than 32 deep"),
    ],
    ids=["illegal", "large", "deep"],
)
async def test_a_bad_import_is_refused_with_the_reason(club, data, cause):
    assert cause in await club.alice.refused("import", file=("game.pgn", data))


async def test_forget_me_leaves_no_trace_and_opponents_keep_their_results(club):
    await finish(club)
    await club.bob.run("preferences", theme="night")
    await club.bob.run("import", file=("game.pgn", b"1. N@e4"))
    await club.carol.run("challenge", opponent=club.bob)
    await club.start()
    await club.play("P@a1 P@a8")
    question = (await club.bob.run("forget-me")).response
    assert await rated_games(club, club.bob) == 1
    await club.bob.press("Yes, forget me", question)
    for table in await club.app.db.tables():
        rows = await club.app.db.fetch(f"SELECT * FROM {table}")
        assert all(club.bob.id not in tuple(row) for row in rows), table
    assert f"**{club.alice.mention} wins**" in club.board.content
    assert "A former player" in private_text(await club.alice.run("history"))
    assert "2 won" in private_text(await club.alice.run("profile"))
    assert await rated_games(club, club.alice) == 1
    assert "no longer plays" in private_text(await club.alice.press("Rematch"))
