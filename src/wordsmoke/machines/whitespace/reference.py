"""Whitespace one instruction at a time: the definition that the fast engine is tested against."""

import codecs
import operator
from collections.abc import Callable

from wordsmoke.machines.streams import Streams
from wordsmoke.machines.whitespace import numbers
from wordsmoke.machines.whitespace.language import Instruction, Program
from wordsmoke.text import quoted

MAX_STACK = 2**22
MAX_CALLS = 2**22
HEAP_CELLS = 2**25
MAX_TOTAL_BITS = 2**31
MAX_LINE = 400_000

_STEPS_A_TICK = 20_000
_ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "div": operator.floordiv,
    "mod": operator.mod,
}


class Fault(Exception):
    """What went wrong, before the place is known."""


class Machine:
    def __init__(self, program: Program, streams: Streams, *, strict: bool) -> None:
        self.program, self.streams, self.strict = program, streams, strict
        self.stack: list[int] = []
        self.calls: list[int] = []
        self.heap: dict[int, int] = {}
        self.next = 0
        self.ended = False

    def step(self) -> None:
        at = self.next
        self.next += 1
        try:
            self._execute(self.program.instructions[at])
        except Fault as fault:
            raise self.program.error(at, str(fault)) from None

    def _execute(self, instruction: Instruction) -> None:  # noqa: C901
        name, _, number, text = instruction
        match name:
            case "push":
                self._push(number)
            case "dup" | "copy":
                if not 0 <= number < len(self.stack):
                    raise Fault("the stack has no such value to copy")
                self._push(self.stack[-1 - number])
            case "swap":
                top, under = self._pop(), self._pop()
                self._push(top)
                self._push(under)
            case "drop":
                self._pop()
            case "slide":
                top = self._pop()
                for _ in range(max(0, min(number, len(self.stack)))):
                    self._pop()
                self._push(top)
            case "add" | "sub" | "mul" | "div" | "mod":
                right, left = self._pop(), self._pop()
                if right == 0 and name in ("div", "mod"):
                    raise Fault("division by zero")
                self._push(self._made(_ARITHMETIC[name](left, right)))
            case "store":
                value = self._pop()
                self.heap[self._address()] = value
            case "load":
                address = self._address()
                if self.strict and address not in self.heap:
                    raise Fault(f"heap cell {address} was read before it was set")
                self._push(self.heap.get(address, 0))
            case "call":
                if len(self.calls) == MAX_CALLS:
                    raise Fault(f"calls are nested past the limit of {MAX_CALLS:,}")
                self.calls.append(self.next)
                self._jump(text)
            case "jump":
                self._jump(text)
            case "jz" if self._pop() == 0:
                self._jump(text)
            case "jn" if self._pop() < 0:
                self._jump(text)
            case "return":
                if not self.calls:
                    raise Fault("return without a call")
                self.next = self.calls.pop()
            case "end":
                self.ended = True
            case "putc":
                self._write_character(self._pop())
            case "putn":
                self.streams.write(numbers.to_decimal(self._pop()).encode())
            case "getc":
                address = self._address()
                self.heap[address] = ord(self._read_character())
            case "getn":
                address = self._address()
                self.heap[address] = self._made(self._read_number())
            case "fault":
                raise Fault(text)

    def _push(self, value: int) -> None:
        if len(self.stack) == MAX_STACK:
            raise Fault(f"the stack outgrew the limit of {MAX_STACK:,} values")
        self.stack.append(value)

    def _pop(self) -> int:
        if not self.stack:
            raise Fault("the stack has too few values")
        return self.stack.pop()

    def _address(self) -> int:
        address = self._pop()
        if not 0 <= address < HEAP_CELLS:
            raise Fault(f"a heap address must be from 0 to {HEAP_CELLS - 1:,}")
        return address

    def _made(self, value: int) -> int:
        if value.bit_length() > numbers.MAX_NUMBER_BITS:
            raise Fault(numbers.TOO_LARGE)
        return value

    def _jump(self, label: str) -> None:
        if label in self.program.labels:
            self.next = self.program.labels[label]
        elif self.program.has_junk:  # which may hide the label, so it is the thing to report
            self.next = len(self.program.instructions) - 1
        else:
            raise Fault(f"there is no label {quoted('_' + label)}")

    def _write_character(self, code: int) -> None:
        if not 0 <= code <= 0x10FFFF or 0xD800 <= code <= 0xDFFF:
            raise Fault("the number to write is not a Unicode character")
        self.streams.write(chr(code).encode())

    def _read_character(self, *, at_end: str = "") -> str:
        decoder = codecs.getincrementaldecoder("utf-8")()
        while True:
            byte = self.streams.read(1)
            try:
                if character := decoder.decode(byte, final=not byte):
                    return character
            except UnicodeError:
                raise Fault("the input is not UTF-8") from None
            if not byte:
                if at_end:
                    return at_end
                raise Fault("the input has ended")

    def _read_number(self) -> int:
        line = [self._read_character()]
        while line[-1] != "\n":
            if len(line) > MAX_LINE:
                raise Fault(f"a line of input is longer than the limit of {MAX_LINE:,} characters")
            line.append(self._read_character(at_end="\n"))
        number = numbers.from_line("".join(line))
        if number is None:
            raise Fault(f"{quoted(''.join(line).strip())} is not a number")
        return number


def run(program: Program, streams: Streams, *, strict: bool) -> None:
    machine = Machine(program, streams, strict=strict)
    steps = 0
    while not machine.ended:
        machine.step()
        steps += 1
        if steps % _STEPS_A_TICK == 0:
            streams.tick()
