"""What a tournament announces in its channel, and what it tells the players after a game."""

from collections.abc import Collection, Mapping, Sequence

from bot.discord_io.screens.controls import Control, button
from bot.discord_io.screens.screen import Button, Screen, lines
from bot.locales import Words, describe, quoted, words_for
from bot.tournaments import wording as say
from bot.tournaments.screens import tournament as table
from chessling.game.clock import Millis
from chessling.tournament import entries
from chessling.tournament.event import Pairing, Stage, Tournament
from chessling.tournament.log import LogEntry, LogKind
from chessling.tournament.prospects import Prospect, Wait
from chessling.tournament.results import Result
from chessling.tournament.standings import counted_cards, early_leavers, passed_over, standings
from storage.tournaments.tournaments import TournamentRecord

_PINGS_IN_A_MESSAGE = 64
_PASSED_OVER_SHOWN = 5

_NO_POINT_AT_STAKE = Result.REST, Result.ANNULLED


def news_screens(
    record: TournamentRecord, entry: LogEntry, names: Mapping[int, str]
) -> list[Screen]:
    """The messages for one entry of the log. There is none if the news is no longer true."""
    words, tournament = words_for(record.language), record.tournament
    match entry.kind:
        case LogKind.CHECK_IN_OPENED if tournament.is_checking_in:
            screens = _check_in(words, record)
        case LogKind.START_MOVED if (
            tournament.stage is Stage.OPEN and tournament.schedule.starts_at
        ):
            text = _decision(words, tournament, entry, names)
            screens = _pinging(f"{text} {table.how_it_starts(words, record)}", _told(record, entry))
        case LogKind.CANCELLED:
            screens = _pinging(_decision(words, tournament, entry, names), _told(record, entry))
        case LogKind.MISSED_CHECK_IN:
            screens = _missed_check_in(words, record, entry)
        case LogKind.ROUND_PAIRED:
            screens = [_round(words, record, entry.round)]
        case LogKind.FINISHED | LogKind.TITLE_MOVED if tournament.stage is Stage.FINISHED:
            screens = [_title(words, record, entry.kind, names)]
        case LogKind.START_MISSED | LogKind.OVERDUE:
            screens = [_call_for_organiser(words, record, entry.kind)]
        case LogKind.CHECK_IN_OPENED | LogKind.START_MOVED | LogKind.FINISHED | LogKind.TITLE_MOVED:
            screens = []
        case _:
            pings = [entry.user_id] if entry.user_id else []
            screens = [Screen(_decision(words, tournament, entry, names), pings=pings)]
    return screens


def after_game_screen(
    record: TournamentRecord,
    game_id: int,
    prospects: Mapping[int, Prospect],
    names: Mapping[int, str],
) -> Screen:
    """`prospects` has the two players, by starting number."""
    words = words_for(record.language)
    labels = table.labels_of(words, record.tournament, names)
    waits = {
        number: say.wait(words, each, describe.timestamp(each.at or 0))
        for number, each in prospects.items()
    }
    common = set(waits.values()) if len(set(waits.values())) == 1 else set()
    text = lines(
        *(
            f"{labels[number]}: {say.score(words, each)} {'' if common else waits[number]}".strip()
            for number, each in prospects.items()
        ),
        *common,
        f"[{words('tournament-see-table')}]({table.link(record)})",
    )
    is_over = any(each.wait is Wait.OVER for each in prospects.values())
    return Screen(text, rows=[[button(words, Control.REMATCH, game_id)]] if is_over else [])


def joined_text(
    words: Words, tournament: Tournament, check_in_at: Millis | None, *, is_pinged: bool
) -> str:
    if tournament.is_checking_in:
        opening = words("tournament-checked-in")
    elif check_in_at:
        opening = words("tournament-joined-early", when=describe.timestamp(check_in_at, "f"))
    else:
        opening = words("tournament-joined")
    return f"{opening} {words('tournament-will-ping' if is_pinged else 'tournament-no-pings')}"


def _decision(
    words: Words, tournament: Tournament, entry: LogEntry, names: Mapping[int, str]
) -> str:
    # A player who is let in or taken out gets a ping, so they are named by a mention.
    others = {user_id: name for user_id, name in names.items() if user_id != entry.user_id}
    return f"{quoted(tournament.name)}: {table.decision(words, tournament, entry, others, 'log')}"


def _told(record: TournamentRecord, entry: LogEntry) -> list[int]:
    """The players to ping about a decision that concerns them all."""
    playing = _user_ids(record.tournament, record.tournament.playing)
    return [user_id for user_id in playing if user_id != entry.by]


def _pinging(text: str, user_ids: Sequence[int], *buttons: Button) -> list[Screen]:
    """The text with a mention of each user, in as many messages as the mentions need."""
    starts = range(0, max(1, len(user_ids)), _PINGS_IN_A_MESSAGE)
    return [
        Screen(lines(text, " ".join(map(describe.mention, pinged))), rows=[buttons], pings=pinged)
        for pinged in (user_ids[first : first + _PINGS_IN_A_MESSAGE] for first in starts)
    ]


def _check_in(words: Words, record: TournamentRecord) -> list[Screen]:
    tournament = record.tournament
    absent = [n for n in tournament.playing if not tournament.entrant(n).is_checked_in]
    when = describe.timestamp(tournament.schedule.starts_at or 0)
    text = words("tournament-news-check-in", name=quoted(tournament.name), when=when)
    check_in = button(words, Control.JOIN, record.id, label="tournament-check-in")
    return _pinging(text, _user_ids(tournament, absent), check_in)


def _missed_check_in(words: Words, record: TournamentRecord, entry: LogEntry) -> list[Screen]:
    """The log has an entry for each absent player. The news of the first one names them all."""
    tournament, name = record.tournament, quoted(record.tournament.name)
    first = next(each for each in tournament.log if each.kind is entry.kind)
    if entry is not first or not (absent := tournament.missed_check_in):
        return []
    if not entries.takes_latecomers(tournament):
        return _pinging(words("tournament-news-absent-no-place", name=name), absent)
    assert tournament.system is not None
    text = words("tournament-news-absent", name=name, system=tournament.system.value)
    return _pinging(text, absent, button(words, Control.JOIN, record.id))


def _round(words: Words, record: TournamentRecord, number: int) -> Screen:
    """The boards ping the players who have a game. This pings those who have none."""
    tournament = record.tournament
    name, link = quoted(tournament.name), table.link(record)
    if tournament.is_season:
        return Screen(words("tournament-news-season", name=name, table=link))
    mentions = table.labels_of(words, tournament, {})
    free = [p for p in tournament.pairings if p.round == number and _is_free(tournament, p)]
    text = lines(
        words("tournament-news-round", name=name, round=number, table=link),
        *(table.free_round(words, mentions, pairing) for pairing in free),
    )
    return Screen(text, pings=_user_ids(tournament, [pairing.player for pairing in free]))


def _title(
    words: Words, record: TournamentRecord, kind: LogKind, names: Mapping[int, str]
) -> Screen:
    tournament = record.tournament
    holders, mentions = tournament.title_holders, table.labels_of(words, tournament, {})
    points = next((row.points for row in standings(tournament) if row.number in holders), 0)
    card: Sequence[Pairing] = counted_cards(tournament)[holders[0]] if holders else ()
    text = words(
        "tournament-news-won",
        name=quoted(tournament.name),
        count=len(holders),
        players=table.listed([mentions[number] for number in holders]),
        points=say.figure(points),
        rounds=sum(pairing.result not in _NO_POINT_AT_STAKE for pairing in card),
    )
    labels = table.labels_of(words, tournament, names)
    reasons = (
        words(
            f"tournament-no-title-{'removed' if tournament.is_removed(number) else 'no-turn'}",
            player=labels[number],
        )
        for number in passed_over(tournament)[:_PASSED_OVER_SHOWN]
    )
    # Points won against a player who left early do not count, so nobody may have any.
    uncounted = early_leavers(tournament) and not holders
    moved = words("tournament-news-title-moved") if kind is LogKind.TITLE_MOVED else None
    return Screen(
        lines(moved, text, *reasons, words("tournament-early-leavers") if uncounted else None),
        rows=[[button(words, Control.STANDINGS, record.id)]] if tournament.pairings else [],
        pings=_user_ids(tournament, holders[: table.NAMES_SHOWN]),
    )


def _call_for_organiser(words: Words, record: TournamentRecord, kind: LogKind) -> Screen:
    text = words(
        f"tournament-news-{kind.value}",
        name=quoted(record.tournament.name),
        organiser=table.person(words, record.organiser_id, {}),
        count=len(record.tournament.undecided),
    )
    control = Control.START if kind is LogKind.START_MISSED else Control.MANAGE_TOURNAMENT
    pings = [record.organiser_id] if record.organiser_id else []
    return Screen(text, rows=[[button(words, control, record.id)]], pings=pings)


def _is_free(tournament: Tournament, pairing: Pairing) -> bool:
    unplayed = pairing.result in (Result.BYE, Result.REST, Result.FORFEIT_WIN)
    return unplayed and pairing.game_id is None and tournament.is_playing(pairing.player)


def _user_ids(tournament: Tournament, numbers: Collection[int]) -> list[int]:
    return [user_id for number, user_id in tournament.people.items() if number in numbers]
