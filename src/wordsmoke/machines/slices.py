"""A stranger's program, run a slice at a time on the reference interpreters, within tight limits.

All that the next slice needs is in a `Snapshot`, so a server need keep nothing between them.
"""

import codecs
import io
from functools import lru_cache
from typing import Annotated, BinaryIO, Literal, NamedTuple, cast

from msgspec import Meta, Struct

from wordsmoke.errors import WordsmokeError
from wordsmoke.machines.brainfuck import language as brainfuck
from wordsmoke.machines.brainfuck.reference import Machine as BrainfuckMachine
from wordsmoke.machines.streams import Streams
from wordsmoke.machines.whitespace import language as whitespace
from wordsmoke.machines.whitespace import reference

Language = Literal["brainfuck", "whitespace"]

# Each slice takes about a fifth of a second.
SLICE_STEPS = {"brainfuck": 1_000_000, "whitespace": 100_000}
MAX_SLICES = 200  # from one input to the next
MAX_CELLS = 2**16  # on the tape, or in each of the stack, the calls and the heap
MAX_NUMBER_BITS = 63
MAX_OUTPUT = 100_000  # bytes, from one input to the next

_Count = Annotated[int, Meta(ge=0, le=2**31)]
_Number = Annotated[int, Meta(ge=-(2**MAX_NUMBER_BITS), le=2**MAX_NUMBER_BITS - 1)]
_Bytes = Annotated[bytes, Meta(max_length=MAX_CELLS)]


class Snapshot(Struct, omit_defaults=True):
    """It may have been through a stranger's hands, so its types have bounds."""

    next: _Count = 0
    slices: _Count = 0
    written: _Count = 0
    unread: _Bytes = b""
    undecoded: _Bytes = b""  # the start of a character
    input_ended: bool = False
    head: _Number = 0
    tape: _Bytes = b""
    stack: Annotated[list[_Number], Meta(max_length=MAX_CELLS)] = []
    calls: Annotated[list[_Count], Meta(max_length=MAX_CELLS)] = []
    heap: Annotated[dict[_Count, _Number], Meta(max_length=MAX_CELLS)] = {}


class Slice(NamedTuple):
    output: str
    status: Literal["running", "waiting", "ended", "failed"]
    fault: str | None = None


class _Waiting(Exception):
    """The program wants input that has not been typed yet."""


class _Keyboard(io.RawIOBase):
    def __init__(self, *, ended: bool) -> None:
        self._ended = ended

    def read(self, _size: int = -1) -> bytes:
        if not self._ended:
            raise _Waiting
        return b""


def run_slice(source: str, language: Language, snapshot: Snapshot, typed: str = "") -> Slice:
    """Go on from `snapshot`, and bring it up to date."""
    if typed:
        snapshot.slices = snapshot.written = 0
    written = io.BytesIO()
    with Streams(cast(BinaryIO, _Keyboard(ended=snapshot.input_ended)), written, None) as streams:
        streams.unread(snapshot.unread + typed.encode(errors="replace"))
        result = _attempt(source, language, snapshot, streams)
    snapshot.unread = streams.pending
    snapshot.slices += 1
    data = written.getvalue()[: max(0, MAX_OUTPUT - snapshot.written)]
    snapshot.written += written.tell()
    if snapshot.written > MAX_OUTPUT:
        result = Slice("", "failed", f"stopped at the limit of {MAX_OUTPUT:,} bytes of output")
    elif result.status == "running" and snapshot.slices >= MAX_SLICES:
        steps = MAX_SLICES * SLICE_STEPS[language]
        result = Slice("", "failed", f"stopped at the limit of {steps:,} steps")
    data = snapshot.undecoded + data
    text, used = codecs.utf_8_decode(data, "replace", result.status in ("ended", "failed"))
    snapshot.undecoded = data[used:]
    return result._replace(output=text)


def _attempt(source: str, language: Language, snapshot: Snapshot, streams: Streams) -> Slice:
    advance = _brainfuck if language == "brainfuck" else _whitespace
    try:
        return Slice("", "ended" if advance(source, snapshot, streams) else "running")
    except _Waiting:
        return Slice("", "waiting")
    except WordsmokeError as error:
        return Slice("", "failed", str(error))


# One run asks for the same program again and again.
_parsed_brainfuck = lru_cache(2)(brainfuck.Program)
_parsed_whitespace = lru_cache(2)(whitespace.parse)


def _brainfuck(source: str, snapshot: Snapshot, streams: Streams) -> bool:
    program = _parsed_brainfuck(source)
    _check_places([snapshot.next], len(program.commands) + 1)
    machine = BrainfuckMachine(program, brainfuck.Dialect(cells=MAX_CELLS), streams)
    machine.tape.frombytes(snapshot.tape)
    machine.head, machine.next = snapshot.head, snapshot.next
    try:
        return machine.advance(SLICE_STEPS["brainfuck"])
    finally:
        snapshot.tape = machine.tape.tobytes().rstrip(b"\0")
        snapshot.head, snapshot.next = machine.head, machine.next


def _whitespace(source: str, snapshot: Snapshot, streams: Streams) -> bool:
    program = _parsed_whitespace(source)
    _check_places([snapshot.next, *snapshot.calls], len(program.instructions))
    machine = _SmallMachine(program, snapshot, streams)
    for _ in range(SLICE_STEPS["whitespace"]):
        if (
            _lacks_input(program.instructions[machine.next].name, streams)
            and not snapshot.input_ended
        ):
            raise _Waiting  # before it takes its address off the stack
        machine.step()
        snapshot.next = machine.next
        if max(len(snapshot.stack), len(snapshot.calls), len(snapshot.heap)) > MAX_CELLS:
            raise WordsmokeError(f"stopped at the limit of {MAX_CELLS:,} cells of memory")
        if machine.ended:
            break
    return machine.ended


def _lacks_input(instruction: str, streams: Streams) -> bool:
    if instruction == "getn":
        return b"\n" not in streams.pending
    return instruction == "getc" and not streams.pending


def _check_places(places: list[int], count: int) -> None:
    if max(places) >= count:
        raise WordsmokeError("that state belongs to another program")


class _SmallMachine(reference.Machine):
    """Works on the snapshot's own memory."""

    def __init__(self, program: whitespace.Program, snapshot: Snapshot, streams: Streams) -> None:
        super().__init__(program, whitespace.Dialect(), streams)
        self.stack, self.calls, self.next = snapshot.stack, snapshot.calls, snapshot.next
        self._cells = snapshot.heap

    def load(self, address: int) -> int | None:
        return self._cells.get(address)

    def store(self, address: int, value: int) -> None:
        self._cells[address] = value

    def account_for(self, value: int) -> None:
        if value.bit_length() > MAX_NUMBER_BITS:
            raise reference.Fault(f"a number outgrew the limit of {MAX_NUMBER_BITS} bits")

    def _push(self, value: int) -> None:
        self.account_for(value)
        self.stack.append(value)
