import random

import pytest

from chessling import Color, Move, legal_actions, to_fen
from chessling.game.outcome import Ending
from chessling.notation.pgn import read_pgn
from rendering import Theme
from tests.support.club import (
    DAY,
    WON_IN_ONE,
    controls,
    labels,
    menus,
    private_message,
    private_text,
)

KINGS = "k7/8/8/8/8/8/8/K7 w"
ROOKS = "kr6/8/8/8/8/8/8/K1R5 w"
SHUFFLE = "a1a2 a8a7 a2a1 a7a8 "


def greedy(position, rng):
    actions = list(legal_actions(position))
    return rng.choice([action for action in actions if position.at(action.target)] or actions)


async def test_a_whole_game_by_commands_with_a_restart_in_the_middle(club):
    rng = random.Random(1)
    await club.start(board="5", army="quick")
    while not (game := await club.game()).outcome:
        if game.turn_count == 7:
            await club.restart()
        mover, waiter = (club.alice, club.bob)[:: 1 if game.position.turn is Color.WHITE else -1]
        action = greedy(game.position, rng)
        with club.watching_pings() as pinged:
            if isinstance(action, Move):
                await mover.run("move", move=str(action))
            else:
                await mover.run("place", piece=action.kind.value, square=str(action.target))
        assert pinged == [waiter.id]
        assert len(club.channel.history()) == 1
    assert game.turn_count > 10
    assert f"**{mover.mention} wins** by capturing every piece." in club.board.content
    assert labels(club.board) == ["Rematch", "Export", "Share", "Review"]


async def test_a_whole_game_by_taps_with_a_restart_between_the_two_picks(club):
    rng = random.Random(2)
    await club.start(board="6", army="quick")
    while not (game := await club.game()).outcome:
        mover = club.alice if game.position.turn is Color.WHITE else club.bob
        action = greedy(game.position, rng)
        await mover.pick(str(action.origin) if isinstance(action, Move) else action.kind.value)
        if game.turn_count == 4:
            await club.restart()
        await mover.pick(str(action))
        assert (await club.game()).last.action == action
    assert game.outcome.ending is Ending.ALL_CAPTURED
    assert len(club.channel.history()) == 1


async def test_the_board_says_what_happened_and_who_is_next(club):
    await club.start()
    await club.play("N@e4 Q@f6 e4f6")
    text = club.board.content
    assert f"{club.alice.mention} captured the queen on f6 with the knight from e4." in text
    assert f"**{club.bob.mention} to play** (Black)" in text
    assert "`1. N@e4 2. Q@f6 3. Nxf6`" in text
    alt = club.board.attachments[0].description
    assert "White has on the board: knight f6; in hand: king, queen" in alt
    assert "Black has on the board: nothing; in hand: king, 2 rooks" in alt


async def test_a_pick_marks_the_board_and_can_be_changed(club):
    await club.start()
    message, plain = club.board.id, await club.board.attachments[0].read()
    with club.watching_pings() as pinged:
        await club.alice.pick("Q")
        marked = await club.board.attachments[0].read()
        await club.alice.pick("N")
        assert [menu["placeholder"] for menu in menus(club.board)][1:] == [
            "Squares on files a–c",
            "Squares on files d–f",
            "Squares on files g–h",
        ]
        await club.alice.press("Back")
    assert (club.board.id, pinged) == (message, [])
    assert marked != plain == await club.board.attachments[0].read()


async def test_controls_explain_themselves_to_those_who_may_not_use_them(club):
    await club.start(setup=WON_IN_ONE)
    assert "watching" in private_text(await club.carol.pick("a1"))
    assert "watching" in private_text(await club.carol.press("Resign"))
    assert "not your turn" in private_text(await club.bob.pick("a1"))
    await club.alice.pick("a1")
    assert "not your turn" in private_text(await club.bob.pick("a1b1"))
    old = "play:1:0:0"  # An earlier release posted a menu with this id here.
    await club.play("a1b1 a4a3")
    assert "has changed" in private_text(await club.alice.tap_old(old, "a1a2"))
    await club.play("b1b2 a3a2 b2a2")
    assert "is over" in private_text(await club.alice.tap_old(old, "a1a2"))
    assert "do not recognise that" in private_text(await club.alice.tap_old("from-the-future:1"))


async def test_controls_work_after_weeks(club):
    await club.start(clock="none")
    await club.alice.pick("N")
    await club.restart(downtime=40 * DAY)
    await club.alice.pick("N@e4")
    assert len(club.channel.history()) == 1
    assert "placed a knight on e4" in club.board.content


async def test_a_double_tap_plays_once(club):
    await club.start()
    await club.alice.pick("P")
    message = club.board
    async with club.at_once():
        await club.alice.pick("P@a1", message)
        second = await club.alice.pick("P@a2", message)
    assert (await club.game()).turn_count == 1
    assert "has changed" in private_text(second)


async def test_two_simultaneous_turns_make_one(club):
    await club.start()
    async with club.at_once():
        await club.alice.run("move", move="N@e4")
        second = await club.alice.run("move", move="N@d4")
    assert (await club.game()).turn_count == 1
    assert private_text(second) == "It is not your turn."


async def test_two_pairs_play_in_one_channel(club):
    await club.start()
    await club.start(club.carol, club.dave)
    await club.alice.move("N@e4")
    await club.carol.move("Q@a1")
    await club.dave.move("R@e4")
    assert to_fen((await club.game(1)).position).startswith("8/8/8/8/4N3/8/8/8")
    assert to_fen((await club.game(2)).position).startswith("8/8/8/8/4r3/8/8/Q7")
    assert len(club.channel.history()) == 2


async def test_refusals_are_private_and_name_the_cause(club):
    assert "no game in this channel" in await club.alice.refused("move", move="e4")
    await club.start(setup="k7/8/8/8/4p3/P7/8/R7[Q] w")
    assert await club.bob.refused("move", move="nonsense") == "It is not your turn."
    for command, options, cause in [
        ("place", {"piece": "kůň", "square": "e5"}, "You have no knight left in hand."),
        ("place", {"piece": "queen", "square": " E4 "}, "e4 is occupied."),
        ("place", {"piece": "queen", "square": "44"}, "`44` is not a square."),
        ("move", {"move": "Ra5"}, "The rook on a1 is blocked at a3."),
        ("move", {"move": "a3a5"}, "a pawn moves one square"),
        ("move", {"move": "a2"}, "`Ra1-a2`, `Pa3-a2`"),
    ]:
        assert cause in await club.alice.refused(command, **options)


async def test_typed_text_and_names_cannot_ping_or_break_out(club):
    nasty = club.join("`@everyone` <@&1>")
    with club.watching_pings() as pinged:
        await club.start(nasty, club.bob)
        text = await nasty.refused("move", move="`\n# @everyone <@&1>\\")
    assert "`' # @everyone <@&1>⧵`" in text
    assert "everyone" not in club.board.content
    assert pinged == [club.bob.id, nasty.id]


async def test_autocomplete_offers_only_what_is_legal_and_its_rows_can_be_sent_back(club):
    await club.start(setup="k3/4/1q2/N2R[NNp] w")
    (piece,) = await club.alice.suggested("place", "piece")
    assert piece["name"] == "Knight · 2 in hand"
    assert await club.alice.suggested("place", "piece", "ku") == [piece]
    assert [row["name"] for row in await club.alice.suggested("place", "square", "A")] == [
        "a2",
        "a3",
    ]
    assert await club.alice.suggested("place", "piece", "K") == []
    assert await club.bob.suggested("move", "move") == []
    await club.alice.run("place", piece=piece["name"], square="d3")
    await club.bob.move("a4a3")
    rows = await club.alice.suggested("move", "move")
    assert rows[0] == {"name": "Nd3xb2 · knight takes queen on b2", "value": "d3b2"}
    moves = [a for a in legal_actions((await club.game()).position) if isinstance(a, Move)]
    assert sorted(row["value"] for row in rows) == sorted(map(str, moves))
    assert {row["value"] for row in await club.alice.suggested("move", "move", "Nc")} == {
        "a1c2",
        "d3c1",
    }
    await club.alice.move(rows[0]["name"])
    assert (await club.game()).last.san == "Nxb2"


async def test_a_draw_offer_stands_through_a_restart_and_the_offerers_own_turn(club):
    await club.start()
    with club.watching_pings() as pinged:
        await club.alice.run("offer-draw")
        assert "asked already" in await club.alice.refused("offer-draw")
    assert pinged == [club.bob.id]
    await club.alice.move("N@e4")
    await club.restart()
    assert "your own request" in private_text(await club.alice.press("Accept draw"))
    question = private_message(await club.bob.press("Accept draw"))
    assert (await club.game()).outcome is None
    await club.bob.press("Yes, draw", question)
    assert "**Draw** by agreement" in club.board.content


@pytest.mark.parametrize("by_playing_on", [False, True])
async def test_after_a_refusal_a_player_waits_but_may_accept(club, by_playing_on):
    await club.start()
    await club.alice.move("N@e4")
    await club.alice.press("Draw")
    await (club.bob.move("N@a1") if by_playing_on else club.bob.press("Decline draw"))
    assert "Accept draw" not in labels(club.board)
    with club.watching_pings() as pinged:
        assert "may offer again in" in await club.alice.refused("offer-draw")
    assert pinged == []
    await club.bob.run("offer-draw")
    await club.alice.run("offer-draw")
    assert (await club.game()).outcome.ending is Ending.AGREEMENT


async def test_crossing_offers_end_the_game_once(club):
    await club.start()
    async with club.at_once():
        await club.alice.run("offer-draw")
        await club.bob.run("offer-draw")
    (board,) = club.channel.history()
    assert "**Draw** by agreement" in board.content


async def test_a_third_repetition_may_be_claimed(club):
    await club.start(setup=ROOKS)
    await club.play(SHUFFLE)
    await club.restart()
    assert "claim" not in club.board.content
    await club.play(SHUFFLE)
    assert "three times" in club.board.content
    question = private_message(await club.bob.press("Claim draw"))
    assert (await club.game()).outcome is None
    await club.bob.press("Yes, draw", question)
    assert (await club.game()).outcome.ending is Ending.REPETITION


@pytest.mark.parametrize("claims", [True, False])
async def test_a_hundred_quiet_turns_may_be_claimed_unless_the_server_says_not(club, claims):
    await club.admin.run("settings", draw_claims=claims)
    await club.start(setup=f"{ROOKS} - - 99 80")
    await club.alice.move("a1a2")
    assert ("100 turns" in club.board.content) is claims
    await club.bob.run("offer-draw")
    outcome = (await club.game()).outcome
    assert outcome.ending is Ending.QUIET_TURNS if claims else outcome is None


async def test_a_player_with_nothing_to_play_draws(club):
    await club.start(setup="PPPP/PPPP/PPPP/PPP1[Pq] w")
    await club.alice.move("P@d1")
    assert "no legal move" in club.board.content


async def test_the_turn_limit_draws(club, monkeypatch):
    monkeypatch.setattr("chessling.rules.legality.MAX_TURNS", 4)
    await club.start(setup=KINGS)
    await club.play(SHUFFLE)
    assert "2,000th turn" in club.board.content


async def test_resigning_asks_first(club):
    await club.start()
    await club.play("N@e4 N@e5")
    question = (await club.alice.press("Resign")).response
    await club.alice.press("Keep playing", question)
    assert (question.content, (await club.game()).outcome) == ("Nothing has changed.", None)
    await club.resign(club.alice)
    (board,) = club.channel.history()
    assert f"**{club.bob.mention} wins**: {club.alice.mention} resigned." in board.content


async def test_an_abort_that_was_confirmed_too_late_does_not_become_a_loss(club):
    await club.start()
    await club.alice.move("N@e4")
    question = (await club.alice.run("resign")).response
    await club.bob.move("N@e5")
    assert "no longer" in private_text(await club.alice.press("Yes, abort", question))
    assert (await club.game()).outcome is None


@pytest.mark.parametrize("ending", ["capture", "abort", "draw", "time", "cancel"])
async def test_after_every_kind_of_ending_both_can_begin_again(club, ending):
    await club.start(setup=WON_IN_ONE, clock="1m")
    match ending:
        case "capture":
            await club.alice.move("a1a4")
        case "abort":
            await club.resign(club.bob)
        case "draw":
            await club.alice.run("offer-draw")
            await club.bob.run("offer-draw")
        case "time":
            await club.wait(121)
        case "cancel":
            await club.admin.run("cancel", player=club.bob)
    await club.start()
    assert club.channel.threads == []
    assert (await club.game(2)).outcome is None


async def test_a_takeback_undoes_the_askers_turn_and_the_reply(club):
    await club.start()
    assert "not played a turn" in await club.alice.refused("takeback")
    await club.play("N@e4 Q@f6")
    before = (await club.game()).position
    old_controls = controls(club.board)
    await club.play("e4f6 R@a1")
    await club.alice.run("takeback")
    assert "last two turns" in club.board.content
    assert "makes this game unrated" in club.board.content
    assert "Answer that first" in await club.bob.refused("takeback")
    with club.watching_pings() as pinged:
        await club.bob.press("Allow takeback")
    game = await club.game()
    assert (game.position, game.turn_count, game.is_rated) == (before, 2, False)
    assert pinged == [club.alice.id]
    assert "has changed" in private_text(
        await club.alice.tap_old(old_controls[0]["custom_id"], "Q")
    )
    await club.alice.move("e4d6")
    assert "`1. N@e4 2. Q@f6 3. Nd6`" in club.board.content


async def test_a_declined_takeback_cannot_be_asked_again(club):
    await club.start()
    await club.alice.move("N@e4")
    await club.alice.press("Takeback")
    await club.bob.press("Decline takeback")
    assert "declined" in await club.alice.refused("takeback")
    assert (await club.game()).is_rated


async def test_board_comes_to_the_bottom_for_a_player_and_privately_to_others(club):
    await club.start()
    await club.alice.move("N@e4")
    await club.carol.actor.send(club.channel, "chatter")
    with club.watching_pings() as pinged:
        await club.alice.run("board")
    assert [m.author.bot for m in club.channel.history()] == [False, True]
    assert pinged == []
    assert "to play" in await club.alice.refused("board")
    watched = await club.carol.run("board", player=club.bob)
    flipped = await club.bob.run("board", flip=True)
    assert private_text(watched) == private_text(flipped) == club.board.content
    pictures = [
        await m.attachments[0].read() for m in (club.board, watched.response, flipped.response)
    ]
    assert pictures[0] == pictures[1] != pictures[2]
    assert "has no ongoing game" in await club.carol.refused("board", player=club.dave)


async def test_export_gives_the_game_here_or_else_the_latest(club):
    assert "not played a game" in await club.alice.refused("export")
    await club.start()
    await club.play("N@e4 Q@f6 e4f6")
    elsewhere = club.guild.create_text_channel("other")
    for channel in (club.channel, elsewhere):
        result = await club.bob.run("export", channel=channel)
        assert to_fen((await club.game()).position) in private_text(result)
        game = read_pgn(await result.response.attachments[0].read()).game
        assert [str(action) for action in game.actions] == ["N@e4", "Q@f6", "e4f6"]
        assert (game.tags["White"], game.tags["Black"], game.result) == ("alice", "bob", "*")


async def test_public_messages_are_in_the_games_language_and_private_ones_in_the_users(club):
    club.czech.add(club.alice.id)
    await club.start()
    await club.play("J@e4 D@f6")
    assert await club.bob.refused("move", move="f6f5") == "It is not your turn."
    assert await club.alice.refused("move", move="V@f6") == (
        "Pole f6 je obsazené. Stavět lze jen na volné pole."
    )
    await club.alice.move("jezdec f6")
    assert f"{club.alice.mention} bere dámu na f6 jezdcem z e4." in club.board.content
    assert "Chessling za minutu" in private_text(await club.alice.run("rules"))


async def test_the_board_is_drawn_as_the_player_on_turn_likes_it(club):
    await club.start()
    plain = await club.board.attachments[0].read()
    assert "Night" in private_text(await club.bob.run("preferences", theme="night"))
    await club.alice.run("board")
    assert await club.board.attachments[0].read() == plain
    await club.alice.move("N@e4")
    at_night = await club.board.attachments[0].read()
    await club.bob.run("preferences", theme="wood")
    await club.bob.run("board")
    assert await club.board.attachments[0].read() != at_night


async def test_a_text_board_and_high_contrast_stay_while_either_player_needs_them(
    club, monkeypatch
):
    themes = []
    monkeypatch.setattr(
        "bot.discord_io.screens.pictures.board_png",
        lambda scene: themes.append(scene.theme) or b"png",
    )
    await club.bob.run("preferences", theme="contrast", text_board=True)
    await club.alice.run("challenge", opponent=club.bob, first="me")
    for step in (
        club.bob.press("Accept"),
        club.alice.move("N@e4"),
        club.bob.move("N@e5"),
        club.resign(club.bob),
    ):
        assert "a b c d e f g h" in club.board.content
        await step
    assert "a b c d e f g h" in club.board.content
    assert themes == [Theme.CONTRAST] * 6


async def test_when_drawing_fails_the_game_goes_on_in_text(club, monkeypatch, expected_errors):
    await club.start()
    monkeypatch.setattr("bot.discord_io.screens.pictures.board_png", lambda _: 1 / 0)
    expected_errors.append("Could not make board.png")
    await club.alice.move("N@e4")
    assert ("[N]" in club.board.content, club.board.attachments) == (True, [])
