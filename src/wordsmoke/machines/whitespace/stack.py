"""The top of the stack while a straight run of instructions is compiled.

Values wait in local variables, so that shuffling them costs nothing, and reach memory only when
the run ends. `$used` is the bytes in the stack when the run began.
"""

from wordsmoke.machines.whitespace.limits import MAX_STACK
from wordsmoke.machines.whitespace.words import STACK

Value = int | str  # a constant word, or the name of a local


def code(value: Value) -> str:
    return f"(i64.const {value})" if isinstance(value, int) else f"(local.get {value})"


class Stack:
    """A slot is counted from the top at the start of the run: -1 is that top value."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.locals = 0
        self._held: dict[int, Value] = {}
        self._loaded: dict[int, Value] = {}
        self._height = self._lowest = self._highest = 0

    @property
    def sure_of(self) -> int:
        """How many values are certain to be there."""
        return self._height - self._lowest

    def local(self, expression: str) -> str:
        name = f"$v{self.locals}"
        self.locals += 1
        self.lines.append(f"(local.set {name} {expression})")
        return name

    def push(self, value: Value) -> None:
        self._held[self._height] = value
        self._height += 1
        self._highest = max(self._highest, self._height)

    def peek(self, depth: int = 0) -> Value:
        slot = self._height - 1 - depth
        self._lowest = min(self._lowest, slot)
        if slot not in self._held:
            self._held[slot] = self._loaded[slot] = self.local(f"(i64.load {_address(slot)})")
        return self._held[slot]

    def pop(self) -> Value:
        value = self.peek()
        self.drop(1)
        return value

    def drop(self, count: int) -> None:
        self._height -= count
        self._lowest = min(self._lowest, self._height)

    def save(self) -> None:
        for slot, value in self._held.items():
            if slot < self._height and value != self._loaded.get(slot):
                self.lines.append(f"(i64.store {_address(slot)} {code(value)})")
        if self._height:
            self.lines.append(_adjust(8 * self._height))

    def save_sliding(self, count: int) -> None:
        """`save` with a slide that may reach the bottom, and must stop there."""
        top = self.pop()
        self.save()
        size = f"(i32.const {8 * min(count, MAX_STACK)})"
        fewer = f"(i32.sub (local.get $used) {size})"
        enough = f"(i32.ge_u (local.get $used) {size})"
        self.lines += [
            f"(local.set $used (select {fewer} (i32.const 0) {enough}))",
            f"(i64.store {_address(0)} {code(top)}) {_adjust(8)}",
        ]

    def misfit(self) -> str | None:
        """A test, for the start of the run, of whether the stack will be too short or too long."""
        if not (self._lowest or self._highest):
            return None
        room = MAX_STACK - self._highest + self._lowest
        if room < 0:
            return "(i32.const 1)"
        spare = f"(i32.add (local.get $used) (i32.const {8 * self._lowest}))"
        return f"(i32.gt_u {spare} (i32.const {8 * room}))"


def _address(slot: int) -> str:
    return f"offset={STACK + 8 * slot} (local.get $used)"


def _adjust(size: int) -> str:
    return f"(local.set $used (i32.add (local.get $used) (i32.const {size})))"
