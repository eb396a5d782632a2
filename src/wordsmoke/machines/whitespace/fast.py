"""Whitespace compiled to WebAssembly, with the reference interpreter for all that is unusual."""

from collections import Counter
from itertools import chain

from wordsmoke.machines.streams import Streams
from wordsmoke.machines.wasm.sandbox import Sandbox, open_sandbox
from wordsmoke.machines.whitespace import codegen, reference, words
from wordsmoke.machines.whitespace.language import Dialect, Program

_ROW = 64  # heap cells that are searched together for large numbers
_FREE_PIECES = 2  # how many are compiled as soon as they are reached
_STEPS_BEFORE_COMPILING = 20_000  # in each of the others


def run(program: Program, dialect: Dialect, streams: Streams) -> None:
    sandbox = open_sandbox(streams, words.END, 0)
    if sandbox is None:
        reference.run(program, dialect, streams)
    else:
        sandbox.run(_Guest(program, dialect, streams, sandbox))


class _Guest(reference.Machine):
    """A machine that shares the sandbox's memory, and does what the compiled code asks of it."""

    def __init__(
        self,
        program: Program,
        dialect: Dialect,
        streams: Streams,
        sandbox: Sandbox,
    ) -> None:
        super().__init__(program, dialect, streams)
        self.words = words.Words(sandbox.set_alarm)
        self._interpreter = len(program.instructions) // codegen.PIECE_LENGTH + 1
        self._cells = sandbox.data[words.HEAP : words.STACK].cast("q")
        self._values = sandbox.data[words.STACK : words.CALLS].cast("q")
        self._returns = sandbox.data[words.CALLS :].cast("i")
        self._used = sandbox.data[words.STACK_USED : words.CALLS_USED + 4].cast("i")
        self._mask = words.STRICT_MASK if dialect.strict else 0
        self._large_rows: set[int] = set()  # compiled code never stores a handle itself
        self._hot: set[int] = set()
        self._steps: Counter[int] = Counter()

    def pieces(self) -> int:
        return self._interpreter + 1

    def choose(self, piece: int) -> int:
        if len(self._hot) < _FREE_PIECES or self._steps[piece] >= _STEPS_BEFORE_COMPILING:
            self._hot.add(piece)
        return piece if piece in self._hot else self._interpreter

    def text(self, piece: int) -> str:
        if piece == self._interpreter:
            return codegen.interpreter()
        strict = self.dialect.strict
        return codegen.Writer(self.program, piece, self.words.literal, strict=strict).function()

    def serve(self, request: int, under: int, top: int) -> int:
        if request == codegen.COLLECT:
            self._collect()
            return 0
        if request == codegen.INTERPRET:
            return self._interpret(under)
        if self.program.instructions[request].name == "getc" and under >= 0:
            self.streams.unread(bytes([under]))
        self.stack, self.next = [self.words.number(under), self.words.number(top)], request
        self.step()
        return self.words.word(self.stack[-1]) if self.stack else 0

    def load(self, address: int) -> int | None:
        word = self._cells[address]
        return self.words.number(word ^ self._mask) if word else None

    def store(self, address: int, value: int) -> None:
        self._cells[address] = self.words.word(value) ^ self._mask
        if not words.is_small(value):
            self._large_rows.add(address - address % _ROW)

    def account_for(self, value: int) -> None:
        """Nothing: a number is counted when it is given a word."""

    def _collect(self) -> None:
        if self.words.budget.spent:
            stack = self._values[: self._used[0] // 8]
            rows = (self._cells[start : start + _ROW] for start in self._large_rows)
            heap = (word ^ self._mask for row in rows for word in row)
            self.words.collect(chain(stack, heap), len(stack) + _ROW * len(self._large_rows))

    def _interpret(self, at: int) -> int:
        """Run from `at` to where compiled code can go on, and return that, or -1 at the end."""
        self.stack = _Stack(self._values, self._used, 0, self.words)
        self.calls = _Stack(self._returns, self._used, 1, self.words)
        self.next = at
        while True:
            self._steps[self.next // codegen.PIECE_LENGTH] += 1
            self.step()
            if self.ended:
                return -1
            self._collect()
            self.streams.tick()
            piece = self.next // codegen.PIECE_LENGTH
            if self.choose(piece) == piece and codegen.is_entry(self.program, self.next):
                return self.next


class _Stack:
    """A stack in the sandbox, whose size in bytes is `used[index]`."""

    def __init__(self, slots: memoryview, used: memoryview, index: int, table: words.Words) -> None:
        self._slots, self._used, self._index, self._table = slots, used, index, table
        self._width = slots.itemsize
        self._length = used[index] // self._width

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, from_end: int) -> int:
        return self._table.number(self._slots[self._length + from_end])

    def append(self, number: int) -> None:
        self._slots[self._length] = self._table.word(number)
        self._length += 1
        self._used[self._index] += self._width

    def pop(self) -> int:
        self._length -= 1
        self._used[self._index] -= self._width
        return self._table.number(self._slots[self._length])
