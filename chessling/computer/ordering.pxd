cimport cython

from chessling.computer cimport codes
from chessling.computer.board cimport Board

cdef int[codes.DIRECTIONS] STEPS
cdef int[codes.KINDS][2] SLIDES, LEAPS
cdef int[codes.KINDS] WORTH
cdef long long[codes.KINDS] CHEAPER
cdef long long[codes.DIRECTIONS] SLIDERS, LEAPERS
cdef int FAVOURITE, CAPTURES, KILLER_MOVE, QUIETS, LEFTOVERS
cdef int HISTORY_LIMIT, KILLER, FORK, THREAT, ESCAPE, LOSING, CONTEXTS

@cython.final
cdef class History:
    cdef short[::1] _merits

    cdef inline int context(self, int move, int age) noexcept
    cdef inline int merit(self, int move, int reply, int sequel) noexcept
    cdef inline void reward(self, int move, int reply, int sequel, int bonus) noexcept
    cdef inline void _nudge(self, int slot, int bonus) noexcept

@cython.final
cdef class Picker:
    cdef Board _board
    cdef History _history
    cdef long long[::1] _entries
    cdef long long[codes.CELLS] _threats
    cdef int _killer, _killer_tried, _favourite, _least, _reply, _sequel, _stage, _count
    cdef int priority

    cdef void start(self, int favourite, int last, int before_last) noexcept
    cdef int next_move(self, int least) noexcept
    cdef void reward(self, int move, int bonus) noexcept
    cdef int _take_best(self, int least) noexcept
    @cython.locals(is_new=bint)
    cdef inline void _add(self, int move, long long priority) noexcept
    cdef bint _is_safe_quiet_move(self, int move) noexcept
    @cython.locals(step=int, square=int)
    cdef bint _is_clear(self, int origin, int target) noexcept
    cdef void _add_captures(self) noexcept
    cdef void _add_captures_on(self, int target) noexcept
    cdef inline void _add_capture(self, int origin, int target, long long able) noexcept
    cdef void _add_quiet_moves(self) noexcept
    cdef void _add_moves_from(self, int origin) noexcept
    cdef void _add_placements(self, int piece) noexcept
    cdef inline void _add_quiet(self, int piece, int origin, int target, int priority) noexcept
    cdef void _map_threats(self) noexcept
    cdef void _mark_approaches(self, int prey, long long feared) noexcept
