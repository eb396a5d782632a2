"""The range of values that an expression can have, given what is known at one point."""

from collections.abc import Iterator, Set
from dataclasses import dataclass
from functools import lru_cache

from wordsmoke.compiler import intervals, ir, sums
from wordsmoke.compiler.errors import Refusal
from wordsmoke.compiler.intervals import BYTES, INT32, Range


@dataclass(frozen=True)
class Facts:
    values: dict[str, Range]  # each variable that is sure to be set, and each array's items
    tested: dict[ir.Expr, Range]  # what tests have shown of larger expressions, such as `a - b`

    def join(self, other: "Facts") -> "Facts":
        """What holds whichever of the two does."""
        return Facts(
            {
                name: known if known is theirs else known.join(theirs)
                for name, known in self.values.items()
                if (theirs := other.values.get(name))
            },
            {k: v.join(other.tested[k]) for k, v in self.tested.items() if k in other.tested},
        )

    def without(self, names: Set[str]) -> "Facts":
        if not names:
            return self
        return Facts(
            {name: known for name, known in self.values.items() if name not in names},
            {expr: known for expr, known in self.tested.items() if names.isdisjoint(_used(expr))},
        )

    def knowing(self, expr: ir.Expr, known: Range) -> "Facts":
        if isinstance(expr, ir.Const):
            return self
        if isinstance(expr, ir.Var):
            return Facts(self.values | {expr.name: known}, self.tested)
        return Facts(self.values, self.tested | {expr: known})

    def implied(self, expr: ir.Expr) -> Iterator[Range]:
        """Ranges for `expr`, from each tested sum that is the same but for a constant or a sign."""
        if not self.tested:
            return
        terms, _, constant = _linear(expr)
        for other, (low, high) in self.tested.items():
            same, opposite, offset = _linear(other)
            if terms == same:
                yield Range(low + constant - offset, high + constant - offset)
            elif terms == opposite:
                yield Range(constant + offset - high, constant + offset - low)


@lru_cache(maxsize=4096)
def _linear(expr: ir.Expr) -> tuple[sums.Terms, sums.Terms, int]:
    """The terms of a sum, the same with their signs changed, and its constant."""
    terms = {term: n for term, n in sums.terms(expr, wrapping=False).items() if n}
    constant = terms.pop(ir.ONE, 0)
    return terms, {term: -n for term, n in terms.items()}, constant


_used = lru_cache(maxsize=4096)(ir.used)


def joined(one: Facts | None, other: Facts | None) -> Facts | None:
    return one.join(other) if one and other else one or other


class Ranges:
    """Works out ranges, and notes all that it sees. Nodes go by their `id`."""

    def __init__(self, trusted: Set[int]) -> None:
        self.trusted = trusted  # checks to take as passed, whatever their value
        self.seen: dict[int, Range] = {}  # every value that an expression was found to have
        self.doubtful: set[int] = set()  # variables that may not be set
        self.past_end: set[int] = set()  # indexes that may be too large

    def note(self, node: ir.Node, known: Range) -> Range:
        self.seen[id(node)] = self.seen.get(id(node), known).join(known)
        return known

    def assign(self, target: ir.Var | ir.Item, value: Range, facts: Facts) -> Facts:
        name, value = ir.name_of(target), value.clamped(INT32)
        if isinstance(target, ir.Item):
            value = value.join(self._item(target, facts))
        tested = {expr: known for expr, known in facts.tested.items() if name not in _used(expr)}
        return Facts(facts.values | {name: value}, tested)

    def of(self, expr: ir.Expr, facts: Facts, wanted: Range | None = BYTES) -> Range:
        """The range of `expr`, with a closer look if at first it is not within `wanted`."""
        if isinstance(expr, ir.Const):
            return Range(expr.value, expr.value)
        if isinstance(expr, ir.Var):
            return self.note(expr, facts.values.get(expr.name) or self._unset(expr))
        known = self._compound(expr, facts)
        if facts.tested:
            known = known.meet(facts.tested.get(expr, known)) or known
            if wanted and not known.within(wanted):
                for implied in facts.implied(expr):
                    known = known.meet(implied) or known
        return self.note(expr, known)

    def _unset(self, variable: ir.Var) -> Range:
        if not variable.label:
            raise Refusal(variable.at, variable.unset)
        self.doubtful.add(id(variable))
        return INT32

    def _compound(self, expr: ir.Expr, facts: Facts) -> Range:
        match expr:
            case ir.Item():
                return self._item(expr, facts)
            case ir.Binary(op, left, right):
                # A sum or product that wraps on the way still ends right, whatever its parts are.
                wanted = None if op in ("+", "-", "*") else BYTES
                sides = self.of(left, facts, wanted), self.of(right, facts, wanted)
                return intervals.result(op, *sides)
            case ir.Index():
                return self._index(expr, facts)
            case ir.Checked(value, allowed):
                known = self.of(value, facts, allowed)
                return known if id(expr) in self.trusted else known.clamped(allowed)
        return _outcomes(*self.split(ir.truth(expr), facts))

    def split(self, test: ir.Test, facts: Facts | None) -> tuple[Facts | None, Facts | None]:
        """What is known if `test` holds and if it fails. None stands for "it cannot"."""
        if facts is None:
            return None, None
        if isinstance(test, ir.Const):
            return (facts, None) if test.value else (None, facts)
        if isinstance(test, ir.Compare):
            yes, no = self._split_comparison(test, facts)
        elif test.op == "and":
            yes, no = self.split(test.left, facts)
            yes, later = self.split(test.right, yes)
            no = joined(no, later)
        else:
            yes, no = self.split(test.left, facts)
            later, no = self.split(test.right, no)
            yes = joined(yes, later)
        self.note(test, _outcomes(yes, no))
        return yes, no

    def _split_comparison(
        self, test: ir.Compare, facts: Facts
    ) -> tuple[Facts | None, Facts | None]:
        left, right = ((side, self.of(side, facts)) for side in (test.left, test.right))
        if test.op in ("<", "<="):
            gap = int(test.op == "<")
            return _if_below(left, right, gap, facts), _if_below(right, left, 1 - gap, facts)
        both = left[1].meet(right[1])
        equal = both and facts.knowing(test.left, both).knowing(test.right, both)
        unequal = joined(_if_below(left, right, 1, facts), _if_below(right, left, 1, facts))
        return (equal, unequal) if test.op == "==" else (unequal, equal)

    def _item(self, item: ir.Item, facts: Facts) -> Range:
        index = self.of(item.index, facts).clamped(Range(0, item.array.size - 1))
        if item.array.writable or index.high - index.low >= ir.BYTE:
            return facts.values[item.array.name]
        reachable = item.array.initial[index.low : index.high + 1]
        return Range(min(reachable), max(reachable))

    def _index(self, index: ir.Index, facts: Facts) -> Range:
        length = self.of(index.length, facts)
        value = self.of(index.value, facts, Range(0, length.low - 1))
        room = ir.Binary("-", index.length, index.value)
        if value.high >= length.low and all(known.low < 1 for known in facts.implied(room)):
            self.past_end.add(id(index))
        places = Range(0, max(length.high - 1, 0))
        return places if value.low < 0 else value.clamped(places)


def _outcomes(yes: Facts | None, no: Facts | None) -> Range:
    return Range(0 if no else 1, 1 if yes else 0) if yes or no else Range(0, 1)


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
