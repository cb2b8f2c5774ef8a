"""A tournament's one message, from the list of entries to the final table."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

from bot.discord_io.screens.controls import Control, button
from bot.discord_io.screens.pictures import board_picture
from bot.discord_io.screens.screen import MAX_CONTENT, Screen, lines, small
from bot.locales import Words, describe, quoted, words_for
from bot.tournaments.wording import figure, mark, progress
from chessling.game.players import Forgotten, Person
from chessling.rules.pieces import Color
from chessling.tournament import entries, rounds, schedule
from chessling.tournament.decisions import RULED_RESULTS, board_of
from chessling.tournament.event import Pairing, Stage, System, Tournament
from chessling.tournament.games import to_open
from chessling.tournament.log import LogEntry, LogKind
from chessling.tournament.results import Result
from chessling.tournament.standings import TableRow, early_leavers, standings, tie_breaks
from rendering import Scene
from storage.tournaments.tournaments import TournamentRecord

_PLACES_SHOWN = 16
NAMES_SHOWN = 32
_ROOM_FOR_MORE = 80
_DECISIONS_SHOWN = 3


Labels = Mapping[int, str]
"""What to write for each starting number."""


def table_screen(
    record: TournamentRecord, names: Mapping[int, str], *, has_live_board: bool = False
) -> Screen:
    words, tournament = words_for(record.language), record.tournament
    shown = {
        Control.JOIN: entries.takes_entries(tournament),
        Control.LEAVE: not tournament.is_over,
        Control.START: tournament.stage is Stage.OPEN,
        Control.STANDINGS: bool(tournament.pairings),
        Control.MANAGE_TOURNAMENT: not tournament.is_final,
    }
    shown[Control.JOIN] |= bool(tournament.missed_check_in) and entries.takes_latecomers(tournament)
    labels = {Control.JOIN: "tournament-check-in"} if tournament.is_checking_in else {}
    buttons = [
        button(words, control, record.id, label=labels.get(control, ""))
        for control, is_shown in shown.items()
        if is_shown
    ]
    text = (_table if tournament.pairings else _invitation)(words, record, names)
    start = tournament.terms.position
    shows_setup = tournament.stage is Stage.OPEN and any(start.cells)
    pictures = [board_picture(words, Scene(start, kinds=start.kinds))] if shows_setup else []
    screen = Screen(text, pictures, [buttons])
    if has_live_board and tournament.stage is not Stage.CANCELLED:
        return screen.with_button(button(words, Control.LIVE_TOURNAMENT, record.id))
    return screen


def people_named_in(record: TournamentRecord) -> set[int]:
    logged = (n for entry in record.tournament.log for n in (entry.by, entry.user_id) if n)
    return {*record.tournament.people.values(), *logged}


def person(words: Words, user_id: int | None, names: Mapping[int, str]) -> str:
    if user_id and user_id in names:
        return quoted(names[user_id])
    return describe.player(words, Person(user_id) if user_id else Forgotten())


def decision(
    words: Words, tournament: Tournament, entry: LogEntry, names: Mapping[int, str], prefix: str
) -> str:
    """Describe a decision. The prefix `log` reports it, and the prefix `ask` asks to confirm it."""
    key, game = entry.kind.value, ""
    if entry.ruling:
        board = board_of(tournament, entry.round, entry.white)
        results = RULED_RESULTS.get(entry.ruling)
        game = meeting(labels_of(words, tournament, names), board, results)
        key = key if results else "taken-back"
    return words(
        f"{prefix}-{key}",
        organiser=person(words, entry.by, names),
        player=person(words, entry.user_id, names),
        name=quoted(tournament.name),
        round=entry.round,
        game=game,
        stage=tournament.stage.value,
    )


def latest_decisions(words: Words, tournament: Tournament, names: Mapping[int, str]) -> str:
    """The organiser's latest changes to results and players, each with who made it."""
    kinds = LogKind.RULED, LogKind.REMOVED, LogKind.RESTORED, LogKind.ADDED, LogKind.ENDED_EARLY
    made = [entry for entry in tournament.log if entry.kind in kinds][-_DECISIONS_SHOWN:]
    return lines(*(small(decision(words, tournament, entry, names, "log")) for entry in made))


def labels_of(words: Words, tournament: Tournament, names: Mapping[int, str]) -> Labels:
    """`names` goes by user id. A mention that pings nobody often shows no name on a phone."""
    known = {n: quoted(names[id_]) for n, id_ in tournament.people.items() if id_ in names}
    return {
        n: known.get(n) or describe.player(words, tournament.player(n)) for n in tournament.numbers
    }


def link(record: TournamentRecord) -> str:
    return describe.discord_link(record.venue, record.shown.message_id)


def title(tournament: Tournament) -> str:
    return f"### 🏆 {quoted(tournament.name)}"


def standing(tournament: Tournament, labels: Labels, row: TableRow) -> str:
    player = labels[row.number]
    if not tournament.is_playing(row.number):
        player = f"~~{player}~~"
    breaks = " · ".join(map(figure, row.tie_breaks))
    return f"{row.place}\\. {player} **{figure(row.points)}** ({breaks})"


def legend(words: Words, tournament: Tournament) -> str:
    names = (words(f"tournament-figure-{each.value}") for each in tie_breaks(tournament))
    return lines(
        small(words("tournament-legend", names=" · ".join(names))),
        small(words("tournament-early-leavers")) if early_leavers(tournament) else None,
    )


def meeting(labels: Labels, board: Pairing, results: Sequence[Result | None] | None = None) -> str:
    """The two players of a board. `results` are White's and Black's."""
    marks = [mark(result) for result in results or () if result]
    score = f"**{':'.join(marks)}**" if marks else "–"
    return f"{labels[board.player]} {score} {labels[board.opponent or 0]}"


def meeting_as_it_stands(tournament: Tournament, labels: Labels, board: Pairing) -> str:
    return meeting(labels, board, [side.result for side in tournament.sides(board)])


def free_round(words: Words, labels: Labels, pairing: Pairing) -> str:
    assert pairing.result is not None
    return words(f"tournament-{pairing.result.value}", player=labels[pairing.player])


def listed(names: Sequence[str]) -> str:
    shown = ", ".join(names[:NAMES_SHOWN])
    return f"{shown}…" if len(names) > NAMES_SHOWN else shown


def _invitation(words: Words, record: TournamentRecord, names: Mapping[int, str]) -> str:
    tournament = record.tournament
    if tournament.is_over:
        return lines(title(tournament), progress(words, tournament))
    labels = labels_of(words, tournament, names)
    players = [
        f"{labels[n]} ✅" if tournament.entrant(n).is_checked_in else labels[n]
        for n in tournament.playing
    ]
    entered = words(
        "tournament-entered",
        count=len(players),
        most=entries.capacity(tournament),
        players=listed(players),
    )
    terms = (f"- {term}" for term in _terms(words, tournament))
    # The empty line ends the list.
    return lines(
        title(tournament),
        *terms,
        f"\n{entered}",
        _plan(words, tournament),
        how_it_starts(words, record),
    )


def _terms(words: Words, tournament: Tournament) -> Iterator[str]:
    terms, system, times = tournament.terms, tournament.system, tournament.schedule
    start = terms.position
    yield words(
        f"tournament-system-{system.value if system else 'either'}", rounds=tournament.rounds or 0
    )
    if tournament.is_slow and system is not System.SWISS:
        yield words("tournament-is-season", count=times.games_at_once or rounds.GAMES_AT_ONCE)
    else:
        yield words("tournament-break-length", time=describe.duration(words, times.break_length))
    if times.ends_at:
        yield words("tournament-ends", when=describe.timestamp(times.ends_at, "f"))
    yield words("terms-board", size=start.size, count=len(start.pieces()))
    white, black = (describe.army(words, start.army(color)) for color in Color)
    if white == black:
        yield words("terms-army", army=white)
    else:
        yield words("tournament-armies", white=white, black=black)
    if not terms.is_even:
        yield words("tournament-uneven")
    yield words("terms-clock", clock=describe.clock(words, terms.clock))
    yield words("terms-rated" if terms.rated else "terms-unrated")
    yield words("tournament-strict")
    if series := tournament.series:
        yield words("tournament-weekly", time=f"{series.starts:%H:%M}", zone=series.starts.tzinfo)


def _plan(words: Words, tournament: Tournament) -> str | None:
    if len(tournament.playing) < 2:
        return None
    system, count = rounds.plan(tournament, len(tournament.playing))
    is_capped = count < (tournament.rounds or 0)
    return words(f"tournament-plan-{'capped' if is_capped else system.value}", count=count)


def how_it_starts(words: Words, record: TournamentRecord) -> str:
    tournament, starts_at = record.tournament, record.tournament.schedule.starts_at
    if tournament.stage is not Stage.OPEN:
        return small(words("tournament-pairing"))
    if lapses_at := schedule.lapses_at(tournament):
        return small(words("tournament-lapses", when=describe.timestamp(lapses_at)))
    if starts_at is None:
        return small(words("tournament-waiting", organiser=person(words, record.organiser_id, {})))
    return words(
        "tournament-checking-in" if tournament.is_checking_in else "tournament-starts",
        when=f"{describe.timestamp(starts_at, 'F')} ({describe.timestamp(starts_at)})",
        before=describe.duration(words, schedule.check_in_length(tournament)),
    )


def _table(words: Words, record: TournamentRecord, names: Mapping[int, str]) -> str:
    tournament = record.tournament
    rows, labels = standings(tournament), labels_of(words, tournament, names)
    head = lines(title(tournament), progress(words, tournament), obstacle(words, record))
    foot = lines(legend(words, tournament), latest_decisions(words, tournament, names))
    room = MAX_CONTENT - 2 * _ROOM_FOR_MORE - len(head) - len(foot)
    places = _fitting([standing(tournament, labels, row) for row in rows[:_PLACES_SHOWN]], room)
    hidden = len(rows) - len(places)
    more = words("tournament-more-players", count=hidden) if hidden else None
    text = lines(head, *places, more, foot)
    if tournament.is_over or not (games := list(_games(words, record, labels))):
        return text
    shown = _fitting(games, MAX_CONTENT - _ROOM_FOR_MORE - len(text))
    hidden = len(games) - len(shown)
    more = small(words("tournament-more-games", count=hidden)) if hidden else None
    return lines(text, words("tournament-games"), *shown, more)


def obstacle(words: Words, record: TournamentRecord) -> str | None:
    if record.obstruction is None or record.tournament.is_over:
        return None
    return words("tournament-obstructed", cause=record.obstruction.cause)


def _fitting(texts: Sequence[str], room: int) -> list[str]:
    """Return as many of the first lines as fit in the given number of characters."""
    ends = accumulate(len(text) + 1 for text in texts)
    return [text for text, end in zip(texts, ends, strict=True) if end <= room]


def _games(words: Words, record: TournamentRecord, labels: Labels) -> Iterator[str]:
    """The games that are being played come first. A thread's name says who plays in it."""
    tournament = record.tournament
    yield from (f"<#{channel_id}>" for channel_id in record.channels.values())
    for board in to_open(tournament):
        yield words("tournament-no-thread", players=meeting(labels, board))
    if not tournament.is_season:
        for pairing in tournament.pairings:
            if pairing.round != tournament.round or pairing.result is None:
                continue
            if pairing.color is Color.WHITE:
                yield meeting_as_it_stands(tournament, labels, pairing)
            elif pairing.result in (Result.BYE, Result.REST):
                yield free_round(words, labels, pairing)
