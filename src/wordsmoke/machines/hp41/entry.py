"""A number while it is being keyed. It is held as its keystrokes, such as `-1.5E3`."""

import re
from decimal import Decimal

from wordsmoke.machines.hp41.notation import Notation

STARTERS = frozenset([*"0123456789.", "EEX"])
_ENTRY = re.compile(r"-?(?=[.0-9])([0-9]{0,10})(\.[0-9]{0,10})?(E-?[0-9]{0,2})?")
_DIGITS = 10
_BESIDE_EXPONENT = 8  # digits that the display has room for


def add(entry: str, key: str) -> str:
    """The entry after a digit, the point, EEX or CHS. A key with no room is ignored."""
    mantissa, marker, exponent = entry.partition("E")
    if marker:
        if key == "CHS":
            return f"{mantissa}E{_negated(exponent)}"
        return entry + key * (key.isdigit() and _count(exponent) < 2)
    if key == "CHS":
        return entry if _is_zero(entry) else _negated(entry)
    if key == "EEX":
        if _count(entry.partition(".")[0]) > _BESIDE_EXPONENT:
            return entry
        return ("1" + "." * ("." in entry) if _is_zero(entry) else entry) + "E"
    return entry + key * ("." not in entry if key == "." else _count(entry) < _DIGITS)


def backspace(entry: str) -> str:
    """The entry without its last keystroke. Zero has no sign."""
    rest = entry[:-1]
    return rest.removeprefix("-") if _is_zero(rest) else rest


def is_valid(entry: str) -> bool:
    """Whether keys could have made it."""
    found = _ENTRY.fullmatch(entry)
    return bool(found and not (found[3] and len(found[1]) > _BESIDE_EXPONENT))


def fits(entry: str) -> bool:
    """Whether a register could hold it. If not, the calculator ends the entry there and then."""
    mantissa, _, exponent = entry.partition("E")
    if _is_zero(mantissa):
        return True
    return abs(Decimal(mantissa).adjusted() + int(exponent if _count(exponent) else 0)) <= 99


def cursor(entry: str) -> str:
    """`_` while there is room for another digit."""
    mantissa, marker, exponent = entry.partition("E")
    return "_" * (_count(exponent) < 2 if marker else _count(mantissa) < _DIGITS)


def display(entry: str, notation: Notation) -> str:
    mantissa, marker, exponent = entry.removeprefix("-").partition("E")
    whole, point, fraction = mantissa.partition(".")
    tail = ""
    if marker:
        fraction = fraction[: _BESIDE_EXPONENT - len(whole)]
        tail = " " * (_BESIDE_EXPONENT - len(whole + fraction)) + _signed(exponent)
    if notation.grouped:
        whole = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", whole)
    sign = "-" if entry.startswith("-") else " "
    return sign + notation.marked(whole + point + fraction) + tail + cursor(entry)


def _count(keys: str) -> int:
    return sum(map(str.isdigit, keys))


def _is_zero(mantissa: str) -> bool:
    return not mantissa.strip("-0.")


def _negated(keys: str) -> str:
    return keys[1:] if keys.startswith("-") else "-" + keys


def _signed(keys: str) -> str:
    return keys if keys.startswith("-") else " " + keys
