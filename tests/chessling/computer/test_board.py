import random
from itertools import product

import pytest

from chessling import Color, Kind, Place, legal_actions, parse_fen, play
from chessling.computer.translation import layout_key, to_board, to_move
from chessling.rules.actions import parse_uci
from chessling.rules.army import Army
from chessling.rules.board import MAX_SIDE, MIN_SIDE, Size
from chessling.rules.legality import winner
from chessling.rules.pieces import Piece
from chessling.rules.position import Position
from tests.chessling.positions import drawn, perft_cases, random_actions, random_position


def perft(build, position, depth):
    """Counted on the searcher's board. Its one placement of a king may stand for a pawn's too."""
    codes, board = build.codes, build.translation.to_board(position)
    hands = [[kind.value for kind in position.hand(color)] for color in Color]
    armies = [len(position.army(color)) for color in Color]

    def count(depth):
        moves = build.ordering.all_moves(board) if all(armies) else []
        return sum(count_after(move, depth - 1) for move in moves)

    def count_after(move, depth):
        if codes.origin(move) != codes.HAND or codes.kind(codes.mover(move)) != codes.KING:
            return made(move, depth)
        hand, total = hands[board.turn], 0
        for letter in {"K", "P"}.intersection(hand):
            hand.remove(letter)
            total += made(move, depth)
            hand.append(letter)
        return total

    def made(move, depth):
        if depth == 0:
            return 1
        taken = codes.victim(move) != codes.EMPTY
        board.make(move)
        armies[board.turn] -= taken
        total = count(depth)
        armies[board.turn] += taken
        board.unmake(move)
        return total

    return count(depth)


def assert_moves_agree(build, board, position):
    """The searcher lists exactly the legal actions, each once, but no king while it has a pawn."""
    has_pawn = Kind.PAWN in position.hand(position.turn)
    expected = [
        str(action)
        for action in legal_actions(position)
        if not (has_pawn and isinstance(action, Place) and action.kind is Kind.KING)
    ]
    moves = build.ordering.all_moves(board)
    found = [str(build.translation.to_action(position, move)) for move in moves]
    assert sorted(found) == sorted(expected)


def scattered(size, rng):
    squares = rng.sample(size.squares, rng.randint(2, min(len(size.squares), 60)))
    pieces = {
        square: Piece(list(Color)[index % 2], rng.choice(list(Kind)))
        for index, square in enumerate(squares)
    }
    hands = (Army.of(rng.choices(list(Kind), k=rng.randint(0, 2))) for _ in Color)
    return Position.of(size, pieces, *hands)


@pytest.mark.parametrize(("fen", "counts"), perft_cases())
def test_perft_counts_are_the_known_ones(build, fen, counts):
    assert [perft(build, parse_fen(fen), depth + 1) for depth in range(len(counts))] == counts


def test_moves_agree_with_the_rules_on_every_size_of_board(build):
    rng = random.Random(1)
    for files, ranks in product(range(MIN_SIDE, MAX_SIDE + 1), repeat=2):
        position = scattered(Size(files, ranks), rng)
        board = build.translation.to_board(position)
        assert_moves_agree(build, board, position)
        for action in random_actions(position, rng, 2):
            board.make(build.translation.to_move(position, action))
            position = play(position, action)
        if not winner(position):
            assert_moves_agree(build, board, position)


@pytest.mark.parametrize("seed", range(8))
def test_a_board_changed_in_place_equals_one_built_afresh(build, seed):
    rng = random.Random(seed)
    position = random_position(rng, most=64)
    board = build.translation.to_board(position)
    trail = []
    for action in random_actions(position, rng, 25):
        trail.append((build.translation.to_move(position, action), position))
        board.make(trail[-1][0])
        position = play(position, action)
    for move, before in reversed(trail):
        fresh = build.translation.to_board(position)
        assert (board.key, board.attackers) == (fresh.key, fresh.attackers)
        board.unmake(move)
        position = before
    assert board.key == build.translation.to_board(position).key


def test_a_quiet_move_changes_only_the_layouts_part_of_the_key():
    before = parse_fen("4/1n2/4/R3[Qp] w")
    after = play(before, parse_uci("a1a2"))
    assert to_board(before).key ^ to_board(after).key == layout_key(before) ^ layout_key(after) != 0


@pytest.mark.parametrize(
    ("uci", "gain"),
    [("a1a4", -200), ("a1d1", 300), ("N@c3", -300), ("N@a3", 0), ("Q@a3", -600), ("Q@b2", -900)],
)
def test_an_exchange_is_counted_to_its_end(uci, gain):
    position = drawn(
        """
        n k . .
        . . . .
        . . . .
        R . . b
        """,
        hands="NQ",
    )
    move = to_move(position, parse_uci(uci))
    assert to_board(position).exchange(move) == gain
