"""Registers as the seven bytes that they are, which synthetic access to M, N, O and d exposes.

A number is a sign, ten digits and an exponent, in binary-coded decimal. Text is the byte 10 and
six characters. Seven bytes that are neither stay as they are in the stack, as `bytes` of length 7.
"""

from contextlib import suppress
from decimal import Decimal

from wordsmoke.machines.hp41.numbers import REGISTER_BYTES, Fault, Value, number

_TEXT = b"\x10"


def to_bytes(value: Value) -> bytes:
    if isinstance(value, bytes):
        return value if len(value) == REGISTER_BYTES else _TEXT + value.rjust(6, b"\0")
    if not value:
        return bytes(REGISTER_BYTES)
    digits = "".join(map(str, value.as_tuple().digits)).ljust(10, "0")[:10]
    return bytes.fromhex(f"{9 * (value < 0)}{digits}{value.adjusted() % 1000:03}")


def from_bytes(data: bytes) -> Value:
    if data.startswith(_TEXT):
        return data[1:].lstrip(b"\0")
    with suppress(Fault):
        value: Decimal = number(data)
        if to_bytes(value) == data:
            return value
    return data
