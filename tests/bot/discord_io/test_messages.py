"""What players read: their language, and no change left unsaid."""

import pytest

from bot.discord_io.screens import suggestions
from bot.locales import words_for
from chessling import Color, parse_fen
from chessling.game.outcome import Ending
from tests.support.club import DAY, labels, private_message, private_text


async def test_private_replies_follow_the_user_then_the_server_then_discord(club):
    await club.start()
    await club.admin.run("settings", language="cs")
    assert await club.bob.refused("move", move="P@a1") == "Nejsi na tahu."
    assert "Chessling za minutu" in private_text(await club.bob.tap_old("rules"))
    assert "Your preferences" in private_text(await club.bob.run("preferences", language="en"))
    assert await club.bob.refused("move", move="P@a1") == "It is not your turn."
    await club.admin.run("settings", language="auto")
    club.czech.add(club.bob.id)
    assert "Tvoje předvolby" in private_text(await club.bob.run("preferences", language="auto"))


async def test_in_czech_moves_have_czech_letters_and_files_stay_english(club):
    await club.alice.run("preferences", language="cs", text_board=True)
    await club.start()
    await club.play("N@e4 Q@f6")
    assert ("`1. J@e4 2. D@f6`" in club.board.content, "[d]" in club.board.content) == (True, True)
    row, *_ = await club.alice.suggested("move", "move")
    assert row == {"name": "Je4xf6 · jezdec bere dámu na f6", "value": "e4f6"}
    export = private_message(await club.alice.run("export"))
    assert ("5q2" in export.content, b"1. N@e4 Q@f6" in await export.attachments[0].read()) == (
        True,
        True,
    )


async def test_the_computers_name_is_declined_in_czech(club):
    club.czech.add(club.alice.id)
    await club.alice.run("computer", level=1, first="me")
    await club.alice.run("offer-draw")
    sent = "".join(str(request.json) for request in club.env.http_requests)
    assert "nabízí počítači (úroveň 1) remízu" in sent


@pytest.mark.parametrize(("typed", "rows"), [("e1", []), ("d1", ["d1"]), ("e10", ["e10"])])
def test_a_whole_square_is_never_completed_to_another(typed, rows):
    position = parse_fen("10/" * 9 + "4k5[Q] w")
    assert [row.value for row in suggestions.squares(position, typed)] == rows
    moves = suggestions.moves(words_for("en"), position, f"Q@{typed}")
    assert [row.value for row in moves] == [f"Q@{square}" for square in rows]


async def test_a_takeback_says_what_was_undone_and_no_request_vanishes_unsaid(club):
    await club.start()
    await club.play("N@e4 Q@f6 e4f6 R@a1")
    await club.bob.run("offer-draw")
    await club.alice.run("takeback")
    await club.bob.press("Allow takeback")
    await club.restart()
    await club.alice.run("board")
    assert "Taken back: `3. Nxf6 4. R@a1`.\nThe draw offer has expired." in club.board.content
    assert "placed" not in club.board.content
    await club.bob.run("takeback")
    await club.bob.run("offer-draw")
    await club.alice.move("P@a1")
    assert "offer has expired.\nThe takeback request has expired" in club.board.content
    await club.bob.move("P@a8")
    assert "no longer" not in club.board.content


async def test_a_handicap_on_unequal_armies_is_told_apart_and_its_giver_gets_no_hints(club):
    await club.alice.run(
        "challenge", opponent=club.bob, army="3Q vs K", handicap="Q", first="opponent"
    )
    me, you = club.alice.mention, club.bob.mention
    assert (
        f"- {me} has: 3 queens\n- {you} has: king\n- Handicap: {me} gives up queen"
        in club.board.content
    )
    await club.bob.press("Accept")
    assert "Try this" in private_text(await club.bob.run("hint"))
    await club.bob.move("K@a1")
    assert "Hints are only for" in await club.alice.refused("hint")


async def test_a_move_in_the_parent_channel_points_to_the_games_thread(club):
    await club.admin.run("settings", threads=True)
    await club.start()
    assert club.channel.threads[0].mention in await club.alice.refused("move", move="N@e4")


async def test_a_fen_that_may_end_in_hands_is_played_as_read_and_that_is_said(club):
    result = await club.alice.run("open", setup="k3/4/4/4/RRqq w")
    assert "Board: 4×5" in club.board.content
    assert private_text(result) == words_for("en")("read-hands-as-rank")


@pytest.mark.parametrize(
    ("club", "said"),
    [
        ({}, "I do not read messages"),
        ({"privacy_url": "https://example.org/p"}, "<https://example.org/p>"),
    ],
    indirect=["club"],
)
async def test_the_privacy_page_is_a_tap_away(club, said):
    for command in ("preferences", "forget-me"):
        message = private_message(await club.alice.run(command))
        assert said in private_text(await club.alice.press("Privacy", message))


async def test_the_hint_button_counts_once_a_turn(club):
    await club.alice.run("computer", level=1, first="me", board="4", army="KR")
    for _ in range(2):
        assert "Try this" in private_text(await club.alice.press("Hint"))
    assert ("1 hint taken" in club.board.content, len(club.channel.history())) == (True, 1)


async def test_a_hopeless_computer_offers_to_resign_and_the_player_may_play_on(club):
    await club.alice.run("computer", level=1, setup="7k/8/8/8/8/8/8/QQRR4[QQ] w", first="me")
    await club.alice.move("d1d2")
    assert "offers to resign" in club.board.content
    assert "watching" in private_text(await club.bob.press("Take the win"))
    question = private_message(await club.alice.press("Take the win"))
    assert (await club.game()).outcome is None
    await club.alice.press("Yes, take the win", question)
    outcome = (await club.game()).outcome
    assert (outcome.ending, outcome.winner) == (Ending.RESIGNATION, Color.WHITE)


@pytest.mark.parametrize(
    ("options", "ending"), [({}, Ending.ABANDONED), ({"clock": "3d"}, Ending.TIME)]
)
async def test_a_computer_game_left_alone_ends_quietly_unless_a_clock_was_chosen(
    club, options, ending
):
    await club.alice.run("computer", level=1, first="me", **options)
    board = (await club.alice.move("N@e4")).response
    await club.wait(3 * DAY + 1)
    assert (await club.game()).outcome.ending is ending
    assert (club.board.id == board.id) is (ending is Ending.ABANDONED)


async def test_a_game_against_the_computer_in_direct_messages(club):
    user = club.alice.actor.user

    def board():
        return user.dm_channel.history()[-1]

    assert "only in a server" in private_text(await user.slash("chessling leaderboard"))
    await user.slash("chessling computer", level=1, first="me", format="short")
    await user.slash("move", move="Q@c3")
    assert (bool(board().attachments), "Hint" in labels(board())) == (True, True)
    assert "Try this" in private_text(await user.slash("chessling hint"))
    assert "already have a game" in private_text(await user.slash("chessling computer", level=1))
    question = private_message(await user.slash("chessling resign"))
    await user.click(question, label="Yes, resign")
    assert "Review" in private_text(await user.click(board(), label="Review"))
    assert private_message(await user.slash("chessling export")).attachments
    assert "Post for all" not in labels(private_message(await user.slash("chessling rules")))


async def test_being_forgotten_unties_games_from_the_users_direct_messages(club):
    user = club.alice.actor.user
    await user.slash("chessling computer", level=1, first="me")
    await user.click(private_message(await user.slash("chessling resign")), label="Yes, abort")
    await user.slash("chessling computer", level=1, first="me")
    await user.slash("move", move="Q@c3")
    question = private_message(await user.slash("chessling forget-me"))
    await user.click(question, label="Yes, forget me")
    await club.restart(downtime=60)
    rows = await club.app.db.fetch("SELECT * FROM games JOIN seats ON game_id = id")
    assert len(rows) == 4
    assert not {user.id, user.dm_channel.id} & {value for row in rows for value in tuple(row)}
