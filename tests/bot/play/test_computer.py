import multiprocessing
from functools import partial

import pytest
import simcord

from bot.play.service.opponent import Opponent
from chessling import Color, legal_actions
from chessling.game.outcome import Ending
from chessling.game.players import Computer
from storage.games import history
from tests.support.club import HOUR, labels, menus, private_text

DEAD = "7q/8/8/8/8/8/8/1KK5 w - - 9 30"


async def test_the_reply_follows_in_the_same_message_and_pings_nobody(club):
    with club.watching_pings() as pinged:
        await club.alice.run("computer", level=2, first="me")
        mine = (await club.alice.move("N@e4")).response
        assert club.board.id == mine.id
        await club.alice.pick("P")
        await club.alice.pick(menus(club.board)[1]["options"][0]["value"])
    assert pinged == []
    assert [message.id for message in club.channel.history()] == [mine.id]
    assert (await club.game()).turn_count == 4
    assert club.board.content.startswith("Computer (level 2) ")
    sent = [str(request.json) for request in club.env.http_requests]
    assert any("placed a knight on e4" in text and "is thinking" in text for text in sent)


async def test_challenging_the_bot_starts_a_game_at_a_middle_level(club):
    me = simcord.UserHandle(club.env, club.env.backend.bot_user)
    await club.alice.run("challenge", opponent=me, first="opponent", board="16x4", army="grand")
    game = await club.game()
    assert (game.player(Color.WHITE), game.turn_count, game.is_rated) == (Computer(3), 1, False)


async def test_it_finishes_a_won_game_and_offers_a_rematch(club):
    await club.alice.run("computer", level=6, board="5", army="K vs 2Q", first="me")
    while not (game := await club.game()).outcome:
        await club.alice.move(str(next(legal_actions(game.position))))
    assert "**Computer (level 6) wins**" in club.board.content
    final = club.board
    async with club.at_once():
        await club.alice.press("Rematch", final)
        await club.alice.press("Rematch", final)
    assert len(await club.versions()) == 2
    assert (await club.game(2)).player(Color.WHITE) == Computer(6)


async def test_it_allows_takebacks(club):
    await club.alice.run("computer", level=1, first="me")
    await club.alice.move("N@e4")
    await club.alice.press("Takeback")
    assert (await club.game()).turn_count == 0


@pytest.mark.parametrize(("army", "accepts"), [("3Q vs K", True), ("K vs 3Q", False)])
async def test_it_accepts_a_draw_only_without_winning_chances(club, army, accepts):
    await club.alice.run("computer", level=4, army=army, first="me")
    await club.alice.run("offer-draw")
    assert ("**Draw** by agreement" if accepts else "declined the draw") in club.board.content


async def test_it_claims_a_draw_when_it_is_worse(club):
    await club.alice.run("computer", level=4, setup="7k/8/8/8/8/8/8/QQR5 w - - 99 90", first="me")
    await club.alice.move("c1c2")
    assert (await club.game()).outcome.ending is Ending.QUIET_TURNS


async def test_it_takes_the_turn_that_it_owes_after_a_restart(club, monkeypatch):
    await club.alice.run("computer", level=1, first="me")
    answer = Opponent._answer
    monkeypatch.setattr(Opponent, "_answer", lambda *_: club.app.db.tables())
    await club.alice.move("N@e4")
    assert "is thinking" in club.board.content
    monkeypatch.setattr(Opponent, "_answer", answer)
    await club.restart(downtime=3600)
    assert (await club.game()).turn_count == 2
    assert "to play" in club.channel.history()[0].content


async def test_a_worker_that_dies_is_replaced(club):
    await club.alice.run("computer", level=1, first="opponent")
    workers = multiprocessing.active_children()
    assert workers
    for worker in workers:
        worker.kill()
    await club.alice.move(str(next(legal_actions((await club.game()).position))))
    assert (await club.game()).turn_count == 3


async def test_with_fifty_games_waiting_a_person_is_answered_first_and_no_reply_is_lost(club):
    players = [club.join(f"player {n}") for n in range(50)]
    await club.start()
    async with club.at_once():
        for player in players:
            await player.run("computer", level=4, first="opponent")
        await club.alice.run("move", move="N@e4")
    assert [(await club.game(n)).turn_count for n in range(1, 52)] == [1] * 51
    sent = [str(request.json) for request in club.env.http_requests]
    answered = next(i for i, text in enumerate(sent) if f"{club.alice.mention} placed" in text)
    assert sum("Computer (level 4) placed" in text for text in sent[:answered]) < 25


async def test_a_hint_is_private_and_gives_a_reason(club):
    await club.alice.run("computer", level=1, setup="k6r/8/8/8/8/8/1Q6/7K w", first="me")
    hint = await club.alice.run("hint")
    assert private_text(hint) == (
        "💡 Try this: capture the rook on h8 with the queen from b2 (`Qxh8`). It wins a rook."
    )
    assert hint.response.attachments


async def test_between_people_only_the_one_given_a_handicap_gets_hints(club):
    await club.start(handicap="Q")
    assert "Hints are only for" in await club.alice.refused("hint")
    assert "not your turn" in await club.bob.refused("hint")
    await club.alice.move("N@e4")
    assert "Try this" in private_text(await club.bob.run("hint"))
    assert f"{club.bob.mention} took a hint" in club.board.content
    await club.bob.move("N@a8")
    assert "1 hint taken" in club.board.content
    await club.start(club.carol, club.dave)
    assert "Hints are only for" in await club.carol.refused("hint")


@pytest.mark.parametrize("claims", [True, False])
async def test_after_ten_quiet_turns_the_board_says_that_neither_can_win(club, claims):
    await club.admin.run("settings", draw_claims=claims)
    await club.start(setup=DEAD)
    assert "Neither side" not in club.board.content
    with club.watching_pings() as pinged:
        await club.alice.move("c1c2")
    assert "Neither side can win with best play" in club.board.content
    assert ("Claim draw" in labels(club.board), pinged) == (claims, [club.bob.id])
    await club.alice.run("offer-draw")
    outcome = (await club.game()).outcome
    assert outcome.ending is Ending.DEAD_POSITION if claims else outcome is None


async def test_a_won_ending_is_never_announced(club):
    await club.start(setup="7k/8/8/8/8/8/8/1QQ5 w - - 20 30")
    await club.alice.move("c1c2")
    assert "win" not in club.board.content
    assert await club.app.db.fetch("SELECT id FROM games WHERE owed = 1") == []


async def test_outnumbered_in_a_dead_position_it_claims_the_draw(club):
    await club.alice.run("computer", level=1, setup=DEAD, first="me")
    await club.alice.move("c1c2")
    assert (await club.game()).outcome.ending is Ending.DEAD_POSITION


async def test_a_user_has_at_most_five_games_against_it(club):
    for _ in range(5):
        await club.alice.run("computer", level=1, first="me")
    assert "5 games against the computer" in await club.alice.refused("computer", level=1)


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize(
    ("setup", "ending"),
    [(DEAD, Ending.TIME_WITH_CLAIM), ("7k/8/8/8/8/8/8/1QQ5 w - - 9 30", Ending.TIME)],
    ids=["dead", "won"],
)
async def test_a_loss_on_time_waits_for_the_tables_however_slow_they_are(
    club, monkeypatch, setup, ending, restart
):
    await club.start(setup=setup, clock="30s")
    with monkeypatch.context() as patch:
        patch.setattr(Opponent, "_answer", lambda *_: club.app.db.tables())
        await club.play("b1b2 h8h7")
        await club.wait(31)
        assert "checking whether this ending is a draw" in club.board.content
        assert "Time has run out" in await club.alice.refused("move", move="b2b1")
    await (club.restart(downtime=600) if restart else club.wait(6 * HOUR))
    assert (await club.game()).outcome.ending is ending


@pytest.mark.parametrize(("effort", "is_beaten"), [(1, True), (0, False)])
async def test_a_win_counts_as_a_level_beaten_only_at_full_strength(
    club, monkeypatch, effort, is_beaten
):
    workers = club.app.turn_workers
    monkeypatch.setattr(
        workers, "think", lambda owner, job: workers.run(owner, partial(job, effort))
    )
    await club.alice.run("computer", level=1, first="me")
    await club.alice.move("N@e4")
    await club.app.db.write(
        "UPDATE games SET version = version + 1, fen = :fen", fen="k7/8/8/8/8/8/8/R7 w - - 0 9"
    )
    await club.alice.move("a1a8")
    career = await history.career(club.app.db, club.guild.id, club.alice.id, club.bob.id)
    assert career.best_level_beaten == (1 if is_beaten else None)
    assert ("less time to think" in club.board.content) is not is_beaten
