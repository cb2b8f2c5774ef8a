"""What exports say, which game an import takes, and the names that players are given."""

import io

import chess.pgn
import pytest

from bot.discord_io.names import Name, told_apart
from tests.support.club import HOUR, Member, private_text
from tests.support.evening import Evening

TWO_GAMES = (
    b'[Event "Cup"]\n[Round "1"]\n\n1. N@e4 Q@f6 2. Nxf6 P@e7 1-0\n\n'
    b'[Event "Cup"]\n[Round "2"]\n[Termination "time forfeit"]\n\n1. R@a1 B@h8 0-1\n'
)


async def exported(result):
    return await result.response.attachments[0].read()


async def tags_in(result):
    """The tags of each exported game, as python-chess reads them."""
    file = io.StringIO((await exported(result)).decode())
    return list(iter(lambda: chess.pgn.read_headers(file), None))


def nicknamed(club, username, nickname):
    return Member(club, club.guild.add_member(club.env.create_user(username), nick=nickname))


@pytest.mark.parametrize(
    ("clock", "tag", "moves", "seconds", "increment"),
    [("5+3", "300+3", None, 300, 3), ("3d", "1/259200", 1, 259200, 0)],
)
async def test_an_export_has_its_time_control(club, clock, tag, moves, seconds, increment):
    await club.start(clock=clock)
    (tags,) = await tags_in(await club.alice.run("export"))
    assert (tags["TimeControl"], tags["Termination"]) == (tag, "unterminated")
    (part,) = chess.pgn.Game(tags).time_control().parts
    assert (part.moves, part.time, part.increment) == (moves, seconds, increment)


async def test_an_export_says_how_the_game_ended(club):
    await club.start(clock="5m")
    await club.play("N@a1 N@b1")
    await club.wait(HOUR)
    await club.start(clock="none")
    await club.play("N@a1 N@b1")
    await club.resign(club.bob)
    endings = [(await tags_in(await club.alice.run("export", game=n)))[0] for n in "12"]
    assert [(tags["Result"], tags["Termination"], tags["TimeControl"]) for tags in endings] == [
        ("0-1", "time forfeit", "1/300"),
        ("1-0", "normal", "-"),
    ]


async def test_a_forfeit_has_the_tables_result_wherever_it_is_exported_from(club):
    evening = await Evening.start(club)
    played, (absent, present, _) = await evening.games()
    await evening.finish(*played)
    await club.wait(6 * 60)
    whole = await club.admin.run("tournament export")
    forfeit = (await tags_in(whole))[1]
    assert (forfeit["Event"], forfeit["Round"]) == ("Cup", "1")
    assert (forfeit["White"], forfeit["Black"]) == (absent.actor.name, present.actor.name)
    assert (forfeit["Result"], forfeit["Termination"]) == ("0-1", "abandoned")
    assert await tags_in(await present.run("export", game="2")) == [forfeit]
    assert await tags_in(await present.tap_old("export-turn:2:0")) == [forfeit]
    again = await present.run("import", file=("cup.pgn", await exported(whole)), game=2)
    assert f"⚫ `{present.actor.name}` · 0-1" in private_text(again)


async def test_any_game_of_a_file_can_be_imported_and_keeps_its_tags(club):
    file = ("cup.pgn", TWO_GAMES)
    first = private_text(await club.alice.run("import", file=file))
    assert "game 1 of 2 in the file. Choose another with the option `game`" in first
    viewer = (await club.alice.run("import", file=file, game=2)).response
    assert "game 2 of 2" in viewer.content
    export = await club.alice.press("Export", viewer)
    (tags,) = await tags_in(export)
    assert (tags["Event"], tags["Round"], tags["Termination"]) == ("Cup", "2", "time forfeit")
    assert b"1. R@a1 B@h8 0-1" in await exported(export)
    assert "has only 2 games" in await club.alice.refused("import", file=file, game=3)


async def test_a_refusal_after_an_ambiguous_fen_says_how_to_write_the_hands(club):
    data = b'[FEN "8/8/8/8/8/8/8/8/QRBNqrbn w - - 0 1"]\n\n1. Q@a4 q@h5 *'
    said = await club.alice.refused("import", file=("game.pgn", data))
    assert "no queen left in hand" in said
    assert "square brackets" in said
    assert "square brackets" in await club.alice.refused("open", setup="4/4/4/4/QRBN w")


async def test_nicknames_are_used_and_two_players_with_one_name_are_told_apart(club):
    sams = [nicknamed(club, username, "Sam") for username in ("sam_k", "samuel")]
    evening = await Evening.announce(club, players=0)
    for member in (*sams, nicknamed(club, "x1", "Kim"), club.alice):
        await evening.press(member, "join")
    await evening.press(club.admin, "start")
    await club.restart()
    expected = {"Sam (sam_k)", "Sam (samuel)", "Kim", "alice"}
    games = await tags_in(await club.admin.run("tournament export"))
    assert {tags[color] for tags in games for color in ("White", "Black")} == expected
    standings = private_text(await club.admin.run("tournament standings"))
    for text in (standings, (await evening.table()).content):
        assert all(f"`{name}`" in text for name in expected)
    assert any("Kim" in thread.name for thread in club.channel.threads)


async def test_a_nickname_stays_in_its_server(club):
    kim = nicknamed(club, "x1", "Kim")
    await kim.run("rules")
    assert await club.app.names.shown(club.guild.id, [kim.id]) == {kim.id: "Kim"}
    assert await club.app.names.shown(club.guild.id + 1, [kim.id]) == {kim.id: "x1"}


@pytest.mark.parametrize(
    ("nicknames", "shown"),
    [
        (["Sam", "Kim"], ["Sam", "Kim"]),
        (["Sam", "sám\u200b"], ["Sam (ann)", "sám\u200b (bob)"]),
        (["Sam", "ann"], ["Sam", "ann"]),
        (["ann", "Ann"], ["ann", "Ann (bob)"]),
        (["Sam", "Sam", "Sam (ann)"], ["ann", "Sam (bob)", "Sam (ann) (cy)"]),
        (["x" * 30 + "1", "x" * 30 + "2"], ["x" * 18 + " (ann)", "x" * 18 + " (bob)"]),
    ],
)
def test_names_that_look_alike_are_told_apart(nicknames, shown):
    names = dict(enumerate(map(Name, nicknames, ["ann", "bob", "cy"])))
    assert [name.shown for name in told_apart(names).values()] == shown
