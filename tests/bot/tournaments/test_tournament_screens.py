from dataclasses import replace

import pytest

from bot.discord_io.screens.screen import MAX_CONTENT
from bot.locales import LANGUAGES, words_for
from bot.tournaments.screens.crosstable import page_of, standings_screen
from bot.tournaments.screens.news import news_screens
from bot.tournaments.screens.organising import panel_screen
from bot.tournaments.screens.tournament import table_screen
from bot.tournaments.wording import figure
from chessling.game.clock import DAY, Clock
from chessling.game.players import Person
from chessling.game.terms import Terms
from chessling.tournament import rounds
from chessling.tournament.event import Entrant, Schedule, Stage, System
from chessling.tournament.log import LogEntry, LogKind, Ruling
from storage.records import Venue
from storage.tournaments.tournaments import Shown, TournamentRecord
from tests.chessling.tournament import events

SNOWFLAKE = 2**63 - 1000


def largest(stage):
    """128 players with the longest ids, paired as in a round robin since that is quick."""
    slow = events.entered(16, System.ROUND_ROBIN, terms=Terms(clock=Clock(DAY - 1000, DAY - 1000)))
    entrants = tuple(Entrant(Person(SNOWFLAKE + n)) for n in range(128))
    tournament = replace(slow, name="W" * 50, entrants=entrants, rounds=14, stage=stage)
    for _ in range(0 if stage is Stage.OPEN else 13):
        tournament = events.paired(events.decided(tournament, lambda _: events.DRAWN))
    tournament = tournament.with_pairings(replace(p, game_id=1) for p in tournament.undecided)
    channels = dict.fromkeys(range(len(tournament.undecided)), SNOWFLAKE)
    if stage is Stage.OPEN:
        tournament = rounds.advance(replace(tournament, schedule=Schedule(starts_at=1)), now=0)
    else:
        ruling = LogEntry(LogKind.RULED, None, 1, 1, Ruling.DRAW, SNOWFLAKE)
        tournament = replace(tournament, log=(*tournament.log, *[ruling] * 3))
        tournament = rounds.finish(tournament, 0) if stage is Stage.FINISHED else tournament
    venue, shown = Venue(*[SNOWFLAKE] * 3), Shown(SNOWFLAKE)
    swiss = replace(tournament, system=System.SWISS)
    return TournamentRecord(1, venue, "en", SNOWFLAKE, swiss, 1, shown, channels)


@pytest.mark.parametrize("stage", [Stage.OPEN, Stage.RUNNING, Stage.FINISHED])
def test_the_largest_tournament_fits_in_its_messages(stage):
    record = largest(stage)
    names = dict.fromkeys(record.tournament.people.values(), "W" * 32)
    for language in LANGUAGES:
        record = replace(record, language=language)
        assert len(table_screen(record, names).text) <= MAX_CONTENT
        assert len(panel_screen(words_for(language), record, names).text) <= MAX_CONTENT
        for entry in record.tournament.log:
            for screen in news_screens(record, entry, names):
                assert (len(screen.text) <= MAX_CONTENT, len(screen.pings) <= 100) == (True, True)
    assert ("/chessling games" in table_screen(record, names).text) == (stage is Stage.RUNNING)


def test_the_standings_open_at_the_askers_page_and_fall_back_on_usernames():
    record = largest(Stage.FINISHED)
    page = page_of(record.tournament, 128)
    names = dict.fromkeys(record.tournament.people.values(), ("李小龍", "bruce"))
    screen = standings_screen(words_for("en"), record, page, names)
    assert (page, screen.text.count("`李小龍`")) == (15, 8)
    assert f"128. bruce 6: {'½ ' * 12}×" in screen.uploads[0].alt


def test_fractions_are_written_as_players_write_them():
    assert [figure(value) for value in (0, 0.5, 3, 37.25)] == ["0", "½", "3", "37¼"]
