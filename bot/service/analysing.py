"""The work behind the analysis board. These functions run in worker processes."""

from itertools import takewhile
from typing import NamedTuple

from bot.service.reviewing import afresh, positions_of
from bot.service.thinking import THINKING_SECONDS, stop_after
from chessling.actions import Action
from chessling.computer.review import examine, opinion
from chessling.fair_play import Guard
from chessling.fen import UnreadableFen, may_end_in_hands, parse_fen
from chessling.pgn import Reading, Transcript, read_pgn
from chessling.pgn_text import PgnEmpty
from chessling.position import Position
from chessling.refusal import Refusal
from chessling.review import Opinion, TurnReview
from chessling.rules import has_legal_action
from chessling.text import TextTooLong
from chessling.turn import WrittenTurn, written_turns


class NothingPasted(Refusal):
    pass


class Evaluation(NamedTuple):
    opinion: Opinion | None
    """None if the game is over, or if the position is in play."""
    turns: list[WrittenTurn]
    """The line that the computer expects."""
    is_in_play: bool = False


class Pasted(NamedTuple):
    reading: Reading
    turns: list[WrittenTurn]


def read_pasted(text: str) -> Pasted:
    reading = _read_fen_or_pgn(text)
    return Pasted(reading, written_turns(reading.game.start, reading.game.actions))


def end_unless_in_play(line: Transcript, guard: Guard) -> Position | None:
    """None if the line starts or ends near an ongoing game of the user, or passes through it."""
    positions = positions_of(line)
    is_near = guard.game_behind(positions[0]) or guard.game_behind(positions[-1])
    return None if is_near or any(map(guard.games_at, positions)) else positions[-1]


def evaluate(line: Transcript, guard: Guard) -> Evaluation:
    if not (position := end_unless_in_play(line, guard)):
        return Evaluation(None, [], is_in_play=True)
    if not has_legal_action(position):
        return Evaluation(None, [])
    found = opinion(afresh(position), stop_after(THINKING_SECONDS))
    # If the expected play reaches an ongoing game, what follows would be advice on that game.
    before_each = positions_of(Transcript(position, found.line[:-1]))
    length = len(list(takewhile(lambda before: not guard.games_at(before), before_each)))
    found = found._replace(line=found.line[:length])
    return Evaluation(found, written_turns(position, found.line))


def judge(position: Position, action: Action, guard: Guard) -> TurnReview | None:
    """None if the position, or the one after the action, is in play."""
    if not end_unless_in_play(Transcript(position, (action,)), guard):
        return None
    return examine(afresh(position), (), action, stop_after(THINKING_SECONDS))


def _read_fen_or_pgn(text: str) -> Reading:
    try:
        return Reading(Transcript(parse_fen(text), ()), 1, 1, "", may_end_in_hands(text))
    except (UnreadableFen, TextTooLong) as unreadable:
        try:
            return read_pgn(text.encode())
        except PgnEmpty:
            raise (unreadable if "/" in text else NothingPasted()) from None
