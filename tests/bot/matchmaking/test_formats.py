from dataclasses import replace

import pytest

from bot.core.server_settings import ServerSettingsService
from chessling import Color
from chessling.game import formats
from chessling.game.formats import NamedFormat
from chessling.game.terms import Format, read_terms
from chessling.notation.fen import to_fen
from chessling.tournament import games
from storage.records import Venue
from tests.chessling.tournament import events
from tests.support.club import private_message, private_text
from tests.support.games import request

SIEGE = {"board": "7x5", "army": "K Q vs K 2R", "setup": "Ka1 vs Kg5"}


@pytest.mark.parametrize(
    "options",
    [
        SIEGE,
        {"board": "16", "army": "A C Z N", "setup": "Aa1 Na16 vs Zp16"},
        {"army": "A", "setup": "vs Aa2"},
        {"setup": "4k3/8/8/8/8/8/8/4K3[Qrr] b - - 0 1"},
    ],
)
def test_a_saved_format_gives_the_terms_that_were_typed(options):
    terms = read_terms(**options)
    assert NamedFormat.of("x", terms).terms() == terms


def test_the_twenty_sixth_format_is_refused_but_one_can_be_replaced():
    saved = tuple(NamedFormat(f"č{number}") for number in range(25))
    with pytest.raises(formats.TooManyFormats):
        formats.with_saved(saved, NamedFormat("more"))
    replaced = formats.with_saved(saved, NamedFormat("C7", "5x5"))
    assert (len(replaced), formats.find(replaced, "č7 · a remark").board) == (25, "5x5")


def test_white_starts_in_a_tournament_even_if_the_format_has_black_to_move():
    terms = read_terms(setup="k3/4/4/3R[q] b")
    tournament = events.started(2, terms=terms)
    (board,) = tournament.boards
    game = games.begin(tournament, board)
    assert game.player(Color.WHITE) == tournament.player(board.player)
    assert to_fen(game.position) == "3r/4/4/K3[Q] w - - 0 1"


async def test_a_saved_name_starts_games_which_keep_their_terms(club):
    name = "@everyone *siege*"
    assert f"Saved `{name}`" in private_text(
        await club.admin.run("format save", name=name, **SIEGE)
    )
    assert f"`{name}` 7×5, pieces 2:3" in private_text(await club.admin.run("format list"))
    assert name in str(await club.alice.suggested("open", "format", "SIEGE"))
    await club.alice.run("open", format=name.upper(), first="me")
    challenge = club.channel.history()[-1]
    await club.admin.run("settings", format=name)
    await club.carol.run("computer", level=1, first="me")
    assert "default format is `standard`" in private_text(
        await club.admin.run("format delete", name=name)
    )
    await club.bob.press("Accept", challenge)
    for game_id in (1, 2):
        terms = (await club.game(game_id)).terms
        assert (terms.position, terms.rated) == (read_terms(**SIEGE).position, False)
    assert "no format" in await club.alice.refused("open", format=name)


async def test_a_default_set_up_gives_way_to_other_options(club):
    await club.admin.run("format save", name="ends", setup="4k3/8/8/8/8/8/8/4K3[Qq] w - - 0 1")
    await club.admin.run("settings", format="ends")
    await club.alice.run("computer", level=1, board="6x6", army="quick", first="me")
    assert (await club.game()).terms.format is Format.SHORT


async def test_what_cannot_be_saved_is_refused_with_its_cause(club):
    for name, cause in ("Short", "own formats"), ("x" * 33, "1 to 32"), ("a · b", "cannot contain"):
        assert cause in await club.admin.refused("format save", name=name)
    assert "own formats" in await club.admin.refused("format delete", name="short")
    assert "no formats of its own" in private_text(await club.admin.run("format list"))


async def test_a_tournament_in_an_uneven_format_says_so_and_is_not_rated(club):
    await club.admin.run("format save", name="siege", **SIEGE)
    options = {"name": "Cup", "format": "siege", "clock": "5+3"}
    assert "rated" in await club.admin.refused("tournament create", rated=True, **options)
    await club.admin.run("tournament create", **options)
    table = club.channel.history()[-1]
    assert "White has:" in table.content
    assert "Not rated" in table.content
    assert table.attachments
    await club.admin.run("format save", name="siege", board="4x4")
    for member in (club.alice, club.bob):
        await member.press("Join", table)
    await club.admin.press("Start", table)
    await club.wait(5)
    assert str((await club.game()).position.army(Color.BLACK)) == "KRR"


async def test_the_play_card_offers_every_saved_format_and_shows_the_chosen_one(club):
    manager = replace(
        request(club.admin.id, 1, Venue(club.guild.id, 0, 0)), id=None, manages_server=True
    )
    names = [f"{number:=>32}" for number in range(25)]
    for name in names:
        await club.app.parts[ServerSettingsService].save_format(manager, name, read_terms(**SIEGE))
    assert names[-1] in private_text(await club.admin.run("format list"))
    card = private_message(await club.alice.run("play"))
    card = private_message(await club.alice.pick(max(names), card))
    assert "7×5" in card.attachments[0].description
    await club.alice.press("Play the computer", card)
    assert (await club.game()).position == read_terms(**SIEGE).position


async def test_play_again_repeats_the_last_terms_from_each_players_side(club):
    await club.start(clock="7+2", **SIEGE)
    await club.resign(club.alice)
    for member in (club.bob, club.alice):
        card = private_message(await member.run("play"))
        assert "7×5 · 7 minutes" in card.content
        await member.press("Play again", card)
    game = await club.game(2)
    assert game.terms.clock == (await club.game()).terms.clock
    assert str(game.position.army(game.color_of(club.bob.id))) == "KRR"
