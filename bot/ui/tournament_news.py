"""What a tournament announces in its channel, and what it tells the players after a game."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from bot.locales import Words, describe, quoted, words_for
from bot.locales import standings as say
from bot.ui import tournament as table
from bot.ui.controls import Control, button
from bot.ui.screen import Screen, lines
from chessling.clock import Millis
from chessling.tournament.event import Pairing, Stage, Tournament
from chessling.tournament.log import LogEntry, LogKind
from chessling.tournament.prospects import Prospect, Wait
from chessling.tournament.results import Result
from chessling.tournament.standings import counted_cards, standings
from storage.tournaments import TournamentRecord

_PINGS_IN_A_MESSAGE = 64

_NO_POINT_AT_STAKE = Result.REST, Result.ANNULLED


def news_screens(
    record: TournamentRecord, entry: LogEntry, names: Mapping[int, str]
) -> list[Screen]:
    """The messages for one entry of the log. There is none if the news is no longer true."""
    words, tournament = words_for(record.language), record.tournament
    if entry.kind is LogKind.CHECK_IN_OPENED:
        return list(_check_in(words, record)) if tournament.is_checking_in else []
    if entry.kind is LogKind.ROUND_PAIRED:
        return [_round(words, record, entry.round)]
    if entry.kind in (LogKind.FINISHED, LogKind.TITLE_MOVED):
        return [_title(words, record, entry.kind)] if tournament.stage is Stage.FINISHED else []
    if entry.kind in (LogKind.START_MISSED, LogKind.OVERDUE):
        return [_call_for_organiser(words, record, entry.kind)]
    # A player who is let in or taken out gets a ping, so they are named by a mention.
    others = {user_id: name for user_id, name in names.items() if user_id != entry.user_id}
    text = table.decision(words, tournament, entry, others, "log")
    pings = [entry.user_id] if entry.user_id else []
    return [Screen(f"{quoted(tournament.name)}: {text}", pings=pings)]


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


def _check_in(words: Words, record: TournamentRecord) -> Iterator[Screen]:
    tournament = record.tournament
    absent = [n for n in tournament.playing if not tournament.entrant(n).is_checked_in]
    user_ids = _user_ids(tournament, absent)
    when = describe.timestamp(tournament.schedule.starts_at or 0)
    text = words("tournament-news-check-in", name=quoted(tournament.name), when=when)
    for first in range(0, max(1, len(user_ids)), _PINGS_IN_A_MESSAGE):
        pinged = user_ids[first : first + _PINGS_IN_A_MESSAGE]
        check_in = button(words, Control.JOIN, record.id, label="tournament-check-in")
        mentions = " ".join(map(describe.mention, pinged))
        yield Screen(lines(text, mentions), rows=[[check_in]], pings=pinged)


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


def _title(words: Words, record: TournamentRecord, kind: LogKind) -> Screen:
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
    return Screen(
        lines(words("tournament-news-title-moved") if kind is LogKind.TITLE_MOVED else None, text),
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
