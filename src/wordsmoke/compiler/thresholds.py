"""Recognises a test of one value against constants, which both back ends can do as a whole."""

from typing import NamedTuple

from wordsmoke.compiler import ir
from wordsmoke.compiler.intervals import Range

_MOST_COMPARISONS = 12


class Thresholds(NamedTuple):
    subject: ir.Expr
    at_zero: bool  # whether the test holds for 0
    flips: list[int]  # the values at which its answer changes, in order


def thresholds(test: ir.Test, largest: int = ir.BYTE - 1) -> Thresholds | None:
    """`65 <= c <= 90`, for one, fails at 0 and flips at 65 and 91. `c` must be 0 to `largest`."""
    comparisons = _comparisons(test)
    if len(comparisons) > _MOST_COMPARISONS:
        return None
    sides = [side for comparison in comparisons for side in (comparison.left, comparison.right)]
    subjects = [side for side in sides if not isinstance(side, ir.Const)]
    if len(subjects) != len(comparisons) or len(set(subjects)) != 1:
        return None
    if not all(ir.bounds(subject).within(Range(0, largest)) for subject in subjects):
        return None
    edges = {side.value + n for side in sides if isinstance(side, ir.Const) for n in (0, 1)}
    flips = [
        v for v in sorted(edges) if 0 < v <= largest and _holds(test, v) != _holds(test, v - 1)
    ]
    return Thresholds(subjects[0], _holds(test, 0), flips)


def _comparisons(test: ir.Test) -> list[ir.Compare]:
    if isinstance(test, ir.Logic):
        return _comparisons(test.left) + _comparisons(test.right)
    return [test] if isinstance(test, ir.Compare) else []


def _holds(test: ir.Test, subject: int) -> bool:
    match test:
        case ir.Const(value):
            return bool(value)
        case ir.Logic(op, left, right):
            return (all if op == "and" else any)(_holds(side, subject) for side in (left, right))
    values = (s.value if isinstance(s, ir.Const) else subject for s in (test.left, test.right))
    return ir.COMPARISONS[test.op](*values)
