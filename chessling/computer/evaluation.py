"""How good a position is, without looking ahead: a weighted sum of things that can be counted."""

from array import array

from chessling.computer import catches, codes, movement, weights
from chessling.computer.board import Board
from chessling.rules import hunts

WEIGHTS = weights.WEIGHTS
STEPS = movement.STEPS
SLIDES = movement.SLIDES
LEAPS = movement.LEAPS
CHEAPER = movement.CHEAPER
IN_HAND = catches.IN_HAND


def _first_weight(term: str) -> int:
    earlier = list(WEIGHTS)[: list(WEIGHTS).index(term)]
    return sum(len(WEIGHTS[name][0]) for name in earlier)


# The terms, and what picks a weight within each.
MATERIAL = _first_weight("material")  # role
ARMY_SIZE = _first_weight("army_size")  # pieces left, up to 8
HELD = _first_weight("held")  # role of which any is in hand
HAND_SIZE = _first_weight("hand_size")  # pieces in hand, up to 8
MOBILITY = _first_weight("mobility")  # role, grade of its unattacked squares
CENTRE = _first_weight("centre")  # role; for each step from the edges
POSTED = _first_weight("posted")  # role on the board, the enemy's reserve, whether undefended
LOOSE = _first_weight("loose")  # the enemy's reserve, undefended pieces up to 4
PRESSED = _first_weight("pressed")  # role that is attacked, but defended well enough
THREATENED = _first_weight("threatened")  # role that the enemy would gain by taking
TRAPPED = _first_weight("trapped")  # threatened role with no safe square
LOSSES = _first_weight("losses")  # whether the enemy is on turn; for each 32 about to be lost
PURSUIT = _first_weight("pursuit")  # role, whether ahead; for each step from the enemy's middle
STRAYING = _first_weight("straying")  # role; for each step from its own side's middle
SPACE = _first_weight("space")  # the enemy's reserve; for each square that only this side attacks
TEMPO = _first_weight("tempo")  # its own reserve
ROAMING = _first_weight("roaming")  # role of a last piece; for each 64th of the board in reach

# A reserve is what a side can still place.
NO_RESERVE, ONLY_KINGS, FORKERS = range(3)
# Weights are fitted for five roles. Compound pieces take the queen's, with a premium on its value.
ROLES = [0, 1, 2, 3, 4, 4, 4, 4]
PREMIUMS = [0, 0, 0, 0, -130, -40, 0, 350]
# Free squares matter less with each one more.
GRADES = [0, 1, 2, 3, 4, 5, 5, 6, 6, 7, 7, 7, 8]
FULL_ARMIES = 32
AT_LARGE = 40  # The 64ths of the board within reach of a last piece that is not yet hemmed in.
MOST_HUNTERS = hunts.MOST_HUNTERS
FORCED_CATCH = 300  # What it is worth, besides the material, that the catch can be forced.
NO_CATCH = 3  # The 64ths of an advantage that count if it cannot: the prey may yet go wrong.
CAPACITY = 256  # Of the table of weights.
LIMIT = 16_000  # No evaluation is larger, so none is mistaken for a forced win.
CACHE_MASK = 0x7FFF
HALF = 0x1_0000_0000  # What an early weight is multiplied by when paired with a late one.
EVERY_OTHER_BYTE = 0x00FF00FF00FF00FF


def _paired_weights() -> list[int]:
    """Each weight's early and late values share one number, so that one sum adds up both."""
    pairs = [
        a * HALF + b for early, late in WEIGHTS.values() for a, b in zip(early, late, strict=True)
    ]
    return pairs + [0] * (CAPACITY - len(pairs))


PAIRED = _paired_weights()
WINNABILITY = weights.WINNABILITY


class Evaluator:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._cache = array("q", [-1]) * (CACHE_MASK + 1)
        self._tracing = False
        self._sign = 1
        self._counts = codes.filled(0, CAPACITY)
        self._reserves = [NO_RESERVE, NO_RESERVE]
        self._middle_file = [0, 0]
        self._middle_rank = [0, 0]
        self._refuges = codes.filled(0, codes.CELLS)
        self._is_refuge = codes.filled(0, codes.CELLS)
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
        # The key's low bits pick the slot, so the score can take their place in it.
        slot = self._board.key & CACHE_MASK
        if self._cache[slot] | CACHE_MASK != self._board.key | CACHE_MASK:
            score = max(-LIMIT, min(self._compute(), LIMIT))
            self._cache[slot] = self._board.key - slot + LIMIT + score
        return (self._cache[slot] & CACHE_MASK) - LIMIT

    def _compute(self) -> int:
        turn = self._board.turn
        self._survey(0)
        self._survey(1)
        paired = self._side(turn, 1) + self._weigh(TEMPO + self._reserves[turn], 1)
        paired -= self._side(turn ^ 1, -1)
        early = (paired + HALF // 2) >> 32
        late = paired - early * HALF
        phase = min(self._board.army_size[0] + self._board.army_size[1], FULL_ARMIES)
        score = late + ((early - late) * phase >> 5)  # That is, divided by FULL_ARMIES.
        leader = turn if score > 0 else turn ^ 1
        if self._board.army_size[leader ^ 1] == 1 and self._board.army_size[leader] <= MOST_HUNTERS:
            verdict = self._verdict(leader)
            if verdict == catches.FORCED:
                return score + (FORCED_CATCH if leader == turn else -FORCED_CATCH)
            if verdict == catches.NO_CATCH:
                return score * NO_CATCH >> 6
        return score * WINNABILITY[self.chase(leader)] >> 6

    def _verdict(self, hunter: int) -> int:
        """What the table says of the hunt for the other side's last piece."""
        pieces = self._list_pieces(hunter ^ 1, self._list_pieces(hunter, 0))
        return catches.verdict(self._board.files, self._board.ranks, pieces)

    def _list_pieces(self, side: int, pieces: int) -> int:
        """Add a byte for each of a side's pieces, in the form that `catches.verdict` reads."""
        for index in range(self._board.post_count[side]):
            square = self._board.posts[side][index]
            where = (self._files[square] + self._ranks[square]) & 1
            pieces = (pieces << 8) + 1 + 3 * codes.kind(self._board.cells[square]) + where
        for kind in range(codes.KINDS):
            for _ in range(self._board.held[codes.piece(side, kind)]):
                pieces = (pieces << 8) + 1 + 3 * kind + IN_HAND
        return pieces

    def counts(self) -> list[int]:
        """What each weight is multiplied by in this position, for fitting the weights."""
        self._counts = codes.filled(0, CAPACITY)
        self._tracing = True
        self._compute()
        self._tracing = False
        return self._counts

    def chase(self, side: int) -> int:
        """The kind of chase that `side` must finish to win: an index into WINNABILITY.

        An advantage is worth little if it leaves too few hunters for the enemy's fastest piece,
        unless one of them is as fast and may be traded for it.
        """
        prey = self._fastest(side ^ 1)
        hunters = max(1, min(self._board.army_size[side], 8))
        return (2 * prey + (self._fastest(side) >= prey)) * 8 + hunters - 1

    def _fastest(self, side: int) -> int:
        kind = codes.KINDS - 1
        while kind > 0 and not self._board.owned[codes.piece(side, kind)]:
            kind -= 1
        return ROLES[kind]

    def _weigh(self, weight: int, times: int) -> int:
        if self._tracing:
            self._counts[weight] += self._sign * times
        return PAIRED[weight] * times

    def _survey(self, side: int) -> None:
        """Find a side's reserve, and the middle of its pieces or else of the board."""
        posted = self._board.post_count[side]
        held = self._board.army_size[side] - posted
        self._reserves[side] = (held > 0) + (held > self._board.held[codes.piece(side, codes.KING)])
        if not posted:
            self._middle_file[side] = self._board.files // 2
            self._middle_rank[side] = self._board.ranks // 2
            return
        files = ranks = posted // 2
        for index in range(posted):
            files += self._files[self._board.posts[side][index]]
            ranks += self._ranks[self._board.posts[side][index]]
        self._middle_file[side] = files // posted
        self._middle_rank[side] = ranks // posted

    def _side(self, side: int, sign: int) -> int:
        self._sign = sign
        total = self._army(side) + self._stations(side) + self._safety(side) + self._freedom(side)
        is_alone = self._board.army_size[side] == 1 and self._board.post_count[side] == 1
        if is_alone and self._board.army_size[side ^ 1] > 2:
            total += self._roaming(side)
        return total

    def _army(self, side: int) -> int:
        size = self._board.army_size[side]
        total = self._weigh(ARMY_SIZE + min(size, 8), 1)
        total += self._weigh(HAND_SIZE + min(size - self._board.post_count[side], 8), 1)
        for kind in range(codes.KINDS):
            owned = self._board.owned[codes.piece(side, kind)]
            if owned:
                is_held = self._board.held[codes.piece(side, kind)] > 0
                total += self._weigh(MATERIAL + ROLES[kind], owned)
                total += self._weigh(HELD + ROLES[kind], is_held)
                total += (HALF + 1) * PREMIUMS[kind] * owned
        return total

    def _stations(self, side: int) -> int:
        """Where the pieces stand, and whether they defend each other."""
        is_ahead = self._board.army_size[side] > self._board.army_size[side ^ 1]
        reserve = self._reserves[side ^ 1]
        total = loose = 0
        for index in range(self._board.post_count[side]):
            square = self._board.posts[side][index]
            role = ROLES[codes.kind(self._board.cells[square])]
            is_loose = self._board.attackers[side][square] == 0
            loose += is_loose
            total += self._weigh(POSTED + 6 * role + 2 * reserve + is_loose, 1)
            total += self._weigh(CENTRE + role, self._centrality[square])
            total += self._weigh(PURSUIT + 2 * role + is_ahead, self._distance(square, side ^ 1))
            total += self._weigh(STRAYING + role, self._distance(square, side))
        return total + self._weigh(LOOSE + 5 * reserve + min(loose, 4), 1)

    def _safety(self, side: int) -> int:
        total = worst = second_worst = 0
        for index in range(self._board.post_count[side]):
            square = self._board.posts[side][index]
            if not self._board.attackers[side ^ 1][square]:
                continue
            kind = codes.kind(self._board.cells[square])
            danger = self._board.danger(square)
            if not danger:
                total += self._weigh(PRESSED + ROLES[kind], 1)
                continue
            term = THREATENED if self._can_flee(side, kind, square) else TRAPPED
            total += self._weigh(term + ROLES[kind], 1)
            second_worst = max(second_worst, min(worst, danger))
            worst = max(worst, danger)
        if side == self._board.turn:  # It has time to save one piece.
            return total + self._weigh(LOSSES, second_worst >> 5)
        return total + self._weigh(LOSSES + 1, worst >> 5)

    def _can_flee(self, side: int, kind: int, square: int) -> bool:
        for direction in range(LEAPS[kind][0], LEAPS[kind][1]):
            if self._is_safe(side, kind, square + STEPS[direction]):
                return True
        for direction in range(SLIDES[kind][0], SLIDES[kind][1]):
            target = square + STEPS[direction]
            while not self._is_safe(side, kind, target):
                if self._board.cells[target] != codes.EMPTY:
                    break
                target += STEPS[direction]
            else:
                return True
        return False

    def _is_safe(self, side: int, kind: int, target: int) -> bool:
        occupant = self._board.cells[target]
        if occupant == codes.WALL or codes.side(occupant) == side:
            return False
        enemies = self._board.attackers[side ^ 1][target]
        is_backed = self._board.attackers[side][target] != codes.one(kind)
        return not enemies or (is_backed and not enemies & CHEAPER[kind])

    def _freedom(self, side: int) -> int:
        """Space and mobility: the squares that this side attacks and the enemy does not.

        Adding up those squares' tallies counts every kind's moves at once, with no branch to
        mispredict. Sums are spread over two words as they grow, so that no kind's byte overflows.
        """
        space = even_kinds = odd_kinds = 0
        for rank in range(self._board.ranks):
            first = codes.FIRST_SQUARE + rank * codes.STRIDE
            tallies = 0
            for square in range(first, first + self._board.files):
                tally = self._unopposed(side, square)
                tallies += tally
                space += tally != 0
            even_kinds += tallies & EVERY_OTHER_BYTE
            odd_kinds += tallies >> 8 & EVERY_OTHER_BYTE
        for index in range(self._board.post_count[side]):  # Defending a friend is not a move.
            tally = self._unopposed(side, self._board.posts[side][index])
            space -= tally != 0
            even_kinds -= tally & EVERY_OTHER_BYTE
            odd_kinds -= tally >> 8 & EVERY_OTHER_BYTE
        total = self._weigh(SPACE + self._reserves[side ^ 1], space)
        return total + self._mobility(side, even_kinds, odd_kinds)

    def _unopposed(self, side: int, square: int) -> int:
        is_free = self._board.attackers[side ^ 1][square] == 0
        return self._board.attackers[side][square] & -is_free

    def _mobility(self, side: int, even_kinds: int, odd_kinds: int) -> int:
        """Each piece is graded by the average for its kind."""
        total = 0
        for kind in range(codes.KINDS):
            piece = codes.piece(side, kind)
            posted = self._board.owned[piece] - self._board.held[piece]
            if posted:
                moves = (odd_kinds if kind & 1 else even_kinds) >> 16 * (kind >> 1) & 0xFFFF
                grade = GRADES[min((moves + posted // 2) // posted, 12)]
                total += self._weigh(MOBILITY + 9 * ROLES[kind] + grade, posted)
        return total

    def _roaming(self, side: int) -> int:
        """The squares that a last piece can reach in two safe moves.

        Its mobility stays high until the very end of a hunt, but this falls as the net closes.
        """
        square = self._board.posts[side][0]
        kind = codes.kind(self._board.cells[square])
        near = found = self._find_refuges(side, kind, square, 0)
        for index in range(near):
            found = self._find_refuges(side, kind, self._refuges[index], found)
        for index in range(found):
            self._is_refuge[self._refuges[index]] = False
        return self._weigh(ROAMING + ROLES[kind], 64 * found // self._board.area - AT_LARGE)

    def _find_refuges(self, side: int, kind: int, square: int, found: int) -> int:
        """Add the refuges one move away to the `found` so far, and return the new number."""
        for direction in range(LEAPS[kind][0], LEAPS[kind][1]):
            if self._board.cells[square + STEPS[direction]] == codes.EMPTY:
                found = self._note_refuge(side, square + STEPS[direction], found)
        for direction in range(SLIDES[kind][0], SLIDES[kind][1]):
            target = square + STEPS[direction]
            while self._board.cells[target] == codes.EMPTY:
                found = self._note_refuge(side, target, found)
                target += STEPS[direction]
        return found

    def _note_refuge(self, side: int, square: int, found: int) -> int:
        if self._board.attackers[side ^ 1][square] or self._is_refuge[square]:
            return found
        self._is_refuge[square] = True
        self._refuges[found] = square
        return found + 1

    def _distance(self, square: int, side: int) -> int:
        files = abs(self._files[square] - self._middle_file[side])
        return files + abs(self._ranks[square] - self._middle_rank[side])


def _inset(line: int, lines: int) -> int:
    """How far a file or rank is from the edge, from 0 to 3 on any board."""
    deepest = (lines - 1) // 2
    return (3 * min(line, lines - 1 - line) + deepest - 1) // deepest
