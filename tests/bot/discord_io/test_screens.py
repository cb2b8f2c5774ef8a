"""Properties of the messages, on random boards and armies, in every language."""

import random
from dataclasses import replace

import discord
import pytest
from hypothesis import given, settings

from bot.discord_io.payload import prepare
from bot.discord_io.screens import suggestions
from bot.discord_io.screens.controls import Control, read_custom_id, value_in
from bot.discord_io.screens.menus import Pick, tap_rows
from bot.learning.screens.rules import rules_screen
from bot.locales import LANGUAGES, words_for
from bot.matchmaking.screens import challenge_screen
from bot.play.screens.board import board_screen
from chessling import Color, Kind, Square, legal_actions, parse_fen
from chessling.game.clock import DAY, Clock
from chessling.game.game import Game
from chessling.game.players import Person
from chessling.game.terms import First, Terms
from chessling.notation.setups import STANDARD_START
from chessling.notation.typed import read_action
from storage.challenges import Challenge
from storage.records import Notice, Preferences, StoredGame
from tests.chessling.positions import positions, random_actions
from tests.support import limits
from tests.support.games import ALICE, BOB, HERE

pytestmark = pytest.mark.parametrize("language", LANGUAGES)
EVERY_KIND = "KQRBNPACZ"
CROWDED = parse_fen(
    "/".join(["16"] * 6 + ["kqrbnpaczkqrbnpa"] * 3 + ["16"] + ["KQRBNPACZKQRBNPA"] * 3 + ["16"] * 3)
    + f"[{EVERY_KIND}KQRBNPA{EVERY_KIND.lower()}kqrbnpa]"
)


def choices_in(rows):
    """Each control with a value that it sends, whether it is a menu or a button."""
    for item in (item for row in rows for item in row):
        values = [o.value for o in getattr(item, "options", [])] or [value_in(item.custom_id)]
        yield from ((read_custom_id(item.custom_id)[0], value) for value in values)


def picks_needed(words, position):
    """Every action that the menus lead to, with the fewest picks that reach it."""
    reached, seen, frontier = {}, {None}, [None]
    for picks in range(1, 5):
        options = [
            choice
            for pick in frontier
            for choice in choices_in(tap_rows(words, position, pick and Pick.read(pick), 1, 1))
        ]
        reached = {value: picks for kind, value in options if kind is Control.PLAY} | reached
        frontier = {value for kind, value in options if kind is Control.PICK} - seen
        seen |= frontier
    return reached


async def check_sent(screen):
    """Both with the picture and without, and with nothing left out to make it fit."""
    for attach_files in (True, False):
        blank = [replace(upload, make=bytes) for upload in screen.uploads]
        allowed = discord.Permissions(attach_files=attach_files)
        payload = await prepare(replace(screen, uploads=blank), allowed)
        limits.check_message(
            {
                "content": payload.common["content"],
                "allowed_mentions": payload.common["allowed_mentions"].to_dict(),
                "components": payload.view.to_components() if payload.view else [],
                "attachments": [file.to_dict(index) for index, file in enumerate(payload.files)],
            }
        )
        assert attach_files or payload.common["content"] != screen.text


def busiest_game(position):
    """With as much to say as a board can have."""
    terms = Terms(position, True, First.ME, Clock(14 * DAY - 1000, DAY - 1000), rated=True)
    game = Game.begin(terms, Person(ALICE), Person(BOB), i_win_lot=True)
    for action in random_actions(position, random.Random(0), 6):
        game = game.play(game.position.turn, action, at=0)
    return replace(
        game,
        draw_offer=Color.WHITE,
        takeback_request=Color.BLACK,
        dead=True,
        clock_started_at=2**41,
        white=replace(game.white, hints=100),
        black=replace(game.black, hints=100),
    )


async def check_board_and_challenge(language, position):
    game = busiest_game(position)
    record = StoredGame(
        2**62,
        HERE,
        language,
        game,
        0,
        0,
        notice=Notice.REMINDED,
        preferences=dict.fromkeys(Color, Preferences(text_board=True)),
    )
    values = [v for _, v in choices_in(tap_rows(words_for(language), game.position, None, 1, 1))]
    picks = [Pick.read(f"{value}{area}") for value in values[::7] for area in ("", "/0")]
    for pick in [None, *([] if game.outcome else picks)]:
        screen = board_screen(record, pick=pick, has_live_board=True)
        await check_sent(screen)
        assert pick or any("live-game" in item.custom_id for row in screen.rows for item in row)
    terms = replace(game.terms, from_fen=False, first=First.LOT, draw_claims=False)
    challenge = Challenge(2**62, HERE, language, ALICE, BOB, terms, 2**41)
    missing = ["view_channel", "send_messages_in_threads", "attach_files"]
    await check_sent(challenge_screen(challenge, Preferences(), missing))


@settings(max_examples=20)
@given(positions(most=64))
def test_the_menus_reach_exactly_the_legal_actions_in_at_most_three_picks(language, position):
    reached = picks_needed(words_for(language), position)
    assert set(reached) == {str(action) for action in legal_actions(position)}
    assert max(reached.values(), default=0) <= 3


def test_a_turn_of_the_standard_game_is_two_picks(language):
    game = Game.begin(Terms(), Person(1), Person(2), i_win_lot=True)
    for action in random_actions(STANDARD_START, random.Random(3), 60):
        if game.turn_count % 5 == 0:
            assert set(picks_needed(words_for(language), game.position).values()) == {2}
        game = game.play(game.position.turn, action, at=0)


@pytest.mark.parametrize(("piece", "first"), [("Q", "d4h8"), ("R", "d4d8")])
def test_captures_are_offered_first(language, piece, first):
    position = parse_fen(f"{'7p' if piece == 'Q' else '3p4'}/8/8/8/3{piece}4/8/8/8[p]")
    _, *squares = tap_rows(words_for(language), position, Pick(Square(3, 3)), 1, 1)
    assert next(choices_in(squares)) == (Control.PLAY, first)


@settings(max_examples=20)
@given(position=positions(most=64))
async def test_every_message_stays_within_discords_limits(language, position):
    await check_board_and_challenge(language, position)


async def test_the_fullest_board_and_the_rules_stay_within_discords_limits(language):
    await check_board_and_challenge(language, CROWDED)
    for page in (0, 1):
        await check_sent(rules_screen(words_for(language), Preferences(), page, in_server=True))


@settings(max_examples=20)
@given(positions(most=64))
def test_every_suggestion_is_legal_and_reads_back_as_it_is_shown(language, position):
    words = words_for(language)
    moves = suggestions.moves(words, position, "")
    for row in moves:
        assert str(read_action(position, row.name)) == row.value
    for row in suggestions.pieces(words, position, ""):
        assert Kind(row.value) in position.hand(position.turn)
    squares = suggestions.squares(position, "")
    assert not any(position.at(Square.named(row.value)) for row in squares)
    for rows in (moves, squares):
        limits.check_choices([row.to_dict() for row in rows])


@pytest.mark.parametrize(
    ("typed", "first", "count"),
    [
        *((text, "e4f6", 8) for text in ("n", "J", "kůň", "jezdcem", "kni", "e4", "e4-", "e4 to")),
        *((text, "e4f6", 2) for text in ("Jf", "Nxf", "knight to f", "e4f")),
        ("Q@d", "Q@d1", 8),
        ("dáma @", "Q@b1", 25),
        ("V", "a1a2", 14),
    ],
)
def test_a_move_is_suggested_from_the_start_of_any_way_to_type_it(language, typed, first, count):
    position = parse_fen("8/8/5q2/8/4N3/8/8/R7[Q] w")
    rows = suggestions.moves(words_for(language), position, typed)
    assert (rows[0].value, len(rows)) == (first, count)
