"""Jumps, calls, halts, comparisons and loops."""

import operator
from collections.abc import Callable
from decimal import ROUND_DOWN, Context, Decimal
from typing import Any

from wordsmoke.machines.hp41.labels import Label
from wordsmoke.machines.hp41.machine import Address, Machine
from wordsmoke.machines.hp41.numbers import (
    DATA_ERROR,
    NONEXISTENT,
    TEN_DIGITS,
    Fault,
    Value,
    number,
    whole,
)
from wordsmoke.machines.hp41.operations.registry import Signal, operation

_CUT = Context(10, ROUND_DOWN)  # a counter that grows loses its last digits unrounded
_STACK_NAMES = {b"X": "x", b"Y": "y", b"Z": "z", b"T": "t", b"L": "last_x"}

operation("LBL")(lambda m, label: None)
operation("STOP", "OFF")(lambda m: Signal.HALT)
operation("ISG")(lambda m, address: _count(m, address, 1))
operation("DSE")(lambda m, address: _count(m, address, -1))


@operation("GTO")
def go_to(m: Machine, label: Label) -> None:
    place = m.labels.find(label, m.place)
    if place is None:
        raise Fault(NONEXISTENT)
    m.place, m.at_top = place, False


def call(m: Machine, label: Label) -> None:
    back = m.place
    go_to(m, label)
    m.returns.append(back)


@operation("RTN")
def _return(m: Machine) -> Signal | None:
    if not m.returns:
        return Signal.HALT
    m.place = m.returns.pop()
    return None


@operation("END")
def _end(m: Machine) -> Signal | None:
    m.place, m.at_top = m.labels.start(m.place - 1), not m.returns
    return _return(m)


def _count(m: Machine, address: Address, direction: int) -> bool:
    """Step a counter i.fffcc by cc. The loop goes on while i has not passed fff."""
    value = number(m.read(address))
    count, fraction = value // 1, abs(value % 1)
    limit, step = divmod(int(fraction * 100_000), 100)
    count = TEN_DIGITS.add(count, direction * (step or 1))
    m.write(address, _CUT.add(count, fraction if count >= 0 else -fraction))
    return count <= limit if direction > 0 else count > limit


def _define_comparison(sign: str, holds: Callable[[Any, Any], bool]) -> None:
    operation(f"X{sign}NN?")(lambda m: holds(_rank(m.x), _rank(m.read(_named_by(m.y)))))
    if sign == ">=":  # the calculator has only the one
        return
    operation(f"X{sign}0?")(lambda m: holds(number(m.x), 0))
    if sign in ("=", "≠"):
        operation(f"X{sign}Y?")(lambda m: holds(m.x, m.y))
    else:
        operation(f"X{sign}Y?")(lambda m: holds(number(m.x), number(m.y)))


def _named_by(value: Value) -> Address:
    if isinstance(value, Decimal):
        return whole(value)
    if value not in _STACK_NAMES:
        raise Fault(DATA_ERROR)
    return _STACK_NAMES[value]


def _rank(value: Value) -> tuple[bool, Value]:
    """All numbers come before all text."""
    return isinstance(value, bytes), value


_define_comparison("=", operator.eq)
_define_comparison("≠", operator.ne)
_define_comparison("<", operator.lt)
_define_comparison("<=", operator.le)
_define_comparison(">", operator.gt)
_define_comparison(">=", operator.ge)
