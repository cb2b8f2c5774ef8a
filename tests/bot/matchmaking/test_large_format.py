from chessling.game.terms import Format
from tests.support.club import private_text
from tests.support.evening import Evening


async def test_the_large_format_can_be_the_default_is_rated_and_is_played_by_taps(club):
    assert "Large: 9×9" in private_text(await club.admin.run("settings", format="large"))
    await club.alice.run("challenge", opponent=club.bob, first="me")
    assert "Archbishop: bishop or knight · Chancellor: rook or knight" in club.board.content
    await club.bob.press("Accept")
    await club.alice.pick("C")
    await club.alice.pick("C/4")
    await club.alice.pick("C@i9")
    game = await club.game()
    assert (game.terms.format, game.is_rated, game.last.san) == (Format.LARGE, True, "C@i9")
    assert (await club.board.attachments[0].read()).startswith(b"\x89PNG")


async def test_the_computer_plays_the_large_format(club):
    await club.alice.run("computer", level=1, format="large", first="opponent")
    game = await club.game()
    assert (game.terms.format, game.turn_count) == (Format.LARGE, 1)


async def test_a_tournament_plays_the_large_format(club):
    await Evening.start(club, 2, format="large")
    game = await club.game()
    assert (game.terms.format, game.is_rated) == (Format.LARGE, True)
