"""The puzzles that ship with the program. `python -m tools.puzzles` makes their file."""

import json
from functools import cache
from importlib.resources import files

from chessling.game.clock import DAY, Millis
from chessling.learning.exercise import Exercise, ExerciseChanged
from chessling.learning.puzzles import Puzzle, Theme, of_the_day

FILE = files(__package__) / "puzzles.jsonl"


@cache
def puzzles() -> dict[int, Puzzle]:
    """Return the puzzles by their ids, ordered from easy to hard."""
    return {puzzle.id: puzzle for puzzle in map(_read, FILE.read_text("ascii").splitlines())}


def find(puzzle_id: int) -> Puzzle:
    if puzzle_id not in puzzles():
        raise ExerciseChanged
    return puzzles()[puzzle_id]


def daily(at: Millis) -> Puzzle:
    return of_the_day(puzzles().values(), at // DAY)


def to_json(puzzle: Puzzle) -> str:
    fields = {
        "id": puzzle.id,
        "fen": puzzle.exercise.fen,
        "goal": puzzle.goal,
        "answers": [str(action) for action in puzzle.exercise.answers],
        "themes": [theme.value for theme in puzzle.themes],
        "rating": puzzle.rating,
        "lines": puzzle.exercise.lines,
    }
    return json.dumps(fields)


def _read(text: str) -> Puzzle:
    fields = json.loads(text)
    _, _, turns = fields["goal"].partition(" ")
    return Puzzle(
        fields["id"],
        Exercise(fields["fen"], tuple(fields["lines"])),
        int(turns) if turns else None,
        tuple(map(Theme, fields["themes"])),
        fields["rating"],
    )
