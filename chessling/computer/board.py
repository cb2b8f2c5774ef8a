"""The position as the search needs it: changed in place, and always knowing what attacks what."""

from chessling.computer import codes, movement, zobrist
from chessling.rules.army import MAX_PIECES

STEPS = movement.STEPS
SLIDES = movement.SLIDES
LEAPS = movement.LEAPS
WORTH = movement.WORTH
SQUARE_KEYS = zobrist.SQUARE_KEYS
HAND_KEYS = zobrist.HAND_KEYS
TURN_KEY = zobrist.TURN_KEY


class Board:
    def __init__(self, files: int, ranks: int) -> None:
        self.files = files
        self.ranks = ranks
        self.area = files * ranks
        self.squares = codes.filled(0, 256)
        self.cells = codes.filled(codes.WALL, codes.CELLS)
        for index in range(self.area):
            square = codes.FIRST_SQUARE + index // files * codes.STRIDE + index % files
            self.squares[index] = square
            self.cells[square] = codes.EMPTY
        self.turn = 0
        self.key = 0

        self.held = codes.filled(0, codes.PIECES)
        self.owned = codes.filled(0, codes.PIECES)  # On the board and in hand.
        self.army_size = [0, 0]
        # Each side's occupied squares as a list, and each square's place in its list.
        self.posts = [codes.filled(0, MAX_PIECES), codes.filled(0, MAX_PIECES)]
        self.post_count = [0, 0]
        self.post_index = codes.filled(0, codes.CELLS)

        # For each side and square, a tally of the pieces that could capture there.
        self.attackers = [codes.filled(0, codes.CELLS), codes.filled(0, codes.CELLS)]
        # For each square, a bit for every direction in which a slider's line runs into it.
        self.beams = codes.filled(0, codes.CELLS)

    def add(self, piece: int, square: int) -> None:
        """Bring a piece into the game, on a square or in HAND."""
        self._enlist(piece, 1)
        if square == codes.HAND:
            self._hold(piece)
        else:
            self._shade(square, -1)
            self._put(piece, square)

    def make(self, move: int) -> None:
        piece, origin, target = codes.mover(move), codes.origin(move), codes.target(move)
        if origin == codes.HAND:
            self._release(piece)
        else:
            self._lift(origin)
            self._shade(origin, 1)
        if codes.victim(move) == codes.EMPTY:
            self._shade(target, -1)
        else:
            self._lift(target)
            self._enlist(codes.victim(move), -1)
        self._put(piece, target)
        self.pass_turn()

    def unmake(self, move: int) -> None:
        piece, origin, target = codes.mover(move), codes.origin(move), codes.target(move)
        self._lift(target)
        if codes.victim(move) == codes.EMPTY:
            self._shade(target, 1)
        else:
            self._put(codes.victim(move), target)
            self._enlist(codes.victim(move), 1)
        if origin == codes.HAND:
            self._hold(piece)
        else:
            self._shade(origin, -1)
            self._put(piece, origin)
        self.pass_turn()

    def pass_turn(self) -> None:
        self.turn ^= 1
        self.key ^= TURN_KEY

    def exchange(self, move: int) -> int:
        """The material that `move` wins or loses if both sides keep capturing on its target."""
        piece, target, victim = codes.mover(move), codes.target(move), codes.victim(move)
        side, kind = codes.side(piece), codes.kind(piece)
        gain = 0 if victim == codes.EMPTY else WORTH[codes.kind(victim)]
        defenders = self.attackers[side][target]
        if codes.origin(move) != codes.HAND:
            defenders -= codes.one(kind)
        return gain - _spoils(kind, self.attackers[side ^ 1][target], defenders)

    def danger(self, square: int) -> int:
        """The material that the enemy would win by capturing the piece on `square`."""
        side, kind = codes.side(self.cells[square]), codes.kind(self.cells[square])
        return _spoils(kind, self.attackers[side ^ 1][square], self.attackers[side][square])

    def _enlist(self, piece: int, change: int) -> None:
        self.owned[piece] += change
        self.army_size[codes.side(piece)] += change

    def _hold(self, piece: int) -> None:
        self.key ^= HAND_KEYS[piece][self.held[piece]]
        self.held[piece] += 1

    def _release(self, piece: int) -> None:
        self.held[piece] -= 1
        self.key ^= HAND_KEYS[piece][self.held[piece]]

    def _put(self, piece: int, square: int) -> None:
        side = codes.side(piece)
        self.cells[square] = piece
        self.key ^= SQUARE_KEYS[piece][square]
        self.post_index[square] = self.post_count[side]
        self.posts[side][self.post_count[side]] = square
        self.post_count[side] += 1
        self._radiate(piece, square, 1)

    def _lift(self, square: int) -> None:
        piece = self.cells[square]
        side = codes.side(piece)
        self.cells[square] = codes.EMPTY
        self.key ^= SQUARE_KEYS[piece][square]
        self.post_count[side] -= 1
        last = self.posts[side][self.post_count[side]]
        self.posts[side][self.post_index[square]] = last
        self.post_index[last] = self.post_index[square]
        self._radiate(piece, square, -1)

    def _radiate(self, piece: int, square: int, sign: int) -> None:
        """Add or remove a piece's own attacks."""
        side, kind = codes.side(piece), codes.kind(piece)
        change = sign * codes.one(kind)
        for direction in range(LEAPS[kind][0], LEAPS[kind][1]):
            self.attackers[side][square + STEPS[direction]] += change
        for direction in range(SLIDES[kind][0], SLIDES[kind][1]):
            self._beam(side, square, direction, change)

    def _shade(self, square: int, sign: int) -> None:
        """Extend or cut the lines of the sliders that reach a square, as it empties or fills."""
        beams = self.beams[square]
        direction = 0
        while beams:
            if beams & 1:
                source = square - STEPS[direction]
                while self.cells[source] == codes.EMPTY:
                    source -= STEPS[direction]
                slider = self.cells[source]
                change = sign * codes.one(codes.kind(slider))
                self._beam(codes.side(slider), square, direction, change)
            beams >>= 1
            direction += 1

    def _beam(self, side: int, square: int, direction: int, change: int) -> None:
        step = STEPS[direction]
        while True:
            square += step
            self.attackers[side][square] += change
            self.beams[square] ^= 1 << direction
            if self.cells[square] != codes.EMPTY:
                return


def _spoils(prey: int, attackers: int, defenders: int) -> int:
    """What the attackers gain on one square, cheapest piece first, if either side may stop."""
    if not attackers:
        return 0
    if not defenders:
        return WORTH[prey]
    cheapest = 0
    while cheapest < codes.AMAZON and not codes.count(attackers, cheapest):
        cheapest += 1
    return max(0, WORTH[prey] - _spoils(cheapest, defenders, attackers - codes.one(cheapest)))
