"""The six sums, and the means and standard deviations from them."""

from decimal import Decimal

from wordsmoke.machines.hp41.machine import Address, Machine
from wordsmoke.machines.hp41.numbers import (
    NONEXISTENT,
    ONE,
    OUT_OF_RANGE,
    TEN_DIGITS,
    ZERO,
    Fault,
    clamp,
    number,
)
from wordsmoke.machines.hp41.operations.arithmetic import divide
from wordsmoke.machines.hp41.operations.registry import Signal, operation

operation("Σ+")(lambda m: _accumulate(m, 1))
operation("Σ-")(lambda m: _accumulate(m, -1))
operation("ΣREG?")(lambda m: m.push(Decimal(m.statistics)))


@operation("ΣREG")
def _move(m: Machine, first: Address) -> None:
    if isinstance(first, str):
        raise Fault(NONEXISTENT)
    m.statistics = m.block(first, first + 5).start


@operation("CLΣ")
def _clear(m: Machine) -> None:
    m.registers[_block(m)] = [ZERO] * 6


@operation("MEAN")
def _mean(m: Machine) -> None:
    sum_x, _, sum_y, _, _, count = _sums(m)
    _set_results(m, divide(sum_x, count), divide(sum_y, count))


@operation("SDEV")
def _deviation(m: Machine) -> None:
    sum_x, squares_x, sum_y, squares_y, _, count = _sums(m)

    def deviation(total: Decimal, squares: Decimal) -> Decimal:
        variance = divide(count * squares - total * total, count * (count - 1))
        if variance < 0:
            raise Fault(OUT_OF_RANGE)
        return TEN_DIGITS.sqrt(variance)

    _set_results(m, deviation(sum_x, squares_x), deviation(sum_y, squares_y))


def _accumulate(m: Machine, sign: int) -> Signal:
    sums, x, y = _sums(m), number(m.x), number(m.y)
    terms = (x, x * x, y, y * y, x * y, ONE)
    # A sum that overflows stays at the largest number, with no error.
    sums = [clamp(total + sign * term) for total, term in zip(sums, terms, strict=True)]
    m.registers[_block(m)] = sums
    m.replace_x(sums[-1])
    return Signal.NO_LIFT


def _block(m: Machine) -> slice:
    return m.block(m.statistics, m.statistics + 5)


def _sums(m: Machine) -> list[Decimal]:
    return [number(value) for value in m.registers[_block(m)]]


def _set_results(m: Machine, x: Decimal, y: Decimal) -> None:
    x, m.y = m.fit(x), m.fit(y)
    m.replace_x(x)
