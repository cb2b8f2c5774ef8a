cimport cython

from chessling.computer cimport codes
from chessling.computer.board cimport Board

cdef int[codes.DIRECTIONS] STEPS
cdef int[codes.KINDS][2] SLIDES, LEAPS
cdef long long[codes.KINDS] CHEAPER
cdef int MATERIAL, ARMY_SIZE, HELD, HAND_SIZE, MOBILITY, CENTRE, LOOSE, PRESSED, THREATENED
cdef int TRAPPED, LOSSES, PURSUIT, STRAYING, SPACE, TEMPO, FULL_ARMIES
cdef int[codes.KINDS] ROLES, PREMIUMS
cdef int[13] GRADES
cdef int[256] EARLY, LATE

@cython.final
cdef class Evaluator:
    cdef Board _board
    cdef int _early, _late, _sign
    cdef bint _tracing
    cdef int[256] _counts
    cdef int[2] _middle_file, _middle_rank
    cdef int[codes.CELLS] _files, _ranks, _centrality

    cpdef int evaluate(self) noexcept
    cpdef int winnability(self, int side) noexcept
    cdef inline void _count(self, int weight, int times) noexcept
    cdef inline void _locate(self, int side) noexcept
    cdef inline void _count_side(self, int side, int sign) noexcept
    cdef inline void _count_army(self, int side) noexcept
    @cython.locals(ahead=bint)
    cdef inline void _count_station(self, int side, int square) noexcept
    cdef inline int _count_safety(self, int side, int square) noexcept
    @cython.locals(we_attack=bint, they_attack=bint, ours=int, theirs=int)
    cdef inline void _count_space(self) noexcept
    cdef inline int _safe_squares(self, int side, int kind, int square) noexcept
    @cython.locals(is_open=bint, is_backed=bint)
    cdef inline bint _is_safe(self, int side, int kind, int target) noexcept
    cdef inline int _distance(self, int square, int side) noexcept
    cdef inline int _hand_size(self, int side) noexcept
