# The twin of codes.py, so that compiled modules get constants and inlined calls.

cdef enum:
    STRIDE = 18
    FIRST_SQUARE = 2 * STRIDE + 1
    CELLS = 384
    HAND = 0
    KINDS = 8
    PIECES = 16
    EMPTY = 16
    WALL = 24
    DIRECTIONS = 16
    NO_MOVE = 0
    MAX_PLY = 96
    WIN = 30000
    DECISIVE = 29000
    GOOD_CAPTURE = 1000000
    SAFE = -50000
    ANY = -200000

cdef enum:
    KING, KNIGHT, BISHOP, ROOK, ARCHBISHOP, CHANCELLOR, QUEEN, AMAZON

cdef inline int piece(int side, int kind) noexcept:
    return side << 3 | kind

cdef inline int side(int cell) noexcept:
    return cell >> 3

cdef inline int kind(int piece) noexcept:
    return piece & 7

cdef inline int move(int piece, int origin, int target, int victim) noexcept:
    return target | piece << 9 | origin << 13 | victim << 22

cdef inline int target(int move) noexcept:
    return move & 511

cdef inline int mover(int move) noexcept:
    return move >> 9 & 15

cdef inline int origin(int move) noexcept:
    return move >> 13 & 511

cdef inline int victim(int move) noexcept:
    return move >> 22

cdef inline int arrival(int move) noexcept:
    return move & 8191

cdef inline long long one(int kind) noexcept:
    return <long long>1 << 8 * kind

cdef inline int count(long long tally, int kind) noexcept:
    return tally >> 8 * kind & 127
