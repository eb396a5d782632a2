"""Whitespace compiled to WebAssembly, with the reference interpreter for all that is unusual."""

from itertools import chain

from wordsmoke.machines.streams import Streams
from wordsmoke.machines.wasm.sandbox import Sandbox, open_sandbox
from wordsmoke.machines.whitespace import reference, words
from wordsmoke.machines.whitespace.codegen import COLLECT, HAND_OVER, PIECE_LENGTH, Writer
from wordsmoke.machines.whitespace.language import Program

_ROW = 64  # heap cells that are searched together for large numbers


def run(program: Program, streams: Streams, *, strict: bool) -> None:
    pieces = len(program.instructions) // PIECE_LENGTH + 1
    repays = pieces == 1 or program.labels  # what runs once is quicker to interpret
    sandbox = open_sandbox(streams, words.END, pieces) if repays else None
    if sandbox is None:
        reference.run(program, streams, strict=strict)
        return
    helper = _Helper(program, streams, sandbox, strict=strict)
    sandbox.run(
        lambda piece: Writer(program, piece, helper.words.literal, strict=strict).function(),
        helper.serve,
    )


class _Helper(reference.Machine):
    """A machine that shares the sandbox's heap, and does what the compiled code asks of it."""

    def __init__(
        self, program: Program, streams: Streams, sandbox: Sandbox, *, strict: bool
    ) -> None:
        super().__init__(program, streams, strict=strict)
        self.words = words.Words(sandbox.set_alarm)
        self._data = sandbox.data
        self._cells = sandbox.data[words.HEAP : words.STACK].cast("q")
        self._mask = words.STRICT_MASK if strict else 0
        self._large_rows: set[int] = set()  # compiled code never stores a handle itself

    def serve(self, request: int, under: int, top: int) -> int:
        if request == COLLECT:
            self._collect()
        elif request == HAND_OVER:
            self._take_over(under)
        else:
            if self.program.instructions[request].name == "getc" and under >= 0:
                self.streams.unread(bytes([under]))
            self.stack, self.next = [self.words.number(under), self.words.number(top)], request
            self.step()
            return self.words.word(self.stack[-1]) if self.stack else 0
        return 0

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
            stack = self._in_use(words.STACK, words.STACK_USED).cast("q")
            rows = (self._cells[start : start + _ROW] for start in self._large_rows)
            heap = (word ^ self._mask for row in rows for word in row)
            self.words.collect(chain(stack, heap), len(stack) + _ROW * len(self._large_rows))

    def _take_over(self, at: int) -> None:
        stack = self._in_use(words.STACK, words.STACK_USED).cast("q")
        self.stack = list(map(self.words.number, stack))
        self.calls = self._in_use(words.CALLS, words.CALLS_USED).cast("i").tolist()
        self.next = at
        self.run()

    def _in_use(self, start: int, counter: int) -> memoryview:
        return self._data[start : start + self._data[counter : counter + 4].cast("i")[0]]
