cimport cython

from chessling.computer cimport codes

cdef int AT_LEAST, AT_MOST

@cython.final
cdef class Transpositions:
    cdef long long _mask
    cdef long long[::1] _words
    cdef readonly int move, score, depth, bound

    cpdef bint find(self, long long key, int ply) noexcept
    cdef bint settles(self, int depth, int alpha, int beta) noexcept
    cdef void store(
        self, long long key, int ply, int depth, int move, int score, int alpha, int beta
    ) noexcept

cdef long long _shifted(long long score, int plies) noexcept
