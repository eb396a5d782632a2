"""Text in the ALPHA register."""

import re
from decimal import Decimal

from wordsmoke.machines.hp41.instructions import APPEND, TEXT
from wordsmoke.machines.hp41.machine import Address, Flag, Machine
from wordsmoke.machines.hp41.numbers import Value, key_in, number, whole
from wordsmoke.machines.hp41.operations.registry import operation

operation("CLA")(lambda m: m.set_alpha(b""))
operation("ASHF")(lambda m: m.set_alpha(m.alpha[6:]))
operation("ASTO")(lambda m, address: m.write(address, m.alpha[:6]))
operation("ALENG")(lambda m: m.push(Decimal(len(m.alpha))))
operation("XTOA")(lambda m: m.set_alpha(m.alpha + _characters(m.x)))


@operation(TEXT)
def _text(m: Machine, codes: bytes) -> None:
    if codes:  # a line with no characters at all does nothing
        m.set_alpha(m.alpha + codes[1:] if codes.startswith(APPEND) else codes)


@operation("ARCL")
def _recall(m: Machine, address: Address) -> None:
    value = m.read(address)
    m.set_alpha(m.alpha + (value if isinstance(value, bytes) else m.notation.text(value).encode()))


@operation("ATOX")
def _take_first(m: Machine) -> None:
    m.push(Decimal(m.alpha[0] if m.alpha else 0))
    m.set_alpha(m.alpha[1:])


@operation("AROT")
def _rotate(m: Machine) -> None:
    if m.alpha:  # with nothing to rotate, X is not even looked at
        turns = whole(m.x, 255) * (-1 if number(m.x) < 0 else 1) % len(m.alpha)
        m.set_alpha(m.alpha[turns:] + m.alpha[:turns])


@operation("POSA")
def _position(m: Machine) -> None:
    sought = _characters(m.x)
    m.replace_x(Decimal(m.alpha.find(sought) if sought else -1))


@operation("ANUM")
def _first_number(m: Machine) -> None:
    """Take the first number in ALPHA as if it were keyed, so a minus anywhere changes a sign."""
    point, comma = (".", ",") if m.flags[Flag.DECIMAL_POINT] else (",", ".")
    marks = "-+" + point + comma * m.flags[Flag.GROUPED]
    if found := re.search(f"[{marks}]*[0-9][{marks}0-9E]*", m.alpha.decode("latin-1")):
        keys = found[0].replace(comma, "").replace(point, ".")
        mantissa = key_in(keys.partition("E")[0])
        m.push(mantissa and key_in(keys))  # on the keyboard, though, 0E5 is 1E5
        m.flags[Flag.NUMBER_KEYED] = True


def _characters(value: Value) -> bytes:
    return value if isinstance(value, bytes) else bytes([whole(value, 255)])
