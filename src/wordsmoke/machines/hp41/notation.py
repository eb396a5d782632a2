"""Writing numbers in FIX, SCI and ENG, for the display and for ALPHA."""

from decimal import ROUND_DOWN, ROUND_HALF_UP, Context, Decimal
from typing import NamedTuple

from wordsmoke.machines.hp41.numbers import EXACT, TEN_DIGITS

_SWAP_MARKS = str.maketrans(".,", ",.")


class Notation(NamedTuple):
    mode: str  # FIX, SCI or ENG
    digits: int
    decimal_point: bool  # rather than a comma
    grouped: bool

    def round(self, value: Decimal) -> Decimal:
        """What RND makes of `value`."""
        if self.mode != "FIX":
            return self._significant(value)
        return self._fixed(value) if value.adjusted() < 10 else value

    def text(self, value: Decimal) -> str:
        """What ARCL appends."""
        digits, exponent = self._parts(value)
        return "-" * (value < 0) + digits + ("" if exponent is None else f"E{exponent}")

    def display(self, value: Decimal) -> str:
        """Twelve cells: the first is for the sign, and an exponent takes the last three."""
        digits, exponent = self._parts(value)
        if exponent is not None:
            digits = f"{digits[:9]:9}{'-' if exponent < 0 else ' '}{abs(exponent):02}"
        return ("-" if value < 0 else " ") + digits

    def marked(self, digits: str) -> str:
        """`digits` with the point and the comma changed over, if that is the mode."""
        return digits if self.decimal_point else digits.translate(_SWAP_MARKS)

    def _parts(self, value: Decimal) -> tuple[str, int | None]:
        size = value.copy_abs()
        if self.mode == "FIX" and size.adjusted() < 10 and (self._fixed(size) or not size):
            digits = format(self._fixed(size), ",f" if self.grouped else "f")
            # With neither places nor grouping, a whole number loses its point.
            point = "." not in digits and (self.grouped or self.digits > 0)
            return self.marked(digits + "." * point), None
        size = self._significant(size)
        power = size.adjusted() if size else 0
        before = 1 + (power % 3 if self.mode == "ENG" else 0)
        figures = "".join(map(str, size.as_tuple().digits)).ljust(max(self.digits + 1, before), "0")
        return self.marked(f"{figures[:before]}.{figures[before:]}"), power + 1 - before

    def _fixed(self, value: Decimal) -> Decimal:
        places = min(self.digits, 9 - max(0, value.adjusted()))
        return TEN_DIGITS.plus(value.quantize(Decimal(f"1E-{places}"), context=EXACT))

    def _significant(self, value: Decimal) -> Decimal:
        rounded = Context(self.digits + 1, ROUND_HALF_UP).plus(value)
        if rounded.adjusted() > 99:
            return Context(self.digits + 1, ROUND_DOWN).plus(value)
        return rounded
