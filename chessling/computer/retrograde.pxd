cimport cython

cdef int UNDECIDED, POLL_INTERVAL, RAY_END, RAYS_END

@cython.final
cdef class Table:
    cdef readonly int in_hand, captured
    cdef int _places, _head, _tail
    cdef int[3] _strides, _at
    cdef int[64] _reached
    cdef int[::1] _first_ray, _rays, _queue
    cdef short[::1] _turns
    cdef unsigned char[::1] _hopes

    cdef int _state(self, int first, int second, int lone, int side) noexcept
    cdef void _seed(self) noexcept
    cdef void _decide(self, int state, int turns) noexcept
    cdef void _retract(self, int state) noexcept
    cdef void _retract_piece(self, int piece, int state, int turns) noexcept
    cdef inline void _inform(self, int state, int turns) noexcept
    @cython.locals(square=int, blocked=bint)
    cdef int _list_empty_reach(self, int piece) noexcept
    cdef int _count_actions(self, int state) noexcept
    @cython.locals(square=int, count=int, blocked=bint)
    cdef int _count_for(self, int piece, int place, int friend, int enemy, int other_enemy) noexcept

cdef int _owner(int piece) noexcept
