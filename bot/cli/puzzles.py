"""The command that lists the puzzles."""

from bot.learning.service.puzzle_book import puzzles, to_json


def print_puzzles() -> None:
    for puzzle in puzzles().values():
        print(to_json(puzzle))
