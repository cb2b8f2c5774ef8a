"""Rows for autocomplete. Each row's text, sent back as it is shown, means the same as its value."""

import re
from collections.abc import Iterable
from contextlib import suppress

from discord.app_commands import Choice

from bot.discord_io.screens.screen import MAX_OPTIONS
from bot.locales import Words, describe
from chessling.notation.san import to_long_san
from chessling.notation.text import fold
from chessling.notation.typed import compact, read_action
from chessling.notation.vocabulary import PIECE_NAMES, REMARK
from chessling.refusal import Refusal
from chessling.rules.actions import Action, Place
from chessling.rules.board import Square
from chessling.rules.legality import acting_kind, legal_actions, legal_moves
from chessling.rules.pieces import Kind
from chessling.rules.position import Position

_LONGEST_ROW = 100
_LINKS = re.compile("[-–x×:>→]")

Rows = list[Choice[str]]


def row(value: str, remark: str | None = None, *, shown: str | None = None) -> Choice[str]:
    name = f"{shown or value} {REMARK} {remark}" if remark else value
    return Choice(name=name[:_LONGEST_ROW], value=value)


def pieces(words: Words, position: Position, typed: str) -> Rows:
    hand, start = position.hand(position.turn), fold(typed)
    # `k` means only the king. Otherwise Enter could place the queen, in Czech `královna`.
    names = [start] if start in PIECE_NAMES else [n for n in PIECE_NAMES if n.startswith(start)]
    meant = {PIECE_NAMES[name] for name in names}
    return [
        Choice(
            name=words("row-in-hand", name=describe.piece(words, kind), count=hand.count(kind)),
            value=kind,
        )
        for kind in hand.kinds
        if kind in meant and not all(position.cells)
    ]


def squares(position: Position, typed: str) -> Rows:
    """If too many squares fit the text, those nearest the centre are suggested."""

    def remoteness(square: Square) -> int:
        files, ranks = position.size.files, position.size.ranks
        return (2 * square.file + 1 - files) ** 2 + (2 * square.rank + 1 - ranks) ** 2

    start = fold(typed).replace(" ", "")
    fitting = [square for square in position.empty_squares() if _holds(str(square), start)]
    return [row(str(square)) for square in sorted(sorted(fitting, key=remoteness)[:MAX_OPTIONS])]


def moves(words: Words, position: Position, typed: str) -> Rows:
    """Suggest the typed action if it is complete, or else the moves that fit, captures first."""
    with suppress(Refusal):
        return [_action_row(words, position, read_action(position, typed))]
    start = _LINKS.sub("", compact(typed).lower())
    # Each reading is a piece whose name could begin the text, and the rest of the text.
    readings: set[tuple[Kind | None, str]] = {(None, start)}
    readings |= {
        (kind, start[len(name) :])
        for name, kind in PIECE_NAMES.items()
        if start.startswith(name) or name.startswith(start)
    }
    actions = legal_actions(position) if "@" in start else legal_moves(position)
    fitting = [action for action in actions if _fits(position, action, readings)]
    fitting.sort(key=lambda action: position.at(action.target) is None)
    return [_action_row(words, position, action) for action in fitting[:MAX_OPTIONS]]


def examples(typed: str, known: Iterable[Choice[str]]) -> Rows:
    """What was typed comes first, so that pressing Enter never swaps it for an example."""
    typed = typed.strip()
    if len(typed) > _LONGEST_ROW:
        return []
    rows = sorted(known, key=lambda choice: fold(typed) not in fold(choice.name))
    if typed:
        same = next((choice for choice in rows if choice.value == typed), row(typed))
        rows = [same, *(choice for choice in rows if choice is not same)]
    return rows[:MAX_OPTIONS]


def _action_row(words: Words, position: Position, action: Action) -> Choice[str]:
    facts = {"piece": acting_kind(position, action), "target": action.target}
    if victim := position.at(action.target):
        remark = words("row-move-capture", victim=victim.kind, **facts)
    else:
        remark = words("row-move", **facts)
    return row(str(action), remark, shown=words.san(to_long_san(position, action)))


def _fits(position: Position, action: Action, readings: set[tuple[Kind | None, str]]) -> bool:
    if isinstance(action, Place):
        spellings = [f"@{action.target}"]
    else:
        spellings = [str(action), str(action.target), f"{str(action.origin)[0]}{action.target}"]
    kinds = None, acting_kind(position, action)
    return any(
        spelling.startswith(rest) and _holds(spelling, rest)
        for kind, rest in readings
        if kind in kinds
        for spelling in spellings
    )


def _holds(name: str, typed: str) -> bool:
    """A whole square is never completed to another, or Enter would play `e10` for `e1`."""
    _, found, rest = name.partition(typed) if typed else ("", name, "")
    return bool(found) and not (typed[-1:].isdigit() and rest[:1].isdigit())
