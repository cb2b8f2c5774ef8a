"""One game's worth of puzzles. The seed and the game's number decide all of it."""

import random
from collections.abc import Iterator
from typing import TypedDict

from chessling import Color, Kind, Position, to_fen
from chessling.board import Size
from chessling.exercise import Line, write_line
from tools.puzzles import gains, games, wins

_HUNT_EVERY = 130
_HUNTERS = [*map(Kind, "QRBNPK")]
_PREY = [*map(Kind, "RBNPK")]
_HUNT_TURNS = (3, 5, 5, 7, 7, 9)
_PLAYED_OUT_SHARE = 0.05
_PLAIN_SHARE = 0.005
_TURNS_APART = 9
"""Puzzles from neighbouring turns would be the same idea twice."""


class Find(TypedDict):
    fen: str
    turns: int | None
    """Of a win."""
    lines: list[str]


def mine(seed: int, number: int) -> list[Find]:
    rng = random.Random(f"{seed} {number}")
    size = Size(6, 6) if rng.random() < 0.25 else Size()
    return list(_in_game(size, rng) if number % _HUNT_EVERY else _in_hunts(size, rng))


def _in_game(size: Size, rng: random.Random) -> Iterator[Find]:
    game, rest_until = games.CarelessGame(size, rng), 0
    is_played_out = rng.random() < _PLAYED_OUT_SHARE
    for turn in game.turns():
        if turn < rest_until:
            continue
        armies = [len(game.position.army(color)) for color in Color]
        if not is_played_out and (min(armies) < 3 or max(armies) > min(armies) + 2):
            return
        if turns := wins.claimed_turns(game):
            lines = wins.find_win(games.as_puzzle(game.position), turns)
        elif gains.is_promising(game, wants_plain=rng.random() < _PLAIN_SHARE):
            lines = gains.find_gain(games.as_puzzle(game.position))
        else:
            continue
        if lines:
            rest_until = turn + _TURNS_APART
            yield _find(games.as_puzzle(game.position), turns, lines)


def _in_hunts(size: Size, rng: random.Random) -> Iterator[Find]:
    kinds = [*rng.choices(_HUNTERS, k=2), rng.choice(_PREY)]
    for turns in _HUNT_TURNS:
        chase = list(games.hunt(size, kinds, rng))
        if len(chase) >= turns and (lines := wins.find_win(chase[-turns], turns)):
            yield _find(games.as_puzzle(chase[-turns]), turns, lines)


def _find(position: Position, turns: int | None, lines: list[Line]) -> Find:
    return Find(fen=to_fen(position), turns=turns, lines=list(map(write_line, lines)))
