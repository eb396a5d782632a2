cimport cython
from wordsmoke.solver.beam cimport Beam
from wordsmoke.solver.letters cimport LetterModel
from wordsmoke.solver.parts cimport Parts

@cython.final
cdef class Inventor:
    cdef LetterModel _letters, _consonants
    cdef Parts _parts
    cdef bytes _one_vowel

    @cython.locals(beam=Beam, skeletons=bytearray, known=dict, sampled=dict, before=double,
                   after=double, index=int, chance=double, weight=double, start=int,
                   skeleton=double, adjusted=double)
    cpdef tuple invent(self, str board, str tried, set listed, int width)

    @cython.locals(prefixed=double, joined=double, adjustment=double)
    cdef double _adjustment(self, double chance, double skeleton) noexcept
