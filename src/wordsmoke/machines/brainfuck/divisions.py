"""Loops that divide, such as `[->-[>+>>]>[+[-<+>]>+>>]<<<<<]`, however their cells are laid out.

Such a loop counts cell 0 down. An ordinary pass moves a unit from a countdown to a remainder. When
the countdown is spent, a carrying pass moves the remainder back. The two paths are traced with
symbols for the cells, and if that is what they do, a division replaces the passes.
"""

from collections.abc import Sequence
from typing import NamedTuple

from wordsmoke.machines.brainfuck.algebra import Effect, Polynomial, effect_of
from wordsmoke.machines.brainfuck.cells import LOAD, STORE
from wordsmoke.machines.brainfuck.language import Dialect
from wordsmoke.machines.brainfuck.tree import Body, Change, Loop, Move, Span, Step

_MAX_WEIGHT = 40
_MAX_TESTS = 12


class Sum(NamedTuple):
    """A cell's value when the pass began, plus `amount`."""

    cell: int
    amount: int


class Division(NamedTuple):
    countdown: Sum  # how many ordinary passes come before the next carry
    remainder: Sum  # how many have been made since the last
    tested: int | None  # a carry needs the remainder's cell plus this not to be zero
    gains: tuple[tuple[int, int, int], ...]  # a cell, and what each kind of pass adds to it
    zeros: tuple[int, ...]  # cells that must be zero, for the head to come back
    span: Span


class _NoDivision(Exception):
    pass


class _Path:
    """One pass, given the `known` cells. An unknown test fails, unless it is of a `live` cell."""

    def __init__(self, known: Effect, live: set[int] | None, mask: int) -> None:
        self.effect, self._live, self._mask = known, live, mask
        self.passed: list[Sum] = []  # the tests taken to be not zero
        self.zeros: set[int] = set()
        self.head = self._tests = 0

    def follow(self, steps: Sequence[Step], origin: int = 0) -> None:
        for step in steps:
            if isinstance(step, Change):
                effect = effect_of([step.shifted(self.head + origin)], self.effect, self._mask)
                if effect is None:
                    raise _NoDivision
                self.effect = effect
            elif isinstance(step, Move):
                self.head += step.cell
            elif isinstance(step, Loop) and step.idle:
                self.follow(step.body.steps, origin + step.cell)
            elif isinstance(step, Loop):
                while self._test(self.head + origin + step.cell):
                    self.follow(step.body.steps, origin + step.cell)
            else:
                raise _NoDivision

    def value(self, cell: int) -> Polynomial:
        return self.effect.get(cell, {(cell,): 1})

    def gain(self, cell: int) -> int:
        total = _as_sum(self.value(cell))
        if total.cell != cell:
            raise _NoDivision
        return total.amount

    def _test(self, cell: int) -> bool:
        self._tests += 1
        if self._tests > _MAX_TESTS:
            raise _NoDivision
        value = self.effect[cell] = self.value(cell)
        if set(value) <= {()}:
            return bool(value)
        total = _as_sum(value)
        # With no cells named as live, the first that is tested is the countdown.
        if not self.passed and (self._live is None or total.cell in self._live):
            self.passed.append(total)
            return True
        if total != (cell, 0):
            raise _NoDivision
        self.zeros.add(cell)
        self.effect[cell] = {}
        return False


def _constant(amount: int) -> Polynomial:
    return {(): amount} if amount else {}


def _as_sum(value: Polynomial) -> Sum:
    match [(term, amount) for term, amount in value.items() if term]:
        case [((cell,), 1)]:
            return Sum(cell, value.get((), 0))
    raise _NoDivision


def as_division(body: Body, mask: int) -> Division | None:
    if not body.drifts or body.weight > _MAX_WEIGHT:
        return None
    try:
        return _traced(body, mask)
    except _NoDivision:
        return None


def _traced(body: Body, mask: int) -> Division:
    ordinary = _Path({}, None, mask)
    ordinary.follow(body.steps)
    if not ordinary.passed:
        raise _NoDivision
    countdown = ordinary.passed[0]
    live = {cell for cell in ordinary.effect.keys() - ordinary.zeros if ordinary.gain(cell)}
    known: Effect = {cell: {} for cell in ordinary.zeros}
    known[countdown.cell] = _constant(-countdown.amount & mask)
    carry = _Path(known, live, mask)
    carry.follow(body.steps)

    refill = _as_sum(carry.value(countdown.cell))
    remainder = Sum(refill.cell, refill.amount + countdown.amount & mask)
    zeros, roles = ordinary.zeros | carry.zeros, {0, countdown.cell, remainder.cell}
    if not (
        ordinary.head == carry.head == 0
        and len(roles - zeros) == 3
        and ordinary.gain(0) == carry.gain(0) == ordinary.gain(countdown.cell) == mask
        and ordinary.gain(remainder.cell) == 1
        and carry.value(remainder.cell) == _constant(-remainder.amount & mask)
        and all(test.cell == remainder.cell for test in carry.passed)
        and not any(carry.value(cell) for cell in zeros)
        and not any(ordinary.value(cell) for cell in ordinary.zeros)
    ):
        raise _NoDivision
    touched = ordinary.effect.keys() | carry.effect.keys()
    gains = [(c, ordinary.gain(c), carry.gain(c)) for c in sorted(touched - roles - zeros)]
    tested = carry.passed[0].amount if carry.passed else None
    span = min(touched), max(touched)
    return Division(countdown, remainder, tested, tuple(gains), tuple(sorted(zeros)), span)


def function(division: Division, dialect: Dialect) -> str:
    """Given the span's address, makes all the passes at once, or else changes nothing."""
    width, first = dialect.cell_bytes, division.span[0]
    countdown, remainder = division.countdown, division.remainder

    def load(cell: int) -> str:
        return f"({LOAD[width]} offset={(cell - first) * width} (local.get $at))"

    def store(cell: int, value: str) -> str:
        return f"({STORE[width]} offset={(cell - first) * width} (local.get $at) {value})"

    def plus(value: str, amount: int) -> str:
        total = f"(i32.add {value} (i32.const {amount & dialect.mask}))"
        return f"(i32.and {total} (i32.const {dialect.mask}))"

    cannot_carry = "(i32.eqz (local.get $period))"
    if division.tested is not None:
        tested = plus("(local.get $total)", division.tested - remainder.amount)
        cannot_carry = f"(i32.or {cannot_carry} (i32.eqz {tested}))"
    gains = (
        store(
            cell,
            f"""(i32.add {load(cell)} (i32.add (i32.mul (local.get $count) (i32.const {ordinary}))
              (i32.mul (local.get $carries) (i32.const {carry - ordinary & dialect.mask}))))""",
        )
        for cell, ordinary, carry in division.gains
    )
    made = "(i32.sub (local.get $total) (local.get $left))"
    # $total is the countdown plus the remainder, which no pass changes.
    return f"""(param $at i32)
      (local $count i32) (local $left i32) (local $total i32) (local $period i32)
      (local $rest i32) (local $carries i32)
      {" ".join(f"(br_if 0 {load(cell)})" for cell in division.zeros)}
      (local.set $count {load(0)})
      (local.set $left {plus(load(countdown.cell), countdown.amount)})
      (local.set $total
        {plus(f"(i32.add (local.get $left) {load(remainder.cell)})", remainder.amount)})
      (if (i32.le_u (local.get $count) (local.get $left))
        (then (local.set $left (i32.sub (local.get $left) (local.get $count))))
        (else
          (local.set $period (i32.add (local.get $total) (i32.const 1)))
          (br_if 1 {cannot_carry})
          (local.set $rest (i32.sub (local.get $count) (i32.add (local.get $left) (i32.const 1))))
          (local.set $carries
            (i32.add (i32.div_u (local.get $rest) (local.get $period)) (i32.const 1)))
          (local.set $left
            (i32.sub (local.get $total) (i32.rem_u (local.get $rest) (local.get $period))))))
      {store(0, "(i32.const 0)")}
      {store(countdown.cell, plus("(local.get $left)", -countdown.amount))}
      {store(remainder.cell, plus(made, -remainder.amount))}
      {" ".join(gains)}"""
