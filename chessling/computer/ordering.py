"""Generating moves, the most promising first. Alpha-beta search is only as fast as this order."""

from array import array

from chessling.computer import codes, movement
from chessling.computer.board import Board

STEPS = movement.STEPS
SLIDES = movement.SLIDES
LEAPS = movement.LEAPS
WORTH = movement.WORTH
CHEAPER = movement.CHEAPER
SLIDERS = movement.SLIDERS
LEAPERS = movement.LEAPERS

# The stages of a picker. Most nodes are cut off before the quiet moves have to be generated.
FAVOURITE, CAPTURES, KILLER_MOVE, QUIETS, LEFTOVERS = range(5)

# Priorities. History adds at most three times HISTORY_LIMIT to a quiet move, or takes it away.
HISTORY_LIMIT = 8192
KILLER = 100_000
FORK = 16_000
THREAT = 5_000
ESCAPE = 12_000
LOSING = -100_000

MOVES_PER_SQUARE = 24  # A square can be reached from 16 directions, or by placing 8 kinds.
CONTEXTS = 1 << 18


class History:
    """How often each quiet move has refuted a position: in all, and after the last two moves."""

    def __init__(self) -> None:
        # Contexts are hashed to offsets, and may overlap: a full table would be far too large.
        self._merits = array("h", [0]) * (CONTEXTS + 2 * 8192)

    def context(self, move: int, age: int) -> int:
        """Where merits are kept for play after `move`: the last one (age 0), or the one before."""
        return 8192 + (2 * codes.arrival(move) + age) * 40_503 % CONTEXTS

    def merit(self, move: int, reply: int, sequel: int) -> int:
        slot = codes.arrival(move)
        return self._merits[slot] + self._merits[reply + slot] + self._merits[sequel + slot]

    def reward(self, move: int, reply: int, sequel: int, bonus: int) -> None:
        slot = codes.arrival(move)
        self._nudge(slot, bonus)
        self._nudge(reply + slot, bonus)
        self._nudge(sequel + slot, bonus)

    def _nudge(self, slot: int, bonus: int) -> None:
        """Old merit fades as new is added, which keeps it within HISTORY_LIMIT."""
        self._merits[slot] += bonus - self._merits[slot] * abs(bonus) // HISTORY_LIMIT


class Picker:
    """Hands out the moves of one position, each once. The search keeps a picker for each ply."""

    def __init__(self, board: Board, history: History) -> None:
        self._board = board
        self._history = history
        # An entry is a move with its priority in the high bits, so entries compare by priority.
        self._entries = array("q", [0]) * (MOVES_PER_SQUARE * board.area + 1)
        self._threats = codes.filled(0, codes.CELLS)
        self._killer = codes.NO_MOVE
        self.start(codes.NO_MOVE, codes.NO_MOVE, codes.NO_MOVE)

    def start(self, favourite: int, last: int, before_last: int) -> None:
        """Begin on the board's position. `favourite`, a legal move or NO_MOVE, will come first."""
        self._favourite = favourite
        self._reply = self._history.context(last, 0)
        self._sequel = self._history.context(before_last, 1)
        self._stage = FAVOURITE
        self._killer_tried = codes.NO_MOVE
        self._least = codes.ANY
        self._count = 0
        self.priority = 0

    def next_move(self, least: int) -> int:
        """The best move left, or NO_MOVE if its `priority` is below `least`.

        Quiet moves that fall below `least` once are gone for good.
        """
        if self._stage == FAVOURITE:
            self._stage = CAPTURES
            if self._favourite != codes.NO_MOVE:
                self.priority = codes.GOOD_CAPTURE
                return self._favourite
        if self._stage == CAPTURES:
            self._stage = KILLER_MOVE
            self._add_captures()
        if self._stage == KILLER_MOVE:
            move = self._take_best(codes.GOOD_CAPTURE)
            if move != codes.NO_MOVE or least >= codes.GOOD_CAPTURE:
                return move
            self._stage = QUIETS
            if self._killer != self._favourite and self._is_safe_quiet_move(self._killer):
                self._killer_tried, self.priority = self._killer, KILLER
                return self._killer
        if self._stage == QUIETS and least < codes.GOOD_CAPTURE:
            self._stage = LEFTOVERS
            self._least = least
            self._add_quiet_moves()
        return self._take_best(least)

    def reward(self, move: int, bonus: int) -> None:
        """Note that a quiet move refuted the position or, with a negative bonus, failed to."""
        self._history.reward(move, self._reply, self._sequel, bonus)
        if bonus > 0:
            self._killer = move

    def _take_best(self, least: int) -> int:
        if not self._count:
            return codes.NO_MOVE
        best, entry = 0, self._entries[0]
        for index in range(1, self._count):
            if self._entries[index] > entry:
                best, entry = index, self._entries[index]
        if entry >> 27 < least:
            return codes.NO_MOVE
        self._count -= 1
        self._entries[best] = self._entries[self._count]
        self.priority = entry >> 27
        return entry & 0x7FFFFFF

    def _add(self, move: int, priority: int) -> None:
        """Always written, but kept only if wanted: that is quicker than a branch."""
        self._entries[self._count] = priority * (1 << 27) + move
        is_new = (move != self._favourite) & (move != self._killer_tried)
        self._count += is_new & (priority >= self._least)

    def _is_safe_quiet_move(self, move: int) -> bool:
        """Whether a quiet move from another position is legal here, and loses nothing."""
        piece, origin, target = codes.mover(move), codes.origin(move), codes.target(move)
        if codes.side(piece) != self._board.turn or self._board.cells[target] != codes.EMPTY:
            return False
        if origin == codes.HAND:
            return self._board.held[piece] > 0 and self._board.exchange(move) >= 0
        if self._board.cells[origin] != piece or not self._is_clear(origin, target):
            return False
        return self._board.exchange(move) >= 0

    def _is_clear(self, origin: int, target: int) -> bool:
        """Whether nothing stands between two squares that are one move apart."""
        files = (target - 1) % codes.STRIDE - (origin - 1) % codes.STRIDE
        ranks = (target - 1) // codes.STRIDE - (origin - 1) // codes.STRIDE
        if abs(files * ranks) == 2:  # A knight's jump.
            return True
        step = (target - origin) // max(abs(files), abs(ranks))
        square = origin + step
        while square != target and self._board.cells[square] == codes.EMPTY:
            square += step
        return square == target

    def _add_captures(self) -> None:
        side = self._board.turn
        for index in range(self._board.post_count[side ^ 1]):
            target = self._board.posts[side ^ 1][index]
            if self._board.attackers[side][target]:
                self._add_captures_on(target)

    def _add_captures_on(self, target: int) -> None:
        """Look outwards from the victim for the pieces that reach it."""
        attackers = self._board.attackers[self._board.turn][target]
        for direction in range(codes.DIRECTIONS):
            origin = target - STEPS[direction]
            if attackers & 127 * LEAPERS[direction]:
                self._add_capture(origin, target, LEAPERS[direction])
            if self._board.beams[target] >> direction & 1:
                while self._board.cells[origin] == codes.EMPTY:
                    origin -= STEPS[direction]
                self._add_capture(origin, target, SLIDERS[direction])

    def _add_capture(self, origin: int, target: int, able: int) -> None:
        """`able` tallies the kinds that can capture from `origin`."""
        piece, victim = self._board.cells[origin], self._board.cells[target]
        if codes.side(piece) != self._board.turn or not codes.count(able, codes.kind(piece)):
            return
        move = codes.move(piece, origin, target, victim)
        appeal = 16 * WORTH[codes.kind(victim)] - WORTH[codes.kind(piece)]
        self._add(
            move, appeal + (codes.GOOD_CAPTURE if self._board.exchange(move) >= 0 else LOSING)
        )

    def _add_quiet_moves(self) -> None:
        side = self._board.turn
        self._map_threats()
        for index in range(self._board.post_count[side]):
            self._add_moves_from(self._board.posts[side][index])
        for kind in range(codes.KINDS):
            if self._board.held[codes.piece(side, kind)]:
                self._add_placements(codes.piece(side, kind))

    def _add_moves_from(self, origin: int) -> None:
        piece = self._board.cells[origin]
        kind = codes.kind(piece)
        urgency = ESCAPE if self._board.danger(origin) else 0
        for direction in range(LEAPS[kind][0], LEAPS[kind][1]):
            target = origin + STEPS[direction]
            if self._board.cells[target] == codes.EMPTY:
                self._add_quiet(piece, origin, target, urgency)
        for direction in range(SLIDES[kind][0], SLIDES[kind][1]):
            target = origin + STEPS[direction]
            while self._board.cells[target] == codes.EMPTY:
                self._add_quiet(piece, origin, target, urgency)
                target += STEPS[direction]

    def _add_placements(self, piece: int) -> None:
        for index in range(self._board.area):
            target = self._board.squares[index]
            if self._board.cells[target] == codes.EMPTY:
                self._add_quiet(piece, codes.HAND, target, 0)

    def _add_quiet(self, piece: int, origin: int, target: int, priority: int) -> None:
        move = codes.move(piece, origin, target, codes.EMPTY)
        if self._board.attackers[codes.side(piece) ^ 1][target] and self._board.exchange(move) < 0:
            priority = LOSING
        else:
            threats = codes.count(self._threats[target], codes.kind(piece))
            priority += FORK if threats > 1 else THREAT * threats
            priority += self._history.merit(move, self._reply, self._sequel)
        self._add(move, priority)

    def _map_threats(self) -> None:
        """Tally for each square how many enemies each kind of piece would threaten from there."""
        enemy = self._board.turn ^ 1
        for square in range((self._board.ranks + 4) * codes.STRIDE + 2):
            self._threats[square] = 0
        for index in range(self._board.post_count[enemy]):
            square = self._board.posts[enemy][index]
            if not self._board.attackers[enemy][square]:
                self._mark_approaches(square, -1)
            elif CHEAPER[codes.kind(self._board.cells[square])]:
                self._mark_approaches(square, CHEAPER[codes.kind(self._board.cells[square])])

    def _mark_approaches(self, prey: int, feared: int) -> None:
        """`feared` masks the kinds that would gain by taking the prey."""
        for direction in range(codes.DIRECTIONS):
            square = prey + STEPS[direction]
            self._threats[square] += LEAPERS[direction] & feared
            sliders = SLIDERS[direction] & feared
            while sliders and self._board.cells[square] == codes.EMPTY:
                self._threats[square] += sliders
                square += STEPS[direction]


def all_moves(board: Board) -> list[int]:
    """Every legal move of an unfinished game, the most promising first."""
    picker = Picker(board, History())
    moves = []
    while (move := picker.next_move(codes.ANY)) != codes.NO_MOVE:
        moves.append(move)
    return moves
