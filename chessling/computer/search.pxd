cimport cython

from chessling.computer cimport codes
from chessling.computer.board cimport Board
from chessling.computer.evaluation cimport Evaluator
from chessling.computer.ordering cimport Picker
from chessling.computer.transpositions cimport Transpositions

cdef int POLL_INTERVAL, REMEMBERED, CONTEMPT, RELUCTANCE, STANDING_MARGIN, FUTILITY_MARGIN
cdef int ESTIMATE_MARGIN, SHALLOW, ZUGZWANG_ARMY
cdef int[codes.KINDS] WORTH
cdef int[32][64] REDUCTIONS

# Whatever may call should_stop can raise. No score is 99999, so that value signals it cheaply.
@cython.final
cdef class Search:
    cdef readonly long long nodes
    cdef readonly bint stopped
    cdef Board _board
    cdef Transpositions _table
    cdef Evaluator _evaluator
    cdef list _pickers
    cdef object _should_stop
    cdef long long _node_limit
    cdef int _root_side, _root_army, _ambition, _quiet_limit
    cdef long long[128 + 1 + codes.MAX_PLY] _keys
    cdef int[codes.MAX_PLY] _quiet_turns, _moves, _standings
    cdef int[codes.MAX_PLY][32] _tried

    cpdef int score(self, int move, int tried, int depth, int alpha, int beta) except 99999
    @cython.locals(is_scout=bint)
    cdef int _search(self, int depth, int alpha, int beta, int ply) except 99999
    cdef bint _is_safely_above(self, int depth, int beta, int ply) except -1
    @cython.locals(picker=Picker, move=int, best=int, best_move=int)
    cdef int _search_moves(
        self, int favourite, int depth, int alpha, int beta, int ply
    ) except 99999
    cdef int _search_move(
        self, int move, bint is_first, int depth, int reduction, int alpha, int beta, int ply
    ) except 99999
    cdef int _least_priority(self, int tried, int depth, int best, int alpha, int ply) noexcept
    cdef int _reduction(self, int priority, int tried, int depth, bint is_main, int ply) noexcept
    cdef bint _is_improving(self, int ply) noexcept
    cdef void _learn(self, Picker picker, int refutation, int tried, int depth, int ply) noexcept
    @cython.locals(picker=Picker, move=int, may_win_at_once=bint)
    cdef int _quiesce(self, int alpha, int beta, int ply) except 99999
    @cython.locals(is_quiet=bint)
    cdef int _make(self, int move, int ply) except -1
    @cython.locals(is_due=bint)
    cdef int _enter(self, int move, int ply, int quiet_turns) except -1
    cdef bint _is_over(self, int ply) noexcept
    cdef int _final_score(self, int ply) noexcept
    cdef int _draw_score(self) noexcept
    cdef int _estimate(self, int alpha, int ply) noexcept
    cdef int _evaluate(self, int ply) noexcept
    cdef inline int _preference(self, int dislike) noexcept
