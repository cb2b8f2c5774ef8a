"""From finds to puzzles: each once, with its labels and with every spelling of its answers."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from hashlib import blake2b
from itertools import product

from chessling import Kind, Place, Position, Square, parse_fen, play
from chessling.learning.exercise import Exercise, Line, read_line, write_line
from chessling.learning.puzzles import Puzzle, Theme
from chessling.notation.fen import arrangement
from tools.puzzles.labels import rating_of, themes_of
from tools.puzzles.mining import Find

_TWINS = (Kind.PAWN, Kind.KING)


def pack(shipped: Iterable[Puzzle], finds: Iterable[Find]) -> list[Puzzle]:
    """A find in the position of a shipped puzzle adds its lines to that puzzle."""
    puzzles = {puzzle.id: puzzle for puzzle in shipped}
    for find in finds:
        position, turns = parse_fen(find["fen"]), find["turns"]
        found, number = sorted(map(read_line, find["lines"]), key=len), _id(position)
        lines = [write_line(twin) for line in found for twin in _twins(position, line)]
        if (old := puzzles.get(number)) is None:
            themes = (Theme.DEFENCE,) if find["is_defence"] else themes_of(position, turns, found)
            exercise = Exercise(find["fen"], tuple(dict.fromkeys(lines)))
            puzzles[number] = Puzzle(
                number, exercise, turns, themes, rating_of(position, turns, found)
            )
        elif old.exercise.fen == find["fen"]:
            # Posted buttons name a line by its place, so new lines go at the end.
            exercise = Exercise(find["fen"], tuple(dict.fromkeys([*old.exercise.lines, *lines])))
            puzzles[number] = replace(old, exercise=exercise)
    return sorted(puzzles.values(), key=lambda puzzle: (puzzle.rating, puzzle.id))


def likeness(position: Position) -> str:
    """The same for all turnings and mirror images, and for a king in place of a pawn."""
    images = (
        arrangement(image).translate(str.maketrans("Kk", "Pp")) for image in _images(position)
    )
    return min(text.partition("[")[0] + "".join(sorted(text.partition("[")[2])) for text in images)


def _id(position: Position) -> int:
    """Six digits that outlast mining again, as solvers' records are kept by them."""
    return 100_000 + int.from_bytes(blake2b(likeness(position).encode()).digest()) % 900_000


def _images(position: Position) -> Iterator[Position]:
    """Of a square board."""
    last = position.size.files - 1
    for is_turned, across, down in product((False, True), (0, last), (0, last)):
        squares = (
            Square(*square[::-1]) if is_turned else square for square in position.size.squares
        )
        mirrored = (Square(abs(across - file), abs(down - rank)) for file, rank in squares)
        yield position.with_squares(dict(zip(mirrored, position.cells, strict=True)))


def _twins(position: Position, line: Line) -> Iterator[Line]:
    """Where White places a pawn or the king, the other is as good."""
    if not line:
        yield ()
        return
    actions = [line[0]]
    if isinstance(line[0], Place) and line[0].kind in _TWINS:
        actions = [Place(kind, line[0].target) for kind in _TWINS if kind in position.white_hand]
    for action in actions:
        opening = (action, *line[1:2])
        after = play(play(position, action), line[1]) if line[1:] else position
        yield from ((*opening, *sequel) for sequel in _twins(after, line[2:]))
