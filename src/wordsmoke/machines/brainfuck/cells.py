"""Keeping cells in WebAssembly's local variables, to spare loads and stores.

The tape is the whole of the memory $data, so wasmtime's own trap is the check on its ends: an
address to the left wraps round to four gigabytes. Any cell that is changed does get stored.
"""

from collections.abc import Iterable

from wordsmoke.machines.brainfuck.language import Dialect
from wordsmoke.machines.brainfuck.tree import Change, Span, shifted

_HEAD = "(local.get $head)"
LOAD = {1: "i32.load8_u", 2: "i32.load16_u", 4: "i32.load"}
STORE = {1: "i32.store8", 2: "i32.store16", 4: "i32.store"}


class Cells:
    """What is known of the cells round the head at the end of the code in `lines`.

    A move is free: the head is `lag` cells on from `$head`, which catches up where paths meet.
    """

    def __init__(self, dialect: Dialect, lines: list[str], safe: Span) -> None:
        self._dialect, self._lines = dialect, lines
        self.safe = safe  # these can be touched with no visible effect
        self.lag = 0
        self.constants: dict[int, int] = {}
        self.resident: set[int] = set()  # their locals are always right, and the tape is stale
        self.locals: set[str] = set()
        self._loaded: set[int] = set()
        self._unwrapped: set[int] = set()  # their locals may have bits above the cell's size
        self._unsaved: set[int] = set()
        self._accessed: set[int] = set()

    def value(self, cell: int) -> str:
        """An expression whose low bits are the cell."""
        if cell in self.constants:
            return f"(i32.const {self.constants[cell]})"
        if cell not in self._loaded and cell not in self.resident:
            self._set(cell, f"({LOAD[self._dialect.cell_bytes]} {self._address(cell)})")
            self._accessed.add(cell)
            self._unwrapped.discard(cell)
        return f"(local.get $c{cell})"

    def exact(self, cell: int) -> str:
        value = self.value(cell)
        if cell in self._unwrapped or cell in self.resident:
            return f"(i32.and {value} (i32.const {self._dialect.mask}))"
        return value

    def assign(self, cell: int, value: str) -> None:
        self._set(cell, value)
        self.constants.pop(cell, None)
        self._unwrapped.add(cell)
        self._unsaved.add(cell)

    def apply(self, change: Change) -> None:
        cell, amount, unknown = change.cell, change.amount, []
        for factor in change.factors:
            if factor in self.constants:
                amount = amount * self.constants[factor] & self._dialect.mask
            else:
                unknown.append(factor)
        if not (unknown and amount) and (cell in self.constants or not change.keep):
            self._assign_constant(cell, amount + (self.constants[cell] if change.keep else 0))
            return
        subtracts = amount > self._dialect.mask // 2
        term = f"(i32.const {self._dialect.mask + 1 - amount if subtracts else amount})"
        for factor in unknown:
            value = self.value(factor)
            term = value if term == "(i32.const 1)" else f"(i32.mul {value} {term})"
        before = self.value(cell) if change.keep else "(i32.const 0)"
        self.assign(cell, f"(i32.{'sub' if subtracts else 'add'} {before} {term})")

    def save(self) -> None:
        self._store(self._unsaved - self.resident)
        self._unsaved.clear()

    def check(self) -> None:
        """Before input or output: save enough to fail now if a changed cell is off the tape."""
        self._store(self._unsaved - self.resident - self._accessed)

    def forget(self, constants: dict[int, int]) -> None:
        """Where paths meet, after `save`: only `constants` hold on all of them."""
        self.constants = dict(constants)
        self._loaded.clear()
        self._accessed.clear()
        self._unwrapped.clear()

    def move(self, cells: int) -> None:
        self.save()
        self.lag += cells
        self.safe = shifted(self.safe, -cells)
        self.forget({cell - cells: value for cell, value in self.constants.items()})

    def place(self, cell: int = 0) -> str:
        """An expression for a cell's address."""
        distance = (self.lag + cell) * self._dialect.cell_bytes
        return f"(i32.add (local.get $head) (i32.const {distance}))" if distance else _HEAD

    def on_tape(self, span: Span) -> str:
        starts = max(0, self._dialect.cells - (span[1] - span[0])) * self._dialect.cell_bytes
        return f"(i32.lt_u {self.place(span[0])} (i32.const {starts}))"

    def jump(self, address: str, lag: int) -> None:
        """After `save`, put the head at `address`."""
        distance = lag * self._dialect.cell_bytes
        self._lines.append(f"(local.set $head (i32.sub {address} (i32.const {distance})))")
        self.lag = lag
        self.forget({})

    def align(self, lag: int) -> None:
        if lag != self.lag:
            self._lines.append(f"(local.set $head {self.place(-lag)})")
            self.lag = lag

    def leaving(self, cell: int, lag: int) -> str:
        """Code for a side exit that saves, moves and aligns. What is known here stays as it is."""
        stores = " ".join(map(self._storing, sorted(self._unsaved)))
        return f"{stores} (local.set $head {self.place(cell - lag)})"

    def take_in(self, cells: Iterable[int]) -> None:
        for cell in cells:
            value = self.value(cell)
            if cell in self.constants:
                self._set(cell, value)
            self.resident.add(cell)

    def let_out(self) -> None:
        for cell in self.resident:
            self._loaded.add(cell)
            self._unsaved.add(cell)
            self._unwrapped.add(cell)
        self.resident = set()

    def _assign_constant(self, cell: int, value: int) -> None:
        value &= self._dialect.mask
        if self.constants.get(cell) != value:
            self.constants[cell] = value
            self._unsaved.add(cell)
            if cell in self.resident:
                self._set(cell, self.value(cell))

    def _store(self, cells: set[int]) -> None:
        for cell in sorted(cells):
            self._lines.append(self._storing(cell))
            self._accessed.add(cell)
        self._unsaved -= cells

    def _storing(self, cell: int) -> str:
        return f"({STORE[self._dialect.cell_bytes]} {self._address(cell)} {self.value(cell)})"

    def _set(self, cell: int, value: str) -> None:
        self._lines.append(f"(local.set $c{cell} {value})")
        self.locals.add(f"$c{cell}")
        self._loaded.add(cell)

    def _address(self, cell: int) -> str:
        """An offset is free but cannot be negative, so it is from a cell that is on the tape."""
        base = -self.lag if self.safe[0] <= -self.lag <= cell else min(cell, 0, *self._accessed)
        return f"offset={(cell - base) * self._dialect.cell_bytes} {self.place(base)}"
