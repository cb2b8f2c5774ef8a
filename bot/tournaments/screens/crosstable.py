"""A tournament's standings, a page at a time, with the cross-table as a picture."""

from collections.abc import Mapping, Sequence
from functools import partial

from bot.discord_io.screens.controls import Control, pager
from bot.discord_io.screens.screen import MAX_ALT_TEXT, Screen, Upload, lines, small
from bot.locales import Words, describe
from bot.tournaments.screens import tournament as table
from bot.tournaments.wording import figure, mark, progress
from chessling.game.players import Person, Player
from chessling.tournament.event import Pairing, System, Tournament
from chessling.tournament.results import Result
from chessling.tournament.standings import TableRow, standings, tie_breaks
from rendering.crosstable import Cell, Line, crosstable_png, legible
from storage.tournaments.tournaments import TournamentRecord

PAGE = 8
"""Discord shrinks a picture that is much taller than it is wide."""
_LONGEST_NAME_IN_ALT = 20


def page_of(tournament: Tournament, number: int | None) -> int:
    """The page that shows this player."""
    order = [row.number for row in standings(tournament)]
    return order.index(number) // PAGE if number else 0


def standings_screen(
    words: Words, record: TournamentRecord, page: int, names: Mapping[int, Sequence[str]]
) -> Screen:
    """`names` holds, by user id, a name and then others that the picture can fall back on."""
    tournament = record.tournament
    assert tournament.system is not None
    rows = standings(tournament)[page * PAGE :][:PAGE]
    labels = table.labels_of(words, tournament, {id_: each[0] for id_, each in names.items()})
    text = lines(
        table.title(tournament),
        progress(words, tournament),
        *(table.standing(tournament, labels, row) for row in rows),
        table.legend(words, tournament),
        small(words(f"tournament-cells-{tournament.system.value}")),
    )
    drawn = _lines(words, tournament, rows, names)
    title = legible(tournament.name) or words("tournament-number", id=str(record.id))
    keys = ["points", *(tie_break.value for tie_break in tie_breaks(tournament))]
    headings = [words(f"tournament-figure-{key}.short") for key in keys]
    picture = Upload(
        "standings.png",
        make=partial(crosstable_png, title, headings, drawn),
        instead=lambda: "",
        alt=_alt_text(words, tournament, drawn),
    )
    more = (page + 1) * PAGE < len(tournament.entrants)
    buttons = pager(words, Control.STANDINGS_PAGE, record.id, page=page, more=more)
    return Screen(text, [picture], [buttons])


def _lines(
    words: Words,
    tournament: Tournament,
    rows: Sequence[TableRow],
    names: Mapping[int, Sequence[str]],
) -> list[Line]:
    order = {row.number: line for line, row in enumerate(standings(tournament), start=1)}
    cards, won = tournament.cards(), tournament.title_holders
    cells = _by_round if tournament.system is System.SWISS else _by_opponent
    return [
        Line(
            order[row.number],
            _name(words, tournament.player(row.number), names),
            [figure(value) for value in (row.points, *row.tie_breaks)],
            cells(cards[row.number], order),
            row.number in won,
        )
        for row in rows
    ]


def _name(words: Words, player: Player, names: Mapping[int, Sequence[str]]) -> str:
    if not isinstance(player, Person):
        return describe.player(words, player)
    return next(filter(None, map(legible, names.get(player.id, ()))), words("tournament-unnamed"))


def _by_round(card: Sequence[Pairing], order: Mapping[int, int]) -> list[Cell | None]:
    return [
        _cell(p.result)._replace(opponent=order.get(p.opponent or 0), color=p.color) for p in card
    ]


def _by_opponent(card: Sequence[Pairing], order: Mapping[int, int]) -> list[Cell | None]:
    results = {pairing.opponent: pairing.result for pairing in card}
    return [None if number == card[0].player else _cell(results.get(number)) for number in order]


def _cell(result: Result | None) -> Cell:
    if result is None:
        return Cell("")
    return Cell(mark(result), None if result.is_absence else result.points)


def _alt_text(words: Words, tournament: Tournament, drawn: Sequence[Line]) -> str:
    described = (
        f"{line.number}. {line.name[:_LONGEST_NAME_IN_ALT]} {line.figures[0]}:"
        f" {' '.join(cell.mark or '?' for cell in line.cells if cell)}"
        for line in drawn
    )
    assert tournament.system is not None
    return f"{words(f'tournament-alt-{tournament.system.value}')} {'; '.join(described)}"[
        :MAX_ALT_TEXT
    ]
