"""Functions of one or two numbers."""

import math
import operator
from collections.abc import Callable
from decimal import ROUND_DOWN, Context, Decimal

from wordsmoke.machines.hp41.machine import Address, Machine
from wordsmoke.machines.hp41.numbers import (
    DATA_ERROR,
    ONE,
    TEN_DIGITS,
    ZERO,
    Fault,
    number,
)
from wordsmoke.machines.hp41.operations.registry import operation

Unary = Callable[[Decimal], Decimal]
Binary = Callable[[Decimal, Decimal], Decimal]

_GUARDED = Context(13, ROUND_DOWN, traps=[])  # what the calculator keeps while it works


def unary(name: str) -> Callable[[Unary], Unary]:
    """Decorate a function of X as the instruction `name`."""

    def register(function: Unary) -> Unary:
        operation(name)(lambda m: m.replace_x(m.fit(function(number(m.x)))))
        return function

    return register


def binary(name: str) -> Callable[[Binary], Binary]:
    """Decorate a function of Y and X as the instruction `name`."""

    def register(function: Binary) -> Binary:
        operation(name)(lambda m: m.replace_both(m.fit(function(number(m.y), number(m.x)))))
        return function

    return register


def require(condition: object) -> None:
    if not condition:
        raise Fault(DATA_ERROR)


def divide(y: Decimal, x: Decimal) -> Decimal:
    require(x)
    return _GUARDED.divide(y, x)


def _define_with_storage(sign: str, function: Binary) -> None:
    binary(sign)(function)

    @operation("ST" + sign)
    def store(m: Machine, address: Address) -> None:
        m.write(address, m.fit(function(number(m.read(address)), number(m.x))))


_define_with_storage("+", operator.add)
_define_with_storage("-", operator.sub)
_define_with_storage("*", operator.mul)
_define_with_storage("/", divide)
unary("1/X")(lambda x: divide(ONE, x))
unary("X^2")(lambda x: x * x)
unary("ABS")(abs)
unary("INT")(lambda x: x // 1)
unary("FRC")(lambda x: x % 1)
unary("E^X")(TEN_DIGITS.exp)
unary("10^X")(lambda x: TEN_DIGITS.power(10, x))


@operation("CHS")
def _change_sign(m: Machine) -> None:
    m.x = -number(m.x)


@operation("SIGN")
def _sign(m: Machine) -> None:
    m.replace_x(ZERO if isinstance(m.x, bytes) else -ONE if m.x < 0 else ONE)


@operation("RND")
def _round(m: Machine) -> None:
    m.replace_x(m.fit(m.notation.round(number(m.x))))


@operation("%")
def _percent(m: Machine) -> None:
    m.replace_x(m.fit(number(m.y) * number(m.x) / 100))


@operation("%CH")
def _percent_change(m: Machine) -> None:
    m.replace_x(m.fit(divide((number(m.x) - number(m.y)) * 100, number(m.y))))


@binary("MOD")
def _modulo(y: Decimal, x: Decimal) -> Decimal:
    if not x:
        return y
    remainder = y % x
    return remainder + x if remainder and (y < 0) != (x < 0) else remainder


@binary("Y^X")
def _power(y: Decimal, x: Decimal) -> Decimal:
    require(y > 0 or (x > 0 if y == 0 else x % 1 == 0))
    return TEN_DIGITS.power(y, x)


@unary("SQRT")
def _square_root(x: Decimal) -> Decimal:
    require(x >= 0)
    return TEN_DIGITS.sqrt(x)


@unary("LN")
def _natural_logarithm(x: Decimal) -> Decimal:
    require(x > 0)
    return TEN_DIGITS.ln(x)


@unary("LOG")
def _logarithm(x: Decimal) -> Decimal:
    require(x > 0)
    return TEN_DIGITS.log10(x)


@unary("LN1+X")
def _logarithm_near_one(x: Decimal) -> Decimal:
    return x if abs(x) < 1e-12 else _natural_logarithm(1 + x)


@unary("E^X-1")
def _exponential_near_one(x: Decimal) -> Decimal:
    # 300 is out of range here, though not for a float.
    return Decimal(math.expm1(min(float(x), 300)))


@unary("FACT")
def _factorial(x: Decimal) -> Decimal:
    require(x >= 0 and x % 1 == 0)
    return Decimal(math.factorial(min(int(x), 70)))  # 70! is already out of range


@unary("OCT")
def _to_octal(x: Decimal) -> Decimal:
    require(x % 1 == 0 and abs(x) < 8**10)
    return Decimal(f"{int(x):o}")


@unary("DEC")
def _from_octal(x: Decimal) -> Decimal:
    digits = str(int(x))
    require(x % 1 == 0 and abs(x) < 10**10 and not set(digits) & set("89"))
    return Decimal(int(digits, 8))


@unary("HR")
def _to_hours(hms: Decimal) -> Decimal:
    minutes, seconds = divmod(hms % 1 * 10000, 100)
    return TEN_DIGITS.divide(hms // 1 * 3600 + minutes * 60 + seconds, 3600)


@unary("HMS")
def _to_hms(hours: Decimal) -> Decimal:
    # The minutes are rounded before the seconds are worked out, so 1.333333333 gives 1.2000.
    last_digit = ONE.scaleb(hours.adjusted() - 9)
    minutes = (hours - hours % 1 * Decimal("0.4")).quantize(last_digit)
    return (minutes - minutes % Decimal("0.01") * Decimal("0.4")).quantize(last_digit)


# These go by way of decimal hours, rounding errors and all, as the calculator does.
binary("HMS+")(lambda y, x: _to_hms(TEN_DIGITS.add(_to_hours(y), _to_hours(x))))
binary("HMS-")(lambda y, x: _to_hms(TEN_DIGITS.subtract(_to_hours(y), _to_hours(x))))
