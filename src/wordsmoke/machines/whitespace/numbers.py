"""Integers of any size to and from text. Python's own conversions stop at 4,300 digits."""

import re

# No setting of the interpreter refuses to convert this many digits.
_SAFE_DIGITS = 600
_NUMBER = re.compile(
    r"(?P<open>[\s(]*+)(?P<minus>-?)\s*+"
    r"(?:0[xX](?P<hex>[0-9a-fA-F]++)|0[oO](?P<octal>[0-7]++)|(?P<decimal>[0-9]++))"
    r"(?P<close>[\s)]*+)"
)


def to_decimal(number: int) -> str:
    if number < 0:
        return "-" + to_decimal(-number)
    digits = number.bit_length() * 3 // 10
    if digits < _SAFE_DIGITS:
        return str(number)
    high, low = divmod(number, 10 ** (digits // 2))
    return to_decimal(high) + to_decimal(low).zfill(digits // 2)


def from_line(line: str) -> int | None:
    """The integer that Haskell's `read` finds in `line`, which is how wspace reads one."""
    found = _NUMBER.fullmatch(line)
    if not found or found["open"].count("(") != found["close"].count(")"):
        return None
    if found["decimal"]:
        size = _from_decimal(found["decimal"])
    else:
        size = int(found["hex"], 16) if found["hex"] else int(found["octal"], 8)
    return -size if found["minus"] else size


def _from_decimal(digits: str) -> int:
    if len(digits) < _SAFE_DIGITS:
        return int(digits)
    half = len(digits) // 2
    scale: int = 10**half
    return _from_decimal(digits[:-half]) * scale + _from_decimal(digits[-half:])
