"""The organiser's private panel, and the questions that are asked before a decision."""

from collections.abc import Mapping

from discord import SelectOption

from bot.locales import Words, describe
from bot.locales.standings import mark, progress
from bot.ui import tournament as table
from bot.ui.controls import Control, button, member_menu, menu, pager
from bot.ui.screen import MAX_OPTIONS, Button, Screen, lines, small
from chessling.tournament import decisions
from chessling.tournament.event import Pairing, Tournament
from chessling.tournament.log import LogEntry, LogKind, Ruling
from storage.tournaments import TournamentRecord

_KINDS, _RULINGS = list(LogKind), [None, *Ruling]
_HARMLESS = LogKind.PAUSED, LogKind.RESUMED, LogKind.BREAK_SKIPPED


def decision_from(kind: int, user_id: int, round_number: int, white: int, ruling: int) -> LogEntry:
    """Read the numbers that a button carries."""
    return LogEntry(_KINDS[kind], user_id or None, round_number, white, _RULINGS[ruling])


def panel_screen(
    words: Words, record: TournamentRecord, names: Mapping[int, str], page: int = 0
) -> Screen:
    tournament, until = record.tournament, record.tournament.rulings_until
    if tournament.is_final:
        return Screen(lines(table.title(tournament), progress(words, tournament)))
    text = lines(
        table.title(tournament),
        progress(words, tournament),
        table.obstacle(words, record),
        words("manage-rulings-until", when=describe.timestamp(until, "f")) if until else None,
        table.latest_decisions(words, tournament, names),
    )
    steps = [
        _decision_button(words, record.id, LogEntry(kind), kind.value)
        for kind in decisions.possible_steps(tournament)
    ]
    boards = boards_to_rule_on(tournament)
    options = [
        SelectOption(
            label=plain_meeting(words, tournament, b, names), value=f"{b.round}.{b.player}"
        )
        for b in boards[page * MAX_OPTIONS :][:MAX_OPTIONS]
    ]
    more = (page + 1) * MAX_OPTIONS < len(boards)
    return Screen(
        text,
        rows=[
            steps,
            menu(words("menu-rule"), options, Control.PICK_BOARD, record.id) if options else [],
            pager(words, Control.MANAGE_PAGE, record.id, page=page, more=more),
            member_menu(words("menu-player"), Control.PICK_PLAYER, record.id),
        ],
    )


def board_screen(
    words: Words, record: TournamentRecord, board: Pairing, names: Mapping[int, str]
) -> Screen:
    tournament = record.tournament
    game = table.meeting_as_it_stands(tournament, table.labels_of(words, tournament, names), board)
    text = lines(
        words("manage-board", round=board.round, game=game), small(words("manage-board-help"))
    )
    buttons = [
        _decision_button(
            words,
            record.id,
            LogEntry(LogKind.RULED, None, board.round, board.player, ruling),
            ruling.value,
        )
        for ruling in Ruling
        if board.overruled or ruling is not Ruling.TAKEN_BACK
    ]
    back = button(words, Control.MANAGE_PAGE, record.id, 0, label="back")
    return Screen(text, rows=[buttons[:3], [*buttons[3:], back]])


def question_screen(
    words: Words, record: TournamentRecord, decision: LogEntry, names: Mapping[int, str]
) -> Screen:
    yes = button(words, Control.DECIDE, record.id, *_numbers(decision))
    no = button(words, Control.MANAGE_PAGE, record.id, 0, label="leave-it")
    return Screen(
        table.decision(words, record.tournament, decision, names, "ask"), rows=[[yes, no]]
    )


def boards_to_rule_on(tournament: Tournament) -> list[Pairing]:
    """Games that are being played come first, then the other unfinished ones, then the latest."""
    return sorted(
        tournament.boards, key=lambda b: (b.result is not None, b.game_id is None, -b.round)
    )


def plain_meeting(
    words: Words, tournament: Tournament, board: Pairing, names: Mapping[int, str]
) -> str:
    """A game in plain text, for menus and suggestions."""
    sides, people = tournament.sides(board), tournament.people
    white, black = (
        names.get(people.get(side.player, 0)) or words("tournament-unnamed") for side in sides
    )
    score = ":".join(mark(side.result) for side in sides if side.result) or "–"
    return f"{words('tournament-thread', round=board.round)}: {white} {score} {black}"


def _decision_button(words: Words, tournament_id: int, decision: LogEntry, name: str) -> Button:
    control = Control.TAKE_STEP if decision.kind in _HARMLESS else Control.ASK_TO_DECIDE
    return button(words, control, tournament_id, *_numbers(decision), label=f"decide-{name}")


def _numbers(decision: LogEntry) -> tuple[int, ...]:
    kind, ruling = _KINDS.index(decision.kind), _RULINGS.index(decision.ruling)
    return kind, decision.user_id or 0, decision.round, decision.white, ruling
