"""A puzzle's themes and difficulty, both by rule."""

from collections.abc import Iterator
from functools import reduce

from chessling import Color, Move, Place, Position, Square, play
from chessling.learning.exercise import Line
from chessling.learning.puzzles import Theme
from chessling.rules.legality import legal_moves, targets
from tools.puzzles.judge import depth_needed


def themes_of(position: Position, turns: int | None, lines: list[Line]) -> tuple[Theme, ...]:
    """A theme must hold for every answer, so that it does not point away from a good one."""
    shortest = {line[0]: line for line in sorted(lines, key=len, reverse=True)}.values()
    if turns:
        found = {Theme.HUNT}
    else:
        found = set.intersection(*({*_motifs(position, line)} for line in shortest))
        # One capture solves it, so it is no combination, whatever the other answers are.
        is_one_capture = min(map(len, lines)) == 1
        found = found or {Theme.CAPTURE if is_one_capture else Theme.COMBINATION}
    if all(isinstance(line[0], Place) for line in lines):
        found.add(Theme.PLACEMENT)
    return tuple(theme for theme in Theme if theme in found)


def rating_of(position: Position, turns: int | None, lines: list[Line]) -> int:
    """Longer, quieter and more crowded is harder, and so is what the search finds late."""
    answers = {line[0] for line in lines}
    actions = min(map(len, lines)) // 2
    is_quiet = not any(position.at(answer.target) for answer in answers)
    pieces = sum(len(position.army(color)) for color in Color)
    choices = len([*legal_moves(position)]) + 8 * len(position.white_hand.kinds)
    rating = 250 + 280 * actions + 160 * is_quiet + 32 * pieces + 6 * choices
    rating += 60 * min(depth_needed(position, answers), 8) - 80 * len(answers)
    return rating if turns else rating + 60 * actions


def _motifs(start: Position, line: Line) -> Iterator[Theme]:
    """Each is told by what the first action does to the piece that falls last."""
    if len(line) == 1:
        yield Theme.CAPTURE
        return
    first, last = line[0], line[-1]
    after, victim = play(start, first), _origin_of_victim(line)
    if victim is None:
        return
    if line[1].target == first.target:
        before_last = reduce(play, line[:-1], start)
        is_undermined = _is_defended(start, victim) and not _is_defended(before_last, victim)
        if len(line) == 3 and victim == last.target and is_undermined:
            yield Theme.DEFENDER
        return
    yield from attack_motifs(after, first.target, victim)


def attack_motifs(after: Position, attacker: Square, victim: Square) -> Iterator[Theme]:
    """How the piece that has just come to `attacker` threatens the piece on `victim`."""
    attacked = _attacked_by(after, attacker)
    lined_up = (
        {front, *behind}
        for front in attacked
        if (behind := _attacked_by(after.with_squares({front: None}), attacker) - attacked)
    )
    if victim in attacked and len(attacked) > 1:
        yield Theme.FORK
    elif any(victim in pair for pair in lined_up):
        yield Theme.SKEWER
    if victim in attacked and _is_trapped(after, victim):
        yield Theme.TRAP


def _origin_of_victim(line: Line) -> Square | None:
    """Where the piece that falls last stood at the start; None if it was in hand."""
    square = line[-1].target
    for reply in reversed(line[1::2]):
        if reply.target == square:
            if isinstance(reply, Place):
                return None
            square = reply.origin
    return square


def _attacked_by(position: Position, origin: Square) -> set[Square]:
    return {square for square in targets(position, origin) if position.at(square)}


def _is_defended(position: Position, square: Square) -> bool:
    emptied = position.with_squares({square: None})
    return any(square in targets(emptied, post) for post, _ in emptied.pieces(Color.BLACK))


def _is_trapped(position: Position, square: Square) -> bool:
    """Whether Black's piece can be taken wherever it goes."""
    flights = (Move(square, target) for target in targets(position, square))
    return all(
        any(move.target == flight.target for move in legal_moves(play(position, flight)))
        for flight in flights
    )
