cimport cython
from libc.stdint cimport int64_t as big
from wordsmoke.solver.grid cimport Grid



cdef big _EXACT, _FIELD, _NARROW, _MAX_PROBES, _POLL_EVERY

@cython.final
cdef class Search:
    cdef readonly Grid grid
    cdef public object poll
    cdef big[::1] table, weights, keys, tally
    cdef int[::1] stack, sizes
    cdef big slots, work, reported, probes, width, letter

    @cython.locals(word=big)
    cdef _weigh(self, weights)

    @cython.locals(index=big, word=int)
    cdef big _load(self, list words, big width) except -1

    @cython.locals(key=big, total=big, index=big, started=big, entry=big, lower=big, upper=big,
                   limit=big, letter=big)
    cdef big _lost(self, big start, big end, big lives, big bound, big top) except -1

    @cython.locals(slot=big, place=big, entry=big)
    cdef inline big _recall(self, big key) noexcept

    @cython.locals(slot=big, cost=big, first=big)
    cdef inline void _remember(self, big key, big entry, big work) noexcept

    @cython.locals(wide=big, margin=big, lost=big)
    cdef bint _unpromising(self, big letter, big start, big end, big lives, big bound,
                           big top) except -1

    @cython.locals(letters=big, above=big, letter=big, lost=big, unreached=big, rank=big, best=big,
                   choice=big, floor=big, others=big)
    cdef big _choose(self, big start, big end, big lives, big total, big lower, big bound,
                     big top) except -1

    @cython.locals(missed=big, lost=big)
    cdef big _after(self, big letter, big start, big end, big lives, big bound, big top) except -1

    @cython.locals(missed=big, lost=big)
    cdef big _if_free(self, big letter, big start, big end, big lives, big bound, big top) except -1

    @cython.locals(families=big, ends=big, lost=big, family=big, first=big, last=big)
    cdef big _after_hit(self, big letter, big start, big end, big lives, big bound,
                        big top) except -1

    @cython.locals(index=big)
    cdef big _without(self, big letter, big start, big end, big top) noexcept

    @cython.locals(length=big, letter=big, total=big, index=big, word=big, weight=big, cell=big,
                   filled=big)
    cdef big _rank(self, big start, big end, big top) noexcept

    @cython.locals(first=big, index=big)
    cdef inline bint _splits(self, big letter, big start, big end) noexcept

    @cython.locals(pattern=big)
    cdef inline big _places(self, big index, big letter) noexcept

    @cython.locals(ends=big, families=big, index=big, pattern=big, filled=big, family=big)
    cdef big _split(self, big letter, big start, big end, big top) noexcept

    @cython.locals(families=big, first=big, ends=big, family=big, last=big, index=big)
    cdef _play(self, big start, big end, big missed, list misses, big top)

    @cython.locals(work=big)
    cdef inline void _count_work(self, big words) except *
