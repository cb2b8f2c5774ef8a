"""Whatever both front ends offer must store the same, say the same and have the same buttons."""

import asyncio
from contextlib import AsyncExitStack, suppress
from typing import NamedTuple

import pytest

from chessling.game.courtesies import allowed
from chessling.game.terms import Format
from chessling.learning.lessons import LESSONS
from storage.engine.database import open_database
from storage.games import loading
from tests.process.live.front_ends import PUZZLE, InDiscord, OnPages
from tests.support.standin.discord import Discord
from tests.support.standin.forked import ForkedBot
from tests.support.standin.live import live_settings
from tests.support.standin.payloads import Seat
from tests.support.standin.tables import Table, until


class Case(NamedTuple):
    steps: str
    """Each line has who asks (`w`, `b` or a spectator `s`), for what, and how it is answered."""
    terms: dict = {}  # noqa: RUF012 - nothing changes it
    ending: str | None = None


_PATIENCE_SECONDS = 30
_WON_IN_ONE = {"setup": "k3/4/4/R3 w"}
_FORCED_REPLY = {"level": 1, "setup": "b4/1P3/5/5/1QQQQ w"}
"""The computer's bishop can only take the pawn, so both bots play the same turn."""
_CASES = {
    "turns": Case(
        """
        b play N@e4 | not your turn
        w play N@e4
        b play N@e4 | e4 is occupied
        b play nonsense | cannot read `nonsense`
        b play Q@d5
        """
    ),
    "draws": Case(
        """
        b accept-draw | no longer open
        w draw
        w draw | asked already
        w accept-draw | your own request
        s accept-draw | watching
        b decline-draw
        w draw | may offer again
        w play N@e4
        b play N@e5
        b draw
        w accept-draw
        w draw | game is over
        """,
        ending="agreement",
    ),
    "a claim": Case(
        """
        w play d1d2
        b claim-draw
        """,
        {"setup": "kk2/4/4/2RR w - - 99 80"},
        "quiet-turns",
    ),
    "takebacks": Case(
        """
        w takeback | not played a turn
        w play N@e4
        w takeback
        b decline-takeback
        w takeback | declined
        b play N@e5
        b takeback
        w takeback | Answer
        w accept-takeback
        """
    ),
    "hints with a handicap": Case(
        """
        w hint | Hints are only
        b hint | not your turn
        w play a1b1
        b hint | Qxb1
        """,
        {"board": "4", "army": "Q P", "handicap": "Q", "setup": "Pa1 vs Qd3"},
    ),
    "aborting": Case("b abort", ending="aborted"),
    "resigning": Case(
        """
        w play N@e4
        b play N@e5
        w abort | no longer be aborted
        w review | still being played
        s resign | watching
        w resign
        """,
        ending="resignation",
    ),
    "taking the win": Case(
        """
        w take-win | no longer open
        w play e1e2
        w take-win
        """,
        _FORCED_REPLY,
        "resignation",
    ),
    "a rematch": Case(
        """
        w play a1a4
        s rematch | watching
        w rematch
        w rematch | offered a rematch already
        b rematch
        b rematch | begun
        """,
        _WON_IN_ONE,
    ),
    "a review, and playing on": Case(
        """
        w play a1a2
        b play a4a3
        w play a2a3
        w review | Turn 1: White played `Ra2`
        w play-from
        """,
        _WON_IN_ONE,
    ),
    "learning": Case(
        f"""
        w abort
        w lesson N@a1 | Not that
        w lesson {LESSONS[0].exercise.answers[0]} | Solved
        w puzzle-hint | Use the
        w puzzle {PUZZLE.exercise.answers[0]} | Solved
        w first-game
        """
    ),
}


@pytest.fixture
async def front_ends(new_database_url, tmp_path, http):
    async with AsyncExitStack() as stack:

        async def start(name):
            (folder := tmp_path / name).mkdir()
            discord = await stack.enter_async_context(Discord.serve())
            url = await new_database_url("sqlite")
            bot = ForkedBot(discord, url, folder, **live_settings())
            return discord, await stack.enter_async_context(bot), url

        both = InDiscord(*await start("discord")), OnPages(*await start("pages"), http)
        db = await open_database(both[1].database_url)
        stack.push_async_callback(db.aclose)
        yield *both, db
    assert not any("Traceback" in each.bot.log for each in both)


async def test_both_front_ends_keep_one_contract(front_ends):
    """The cases share two bots, because starting them takes longer than a case does."""
    in_discord, on_pages, db = front_ends
    for number, (name, case) in enumerate(_CASES.items()):
        white, black = Table(None, number).seats
        seats = {"w": white, "b": black, "s": Seat(1, white.channel_id, 9000 + number)}
        await asyncio.gather(*(_begin(each, number, case) for each in (in_discord, on_pages)))
        game_id = (await _latest_game(db)).id
        for step in filter(None, map(str.strip, case.steps.splitlines())):
            asked, _, expected = step.partition(" | ")
            who, verb, argument = [*asked.split(), None][:3]
            question = seats[who], await loading.game(db, game_id), verb, argument
            said = await on_pages.ask(*question)
            assert expected in " ".join(said) if expected else not said, (name, step, said)
            await _compare(front_ends, seats, said, await in_discord.ask(*question), (name, step))
        latest = await _latest_game(db)
        is_begun_on_page = verb in ("play-from", "first-game")
        assert latest.venue.channel_id == (0 if is_begun_on_page else white.channel_id), name
        outcome = latest.game.outcome
        assert (outcome and outcome.ending.value) == case.ending, name
    assert (await _latest_game(db)).game.terms.format is Format.SHORT


async def _begin(front_end, number, case):
    table, terms = Table(front_end.discord, number), {"clock": "none", **case.terms}
    await table.discord.add_channel(*table.seats[0][:2])
    if "level" in terms:
        await table.discord.command(table.seats[0], "chessling computer", first="me", **terms)
        await until(lambda: table.boards)
    else:
        await table.begin(**terms)


async def _latest_game(db):
    """The newest game, once the computer has answered in it."""
    ((game_id,),) = await db.fetch("SELECT max(id) FROM games")
    while (record := await loading.game(db, game_id)).game.awaits_computer:
        await asyncio.sleep(0.01)
    return record


async def _compare(front_ends, seats, said, said_in_discord, step):
    in_discord, on_pages, db = front_ends
    record = await _latest_game(db)
    game, offered, news = record.game, set(), ""
    for color, user_id in game.people.items():
        state = await on_pages.state(seats["w"]._replace(user_id=user_id), record)
        assert set(state["allowed"]) == {each.value for each in allowed(game, color)}, step
        offered |= set(state["allowed"])
        if game.outcome:
            news = state["news"].format(**{c.value: f"<@{n}>" for c, n in game.people.items()})
    # Discord's one Resign button also aborts, and a more exact button takes the place of Draw.
    if offered & {"accept-draw", "claim-draw", "take-win"}:
        offered.discard("draw")
    offered.discard("abort")

    stored = on_pages.stored()

    def differences():
        text, buttons = in_discord.board(record)
        unsaid = [each for each in said if each not in said_in_discord()]
        untold = [] if news in text else [news]
        return [*(in_discord.stored() ^ stored), *(buttons ^ offered), *unsaid, *untold]

    with suppress(TimeoutError):
        await asyncio.wait_for(until(lambda: not differences()), _PATIENCE_SECONDS)
    assert not differences(), "\n".join([str(step), said_in_discord(), *differences()])
