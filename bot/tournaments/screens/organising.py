"""The organiser's private panel, and the questions that are asked before a decision."""

from collections.abc import Mapping, Sequence

from discord import SelectOption

from bot.discord_io.screens.controls import Control, button, member_menu, menu, pager
from bot.discord_io.screens.screen import MAX_OPTIONS, Button, Row, Screen, lines, small
from bot.locales import Words, describe
from bot.tournaments.screens import tournament as table
from bot.tournaments.wording import mark, progress
from chessling.refusal import Refusal
from chessling.tournament import decisions
from chessling.tournament.event import Pairing, Stage, Tournament
from chessling.tournament.log import LogEntry, LogKind, Ruling
from storage.tournaments.tournaments import TournamentRecord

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
    is_open = tournament.stage is Stage.OPEN
    text = lines(
        table.title(tournament),
        table.how_it_starts(words, record) if is_open else progress(words, tournament),
        table.obstacle(words, record),
        words("manage-rulings-until", when=describe.timestamp(until, "f")) if until else None,
        table.latest_decisions(words, tournament, names),
    )
    steps = [
        _decision_button(words, record.id, LogEntry(kind))
        for kind in decisions.possible_steps(tournament)
    ]
    boards = [
        SelectOption(
            label=_plain_meeting(words, tournament, b, names), value=f"{b.round}.{b.player}"
        )
        for b in _boards_to_rule_on(tournament)
    ]
    # Discord's menu of members cannot show an entrant who has left the server.
    entrants = [
        SelectOption(label=names.get(user_id) or str(user_id), value=str(user_id))
        for user_id in tournament.people.values()
    ]

    def page_of(options: list[SelectOption], name: str, control: Control) -> Row:
        shown = options[page * MAX_OPTIONS :][:MAX_OPTIONS]
        return menu(words(name), shown, control, record.id) if shown else []

    more = (page + 1) * MAX_OPTIONS < max(len(boards), len(entrants))
    return Screen(
        text,
        rows=[
            [button(words, Control.MOVE_START, record.id), *steps] if is_open else steps,
            page_of(boards, "menu-rule", Control.PICK_BOARD),
            page_of(entrants, "menu-entrant", Control.PICK_ENTRANT),
            pager(words, Control.MANAGE_PAGE, record.id, page=page, more=more),
            member_menu(words("menu-player"), Control.PICK_PLAYER, record.id),
        ],
    )


def board_screen(
    words: Words,
    record: TournamentRecord,
    board: Pairing,
    rulings: Mapping[LogEntry, Refusal | None],
    names: Mapping[int, str],
) -> Screen:
    """Offer the rulings that have no refusal, and say why the others are missing."""
    tournament = record.tournament
    game = table.meeting_as_it_stands(tournament, table.labels_of(words, tournament, names), board)
    buttons = [_decision_button(words, record.id, r) for r, why in rulings.items() if why is None]
    refusals = (r for r in rulings.values() if r and not isinstance(r, decisions.SameResult))
    text = lines(
        words("manage-board", round=board.round, game=game),
        *dict.fromkeys(map(words.explain, refusals)),
        small(words("manage-board-help")) if buttons else None,
    )
    back = button(words, Control.MANAGE_PAGE, record.id, 0, label="back")
    return Screen(text, rows=[buttons[:3], [*buttons[3:], back]])


def question_screen(
    words: Words, record: TournamentRecord, possible: Sequence[LogEntry], names: Mapping[int, str]
) -> Screen:
    """Ask to confirm the first decision. Each of the others gets a button that asks about it."""
    tournament, (decision, *others) = record.tournament, possible
    stops_series = decision.kind is LogKind.CANCELLED and tournament.series
    text = lines(
        table.decision(words, tournament, decision, names, "ask"),
        _limits_of_ruling(words, tournament, decision),
        words("cancel-stops-series") if stops_series else None,
    )
    yes = button(words, Control.DECIDE, record.id, *_numbers(decision))
    no = button(words, Control.MANAGE_PAGE, record.id, 0, label="leave-it")
    return Screen(text, rows=[[yes, no, *(_decision_button(words, record.id, d) for d in others)]])


def _limits_of_ruling(words: Words, tournament: Tournament, decision: LogEntry) -> str | None:
    if decision.ruling not in decisions.RULED_RESULTS:
        return None
    board = decisions.board_of(tournament, decision.round, decision.white)
    if (board.overruled or board).result is not None:
        return words("ruling-can-be-taken-back")
    if tournament.has_logged(LogKind.ENDED_EARLY) or not tournament.is_current(board.round):
        return words("ruling-can-be-changed")
    if tournament.is_season or board.round == tournament.rounds:
        return words("ruling-can-be-taken-back")
    return f"{words('ruling-until-next-round')} {words('ruling-can-be-changed')}"


def _boards_to_rule_on(tournament: Tournament) -> list[Pairing]:
    """Games that are being played come first, then the other unfinished ones, then the latest."""
    return sorted(
        tournament.boards, key=lambda b: (b.result is not None, b.game_id is None, -b.round)
    )


def _plain_meeting(
    words: Words, tournament: Tournament, board: Pairing, names: Mapping[int, str]
) -> str:
    """A game in plain text, for a menu."""
    sides, people = tournament.sides(board), tournament.people
    white, black = (
        names.get(people.get(side.player, 0)) or words("tournament-unnamed") for side in sides
    )
    score = ":".join(mark(side.result) for side in sides if side.result) or "–"
    return f"{words('tournament-thread', round=board.round)}: {white} {score} {black}"


def _decision_button(words: Words, tournament_id: int, decision: LogEntry) -> Button:
    name = (decision.ruling or decision.kind).value
    control = Control.TAKE_STEP if decision.kind in _HARMLESS else Control.ASK_TO_DECIDE
    return button(words, control, tournament_id, *_numbers(decision), label=f"decide-{name}")


def _numbers(decision: LogEntry) -> tuple[int, ...]:
    kind, ruling = _KINDS.index(decision.kind), _RULINGS.index(decision.ruling)
    return kind, decision.user_id or 0, decision.round, decision.white, ruling
