"""How often a careful beginner catches each level's last piece, in endings that are won.

The chaser takes what is offered, hangs nothing and closes in, but has no plan. The computer claims
a draw as it does in the bot: on a third repetition, or once the win has slipped away.
"""

import argparse
import random
import sys
from collections.abc import Iterator
from itertools import pairwise, product

from benchmarks.report import report
from chessling import Action, Color, Kind, Position, Square, legal_actions, play
from chessling.computer import LEVELS, Verdict, choose, solve
from chessling.notation.fen import arrangement
from chessling.rules.army import Army
from chessling.rules.board import Size
from chessling.rules.legality import targets, winner
from chessling.rules.pieces import Piece

MOVES = 30
"""The chaser's own."""
KINDS = (Kind.KING, Kind.QUEEN, Kind.ROOK, Kind.BISHOP, Kind.KNIGHT)
BOARD = Size(8, 8)
SHORTEST_WIN = 7
"""In turns. Shorter wins are tactics, not hunts."""
QUIET_TURNS_BEFORE_CLAIM = 10


def won_endings(tries: int, rng: random.Random) -> Iterator[Position]:
    """The won ones among `tries` random positions of every two white pieces and a black one."""
    for first, second, prey in product(KINDS, repeat=3):
        pieces = Piece(Color.WHITE, first), Piece(Color.WHITE, second), Piece(Color.BLACK, prey)
        for _ in range(tries):
            squares = rng.sample(BOARD.squares, len(pieces))
            position = Position.of(BOARD, dict(zip(squares, pieces, strict=True)), Army(), Army())
            solution = solve(position, _never)
            if solution and solution.verdict is Verdict.WIN and solution.turns >= SHORTEST_WIN:
                yield position


def careful_action(position: Position, rng: random.Random) -> Action:
    def merit(action: Action) -> tuple[bool, bool, int, float]:
        after = play(position, action)
        if winner(after):
            return True, True, 0, 0
        [(prey, _)] = after.pieces(Color.BLACK)
        hunters = [square for square, _ in after.pieces(Color.WHITE)]
        is_safe = not any(_hangs(after, prey, square) for square in targets(after, prey))
        distance = sum(max(abs(s.file - prey.file), abs(s.rank - prey.rank)) for s in hunters)
        return False, is_safe, -distance, rng.random()

    return max(legal_actions(position), key=merit)


def is_caught(position: Position, level: int, seed: int) -> bool:
    rng, earlier = random.Random(seed), list[Position]()
    for _ in range(MOVES):
        earlier.append(position)
        position = play(position, careful_action(position, rng))
        if winner(position):
            return True
        if _can_claim(position, earlier):
            return False
        decision = choose(
            position, earlier, level, seed=seed, claims=True, effort=1, should_stop=_never
        )
        earlier.append(position)
        position = play(position, decision.action)
        if winner(position):
            return False
    return False


def _hangs(position: Position, prey: Square, square: Square) -> bool:
    if not position.at(square):
        return False
    taken = position.with_squares({prey: None, square: position.at(prey)})
    return not any(square in targets(taken, other) for other, _ in taken.pieces(Color.WHITE))


def _can_claim(position: Position, earlier: list[Position]) -> bool:
    if [*map(arrangement, earlier)].count(arrangement(position)) >= 2:
        return True
    solution = solve(position, _never)
    is_dead = solution is not None and solution.verdict is Verdict.DRAW
    return is_dead and position.quiet_turns >= QUIET_TURNS_BEFORE_CLAIM


def _never() -> bool:
    return False


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tries", type=int, default=10, help="for each material (default: 10)")
    parser.add_argument("--seed", type=int, default=1, help="picks the endings and the play")
    arguments = parser.parse_args()
    rng, caught, endings = random.Random(arguments.seed), dict.fromkeys(LEVELS, 0), 0
    for position in won_endings(arguments.tries, rng):
        endings += 1
        seed = rng.getrandbits(32)
        for level in LEVELS:
            caught[level] += is_caught(position, level, seed)
    shares = [caught[level] / endings for level in LEVELS]
    met = report(
        f"Of {endings} won endings, caught within {MOVES} moves at each level: "
        + ", ".join(f"{share:.0%}" for share in shares),
        "75% at level 1, and fewer at each level up to 5",
        shares[0] >= 0.75 and all(easier > harder for easier, harder in pairwise(shares[:5])),
    )
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
