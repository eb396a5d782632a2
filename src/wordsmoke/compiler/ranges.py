"""The range of values that an expression can have, given what is known at one point."""

from collections.abc import Iterator, Set
from dataclasses import dataclass
from typing import NamedTuple

from wordsmoke.compiler import ir, sums
from wordsmoke.compiler.errors import Refusal


class Range(NamedTuple):
    low: int
    high: int  # included

    def join(self, other: "Range") -> "Range":
        if self is other:
            return self
        return Range(min(self.low, other.low), max(self.high, other.high))

    def meet(self, other: "Range") -> "Range | None":
        low, high = max(self.low, other.low), min(self.high, other.high)
        return Range(low, high) if low <= high else None

    def beyond(self, low: int, high: int) -> str | None:
        """Words for an end that lies outside `low` to `high`, if one does."""
        if low <= self.low and self.high <= high:
            return None
        return f"may be {self.low if self.low < low else self.high:,}"


@dataclass(frozen=True)
class Facts:
    values: dict[str, Range]  # each variable that is sure to be set, and each array's items
    tested: dict[ir.Expr, Range]  # what tests have shown of larger expressions, such as `a - b`

    def join(self, other: "Facts") -> "Facts":
        """What holds whichever of the two does."""
        return Facts(
            {k: v.join(other.values[k]) for k, v in self.values.items() if k in other.values},
            {k: v.join(other.tested[k]) for k, v in self.tested.items() if k in other.tested},
        )

    def without(self, names: Set[str]) -> "Facts":
        if not names:
            return self
        return Facts(
            {name: known for name, known in self.values.items() if name not in names},
            {expr: known for expr, known in self.tested.items() if not ir.used(expr) & names},
        )

    def knowing(self, expr: ir.Expr, known: Range) -> "Facts":
        if isinstance(expr, ir.Const):
            return self
        if isinstance(expr, ir.Var):
            return Facts(self.values | {expr.name: known}, self.tested)
        return Facts(self.values, self.tested | {expr: known})

    def implied(self, expr: ir.Expr) -> Iterator[Range]:
        """Ranges for `expr`, from each tested sum that is the same but for a constant or a sign."""
        for other, (low, high) in self.tested.items():
            if (shift := sums.constant(ir.Binary("-", expr, other))) is not None:
                yield Range(low + shift, high + shift)
            elif (total := sums.constant(ir.Binary("+", expr, other))) is not None:
                yield Range(total - high, total - low)


def joined(one: Facts | None, other: Facts | None) -> Facts | None:
    return one.join(other) if one and other else one or other


@dataclass(frozen=True)
class Ranges:
    """Works out ranges for a machine whose variables and input go up to these values."""

    largest: int
    largest_read: int
    note: str = ""  # added to a refusal

    def assign(self, target: ir.Var | ir.Item, value: Range, facts: Facts) -> Facts:
        name = ir.name_of(target)
        if isinstance(target, ir.Item):
            value = value.join(self._item(target, facts))
        return facts.without({name}).knowing(ir.Var(name), value)

    def byte(self, expr: ir.Expr, facts: Facts) -> Range:
        """The range of a value that has to fit in a variable."""
        known = self._up_to(self.largest, expr, facts)
        if excess := known.beyond(0, self.largest):
            problem = f"this {excess}{self.note}, but a byte holds 0 to 255"
            raise Refusal(expr.at, f"{problem}; {_cure(expr, known)}")
        return known

    def _up_to(self, most: int, expr: ir.Expr, facts: Facts) -> Range:
        """The range of a value that should be 0 to `most`, with a closer look if it may not be."""
        known = self.of(expr, facts)
        if known.beyond(0, most):
            for implied in facts.implied(expr):
                known = known.meet(implied) or known
        return known

    def of(self, expr: ir.Expr, facts: Facts) -> Range:
        match expr:
            case ir.Const(value):
                return Range(value, value)
            case ir.Var():
                return _variable(expr, facts)
            case ir.Item():
                known = self._item(expr, facts)
            case ir.Binary():
                known = self._arithmetic(expr, facts)
            case _:
                yes, no = self.split(expr, facts)
                known = Range(0 if no else 1, 1 if yes else 0) if yes or no else Range(0, 1)
        return (facts.tested and known.meet(facts.tested.get(expr, known))) or known

    def split(self, test: ir.Test, facts: Facts | None) -> tuple[Facts | None, Facts | None]:
        """What is known if `test` holds and if it fails. None stands for "it cannot"."""
        if facts is None:
            return None, None
        match test:
            case ir.Const(value):
                return (facts, None) if value else (None, facts)
            case ir.Compare():
                return self._split_comparison(test, facts)
        yes, no = self.split(test.left, facts)
        if test.op == "and":
            yes, later = self.split(test.right, yes)
            return yes, joined(no, later)
        later, no = self.split(test.right, no)
        return joined(yes, later), no

    def _split_comparison(
        self, test: ir.Compare, facts: Facts
    ) -> tuple[Facts | None, Facts | None]:
        left, right = (
            (side, self.of(side, facts) if isinstance(side, ir.Const) else self.byte(side, facts))
            for side in (test.left, test.right)
        )
        if test.op in ("<", "<="):
            gap = int(test.op == "<")
            return _if_below(left, right, gap, facts), _if_below(right, left, 1 - gap, facts)
        both = left[1].meet(right[1])
        equal = both and facts.knowing(test.left, both).knowing(test.right, both)
        unequal = joined(_if_below(left, right, 1, facts), _if_below(right, left, 1, facts))
        return (equal, unequal) if test.op == "==" else (unequal, equal)

    def _item(self, item: ir.Item, facts: Facts) -> Range:
        size = len(item.array.initial)
        index = self._up_to(size - 1, item.index, facts)
        if excess := index.beyond(0, size - 1):
            raise Refusal(
                item.at,
                f"the index {excess}{self.note}, but must be 0 to {size - 1}; "
                f"rule that out with an `if`, or write `(...) % {size}`",
            )
        if item.array.writable:
            return facts.values[item.array.name]
        reachable = item.array.initial[index.low : index.high + 1]
        return Range(min(reachable), max(reachable))

    def _arithmetic(self, expr: ir.Binary, facts: Facts) -> Range:
        if expr.op in ("//", "%"):
            return self._division(expr, facts)
        # A sum or product that wraps on the way still ends right, so its parts may be anything.
        left, right = self.of(expr.left, facts), self.of(expr.right, facts)
        return _corners(expr.op, left, right)

    def _division(self, expr: ir.Binary, facts: Facts) -> Range:
        right = self.of(expr.right, facts)
        if excess := right.beyond(1, right.high):
            raise Refusal(
                expr.at, f"the divisor {excess}{self.note}; make it 1 or more with an `if`"
            )
        # Wrapping at 256 does not change the remainder by a factor of 256.
        if expr.op == "%" and isinstance(expr.right, ir.Const) and ir.BYTE % right.low == 0:
            left = self.of(expr.left, facts)
        else:
            left, right = self.byte(expr.left, facts), self.byte(expr.right, facts)
        if expr.op == "//":
            return _corners("//", left, right)
        if right.low == right.high and left.low // right.low == left.high // right.low:
            return Range(left.low % right.low, left.high % right.low)
        return Range(0, min(left.high, right.high - 1) if left.low >= 0 else right.high - 1)


def _cure(expr: ir.Expr, known: Range) -> str:
    if isinstance(expr, ir.Const):
        return 'use a number in that range, such as 255 for "none"'
    guard = "`if a >= b:`" if known.low < 0 else "`if n < 255:` or `if a <= 255 - b:`"
    return f"test first, as in {guard}, or write `(...) % 256` to wrap around"


def _variable(variable: ir.Var, facts: Facts) -> Range:
    if variable.name in facts.values:
        return facts.values[variable.name]
    if variable.name.startswith("result@"):
        raise Refusal(variable.at, "this call may give no number; end the function with `return 0`")
    name = variable.name.rpartition(".")[2]
    raise Refusal(variable.at, f"`{name}` may have no value here; write `{name} = 0` earlier")


def _corners(op: str, left: Range, right: Range) -> Range:
    corners = [ir.ARITHMETIC[op](a, b) for a in left for b in right]
    return Range(min(corners), max(corners))


def _if_below(
    lower: tuple[ir.Expr, Range], upper: tuple[ir.Expr, Range], gap: int, facts: Facts
) -> Facts | None:
    """What follows if `lower` is at least `gap` below `upper`."""
    (small, below), (large, above) = lower, upper
    if below.low + gap > above.high:
        return None
    facts = facts.knowing(small, Range(below.low, min(below.high, above.high - gap)))
    facts = facts.knowing(large, Range(max(above.low, below.low + gap), above.high))
    if isinstance(small, ir.Const) or isinstance(large, ir.Const):
        return facts
    return facts.knowing(ir.Binary("-", large, small), Range(gap, above.high - below.low))


# `read` gives 0 for 255, which some Brainfuck interpreters store at the end of input.
BYTES = Ranges(ir.BYTE - 1, ir.BYTE - 2)
# Whitespace's integers are Python's, but it reads whole characters, not their bytes.
CODE_POINTS = Ranges(2**32, 0x10FFFF, " in Whitespace, where `read()` can give any character")
