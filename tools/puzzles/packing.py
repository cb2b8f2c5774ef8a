"""From finds to puzzles: each once, with its labels and with every spelling of its answers."""

from collections.abc import Iterable, Iterator
from hashlib import blake2b
from itertools import product

from chessling import Kind, Place, Position, Square, parse_fen, play
from chessling.exercise import Exercise, Line, read_line, write_line
from chessling.fen import arrangement
from chessling.puzzles import Puzzle
from tools.puzzles.labels import rating_of, themes_of
from tools.puzzles.mining import Find

_TWINS = (Kind.PAWN, Kind.KING)


def pack(finds: Iterable[Find]) -> list[Puzzle]:
    puzzles: dict[int, Puzzle] = {}
    for find in finds:
        position, turns = parse_fen(find["fen"]), find["turns"]
        number = _id(position)
        if number not in puzzles:
            found = sorted(map(read_line, find["lines"]), key=len)
            labels = themes_of(position, turns, found), rating_of(position, turns, found)
            lines = (write_line(twin) for line in found for twin in _twins(position, line))
            exercise = Exercise(find["fen"], tuple(dict.fromkeys(lines)))
            puzzles[number] = Puzzle(number, exercise, turns, *labels)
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
