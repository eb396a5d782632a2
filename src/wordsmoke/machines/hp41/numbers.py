"""What a register holds: ten decimal digits, or up to six characters."""

from decimal import ROUND_HALF_UP, Context, Decimal

Value = Decimal | bytes

ZERO = Decimal(0)
ONE = Decimal(1)
REGISTER_BYTES = 7
LARGEST = Decimal("9.999999999E99")
TEN_DIGITS = Context(10, ROUND_HALF_UP, traps=[])
# Instructions run in this context, in which sums, products and remainders of any two registers
# are exact. `Machine.fit` then rounds once.
EXACT = Context(220, ROUND_HALF_UP, traps=[])

DATA_ERROR = "DATA ERROR"
NONEXISTENT = "NONEXISTENT"
OUT_OF_RANGE = "OUT OF RANGE"


class Fault(Exception):
    """One of the calculator's own errors. It is shown on the display, and never escapes."""


def number(value: Value) -> Decimal:
    return _as_digits(value) if isinstance(value, bytes) else value


def _as_digits(data: bytes) -> Decimal:
    """The whole of a register, recalled synthetically, counts as a number if it reads as one."""
    digits = data.hex()
    if len(data) < REGISTER_BYTES or not digits.isdigit() or digits[0] not in "09":
        raise Fault("ALPHA DATA")
    exponent = int(digits[12:]) - 100 * (digits[11] != "0")
    return clamp(Decimal(f"{'-' * (digits[0] == '9')}{digits[1]}.{digits[2:11]}E{exponent}"))


def whole(value: Value, limit: int = 999) -> int:
    """A count or a code: the sign and the fraction are ignored."""
    result = abs(int(number(value)))
    if result > limit:
        raise Fault(DATA_ERROR)
    return result


def fields(value: Value, *widths: int) -> list[int]:
    """The parts of a control number such as bbb.eeeii, given the widths after the point."""
    parts = [whole(value)]
    rest = abs(number(value)) % 1
    for width in widths:
        part, rest = divmod(rest * 10**width, 1)
        parts.append(int(part))
    return parts


def clamp(value: Decimal) -> Decimal:
    """`value` in ten digits, with nothing smaller or larger than a register can hold."""
    value = TEN_DIGITS.plus(value)
    if not value or value.adjusted() < -99:
        return ZERO
    return value if value.copy_abs() <= LARGEST else LARGEST.copy_sign(value)


def key_in(keys: str) -> Decimal:
    """The number that pressing these keys makes. Each `-` changes a sign.

    Keys are ignored when the display has no room for them: digits after the tenth, and E after
    more than eight whole digits.
    """
    mantissa, exponent, signs = "", None, [1, 1]
    for key in keys:
        if key == "-":
            signs[exponent is not None] *= -1
        elif exponent is not None:
            exponent += key * (key.isdigit() and len(exponent) < 2)
        elif key == "E" and len(mantissa.partition(".")[0]) <= 8:
            mantissa, exponent = mantissa if mantissa.strip("0.") else "1", ""
        elif key.isdigit() or (key == "." and "." not in mantissa):
            mantissa += key * (len(mantissa.replace(".", "")) < 10)
    sign = "-" * (signs[0] < 0)
    return clamp(Decimal(f"{sign}0{mantissa}E{signs[1] * int(exponent or 0)}"))
