"""Random events through the real service and database."""

import random
from contextlib import suppress
from dataclasses import replace

import pytest

from bot.core.requests import GameRef
from chessling import Color, Refusal, legal_actions
from chessling.game.clock import DAY, MINUTE, Clock
from chessling.game.courtesies import Courtesy
from chessling.game.terms import Terms
from chessling.tournament import decisions, entries
from chessling.tournament.event import Schedule, System
from chessling.tournament.log import LogEntry, LogKind, Ruling
from chessling.tournament.results import Result
from storage.games import loading
from tests.support.games import ALICE, OpenThreads, playing, request, service_on

PLAYERS = range(100, 105)


class Driver:
    def __init__(self, db, seed, organiser=ALICE):
        self.db, self.service = db, service_on(db, OpenThreads())
        self.chance, self.now, self.organiser = random.Random(seed), 1, organiser

    def asks(self, user_id, venue=None):
        asked = request(user_id, self.now, *filter(None, [venue]))
        return replace(asked, manages_server=user_id == self.organiser)

    async def run_to_the_end(self):
        for _ in range(300):
            self.now += MINUTE
            record = await self._carry_on()
            await self._check(record)
            if record.tournament.is_over:
                return record.tournament
            with suppress(Refusal):
                await self._interfere(record)
            for game_id in record.channels:
                with suppress(Refusal):
                    await self._play(game_id)
        raise AssertionError("the event does not end")

    async def _carry_on(self):
        async def here(job):
            return job()

        await self.service.rounds.carry_on(1, here, lambda: self.now)
        return await self.service.rounds.load(1)

    async def _check(self, record):
        """The table says what the games say."""
        for board in record.tournament.boards:
            if board.game_id:
                outcome = (await loading.game(self.db, board.game_id)).game.outcome
                assert (outcome is None) == (board.result is None)
                if outcome and (score := outcome.score(Color.WHITE)) is not None:
                    assert board.result is {1: Result.WIN, 0.5: Result.DRAW, 0: Result.LOSS}[score]

    async def _interfere(self, record):
        service, chance, tournament = self.service, self.chance, record.tournament
        user_id, dice = chance.choice([*tournament.people.values()]), chance.random()
        organiser, player = (self.asks(n, record.venue) for n in (self.organiser, user_id))
        if dice < 0.04:
            await service.moderation.set_barred(organiser, user_id, barred=True)
        elif dice < 0.2:
            await service.holidays.begin(player, 1)
        elif dice < 0.3:
            await service.tournaments.join(player, 1)
        else:
            decision = LogEntry(chance.choice([LogKind.PAUSED, LogKind.RESUMED, LogKind.RESUMED]))
            if dice < 0.4:
                decision = decisions.decisions_about(tournament, user_id)[0]
            elif dice < 0.8 and tournament.boards:
                board = chance.choice(tournament.boards)
                ruling = Ruling.TAKEN_BACK if board.overruled else chance.choice([*Ruling])
                decision = LogEntry(LogKind.RULED, None, board.round, board.player, ruling)
            decided = await service.tournaments.decide(organiser, 1, decision)
            assert (await service.rounds.load(1)).tournament == decided.tournament

    async def _play(self, game_id):
        record = await loading.game(self.db, game_id)
        asked, game = self.asks(record.user_on_turn, record.venue), record.game
        if self.chance.random() < (0.6 if game.both_have_played else 0.05):
            await self.service.games.ask(asked, Courtesy.RESIGN, GameRef(game_id))
        elif not game.outcome:
            action = next(legal_actions(game.position))
            await self.service.games.play(asked, playing(action), GameRef(game_id))
        await self.service.rounds.note_change_of(game_id, self.now)


@pytest.mark.parametrize(
    ("database_kind", "seed"),
    [("sqlite", 0), pytest.param("sqlite", 1, marks=pytest.mark.slow), ("postgres", 2)],
)
@pytest.mark.parametrize(
    ("system", "allowance"),
    [(System.SWISS, 10 * MINUTE), (System.ROUND_ROBIN, 10 * MINUTE), (System.ROUND_ROBIN, DAY)],
)
async def test_the_table_follows_what_is_stored_and_the_event_ends(db, system, allowance, seed):
    driver = Driver(db, seed)
    terms, times = Terms(clock=Clock(allowance), rated=True), Schedule(starts_at=3 * MINUTE)
    tournaments = driver.service.tournaments
    await tournaments.create(
        driver.asks(ALICE), entries.announce("Cup", terms, system, None, times), "en"
    )
    for user_id in PLAYERS:
        await tournaments.join(driver.asks(user_id), 1)
    assert (await driver.run_to_the_end()).pairings
