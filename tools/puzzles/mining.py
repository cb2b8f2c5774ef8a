"""Finding puzzles. A seed and a number decide all that one job finds."""

import random
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import TypedDict

from chessling import Color, Kind, Position, parse_fen, to_fen
from chessling.learning.exercise import Line, read_line, write_line
from chessling.learning.puzzles import Puzzle
from chessling.rules.board import Size
from tools.puzzles import composing, defences, gains, games, wins
from tools.puzzles.judge import Unclear
from tools.puzzles.preludes import preludes

_HUNT_EVERY = 130
_HUNTERS = [*map(Kind, "QRBNPK")]
_PREY = [*map(Kind, "RBNPK")]
_HUNT_TURNS = (3, 5, 5, 7, 7, 9)
_PLAYED_OUT_SHARE = 0.05
_PLAIN_SHARE = 0.005
IDEAS = {"defender": composing.undermining, "skewer": composing.skewer, "trap": composing.trap}
_PROOFS_TRIED = 3
_TURNS_APART = 9
"""Puzzles from neighbouring turns would be the same idea twice."""


class Find(TypedDict):
    fen: str
    turns: int | None
    """It is set if the goal is to capture everything."""
    is_defence: bool
    lines: list[str]


def mine(seed: int, number: int) -> list[Find]:
    rng = random.Random(f"{seed} {number}")
    size = Size(6, 6) if rng.random() < 0.25 else Size()
    return list(_in_game(size, rng) if number % _HUNT_EVERY else _in_hunts(size, rng))


def mine_defence(seed: int, number: int) -> list[Find]:
    rng = random.Random(f"defence {seed} {number}")
    game = games.CarelessGame(Size(6, 6) if rng.random() < 0.25 else Size(), rng)
    for _ in game.turns():
        if defences.is_promising(game):
            position = games.as_puzzle(game.position)
            with suppress(Unclear):
                return [_find(position, None, defences.find_defence(position), is_defence=True)]
    return []


def compose(idea: str, seed: int, number: int) -> list[Find]:
    rng = random.Random(f"{idea} {seed} {number}")
    composition = composing.Composition(rng.choice([4, 5, 6]), rng)
    if idea == "skewer":
        composition.line_up()
    elif idea == "trap":
        composition.corner()
    found = _first_gain(composition.versions(IDEAS[idea]))
    return [_find(position, None, lines) for position, lines in found]


def mine_long_one(seed: int, number: int) -> list[Find]:
    """Make up a fork, and keep only a combination of three actions that ends in it."""
    rng = random.Random(f"long {seed} {number}")
    composition = composing.Composition(rng.choice([6, 7, 8]), rng)
    for fork, _ in _first_gain(composition.versions(composing.fork)):
        for _ in range(_PROOFS_TRIED):
            for position, lines in _first_gain(preludes(fork, rng)):
                if min(map(len, lines)) > 3:
                    return [_find(position, None, lines)]
    return []


def check(puzzle: Puzzle) -> list[Find]:
    """Look for more answers to a shipped puzzle. A win was proven exactly, so it has none."""
    if puzzle.goal != "gain":
        return []
    position, lines = parse_fen(puzzle.exercise.fen), list(map(read_line, puzzle.exercise.lines))
    added = gains.Gain(position).completed(lines)[len(lines) :]
    return [_find(position, None, added)] if added else []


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
            lines = _gain(games.as_puzzle(game.position))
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


def _gain(position: Position) -> list[Line]:
    with suppress(Unclear):
        gain = gains.Gain(position)
        return gain.prove(gain.find())
    return []


def _first_gain(positions: Iterator[Position]) -> Iterator[tuple[Position, list[Line]]]:
    """Proving is slow, so only the first few promising positions are tried."""
    promising = (p for p in positions if gains.is_promising(games.Probe(p), wants_plain=False))
    proven = ((position, _gain(position)) for position in islice(promising, _PROOFS_TRIED))
    return islice(((position, lines) for position, lines in proven if lines), 1)


def _find(
    position: Position, turns: int | None, lines: list[Line], *, is_defence: bool = False
) -> Find:
    written = list(map(write_line, lines))
    return Find(fen=to_fen(position), turns=turns, is_defence=is_defence, lines=written)
