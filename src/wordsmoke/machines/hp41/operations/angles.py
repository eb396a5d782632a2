"""Trigonometry, in degrees, radians or grads.

An angle is reduced exactly in decimal, and only then handed to floating point, whose sixteen
digits are ample for ten.
"""

import math
from decimal import Decimal

from wordsmoke.machines.hp41.machine import Flag, Machine
from wordsmoke.machines.hp41.numbers import LARGEST, ONE, number
from wordsmoke.machines.hp41.operations.arithmetic import divide, require, unary
from wordsmoke.machines.hp41.operations.registry import operation

# The calculator knows thirteen digits of π, which is why SIN of its PI is -4.1E-10 exactly.
_PI = Decimal("3.141592653590")
_RIGHT_ANGLE = Decimal("1.570796326795")

unary("D-R")(lambda x: divide(x * _PI, Decimal(180)))
unary("R-D")(lambda x: divide(x * 180, _PI))
operation("PI")(lambda m: m.push(m.fit(_PI)))


def _define_mode(name: str, *, grad: bool = False, rad: bool = False) -> None:
    @operation(name)
    def choose(m: Machine) -> None:
        m.flags[Flag.GRAD], m.flags[Flag.RAD] = grad, rad


_define_mode("DEG")
_define_mode("RAD", rad=True)
_define_mode("GRAD", grad=True)


def _right_angle(m: Machine) -> Decimal:
    return _RIGHT_ANGLE if m.flags[Flag.RAD] else Decimal(100 if m.flags[Flag.GRAD] else 90)


def _sine_and_cosine(m: Machine, angle: Decimal) -> tuple[Decimal, Decimal]:
    right = _right_angle(m)
    rest = angle.remainder_near(right)
    radians = float(rest) / float(right) * math.pi / 2
    sine, cosine = Decimal(math.sin(radians)), Decimal(math.cos(radians))
    for _ in range(int((angle - rest) // right) % 4):
        sine, cosine = cosine, -sine
    return sine, cosine


def _angle(m: Machine, y: Decimal, x: Decimal) -> Decimal:
    """The direction of the point (x, y)."""
    return m.fit(Decimal(math.atan2(y or 0, x or 0) * 2 / math.pi) * _right_angle(m))


def _other_side(x: Decimal) -> Decimal:
    """Of a right triangle whose hypotenuse is 1."""
    require(abs(x) <= 1)
    return Decimal(math.sqrt(1 - x * x))


operation("SIN")(lambda m: m.replace_x(m.fit(_sine_and_cosine(m, number(m.x))[0])))
operation("COS")(lambda m: m.replace_x(m.fit(_sine_and_cosine(m, number(m.x))[1])))
operation("ASIN")(lambda m: m.replace_x(_angle(m, number(m.x), _other_side(number(m.x)))))
operation("ACOS")(lambda m: m.replace_x(_angle(m, _other_side(number(m.x)), number(m.x))))
operation("ATAN")(lambda m: m.replace_x(_angle(m, number(m.x), ONE)))


@operation("TAN")
def _tangent(m: Machine) -> None:
    sine, cosine = _sine_and_cosine(m, number(m.x))
    m.replace_x(m.fit(divide(sine, cosine)) if cosine else LARGEST)


@operation("P-R")
def _to_rectangular(m: Machine) -> None:
    radius = number(m.x)
    sine, cosine = _sine_and_cosine(m, number(m.y))
    m.y = m.fit(radius * sine)
    m.replace_x(m.fit(radius * cosine))


@operation("R-P")
def _to_polar(m: Machine) -> None:
    x, y = number(m.x), number(m.y)
    m.replace_x(m.fit(Decimal(math.hypot(x, y))))
    m.y = _angle(m, y, x)
