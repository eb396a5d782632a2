"""Expressions as sums, in which `n - 1 - i` and `n - i` differ only by a constant."""

from collections import Counter

from wordsmoke.compiler import ir

# The factor of each term. The constant is the factor of ONE.
Terms = dict[ir.Expr, int]


def terms(expr: ir.Expr, *, wrapping: bool) -> Terms:
    """With `wrapping`, the sum is for cells that wrap, where `% 256` changes nothing."""
    match expr:
        case ir.Const(value):
            return {ir.ONE: value}
        case ir.Binary("+" | "-" as op, left, right):
            total = Counter(terms(left, wrapping=wrapping))
            (total.update if op == "+" else total.subtract)(terms(right, wrapping=wrapping))
            return total
        case ir.Binary("*", ir.Const(scale), inner) | ir.Binary("*", inner, ir.Const(scale)):
            return {term: n * scale for term, n in terms(inner, wrapping=wrapping).items()}
        case ir.Binary("%", inner, ir.Const(ir.BYTE)) if wrapping:
            return terms(inner, wrapping=wrapping)
    return {expr: 1}
