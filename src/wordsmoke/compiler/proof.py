"""Proves that bytes are enough, so that no target can disagree with CPython.

Python's integers never overflow and its indexes are checked; Brainfuck's cells wrap and its tape
is unguarded. So the program is run here on ranges of values, for all inputs at once, and refused
unless every value that it stores, tests or writes is a byte, every index is inside its array,
no divisor is 0 and no variable is read before it is set.
"""

from collections import defaultdict
from dataclasses import replace

from wordsmoke.compiler import ir
from wordsmoke.compiler.errors import Refusal
from wordsmoke.compiler.ranges import Facts, Range, Ranges, joined

MAX_STEPS = 400_000
# A loop is followed turn by turn, which is exact, until the outermost one has taken this many
# steps. After that its ranges are widened until they hold for every turn.
_EXACT_STEPS = 20_000


def prove(program: ir.Body, ranges: Ranges) -> None:
    """Raises Refusal at the first thing that cannot be proved."""
    contents = {a.name: Range(min(a.initial), max(a.initial)) for a in ir.arrays(program)}
    _Prover(program, ranges).run(program, Facts(contents, {}))


class _Prover:
    """Each method gives what is known afterwards, or None if that point is never reached."""

    def __init__(self, program: ir.Body, ranges: Ranges) -> None:
        self.ranges = ranges
        self.leaving: dict[int, Facts | None] = {}
        self.loops = self.steps = self.exact_until = 0
        self.bounds = _likely_bounds(program, ranges)
        self.gaps = {id(node): _gap(node) for node in ir.walk(program) if isinstance(node, ir.For)}

    def run(self, body: ir.Body, facts: Facts | None) -> Facts | None:
        for statement in body:
            if facts is None:
                break
            # Each step copies the facts, and searches those about expressions.
            self.steps += 1 + len(facts.values) // 50 + len(facts.tested) // 2
            if self.steps > MAX_STEPS:
                raise Refusal(statement.at, "these loops are too intricate to check; nest fewer")
            facts = self._step(statement, facts)
        return facts

    def _step(self, statement: ir.Statement, facts: Facts) -> Facts | None:
        match statement:
            case ir.Assign(target, value):
                return self.ranges.assign(target, self.ranges.byte(value, facts), facts)
            case ir.Read(target):
                return self.ranges.assign(target, Range(0, self.ranges.largest_read), facts)
            case ir.Write(value):
                self.ranges.byte(value, facts)
            case ir.If(test, body, otherwise):
                yes, no = self.ranges.split(test, facts)
                return joined(self.run(body, yes), self.run(otherwise, no))
            case ir.While() | ir.For():
                return self._loop(statement, facts)
            case ir.Block(label, body, unset):
                finished = self.run(body, facts.without(unset))
                return joined(finished, self.leaving.pop(label, None))
            case ir.Leave(label):
                self.leaving[label] = joined(self.leaving.get(label), facts)
                return None
        return facts

    def _loop(self, loop: ir.While | ir.For, facts: Facts) -> Facts | None:
        if not self.loops:
            self.exact_until = min(self.steps + _EXACT_STEPS, MAX_STEPS // 2)
        self.loops += 1
        after = self._while(loop, facts) if isinstance(loop, ir.While) else self._for(loop, facts)
        self.loops -= 1
        return after

    def _while(self, loop: ir.While, facts: Facts) -> Facts | None:
        entering, after = self.ranges.split(loop.test, facts)
        turns = 0
        while entering:
            again = None
            for ending in self._endings(loop.body, entering):
                goes_on, ends = self.ranges.split(loop.test, ending)
                again, after = joined(again, goes_on), joined(after, ends)
            if again is None or entering.join(again) == entering:
                break
            turns += 1
            if turns > ir.BYTE or self.steps >= self.exact_until:
                wider, _ = self.ranges.split(loop.test, self._widened(entering, again))
                again = entering.join(again).join(wider or again)
            entering = again
        return after

    def _endings(self, body: ir.Body, facts: Facts | None) -> list[Facts | None]:
        """The branches of a last `if` are kept apart, since often one of them ends the loop."""
        if facts is None or not body or not isinstance(last := body[-1], ir.If | ir.Block):
            return [self.run(body, facts)]
        facts = self.run(body[:-1], facts)
        if isinstance(last, ir.Block):
            endings = self._endings(last.body, facts and facts.without(last.unset))
            return [*endings, self.leaving.pop(last.label, None)]
        yes, no = self.ranges.split(last.test, facts)
        return [*self._endings(last.body, yes), *self._endings(last.otherwise, no)]

    def _for(self, loop: ir.For, facts: Facts) -> Facts | None:
        start, stop = self.ranges.of(loop.start, facts), self.ranges.of(loop.stop, facts)
        counts = self._counts(loop, start, stop, facts)
        # However the bounds fall, the loop makes at least `fewest` turns and at most `most`.
        fewest, most = sorted(
            len(range(*ends, loop.step))
            for ends in ((start.low, stop.high), (start.high, stop.low))
        )
        after = None if fewest else facts
        for turn in range(most):
            if turn > ir.BYTE or self.steps >= self.exact_until:
                return joined(after, self._any_turns(loop, counts, facts))
            count = counts.meet(Range(*(end + turn * loop.step for end in start))) or counts
            again = self._turn(loop, count, facts)
            if again is None:
                break
            facts = again
            after = joined(after, facts) if turn + 1 >= fewest else None
        return after

    def _turn(self, loop: ir.For, count: Range, facts: Facts) -> Facts | None:
        facts = self.ranges.assign(loop.counter, count, facts)
        if gap := self.gaps[id(loop)]:
            facts = facts.knowing(gap, Range(1, self.ranges.largest))
        return self.run(loop.body, facts)

    def _counts(self, loop: ir.For, start: Range, stop: Range, facts: Facts) -> Range:
        """All that the counter can hold."""
        if isinstance(loop.start, ir.Const) and isinstance(loop.stop, ir.Const):
            turns = range(start.low, stop.low, loop.step) or range(1)
            counts = Range(*sorted((turns[0], turns[-1])))
            if counts.low < 0 or counts.high >= ir.BYTE:
                raise Refusal(loop.at, "this loop counts outside 0 to 255; nest two shorter loops")
            return counts
        for end in ir.span(loop):
            self.ranges.byte(end, facts)
        if loop.step > 0:
            return Range(start.low, stop.high - 1)
        return Range(stop.low + 1, start.high)

    def _any_turns(self, loop: ir.For, counts: Range, facts: Facts) -> Facts | None:
        while True:
            again = self._turn(loop, counts, facts)
            if again is None or facts.join(again) == facts:
                return again
            facts = self._widened(facts, again)

    def _widened(self, before: Facts, after: Facts) -> Facts:
        """Move each end that is still growing out to the next likely bound."""
        both = before.join(after)
        values = {}
        for name, (low, high) in both.values.items():
            if low < before.values[name].low:
                low = max(bound for bound in self.bounds[name] if bound <= low)
            if high > before.values[name].high:
                high = min(bound for bound in self.bounds[name] if bound >= high)
            values[name] = Range(low, high)
        steady = {
            expr: known for expr, known in both.tested.items() if known == before.tested[expr]
        }
        return replace(both, values=values, tested=steady)


def _gap(loop: ir.For) -> ir.Expr | None:
    """`n - i`, which is 1 or more at each turn of `for i in range(n)`, `n - 1` or `n // 2`."""
    if loop.step < 0:
        return None
    match loop.stop:
        case ir.Var() as top:
            pass
        case ir.Binary("-" | "//", ir.Var() as top, ir.Const(amount)) if amount > 0:
            pass
        case _:
            return None
    return None if top.name in ir.changed([loop]) else ir.Binary("-", top, loop.counter)


def _likely_bounds(program: ir.Body, ranges: Ranges) -> dict[str, set[int]]:
    """For each variable, where its range may stop: at the constants that it is used with."""
    bounds: dict[str, set[int]] = defaultdict(
        lambda: {0, ir.BYTE - 1, ranges.largest_read, ranges.largest}
    )
    for node in ir.walk(program):
        if isinstance(node, ir.Compare | ir.Assign):
            constants = [part.value for part in ir.walk([node]) if isinstance(part, ir.Const)]
            near = {value + step for value in constants for step in (-1, 0, 1)}
            for name in ir.used(node):
                bounds[name] |= {value for value in near if 0 <= value < ir.BYTE}
    return bounds
