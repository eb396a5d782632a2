"""The calculator's state, and the moves on it that instructions share."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from decimal import Decimal
from enum import StrEnum

from wordsmoke.machines.hp41 import synthetic
from wordsmoke.machines.hp41.extended_memory import ExtendedMemory
from wordsmoke.machines.hp41.instructions import END, FUNCTIONS, Instruction
from wordsmoke.machines.hp41.labels import Labels
from wordsmoke.machines.hp41.notation import Notation
from wordsmoke.machines.hp41.numbers import (
    NONEXISTENT,
    OUT_OF_RANGE,
    REGISTER_BYTES,
    TEN_DIGITS,
    ZERO,
    Fault,
    Value,
    clamp,
    number,
)

ALPHA_LENGTH = 24
MAX_RETURNS = 6

Address = int | str  # a numbered register, or the name of another
# Where M, N and O lie in ALPHA, once it is padded on the left to its full length.
_IN_ALPHA = {"M": slice(17, 24), "N": slice(10, 17), "O": slice(3, 10)}
_FLAGS = "d"
SYNTHETIC = (*_IN_ALPHA, _FLAGS)


class Flag:
    RUN_WHEN_ON = 11
    RECORD_UNFINISHED = 17
    PRINTER_WANTED = 21
    NUMBER_KEYED = 22
    TEXT_KEYED = 23
    IGNORE_RANGE = 24
    IGNORE_ERROR = 25
    SOUND = 26
    USER = 27
    DECIMAL_POINT = 28
    GROUPED = 29
    DMY = 31
    DIGITS = slice(36, 40)  # in binary
    FIX = 40
    ENG = 41
    GRAD = 42
    RAD = 43
    ALPHA = 48
    MESSAGE = 50
    COUNT = 56


class Wait(StrEnum):
    """An instruction that is listening to the keyboard."""

    PSE = "PSE"
    GETKEY = "GETKEY"
    GETKEYX = "GETKEYX"


@dataclass(slots=True)
class Machine:
    clock: Callable[[], datetime] = datetime.now
    clock_offset: timedelta = timedelta()
    clock_24: bool = False

    x: Value = ZERO
    y: Value = ZERO
    z: Value = ZERO
    t: Value = ZERO
    last_x: Value = ZERO
    lift: bool = True  # whether the next number pushes, rather than overwriting X
    alpha: bytes = b""
    registers: list[Value] = field(default_factory=lambda: [ZERO] * 100)
    statistics: int = 11  # the first of their six registers
    flags: list[bool] = field(
        default_factory=lambda: [flag in (26, 28, 29, 37, 40) for flag in range(Flag.COUNT)]
    )
    memory: ExtendedMemory = field(default_factory=ExtendedMemory)

    assignments: dict[int, bytes] = field(default_factory=dict)  # a shifted key is negative

    lines: tuple[Instruction, ...] = (END,)  # every program, one after another
    labels: Labels = field(default_factory=lambda: Labels([END]))
    place: int = 0  # of the next line to run
    at_top: bool = True  # at line 00, which is before the first line of the program
    returns: deque[int] = field(default_factory=lambda: deque(maxlen=MAX_RETURNS))
    running: bool = False
    waiting: Wait | None = None
    message: bytes | None = None
    error: str | None = None  # the message, if it is one of the calculator's own

    def set_lines(self, lines: tuple[Instruction, ...]) -> None:
        """Change program memory. Returns are forgotten, and so is the key of a deleted label."""
        self.lines, self.labels = lines, Labels(lines)
        self.returns.clear()
        self.assignments = {
            key: name
            for key, name in self.assignments.items()
            if name in FUNCTIONS or self.labels.find(name, 0) is not None
        }

    def clear_message(self) -> None:
        self.message = self.error = None

    def push(self, value: Value) -> None:
        if self.lift:
            self.t, self.z, self.y = self.z, self.y, self.x
        self.x = value

    def replace_x(self, value: Value) -> None:
        self.last_x, self.x = self.x, value

    def replace_both(self, value: Value) -> None:
        """Leave a result in place of its two operands."""
        self.last_x, self.x, self.y, self.z = self.x, value, self.z, self.t

    def fit(self, result: Decimal) -> Decimal:
        """A result rounded for a register, or OUT OF RANGE."""
        result = TEN_DIGITS.plus(result)
        if -99 <= result.adjusted() <= 99 and result.is_normal():
            return result
        if abs(result) > 1 and not self.flags[Flag.IGNORE_RANGE]:
            raise Fault(OUT_OF_RANGE)
        return clamp(result)

    def read(self, address: Address) -> Value:
        if isinstance(address, str):
            if address in SYNTHETIC:
                return synthetic.from_bytes(self._status_register(address))
            value: Value = getattr(self, address)
            return value
        if address >= len(self.registers):
            raise Fault(NONEXISTENT)
        return self.registers[address]

    def write(self, address: Address, value: Value) -> None:
        if isinstance(address, str):
            if address in SYNTHETIC:
                self._set_status_register(address, synthetic.to_bytes(value))
            else:
                setattr(self, address, value)
        elif address < len(self.registers):
            self.registers[address] = value
        else:
            raise Fault(NONEXISTENT)

    def block(self, first: int, last: int) -> slice:
        """A run of registers that must all exist. It has at least its first."""
        last = max(first, last)
        if last >= len(self.registers):
            raise Fault(NONEXISTENT)
        return slice(first, last + 1)

    def pointer(self, address: Address) -> int:
        """What IND makes of a register."""
        target = abs(int(number(self.read(address))))
        if target > 999:
            raise Fault(NONEXISTENT)
        return target

    def set_alpha(self, codes: bytes) -> None:
        # ALPHA is padded on the left with zeros, so zeros at its start cannot be told from nothing.
        self.alpha = codes[-ALPHA_LENGTH:].lstrip(b"\0")

    def now(self) -> datetime:
        return self.clock() + self.clock_offset

    @property
    def digits(self) -> int:
        eight, four, two, one = self.flags[Flag.DIGITS]
        return 8 * eight + 4 * four + 2 * two + one

    @property
    def notation(self) -> Notation:
        flags = self.flags
        mode = "FIX" if flags[Flag.FIX] else "ENG" if flags[Flag.ENG] else "SCI"
        return Notation(mode, min(self.digits, 9), flags[Flag.DECIMAL_POINT], flags[Flag.GROUPED])

    def shown(self, value: Value) -> bytes:
        """A register as the display shows it."""
        with suppress(Fault):
            return self.notation.display(number(value)).encode()
        return synthetic.to_bytes(value)[1:].replace(b"\0", b"")

    def _status_register(self, name: str) -> bytes:
        if name != _FLAGS:
            return self.alpha.rjust(ALPHA_LENGTH, b"\0")[_IN_ALPHA[name]]
        return from_bits(self.flags).to_bytes(REGISTER_BYTES)

    def _set_status_register(self, name: str, data: bytes) -> None:
        if name == _FLAGS:
            self.flags = to_bits(int.from_bytes(data), Flag.COUNT)
            return
        alpha = bytearray(self.alpha.rjust(ALPHA_LENGTH, b"\0"))
        alpha[_IN_ALPHA[name]] = data
        self.set_alpha(bytes(alpha))


def to_bits(value: int, count: int) -> list[bool]:
    """The lowest bits of `value`, the most significant first."""
    return [bool(value >> bit & 1) for bit in reversed(range(count))]


def from_bits(bits: list[bool]) -> int:
    return sum(bit << place for place, bit in enumerate(reversed(bits)))
