"""Reviews, the viewer, playing on from a position, and what keeps them from helping a cheat."""

import io

import pytest
from PIL import Image

from bot.core.runtime import workers
from chessling import Color, to_fen
from chessling.game.players import Computer, Person
from tests.support.club import labels, private_message, private_text

# White leaves the queen to the rook, and Black's last turn puts the rook under a pawn.
BLUNDERS = "Q@d4 P@c8 P@h1 R@d8 P@h2 d8d4 N@a1 d4g4 P@b1 g4g2"
BEFORE_THE_BLUNDER = "2pr4/8/8/8/3Q4/8/8/7P[KRRBBNNPPPPPPPkqrbbnnppppppp] w - - 0 3"
NO_ADVICE = "still being played, so the computer gives no advice"
POST = "Post for both to see"


async def finish(club, actions=BLUNDERS, channel=None):
    await club.start(channel=channel)
    await club.play(actions, channel=channel)
    await club.resign(club.bob, channel)
    return club.board if channel is None else None


async def reviewed(club, member):
    return (await member.tap_old("review:1")).response


async def viewer_at(member, turn):
    return (await member.tap_old(f"study:1:{turn}")).response


def captions(message):
    return [embed.description for embed in message.embeds]


async def test_a_mistake_has_its_cost_punishment_and_better_action_and_opens_the_viewer(club):
    await finish(club)
    review = await reviewed(club, club.alice)
    assert f"⚪ {club.alice.mention} `alice`" in review.content
    (queen,) = [caption for caption in captions(review) if caption.startswith("Turn 5:")]
    assert queen.startswith(
        "Turn 5: White played `P@h2`, which cost about 9 points.\n"
        "Punishment: capture the queen on d4 with the rook from d8 (`Rxd4`).\nBetter: "
    )
    viewer = (await club.alice.press("Before turn 5", review)).response
    assert viewer.ephemeral
    assert "Turn 4 of 10 · `R@d8`" in viewer.content
    assert f"Best for White: {queen.partition('Better: ')[2]}" in viewer.content
    await club.alice.press("End", viewer)
    assert "Best for White: capture the rook on g2" in viewer.content
    await club.alice.pick("6", viewer)
    assert "Black stands clearly better." in viewer.content
    assert f"⚫ {club.bob.mention} `bob`" in viewer.content


async def test_the_last_turn_is_on_the_chart_with_its_dot(club):
    await finish(club)
    review = await reviewed(club, club.alice)
    assert captions(review)[-1].startswith("Turn 10: Black played `Rg2`")
    chart = Image.open(io.BytesIO(await review.attachments[0].read())).convert("RGB")
    dotted = [
        turn
        for turn in range(1, 11)
        if any(chart.getpixel((92 + 772 * (turn - 1) // 9, y)) == (232, 80, 58) for y in range(480))
    ]
    assert [f"Turn {turn}" for turn in dotted] == [c.split(":")[0] for c in captions(review)[1:]]


async def test_a_czech_review_counts_half_moves_and_is_whole_without_pictures(club):
    await finish(club)
    club.czech.add(club.bob.id)
    await club.deny("attach_files")
    review = await reviewed(club, club.bob)
    assert "Půltah 5: bílý hraje `P@h2` a ztrácí asi 9 bodů.\nTrest: sebrat dámu" in review.content
    assert "Půltah 10: černý" in review.content


async def test_a_player_posts_the_review_once_and_only_where_the_game_was_played(club):
    await finish(club)
    assert POST not in labels(await reviewed(club, club.carol))
    assert "Only a game's players" in private_text(await club.carol.tap_old("post-review:1"))
    elsewhere = club.guild.create_text_channel("elsewhere")
    listing = (await club.alice.run("history", channel=elsewhere)).response
    viewer = private_message(await club.alice.pick("1", listing))
    assert POST not in labels((await club.alice.press("Review", viewer)).response)

    alices, bobs = [await reviewed(club, member) for member in (club.alice, club.bob)]
    with club.watching_pings() as pinged:
        await club.alice.press(POST, alices)
    posted = club.board
    assert (captions(posted), pinged) == (captions(alices), [])
    assert POST not in labels(posted)
    await club.restart()
    assert "posted already" in private_text(await club.bob.press(POST, bobs))
    assert "Turn 4 of 10" in private_text(await club.carol.press("Before turn 5", posted))
    assert club.board.id == posted.id


async def test_play_from_here_begins_a_game_on_the_side_to_play(club):
    await finish(club)
    await club.bob.press("Play from here", await viewer_at(club.bob, 4))
    game = await club.game(2)
    assert (game.player(Color.WHITE), game.player(Color.BLACK)) == (
        Person(club.bob.id),
        Computer(3),
    )
    assert (to_fen(game.position), game.terms.rated) == (BEFORE_THE_BLUNDER, False)
    assert "Resign" in labels(club.board)


async def test_the_viewer_exports_the_turn_shown(club):
    await finish(club)
    export = (await club.carol.press("Export", await viewer_at(club.carol, 4))).response
    assert BEFORE_THE_BLUNDER in export.content
    assert b"5. P@b1 Rg2 1-0" in await export.attachments[0].read()


async def test_export_gives_the_game_that_ended_here_not_a_later_one_elsewhere(club):
    await club.start()
    elsewhere = club.guild.create_text_channel("elsewhere")
    await club.start(black=club.carol, channel=elsewhere)
    await club.resign(club.bob)
    await club.play("P@a1", channel=elsewhere)
    assert "**Game 1**" in private_text(await club.alice.run("export"))


async def test_an_import_keeps_its_names_and_can_be_studied_exported_and_played_on(club):
    text = f'[White "Ann"]\n[Black "{"é" * 200}"]\n[FEN "4/4/4/4[Nq] w"]\n1. N@a1 Q@b3 2. Nxb3 1-0'
    viewer = (await club.alice.run("import", file=("game.pgn", text.encode()))).response
    await club.restart()
    await club.alice.press("End", viewer)
    assert "Play from here" not in labels(viewer)
    await club.alice.press("◀ Back", viewer)
    assert "⚪ `Ann` · ⚫ `éé" in viewer.content
    assert "White can force a win. Best for White: capture the queen on b3" in viewer.content
    export = (await club.alice.press("Export", viewer)).response
    assert "4/1q2/4/N3[] w" in export.content
    assert b'[White "Ann"]' in await export.attachments[0].read()
    await club.alice.press("Play from here", viewer)
    assert to_fen((await club.game()).position).startswith("4/1q2/4/N3[] w")


async def test_an_ongoing_board_opens_the_viewer_and_both_number_the_turns_alike(club):
    await club.start()
    await club.play("Q@d4 P@c8 R@b1")
    assert "3. R@b1`" in club.board.content
    viewer = (await club.carol.press("Step through")).response
    assert "Turn 3 of 3 · `R@b1`" in viewer.content
    await club.carol.press("◀ Back", viewer)
    assert "Turn 2 of 3 · `P@c8`" in viewer.content


async def test_a_hint_that_the_workers_refuse_is_not_counted(club, monkeypatch):
    await club.alice.run("computer", level=1, first="me")
    monkeypatch.setattr(workers, "_MOST_USERS", 0)
    assert "💡" not in await club.alice.refused("hint")
    assert (await club.game()).side(Color.WHITE).hints == 0


async def test_a_win_from_a_set_up_position_is_not_on_the_profile(club):
    await club.alice.run("computer", level=1, setup="4/1q2/4/N3[] w", first="me")
    await club.alice.move("a1b3")
    assert (await club.game()).outcome.winner is Color.WHITE
    assert "1" not in private_text(await club.alice.run("profile")).partition("omputer")[2]


async def test_a_review_tells_the_line_of_a_fork_in_words(club):
    await club.start(setup="6pp/6pp/8/8/8/8/4R3/Q7[PPPnpp] w")
    await club.play("e2e1 P@a8")
    await club.resign(club.bob)
    fork = captions(await reviewed(club, club.alice))[1]
    assert "Punishment: place a knight on c2 (`N@c2`). Then White " in fork
    assert ", Black captures the rook on e1." in fork


async def test_an_import_that_goes_on_from_an_ongoing_game_gets_no_advice(club):
    opening = "Q@d4 P@c8 P@h1 R@d8 P@h2 P@a8"
    await club.start()
    await club.play(opening)
    viewer = (await club.carol.run("import", file=("a.pgn", f"{opening} P@a1".encode()))).response
    assert "Best for" in viewer.content
    await club.carol.press("End", viewer)
    assert NO_ADVICE in viewer.content
    assert "Play from here" not in labels(viewer)


async def test_an_ongoing_game_has_no_analysis_and_cannot_be_played_on(club):
    await club.start()
    await club.play("Q@d4 P@c8 P@h1")
    viewer = await viewer_at(club.carol, 2)
    assert "Best for" not in viewer.content
    assert not {"Play from here", "Review"} & set(labels(viewer))
    assert "still being played" in private_text(await club.carol.tap_old("play-from:1:2"))


async def test_the_computer_does_not_start_from_a_position_in_play(club):
    terms = {"board": "6", "army": "K Q R", "setup": "Qa1 Kb1 vs Ka5 Rc3"}
    await club.start(**terms)
    assert NO_ADVICE in await club.alice.refused("computer", level=1, first="me", **terms)


async def test_a_handicap_gives_no_hint_for_a_position_in_another_game(club):
    other = club.guild.create_text_channel("other")
    await club.start(handicap="Q")
    await club.start(black=club.bob, white=club.carol, handicap="Q", channel=other)
    await club.alice.move("P@a1")
    assert NO_ADVICE not in private_text(await club.bob.run("hint"))
    await club.carol.move("P@a1", other)
    assert NO_ADVICE in await club.bob.refused("hint", channel=other)


async def test_a_past_game_gives_no_help_with_a_position_that_is_in_play(club):
    await finish(club)
    await club.start(black=club.dave)
    await club.play("Q@d4 P@c8 P@h1 R@d8", second=club.dave)
    viewer = await viewer_at(club.alice, 4)
    assert NO_ADVICE in viewer.content
    assert "Best for" not in viewer.content
    assert NO_ADVICE in private_text(await club.alice.tap_old("play-from:1:4"))
    for member, is_told in (club.alice, False), (club.bob, True):
        told = "".join(captions(await reviewed(club, member)))
        assert ("Turn 5:" in told, "Turn 10:" in told) == (is_told, True)
    assert "Best for" in (await viewer_at(club.alice, 3)).content
    assert "Best for" in (await viewer_at(club.bob, 4)).content


@pytest.mark.parametrize(
    ("setup", "said"),
    [
        ("5/5/2K2/5/nk3 w", "It holds out the longest.\nWith best play this game is lost"),
        ("5/5/2k2/5/NK3 w", "It leaves the last king"),
    ],
)
async def test_a_hint_tells_the_truth_and_explains_a_hunt(club, setup, said):
    await club.alice.run("computer", level=6, setup=setup, first="me")
    assert said in private_text(await club.alice.run("hint"))


async def test_an_import_gives_no_uncounted_hint_for_a_game_against_the_computer(club):
    await club.alice.run("computer", level=1, first="me")
    await club.alice.move("P@a1")
    exported = await (await club.alice.run("export")).response.attachments[0].read()
    viewer = (await club.alice.run("import", file=("game.pgn", exported))).response
    await club.alice.press("End", viewer)
    assert NO_ADVICE in viewer.content


async def test_a_review_without_mistakes_still_opens_the_viewer(club):
    await finish(club, "P@d4 P@e6")
    viewer = (await club.alice.press("Step through", await reviewed(club, club.alice))).response
    assert "The starting position" in viewer.content
