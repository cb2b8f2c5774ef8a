cimport cython

from chessling.computer cimport codes

cdef int[codes.DIRECTIONS] STEPS
cdef int[codes.KINDS][2] SLIDES, LEAPS
cdef int[codes.KINDS] WORTH
cdef long long[codes.PIECES][codes.CELLS] SQUARE_KEYS, HAND_KEYS
cdef long long TURN_KEY

@cython.final
cdef class Board:
    cdef readonly int files, ranks, area, turn
    cdef readonly long long key
    cdef int[256] squares
    cdef int[codes.CELLS] cells, post_index, beams
    cdef int[codes.PIECES] held, owned
    cdef int[2] army_size, post_count
    cdef int[2][64] posts
    cdef readonly long long[2][codes.CELLS] attackers

    cpdef void add(self, int piece, int square) noexcept
    cpdef void make(self, int move) noexcept
    cpdef void unmake(self, int move) noexcept
    cpdef void pass_turn(self) noexcept
    cpdef int exchange(self, int move) noexcept
    cpdef int danger(self, int square) noexcept
    cdef inline void _enlist(self, int piece, int change) noexcept
    cdef inline void _hold(self, int piece) noexcept
    cdef inline void _release(self, int piece) noexcept
    cdef inline void _put(self, int piece, int square) noexcept
    cdef inline void _lift(self, int square) noexcept
    cdef inline void _radiate(self, int piece, int square, int sign) noexcept
    cdef inline void _shade(self, int square, int sign) noexcept
    cdef inline void _beam(self, int side, int square, int direction, long long change) noexcept

cdef int _spoils(int prey, long long attackers, long long defenders) noexcept
