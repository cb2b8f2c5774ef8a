"""Every pair of requests that can end a game or erase a user, made at once by two processes."""

import asyncio
from itertools import combinations, count

from bot.core.requests import GameRef, Request
from chessling import Color, Refusal, parse_fen
from chessling.game.clock import DAY, Clock
from chessling.game.courtesies import Courtesy
from chessling.game.terms import Terms
from chessling.tournament import entries
from chessling.tournament.log import LogEntry, LogKind, Ruling
from storage import ratings
from storage.engine.schema import TABLES, USERS
from storage.games import loading, schedule
from storage.records import Posting, Venue
from tests.support.games import (
    ALICE,
    BOB,
    HERE,
    OpenThreads,
    playing,
    request,
    service_on,
    stored_game,
)

_ids = count(2**61)


class Table:
    """A tournament of two. White can win with one capture, and Black has offered a draw."""

    def __init__(self):
        self.white, self.black, self.organiser, self.guild, channel = (next(_ids) for _ in range(5))
        self.venue = Venue(self.guild, channel, channel)

    def asks(self, user_id):
        return Request(next(_ids), user_id, self.venue, 1, manages_server=user_id == self.organiser)

    async def set_up(self, service):
        terms = Terms(parse_fen("4/4/4/4[Rk] w"), clock=Clock(DAY), rated=True)
        await service.tournaments.create(
            self.asks(self.organiser), entries.announce("Cup", terms), "en"
        )
        (row,) = await service.games._db.fetch("SELECT max(id) AS id FROM tournaments")
        self.id = row["id"]
        for user_id in (self.white, self.black):
            await service.tournaments.join(self.asks(user_id), self.id)
        await service.tournaments.start(self.asks(self.organiser), self.id)
        await self.carry_on(service)
        (game_id,) = (await service.rounds.load(self.id)).channels
        self.game = GameRef(game_id)
        await service.games.play(self.asks(self.white), playing("R@a1"), self.game)
        await service.games.play(self.asks(self.black), playing("K@a4"), self.game)
        record = await service.games.ask(self.asks(self.black), Courtesy.DRAW, self.game)
        await service.owed_work.save_posting(record, Posting(record.version, 2), 1)
        return self

    async def carry_on(self, service):
        await service.rounds.carry_on(self.id, None, lambda: 1)

    async def run_out_of_time(self, service):
        for _ in ("the reminder", "the deadline"):
            await service.clocks.ring(schedule.Due(self.game.game_id, self.guild, 0), 2 * DAY)

    def decide(self, service, kind, *details):
        decision = LogEntry(kind, *details)
        return service.tournaments.decide(self.asks(self.organiser), self.id, decision)


REQUESTS = {
    "white resigns": lambda t, s: s.games.ask(t.asks(t.white), Courtesy.RESIGN, t.game),
    "black resigns": lambda t, s: s.games.ask(t.asks(t.black), Courtesy.RESIGN, t.game),
    "white wins": lambda t, s: s.games.play(t.asks(t.white), playing("a1a4"), t.game),
    "draw": lambda t, s: s.games.ask(t.asks(t.white), Courtesy.ACCEPT_DRAW, t.game),
    "time": Table.run_out_of_time,
    "moderator": lambda t, s: s.games.cancel(t.asks(t.organiser), t.game.game_id),
    "void": lambda t, s: s.moderation.void(t.asks(t.organiser), t.game.game_id),
    "ruling": lambda t, s: t.decide(s, LogKind.RULED, None, 1, 1, Ruling.BLACK),
    "end early": lambda t, s: t.decide(s, LogKind.ENDED_EARLY),
    "cancel": lambda t, s: t.decide(s, LogKind.CANCELLED),
    "forget white": lambda t, s: s.privacy.forget(t.white, 1),
    "forget black": lambda t, s: s.privacy.forget(t.black, 1),
}


async def at_once(*requests):
    for outcome in await asyncio.gather(*requests, return_exceptions=True):
        if isinstance(outcome, Exception) and not isinstance(outcome, Refusal):
            raise outcome


async def tables_that_name(db, user_id):
    return {
        table.name
        for table in TABLES
        for column, kind in table.ids.items()
        if kind == USERS
        and await db.fetch(f"SELECT 1 FROM {table.name} WHERE {column} = :id", id=user_id)
    }


async def test_a_game_gets_one_result_and_an_erased_user_stays_erased(db):
    one, other = service_on(db, OpenThreads()), service_on(db, OpenThreads())
    for names in combinations(REQUESTS, 2):
        table = await Table().set_up(one)
        await at_once(REQUESTS[names[0]](table, one), REQUESTS[names[1]](table, other))
        await one.rounds.note_change_of(table.game.game_id, 1)
        await table.carry_on(one)
        record = await loading.game(db, table.game.game_id)
        tournament = (await one.rounds.load(table.id)).tournament
        assert tournament.is_over, names
        scores = [record.game.outcome.score(color) or 0 for color in Color]
        assert [side.result.points for side in tournament.pairings] == scores, names
        for color, user_id in zip(Color, (table.white, table.black), strict=True):
            if f"forget {color.name.lower()}" in names:
                assert await tables_that_name(db, user_id) <= {"tournament_exclusions"}, names
            else:
                is_rated = await ratings.standing(db, table.guild, user_id) is not None
                assert is_rated == (color in record.rating_changes), names
                assert not is_rated or (record.game.is_rated and scores != [0, 0]), names


async def test_a_rematch_does_not_store_a_user_who_is_being_forgotten(db):
    one, other = service_on(db), service_on(db)
    for delay in range(12):
        record = await stored_game(db)
        await one.games.ask(request(BOB), Courtesy.RESIGN)

        async def forget(delay=delay):
            await asyncio.sleep(delay / 4000)
            await other.privacy.forget(BOB, 0)

        await at_once(one.rematches.ask(request(ALICE), record.id), forget())
        assert await tables_that_name(db, BOB) == set()


async def test_the_final_board_of_a_forgotten_users_game_does_not_name_them(db):
    service, announced = service_on(db), []
    await stored_game(db, ["P@a1", "P@a8"], rated=True)
    service.commits.games.subscribe(announced.append)
    await service.privacy.forget(BOB, 0)
    (record,) = [news.record for news in announced]
    assert (list(record.game.people.values()), record.rating_changes) == ([ALICE], {})


async def test_two_changes_of_settings_at_once_are_both_kept(db):
    one, other = service_on(db), service_on(db)

    def manager():
        return Request(next(_ids), ALICE, HERE, 0, manages_server=True)

    await at_once(
        one.server_settings.change(manager(), {"threads": True}),
        other.server_settings.change(manager(), {"language": "cs"}),
        one.preferences.change(manager(), {"theme": "blue"}),
        other.preferences.change(manager(), {"text_board": True}),
    )
    settings, mine = await one.server_settings.of(HERE.guild_id), await one.preferences.of(ALICE)
    assert (settings.threads, settings.language) == (True, "cs")
    assert (mine.theme, mine.text_board) == ("blue", True)
