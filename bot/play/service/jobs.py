"""The work behind studying games and exercises. These functions run in worker processes."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from itertools import accumulate
from typing import NamedTuple

from bot.play.service.thinking import THINKING_SECONDS, stop_after
from chessling.computer.refutation import refute
from chessling.computer.review import examine, opinion
from chessling.game.turn import Played, WrittenTurn, replay, written_turns
from chessling.learning.exercise import Attempt, Line
from chessling.learning.review import Opinion, Story, TurnReview, find_mistakes, scores_after
from chessling.notation.fen import UnreadableFen, arrangement, may_end_in_hands, parse_fen
from chessling.notation.pgn import Reading, Transcript, read_pgn
from chessling.notation.pgn_text import PgnEmpty
from chessling.notation.text import TextTooLong
from chessling.notation.variations import Variations, read_variations
from chessling.refusal import Refusal
from chessling.rules.actions import Action
from chessling.rules.legality import has_legal_action, play
from chessling.rules.position import Position

TURNS_PER_STRETCH = 4
_REFUTING_SECONDS = 0.5


class NothingPasted(Refusal):
    pass


class Pasted(NamedTuple):
    reading: Reading
    turns: list[WrittenTurn]
    variations: Variations


class GameStep(NamedTuple):
    """A game after a given number of turns."""

    turn: int
    position: Position
    played: Played | None


class Stretch(NamedTuple):
    """A few turns of a game. One worker can review them without the rest of the game."""

    start: Position
    actions: Sequence[Action]


class Trail(NamedTuple):
    """Where a line of play ends, and the arrangement of each position from its start to its end."""

    end: Position
    arrangements: list[str]


def read_pasted(text: str) -> Pasted:
    reading = _read_fen_or_pgn(text)
    start, actions = reading.game.start, reading.game.actions
    variations = read_variations(start, actions, reading.variations)
    return Pasted(reading, written_turns(start, actions), variations)


def step_to(game: Transcript, turn: int) -> GameStep:
    actions = game.actions[: max(0, turn)]
    *_, (position, played) = replay(reduce(play, actions[:-1], game.start), actions[-1:])
    return GameStep(len(actions), position, played)


def follow(line: Transcript) -> Trail:
    positions = _positions_of(line)
    return Trail(positions[-1], [arrangement(position) for position in positions])


def evaluate(position: Position) -> Opinion | None:
    """The computer's opinion of the position, or None if the game is over there."""
    if not has_legal_action(position):
        return None
    return opinion(_afresh(position), stop_after(THINKING_SECONDS))


def judge(position: Position, action: Action) -> TurnReview:
    return examine(_afresh(position), (), action, stop_after(THINKING_SECONDS))


def stretches(game: Transcript) -> list[Stretch]:
    positions = _positions_of(game)
    return [
        Stretch(positions[turn], game.actions[turn : turn + TURNS_PER_STRETCH])
        for turn in range(0, len(game.actions), TURNS_PER_STRETCH)
    ]


def review_stretch(stretch: Stretch) -> list[TurnReview]:
    """Judge each turn. Only a count of nodes ends a search, so every machine finds the same."""
    positions = accumulate(stretch.actions, play, initial=stretch.start)
    return [
        examine(_afresh(position), (), action, should_stop=lambda: False)
        for action, position in zip(stretch.actions, positions, strict=False)
    ]


def story_of(game: Transcript, verdicts: Sequence[TurnReview]) -> Story:
    positions = _positions_of(game)
    mistakes = find_mistakes(positions, game.actions, verdicts)
    return Story(scores_after(positions, verdicts), mistakes)


def around_mistakes(story: Story) -> list[list[str]]:
    """For each mistake, the arrangements before and after it."""
    return [follow(Transcript(m.position, (m.played,))).arrangements for m in story.mistakes]


def refutation(attempt: Attempt, wrong: Action) -> Line:
    return refute(attempt, wrong, stop_after(_REFUTING_SECONDS))


def _positions_of(game: Transcript) -> list[Position]:
    return list(accumulate(game.actions, play, initial=game.start))


def _afresh(position: Position) -> Position:
    """Reset the count of quiet turns.

    A high count lowers the score of a lead, and then giving a piece away would seem to help.
    """
    return replace(position, quiet_turns=0)


def _read_fen_or_pgn(text: str) -> Reading:
    try:
        return Reading(Transcript(parse_fen(text), ()), 1, 1, "", may_end_in_hands(text))
    except (UnreadableFen, TextTooLong) as unreadable:
        try:
            return read_pgn(text.encode())
        except PgnEmpty:
            raise (unreadable if "/" in text else NothingPasted()) from None
