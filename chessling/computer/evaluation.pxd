cimport cython

from chessling.computer cimport codes
from chessling.computer.board cimport Board

cdef int[codes.DIRECTIONS] STEPS
cdef int[codes.KINDS][2] SLIDES, LEAPS
cdef long long[codes.KINDS] CHEAPER
cdef int MATERIAL, ARMY_SIZE, HELD, HAND_SIZE, MOBILITY, CENTRE, POSTED, LOOSE, PRESSED
cdef int THREATENED, TRAPPED, LOSSES, PURSUIT, STRAYING, SPACE, TEMPO, ROAMING
cdef int FULL_ARMIES, AT_LARGE, LIMIT, MOST_HUNTERS, FORCED_CATCH, NO_CATCH, IN_HAND
cdef long long HALF, CACHE_MASK, EVERY_OTHER_BYTE
cdef int[codes.KINDS] ROLES, PREMIUMS
cdef int[13] GRADES
cdef long long[256] PAIRED
cdef int[80] WINNABILITY

@cython.final
cdef class Evaluator:
    cdef Board _board
    cdef long long[::1] _cache
    cdef bint _tracing
    cdef int _sign
    cdef int[256] _counts
    cdef int[2] _reserves, _middle_file, _middle_rank
    cdef int[codes.CELLS] _files, _ranks, _centrality, _refuges, _is_refuge

    cpdef int evaluate(self) noexcept
    cdef int _compute(self) noexcept
    cdef int _verdict(self, int hunter) noexcept
    cdef long long _list_pieces(self, int side, long long pieces) noexcept
    cpdef int chase(self, int side) noexcept
    cdef inline int _fastest(self, int side) noexcept
    cdef inline long long _weigh(self, int weight, int times) noexcept
    cdef inline void _survey(self, int side) noexcept
    @cython.locals(total=cython.longlong, is_alone=bint)
    cdef long long _side(self, int side, int sign) noexcept
    @cython.locals(is_held=bint)
    cdef long long _army(self, int side) noexcept
    @cython.locals(total=cython.longlong, loose=int, is_ahead=bint, is_loose=bint)
    cdef long long _stations(self, int side) noexcept
    @cython.locals(total=cython.longlong)
    cdef long long _safety(self, int side) noexcept
    cdef bint _can_flee(self, int side, int kind, int square) noexcept
    @cython.locals(is_backed=bint)
    cdef inline bint _is_safe(self, int side, int kind, int target) noexcept
    @cython.locals(
        space=int, tallies=cython.longlong, even_kinds=cython.longlong, odd_kinds=cython.longlong
    )
    cdef long long _freedom(self, int side) noexcept
    @cython.locals(is_free=cython.longlong)
    cdef inline long long _unopposed(self, int side, int square) noexcept
    @cython.locals(total=cython.longlong)
    cdef long long _mobility(self, int side, long long even_kinds, long long odd_kinds) noexcept
    @cython.locals(near=int, found=int)
    cdef long long _roaming(self, int side) noexcept
    cdef int _find_refuges(self, int side, int kind, int square, int found) noexcept
    cdef inline int _note_refuge(self, int side, int square, int found) noexcept
    cdef inline int _distance(self, int square, int side) noexcept
