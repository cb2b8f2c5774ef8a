"""Games between two levels of the computer, under the rules that the bot applies."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TypedDict

from chessling import Action, Color
from chessling.computer import Verdict, choose, is_solvable, solve
from chessling.game.game import Game
from chessling.game.players import Computer
from chessling.game.terms import read_terms
from chessling.learning.exercise import write_line
from tools.puzzles.games import never
from tools.resumable import extend, results

_EFFORT_IN_A_HUNT = 0.2
"""Against the last two pieces the computer searches less than in the bot, to save time."""
_QUIET_TURNS_BEFORE_SOLVING = 10


class Record(TypedDict):
    score: float
    """The score of the match's first level: 1, 0.5 or 0."""
    turns: int
    ending: str
    actions: str


@dataclass(frozen=True)
class Match:
    """The first level gives the handicap. It starts the games with an even number."""

    board: str
    army: str
    levels: tuple[int, int]
    handicap: str = ""

    def records(self, folder: Path, count: int) -> list[Record]:
        """Return the first `count` games, after playing those that the folder lacks."""
        name = "-".join(map(str, (self.board, self.army, *self.levels, self.handicap or "even")))
        path = folder / f"{name.replace(' ', '_')}.jsonl"
        extend(path, count, partial(play_game, self))
        return results(path)[:count]


def play_game(match: Match, number: int) -> Record:
    """Play until the last capture, or until a draw can be claimed."""
    terms = read_terms(board=match.board, army=match.army, handicap=match.handicap)
    color = list(Color)[number % 2]
    levels = dict(zip((color, color.opponent), match.levels, strict=True))
    game = Game.begin(terms, *map(Computer, match.levels), i_win_lot=color is Color.WHITE)
    actions: list[Action] = []
    positions = [game.position]
    while not (game.outcome or game.claim):
        position = game.position
        is_hunt = len(position.army(position.turn.opponent)) <= 2
        decision = choose(
            position,
            positions[-1 - position.quiet_turns : -1],
            levels[position.turn],
            seed=number,
            claims=True,
            effort=_EFFORT_IN_A_HUNT if is_hunt else 1,
            should_stop=never,
        )
        actions.append(decision.action)
        game = _with_verdict(game.play(position.turn, decision.action, 0))
        positions.append(game.position)
    winner = game.outcome and game.outcome.winner
    return Record(
        score=float(winner is color) if winner else 0.5,
        turns=game.turn_count,
        ending=str(game.outcome.ending if game.outcome else game.claim),
        actions=write_line(tuple(actions)),
    )


def _with_verdict(game: Game) -> Game:
    """Mark a drifting game as dead if the endgame tables say that it is drawn."""
    position = game.position
    if position.quiet_turns < _QUIET_TURNS_BEFORE_SOLVING or not is_solvable(position):
        return game
    solution = solve(position, never)
    return replace(game, dead=solution is not None and solution.verdict is Verdict.DRAW)
