"""Interval arithmetic: the range of a result, given the ranges of its operands."""

import operator
from collections.abc import Callable
from typing import NamedTuple

ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
    "%": operator.mod,
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
}


class Range(NamedTuple):
    low: int
    high: int  # included

    def join(self, other: "Range") -> "Range":
        if self.low <= other.low and other.high <= self.high:
            return self
        return Range(min(self.low, other.low), max(self.high, other.high))

    def meet(self, other: "Range") -> "Range | None":
        low, high = max(self.low, other.low), min(self.high, other.high)
        return Range(low, high) if low <= high else None

    def clamped(self, other: "Range") -> "Range":
        """The part inside `other`. If there is none, no run gets here, and any value will do."""
        return self.meet(other) or Range(other.low, other.low)

    def within(self, other: "Range") -> bool:
        return other.low <= self.low and self.high <= other.high

    @property
    def bits(self) -> int:
        """How many hold any of these values: in two's complement, if one is negative."""
        return max((~end if end < 0 else end).bit_length() for end in self) + (self.low < 0)

    @property
    def width(self) -> int:
        """The same in bytes."""
        return max(1, (self.bits + 7) // 8)


BIT = Range(0, 1)
BYTES = Range(0, 255)
INT32 = Range(-(2**31), 2**31 - 1)


def result(op: str, left: Range, right: Range) -> Range:
    if op in ("+", "-", "*"):
        return _corners(op, left, right)
    if op == "//":
        nonzero = [n for n in (*right, -1, 1) if n and right.low <= n <= right.high]
        return _corners(op, left, nonzero or [1])
    return _remainder(left, right) if op == "%" else _bitwise(op, left, right)


def _corners(op: str, left: Range, right: Range | list[int]) -> Range:
    corners = [ARITHMETIC[op](a, b) for a in left for b in right]
    return Range(min(corners), max(corners))


def _remainder(left: Range, right: Range) -> Range:
    if right.low == right.high != 0 and left.low // right.low == left.high // right.low:
        return Range(left.low % right.low, left.high % right.low)
    high = max(0, right.high - 1)
    return Range(min(0, right.low + 1), min(high, left.high) if left.low >= 0 else high)


def _bitwise(op: str, left: Range, right: Range) -> Range:
    if left.low == left.high and right.low == right.high:
        return _corners(op, left, right)
    if op == "&" and (masks := [side.high for side in (left, right) if side.low >= 0]):
        return Range(0, min(masks))
    both = left.join(right)
    if both.low >= 0:
        return Range(0, 2**both.bits - 1)
    return Range(-(2 ** (both.bits - 1)), 2 ** (both.bits - 1) - 1)
