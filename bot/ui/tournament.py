"""A tournament's one message, from the list of entries to the final table, and its news."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from bot.locales import Words, quoted, words_for
from bot.ui import describe
from bot.ui.controls import Control, button
from bot.ui.screen import MAX_CONTENT, Screen, lines, small
from chessling.pieces import Color
from chessling.players import Forgotten, Person
from chessling.tournament import entries
from chessling.tournament.event import Pairing, Stage, System, Tournament
from chessling.tournament.results import Result
from chessling.tournament.standings import Standing, standings, tie_breaks, winners
from storage.tournaments import TournamentRecord

_PLACES_SHOWN = 16
_NAMES_SHOWN = 32
_ROOM_FOR_MORE = 80
_QUARTERS = ("", "¼", "½", "¾")
_MARKS = {Result.FORFEIT_WIN: "+", Result.BYE: "+", Result.FORFEIT_LOSS: "–"}


Labels = Mapping[int, str]
"""What to write for each starting number."""


def table_screen(record: TournamentRecord, names: Mapping[int, str]) -> Screen:
    words, tournament = words_for(record.language), record.tournament
    controls = []
    if entries.takes_entries(tournament):
        controls.append(Control.JOIN)
    if not tournament.is_over:
        controls.append(Control.LEAVE)
    if tournament.stage is Stage.OPEN:
        controls.append(Control.START)
    if tournament.pairings:
        controls.append(Control.STANDINGS)
    labels = labels_of(words, tournament, names)
    text = (_table if tournament.pairings else _invitation)(words, record, labels)
    return Screen(text, rows=[[button(words, control, record.id) for control in controls]])


def news_screen(record: TournamentRecord) -> Screen:
    """The latest round's start, or the end. The boards ping those who have a game."""
    words, tournament = words_for(record.language), record.tournament
    name, table = quoted(tournament.name), link(record)
    mentions = labels_of(words, tournament, {})
    if tournament.stage is Stage.CANCELLED:
        return Screen(words("tournament-news-cancelled", name=name))
    if tournament.stage is Stage.FINISHED:
        named = winners(tournament)
        points = figure(next((r.points for r in standings(tournament) if r.number in named), 0))
        text = words(
            "tournament-news-won",
            name=name,
            count=len(named),
            players=_players(mentions, named),
            points=points,
            rounds=sum(p.result is not Result.REST for p in tournament.cards()[1]),
        )
        rows = [[button(words, Control.STANDINGS, record.id)]] if tournament.pairings else []
        return Screen(text, rows=rows, pings=_user_ids(tournament, named[:_NAMES_SHOWN]))
    if tournament.is_season:
        return Screen(words("tournament-news-season", name=name, table=table))
    free = [
        p for p in tournament.pairings if p.round == tournament.round and _is_free(tournament, p)
    ]
    text = lines(
        words("tournament-news-round", name=name, round=tournament.round, table=table),
        *(_free_round(words, mentions, pairing) for pairing in free),
    )
    return Screen(text, pings=_user_ids(tournament, [pairing.player for pairing in free]))


def labels_of(words: Words, tournament: Tournament, names: Mapping[int, str]) -> Labels:
    """`names` goes by user id. A mention that pings nobody often shows no name on a phone."""
    known = {n: quoted(names[id_]) for n, id_ in tournament.people.items() if id_ in names}
    return {
        n: known.get(n) or describe.player(words, tournament.player(n)) for n in tournament.numbers
    }


def link(record: TournamentRecord) -> str:
    venue, message_id = record.venue, record.shown.message_id
    channel = f"https://discord.com/channels/{venue.guild_id}/{venue.channel_id}"
    return f"{channel}/{message_id}" if message_id else channel


def title(tournament: Tournament) -> str:
    return f"### 🏆 {quoted(tournament.name)}"


def progress(words: Words, tournament: Tournament) -> str:
    if tournament.stage is Stage.CANCELLED:
        return words("tournament-cancelled")
    if tournament.stage is Stage.FINISHED:
        early = tournament.round != tournament.rounds
        return words("tournament-ended-early" if early else "tournament-finished")
    if tournament.is_season:
        total = len(tournament.boards)
        return words("tournament-season", done=total - len(tournament.undecided), total=total)
    if tournament.next_round_at is not None:
        when = describe.timestamp(tournament.next_round_at)
        coming = tournament.round + 1
        return words("tournament-break", round=coming, rounds=tournament.rounds, when=when)
    return words("tournament-round", round=tournament.round, rounds=tournament.rounds)


def standing(tournament: Tournament, labels: Labels, row: Standing) -> str:
    player = labels[row.number]
    if not tournament.is_playing(row.number):
        player = f"~~{player}~~"
    breaks = " · ".join(map(figure, row.tie_breaks))
    return f"{row.place}\\. {player} **{figure(row.points)}** ({breaks})"


def legend(words: Words, tournament: Tournament) -> str:
    names = (words(f"tournament-figure-{each.value}") for each in tie_breaks(tournament))
    return small(words("tournament-legend", names=" · ".join(names)))


def figure(value: float) -> str:
    """`2½`, which is the same in every language."""
    whole, quarters = divmod(round(4 * value), 4)
    return f"{whole or ''}{_QUARTERS[quarters]}" or "0"


def mark(result: Result) -> str:
    return figure(result.points) if result.was_played else _MARKS.get(result, "×")


def meeting(tournament: Tournament, labels: Labels, board: Pairing) -> str:
    white, black = tournament.sides(board)
    score = (
        f"**{mark(white.result)}:{mark(black.result)}**" if white.result and black.result else "–"
    )
    return f"{labels[white.player]} {score} {labels[black.player]}"


def _invitation(words: Words, record: TournamentRecord, labels: Labels) -> str:
    tournament = record.tournament
    if tournament.is_over:
        return lines(title(tournament), progress(words, tournament))
    entered = words(
        "tournament-entered",
        count=len(tournament.playing),
        most=entries.capacity(tournament),
        players=_players(labels, tournament.playing),
    )
    closing = words("tournament-pairing")
    if tournament.stage is Stage.OPEN:
        organiser = Person(record.organiser_id) if record.organiser_id else Forgotten()
        closing = words("tournament-waiting", organiser=describe.player(words, organiser))
    terms = (f"- {term}" for term in _terms(words, tournament))
    # The empty line ends the list.
    return lines(title(tournament), *terms, f"\n{entered}", small(closing))


def _terms(words: Words, tournament: Tournament) -> Iterator[str]:
    terms, system = tournament.terms, tournament.system
    yield words(
        f"tournament-system-{system.value if system else 'either'}", rounds=tournament.rounds or 0
    )
    if tournament.is_slow and system is not System.SWISS:
        yield words("tournament-all-at-once")
    yield words("terms-board", size=terms.position.size, count=0)
    yield words("terms-army", army=describe.army(words, terms.position.white_hand))
    yield words("terms-clock", clock=describe.clock(words, terms.clock))
    yield words("terms-rated" if terms.rated else "terms-unrated")
    yield words("tournament-strict")


def _table(words: Words, record: TournamentRecord, labels: Labels) -> str:
    tournament = record.tournament
    rows = standings(tournament)
    hidden = len(rows) - _PLACES_SHOWN
    text = lines(
        title(tournament),
        progress(words, tournament),
        *(standing(tournament, labels, row) for row in rows[:_PLACES_SHOWN]),
        words("tournament-more-players", count=hidden) if hidden > 0 else None,
        legend(words, tournament),
    )
    games = [] if tournament.is_over else list(_games(words, record, labels))
    if games:
        text = lines(text, words("tournament-games"))
    for shown, game in enumerate(games):
        if len(text) + len(game) > MAX_CONTENT - _ROOM_FOR_MORE:
            return lines(text, small(words("tournament-more-games", count=len(games) - shown)))
        text = lines(text, game)
    return text


def _games(words: Words, record: TournamentRecord, labels: Labels) -> Iterator[str]:
    """Those being played come first. A thread's name says who plays in it."""
    tournament = record.tournament
    for board in tournament.undecided:
        if channel_id := record.channels.get(board.game_id or 0):
            yield f"<#{channel_id}>"
        else:
            yield words("tournament-no-thread", players=meeting(tournament, labels, board))
    if not tournament.is_season:
        for pairing in tournament.pairings:
            if pairing.round != tournament.round or pairing.result is None:
                continue
            if pairing.color is Color.WHITE:
                yield meeting(tournament, labels, pairing)
            elif pairing.result in (Result.BYE, Result.REST):
                yield _free_round(words, labels, pairing)


def _is_free(tournament: Tournament, pairing: Pairing) -> bool:
    unplayed = pairing.result in (Result.BYE, Result.REST, Result.FORFEIT_WIN)
    return unplayed and pairing.game_id is None and tournament.is_playing(pairing.player)


def _free_round(words: Words, labels: Labels, pairing: Pairing) -> str:
    assert pairing.result is not None
    return words(f"tournament-{pairing.result.value}", player=labels[pairing.player])


def _players(labels: Labels, numbers: Sequence[int]) -> str:
    shown = ", ".join(labels[number] for number in numbers[:_NAMES_SHOWN])
    return f"{shown}…" if len(numbers) > _NAMES_SHOWN else shown


def _user_ids(tournament: Tournament, numbers: Collection[int]) -> list[int]:
    return [user_id for number, user_id in tournament.people.items() if number in numbers]
