"""Reading an action as a person types it: `e4 to f6`, `nxf6`, `jezdec f6`, `N @ e4`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from chessling.notation.san import to_long_san, to_san
from chessling.notation.text import fold, plain
from chessling.notation.vocabulary import PIECE_NAMES, UnknownPiece, read_kind, without_remark
from chessling.refusal import Illegal, Malformed, Refusal
from chessling.rules.actions import Action, Move, Place, UnreadableAction
from chessling.rules.board import FILE_NAMES, Square
from chessling.rules.legality import (
    Blocked,
    GameOver,
    OffBoard,
    OwnPieceThere,
    acting_kind,
    check,
    winner,
)
from chessling.rules.pieces import Kind
from chessling.rules.position import Position

SQUARE = r"[a-z][1-9][0-9]?"
_ACTION = re.compile(rf"(?P<head>.*?)(?P<link>[-x×:>→@,]{{0,2}})(?P<target>{SQUARE})")
_ORIGIN = re.compile(r"(?P<file>[a-z])?(?P<rank>[1-9][0-9]?)?")
_MOVE_NUMBER = re.compile(r"^[0-9]+\.+")
_PLACE = "place|put|drop|add|new|postav|postavit|poloz|polozit|pridej|novy|nova"
_PLACING = re.compile(
    rf"^ ?(?:(?:{_PLACE}) +([^\s@]+) (?: *@)?|([^\s0-9]+) +at (?={SQUARE}$))", re.IGNORECASE
)
_A_PIECE = f"(?:{'|'.join(name for name in PIECE_NAMES if len(name) > 1)})"
# In `the knight takes the queen on f6`, the articles and the victim add nothing.
_NEEDLESS = re.compile(
    rf"\b(?:(?:the|an?|my) (?={_A_PIECE}\b)|(takes|captures|bere) (?:the )?{_A_PIECE} )",
    re.IGNORECASE,
)
_FILLERS = frozenset(
    {"move", "moves", "to", "from", "on", "onto", "at", "takes", "captures", "z", "na", "bere"}
)
_ANNOTATIONS = "+#!?. "
_QUOTES = "`'\"„“” "
_LONGEST = 100


class UnreadableSquare(Malformed):
    text: str


class Ambiguous(Refusal):
    readings: tuple[str, ...]


class NotOnBoard(Illegal):
    piece: Kind


class StillInHand(Illegal):
    piece: Kind
    square: Square


class NothingReaches(Illegal):
    square: Square


class NoneReaches(Illegal):
    piece: Kind
    square: Square


class OtherPieceThere(Illegal):
    piece: Kind
    square: Square


class _Mover(NamedTuple):
    """What a text says about the piece to move; None where it is silent."""

    kind: Kind | None
    file: int | None
    rank: int | None

    @property
    def square(self) -> Square | None:
        return None if self.file is None or self.rank is None else Square(self.file, self.rank)

    def origins(self, position: Position) -> list[Square]:
        return [
            square
            for square, piece in position.pieces(position.turn)
            if self.kind in (None, piece.kind)
            and self.file in (None, square.file)
            and self.rank in (None, square.rank)
        ]


def read_square(text: str) -> Square:
    name = fold(without_remark(text)).replace(" ", "")
    if not re.fullmatch(SQUARE, name):
        raise UnreadableSquare(text)
    return Square.named(name)


def read_action(position: Position, text: str) -> Action:
    """The one legal action that `text` can mean. Otherwise a `Refusal` that says why not."""
    typed = compact(text)
    match = _ACTION.fullmatch(typed.lower()) if len(typed) <= _LONGEST else None
    if not match:
        raise UnreadableAction(text)
    if winner(position):
        raise GameOver
    head, target = match["head"], Square.named(match["target"])
    if target not in position.size:
        raise OffBoard(target, position.size)
    if "@" in match["link"]:
        placement = Place(read_kind(head) if head else Kind.PAWN, target)
        check(position, placement)
        return placement
    movers = list(_movers(position, head, typed))
    if not movers:
        raise (
            UnknownPiece(head)
            if head.isalpha() and head in fold(text).split()
            else UnreadableAction(text)
        )
    moves = list(dict.fromkeys(_legal_readings(position, movers, target, typed)))
    if not moves:
        present = (mover for mover in movers if mover.square or mover.origins(position))
        raise _why_not(position, next(present, movers[0]), target)
    exact = [move for move in moves if _in_english(typed) in (str(move), to_san(position, move))]
    if len(exact or moves) > 1:
        raise Ambiguous(tuple(to_long_san(position, move) for move in moves))
    return (exact or moves)[0]


def compact(text: str) -> str:
    """Remove spaces, marks and words that say nothing: `knight to f6!` becomes `knightf6`."""
    bare = plain(without_remark(text)).lstrip(_QUOTES).rstrip(_ANNOTATIONS + _QUOTES)
    words = _PLACING.sub(r"\1\2 @ ", _NEEDLESS.sub(r"\1 ", _MOVE_NUMBER.sub("", bare))).split()
    # `z e4 na f6` is Czech, but `Z e4` moves the amazon and `Na c3` the knight on the a-file.
    opens_with_piece = len(words) < 4 and "".join(words[:1]).lower() in ("z", "na")
    kept = 1 if opens_with_piece else 0
    return "".join(words[:kept] + [word for word in words[kept:] if word.lower() not in _FILLERS])


def _movers(position: Position, head: str, typed: str) -> Iterator[_Mover]:
    """Every way to read what stands before the target, the likeliest first."""
    named = [(PIECE_NAMES.get(head[:cut]), head[cut:]) for cut in range(len(head), 0, -1)]
    readings: list[tuple[Kind | None, str]] = [reading for reading in named if reading[0]]
    on_a_file = head[:1] in FILE_NAMES[: position.size.files]
    # As in chess books, `Bc4` is the bishop, whatever stands on the b-file.
    capitalised_piece = head in PIECE_NAMES and typed[0].isupper() and not typed.isupper()
    if re.fullmatch(SQUARE, head) and (on_a_file or not readings):
        readings.insert(0, (None, head))
    elif on_a_file and not capitalised_piece:
        readings.append((None, head))
    for kind, rest in readings:
        if origin := _ORIGIN.fullmatch(rest):
            file = FILE_NAMES.index(origin["file"]) if origin["file"] else None
            yield _Mover(kind, file, int(origin["rank"]) - 1 if origin["rank"] else None)


def _legal_readings(
    position: Position, movers: list[_Mover], target: Square, typed: str
) -> Iterator[Move]:
    begins_with_square = movers[0].kind is None and movers[0].square is not None
    for mover in movers:
        for move in (Move(origin, target) for origin in mover.origins(position)):
            if _objection(position, move):
                continue
            # `b4c5` is "the bishop on the fourth rank" only where notation would write that.
            far_fetched = begins_with_square and mover.kind is not None
            if not far_fetched or to_san(position, move).lower() == _in_english(typed).lower():
                yield move


def _in_english(typed: str) -> str:
    """Make a capital piece letter of any language English: `D4e5` becomes `Q4e5`."""
    kind = PIECE_NAMES.get(typed[0].lower()) if typed[0].isupper() else None
    return kind + typed[1:] if kind else typed


def _objection(position: Position, move: Move) -> Illegal | None:
    try:
        check(position, move)
    except Illegal as objection:
        return objection
    return None


def _why_not(position: Position, mover: _Mover, target: Square) -> Illegal:
    origins = mover.origins(position)
    if mover.square and not origins:
        return OtherPieceThere(acting_kind(position, Move(mover.square, target)), mover.square)
    objections = [found for o in origins if (found := _objection(position, Move(o, target)))]
    if len(objections) == 1 and any(part is not None for part in mover):
        return objections[0]
    if mover.kind is None:
        return NothingReaches(target)
    if not _Mover(mover.kind, None, None).origins(position):
        in_hand = mover.kind in position.hand(position.turn)
        return StillInHand(mover.kind, target) if in_hand else NotOnBoard(mover.kind)
    near_misses = (found for found in objections if isinstance(found, Blocked | OwnPieceThere))
    return next(near_misses, NoneReaches(mover.kind, target))
