"""What earlier searches found out, by position key."""

from array import array

from chessling.computer import codes

# A stored score is at least, at most, or (both bits) exactly the true one.
AT_LEAST = 1
AT_MOST = 2


class Transpositions:
    """A hash table of 16 bytes an entry. `find` leaves what it found in the attributes."""

    def __init__(self, bits: int) -> None:
        self._mask = (1 << bits) - 1
        self._words = array("q", [0]) * (2 << bits)
        self.move = codes.NO_MOVE
        self.score = 0
        self.depth = 0
        self.bound = 0

    def find(self, key: int, ply: int) -> bool:
        slot = 2 * (key & self._mask)
        if self._words[slot] != key:
            self.move = codes.NO_MOVE
            return False
        entry = self._words[slot + 1]
        self.bound = entry & 3
        self.depth = entry >> 2 & 255
        self.move = entry >> 10 & 0x7FFFFFF
        self.score = _shifted(entry >> 37, -ply)
        return True

    def settles(self, depth: int, alpha: int, beta: int) -> bool:
        """Whether the entry just found makes a search with this depth and window needless."""
        if self.depth < depth:
            return False
        if self.score >= beta:
            return self.bound & AT_LEAST != 0
        return self.score <= alpha and self.bound & AT_MOST != 0

    def store(
        self, key: int, ply: int, depth: int, move: int, score: int, alpha: int, beta: int
    ) -> None:
        """Keep the result of a search with the window from `alpha` to `beta`."""
        if self.find(key, ply):
            if self.depth > depth + 3:
                return
            if move == codes.NO_MOVE:
                move = self.move
        bound = (AT_LEAST if score > alpha else 0) | (AT_MOST if score < beta else 0)
        entry = _shifted(score, ply)
        slot = 2 * (key & self._mask)
        self._words[slot] = key
        self._words[slot + 1] = ((entry * (1 << 27) + move) * 256 + depth) * 4 + bound


def _shifted(score: int, plies: int) -> int:
    """The search counts a win's turns from the root, the table from the stored position."""
    if score > codes.DECISIVE:
        return score + plies
    if score < -codes.DECISIVE:
        return score - plies
    return score
