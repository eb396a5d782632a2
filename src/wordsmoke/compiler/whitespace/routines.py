"""Subroutines for what Whitespace lacks, or what its interpreters disagree about.

Each takes two operands from the stack and leaves a result. None makes a number outside signed 32
bits unless its result is. They are written in postfix: a number is pushed, `a` loads a scratch cell
and `=a` stores it, `x:` marks a place, and `jn:x` jumps there. `b` and `a` start as the operands.
"""

SCRATCH = ("a", "b", "r", "bit")


def _bitwise(combine: str) -> str:
    """Recurses on the halves. `combine` makes one bit from two, whose sum is on the stack."""
    return f"""
        a jn:a_negative a jz:a_ended jump:halve
        a_negative: a 1 add jn:halve
        a_ended: b jn:b_negative b jz:ended jump:halve
        b_negative: b 1 add jn:halve
        ended: 0 0 a sub b sub {combine} sub return
        halve: a 2 mod dup mul dup =r b 2 mod dup mul dup =bit add {combine}
        a r sub 2 div b bit sub 2 div call:start 2 mul add return
    """


ROUTINES = {
    # On an interpreter with fixed-width numbers, these three notice a result that has wrapped.
    "+": """
        a b add dup a jn:negative b jn:mixed jn:overflow return
        negative: b jn:both mixed: drop return
        both: jn:done jump:overflow done: return
    """,
    "-": """
        a b sub dup a jn:negative b jn:grows same: drop return
        grows: jn:overflow return
        negative: b jn:same jn:done jump:overflow done: return
    """,
    "*": "a b mul b jz:done dup b div a sub jz:done jump:overflow done: return",
    # Some interpreters round towards zero. `-1 // 2` tells which kind this is.
    "//": """
        a b div a jn:negative b jn:mixed return
        negative: b jn:done
        mixed: a b mod jz:done -1 -1 2 div sub add done: return
    """,
    "%": """
        b jn:below jump:divide below: b 1 add jz:zero
        divide: a b mod dup jz:done dup jn:negative b jn:mixed return
        negative: b jn:done
        mixed: b add done: return
        zero: 0 return
    """,
    # A number with the sign of `a - b`, which itself might overflow.
    "compare": """
        a jn:negative b jn:above same: a b sub return
        negative: b jn:same -1 return
        above: 1 return
    """,
    "&": _bitwise("2 div"),
    "|": _bitwise("1 add 2 div"),
    "^": _bitwise("2 mod"),
}
