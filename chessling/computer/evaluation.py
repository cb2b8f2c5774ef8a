"""How good a position is, without looking ahead: a weighted sum of things that can be counted."""

from chessling.computer import codes, movement
from chessling.computer.board import Board
from chessling.computer.weights import WEIGHTS

STEPS = movement.STEPS
SLIDES = movement.SLIDES
LEAPS = movement.LEAPS
CHEAPER = movement.CHEAPER


def _first_weight(term: str) -> int:
    earlier = list(WEIGHTS)[: list(WEIGHTS).index(term)]
    return sum(len(WEIGHTS[name][0]) for name in earlier)


# The terms, and what picks a weight within each.
MATERIAL = _first_weight("material")  # role
ARMY_SIZE = _first_weight("army_size")  # pieces left, up to 8
HELD = _first_weight("held")  # role of which any is in hand
HAND_SIZE = _first_weight("hand_size")  # pieces in hand, up to 8
MOBILITY = _first_weight("mobility")  # role, grade of its safe squares
CENTRE = _first_weight("centre")  # role; for each step from the edges
LOOSE = _first_weight("loose")  # undefended role, whether the enemy can still place
PRESSED = _first_weight("pressed")  # role that is attacked, but defended well enough
THREATENED = _first_weight("threatened")  # role that the enemy would gain by taking
TRAPPED = _first_weight("trapped")  # threatened role with no safe square
LOSSES = _first_weight("losses")  # whether the enemy is on turn; for each 32 about to be lost
PURSUIT = _first_weight("pursuit")  # role, whether ahead; for each step from the enemy's middle
STRAYING = _first_weight("straying")  # role; for each step from its own side's middle
SPACE = _first_weight("space")  # whether the enemy can still place; for each square held alone
TEMPO = _first_weight("tempo")

# Weights are fitted for five roles. A compound piece borrows one, with a correction to its value.
ROLES = [0, 1, 2, 3, 4, 4, 4, 4]
PREMIUMS = [0, 0, 0, 0, -130, -40, 0, 350]
GRADES = [0, 1, 2, 3, 4, 5, 5, 6, 6, 7, 7, 7, 8]
"""Safe squares matter less with each one more."""
FULL_ARMIES = 32
CAPACITY = 256


def _flattened(phase: int) -> list[int]:
    weights = [weight for term in WEIGHTS.values() for weight in term[phase]]
    return weights + [0] * (CAPACITY - len(weights))


EARLY = _flattened(0)
LATE = _flattened(1)


class Evaluator:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._early = self._late = 0
        self._sign = 1
        self._tracing = False
        self._counts = codes.filled(0, CAPACITY)
        self._middle_file = [0, 0]
        self._middle_rank = [0, 0]
        self._files = codes.filled(0, codes.CELLS)
        self._ranks = codes.filled(0, codes.CELLS)
        self._centrality = codes.filled(0, codes.CELLS)
        for index in range(board.area):
            square = self._board.squares[index]
            file, rank = index % board.files, index // board.files
            self._files[square], self._ranks[square] = file, rank
            self._centrality[square] = _inset(file, board.files) + _inset(rank, board.ranks)

    def evaluate(self) -> int:
        """The advantage of the side to move. A knight is worth about 300."""
        turn = self._board.turn
        self._early = self._late = 0
        self._locate(0)
        self._locate(1)
        self._count_side(turn ^ 1, -1)
        self._count_side(turn, 1)
        self._count(TEMPO, 1)
        self._count_space()
        phase = min(self._board.army_size[0] + self._board.army_size[1], FULL_ARMIES)
        score = (self._early * phase + self._late * (FULL_ARMIES - phase)) // FULL_ARMIES
        return score * self.winnability(turn if score > 0 else turn ^ 1) // 16

    def counts(self) -> list[int]:
        """What each weight is multiplied by in this position, for fitting the weights."""
        self._counts = codes.filled(0, CAPACITY)
        self._tracing = True
        self.evaluate()
        self._tracing = False
        return self._counts

    def winnability(self, side: int) -> int:
        """In sixteenths, how much of an advantage counts: a few pieces cannot catch a fast one."""
        hunters = self._board.army_size[side]
        if hunters > 4:
            return 16
        fastest = codes.AMAZON
        while fastest > 0 and not self._board.owned[codes.piece(side ^ 1, fastest)]:
            fastest -= 1
        if hunters == 1:
            return 1
        if hunters == 2:
            return 1 if fastest >= codes.ROOK else 8
        if hunters == 3:
            return 6 if fastest >= codes.ROOK else 14
        return 12 if fastest >= codes.ROOK else 16

    def _count(self, weight: int, times: int) -> None:
        times *= self._sign
        self._early += EARLY[weight] * times
        self._late += LATE[weight] * times
        if self._tracing:
            self._counts[weight] += times

    def _locate(self, side: int) -> None:
        """Find the middle of a side's pieces, which is the board's until one is placed."""
        count = self._board.post_count[side]
        if not count:
            self._middle_file[side] = self._board.files // 2
            self._middle_rank[side] = self._board.ranks // 2
            return
        files = ranks = count // 2
        for index in range(count):
            files += self._files[self._board.posts[side][index]]
            ranks += self._ranks[self._board.posts[side][index]]
        self._middle_file[side] = files // count
        self._middle_rank[side] = ranks // count

    def _count_side(self, side: int, sign: int) -> None:
        self._sign = sign
        self._count_army(side)
        worst = second_worst = 0
        for index in range(self._board.post_count[side]):
            square = self._board.posts[side][index]
            self._count_station(side, square)
            danger = self._count_safety(side, square)
            second_worst = max(second_worst, min(worst, danger))
            worst = max(worst, danger)
        # The side on turn has time to save one piece.
        if side == self._board.turn:
            self._count(LOSSES, second_worst >> 5)
        else:
            self._count(LOSSES + 1, worst >> 5)

    def _count_army(self, side: int) -> None:
        for kind in range(codes.KINDS):
            piece = codes.piece(side, kind)
            owned = self._board.owned[piece]
            if owned:
                self._count(MATERIAL + ROLES[kind], owned)
                self._count(HELD + ROLES[kind], self._board.held[piece] > 0)
                self._early += self._sign * PREMIUMS[kind] * owned
                self._late += self._sign * PREMIUMS[kind] * owned
        self._count(ARMY_SIZE + min(self._board.army_size[side], 8), 1)
        self._count(HAND_SIZE + min(self._hand_size(side), 8), 1)

    def _count_station(self, side: int, square: int) -> None:
        role = ROLES[codes.kind(self._board.cells[square])]
        ahead = self._board.army_size[side] > self._board.army_size[side ^ 1]
        self._count(CENTRE + role, self._centrality[square])
        self._count(PURSUIT + 2 * role + ahead, self._distance(square, side ^ 1))
        self._count(STRAYING + role, self._distance(square, side))

    def _count_safety(self, side: int, square: int) -> int:
        """Returns the material that the piece stands to lose."""
        kind = codes.kind(self._board.cells[square])
        role = ROLES[kind]
        exits = self._safe_squares(side, kind, square)
        self._count(MOBILITY + 9 * role + GRADES[min(exits, 12)], 1)
        if not self._board.attackers[side][square]:
            self._count(LOOSE + 2 * role + (self._hand_size(side ^ 1) > 0), 1)
        if not self._board.attackers[side ^ 1][square]:
            return 0
        danger = self._board.danger(square)
        if not danger:
            self._count(PRESSED + role, 1)
        else:
            self._count((THREATENED if exits else TRAPPED) + role, 1)
        return danger

    def _count_space(self) -> None:
        turn = self._board.turn
        ours = theirs = 0
        for index in range(self._board.area):
            square = self._board.squares[index]
            we_attack = self._board.attackers[turn][square] != 0
            they_attack = self._board.attackers[turn ^ 1][square] != 0
            ours += we_attack > they_attack
            theirs += they_attack > we_attack
        self._count(SPACE + (self._hand_size(turn ^ 1) > 0), ours)
        self._count(SPACE + (self._hand_size(turn) > 0), -theirs)

    def _safe_squares(self, side: int, kind: int, square: int) -> int:
        count = 0
        for direction in range(LEAPS[kind][0], LEAPS[kind][1]):
            count += self._is_safe(side, kind, square + STEPS[direction])
        for direction in range(SLIDES[kind][0], SLIDES[kind][1]):
            target = square
            while True:
                target += STEPS[direction]
                count += self._is_safe(side, kind, target)
                if self._board.cells[target] != codes.EMPTY:
                    break
        return count

    def _is_safe(self, side: int, kind: int, target: int) -> bool:
        # Written with & and |, since a processor cannot predict these branches.
        occupant = self._board.cells[target]
        enemies = self._board.attackers[side ^ 1][target]
        is_open = (occupant != codes.WALL) & (codes.side(occupant) != side)
        is_backed = self._board.attackers[side][target] != codes.one(kind)
        return is_open & ((enemies == 0) | (is_backed & (enemies & CHEAPER[kind] == 0)))

    def _distance(self, square: int, side: int) -> int:
        files = abs(self._files[square] - self._middle_file[side])
        return files + abs(self._ranks[square] - self._middle_rank[side])

    def _hand_size(self, side: int) -> int:
        return self._board.army_size[side] - self._board.post_count[side]


def _inset(line: int, lines: int) -> int:
    """How far a file or rank is from the edge, from 0 to 3 on any board."""
    deepest = (lines - 1) // 2
    return (3 * min(line, lines - 1 - line) + deepest - 1) // deepest
