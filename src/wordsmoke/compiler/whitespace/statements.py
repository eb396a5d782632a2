"""Whitespace for each statement. Variables and arrays live in the heap."""

import re
from collections import Counter

from wordsmoke.compiler import ir
from wordsmoke.compiler.whitespace.assembly import Code
from wordsmoke.compiler.whitespace.expressions import Expressions, detours

# The text that goes in one number. A null is left out, since a leading zero would be lost.
_PIECE = re.compile(r"[^\0]{1,60}|\0")


class Statements(Expressions):
    def __init__(self, program: ir.Body) -> None:
        super().__init__(_addresses(program))
        self._program = program
        self._block_ends: dict[int, int] = {}
        self._unpack = next(self.labels)
        text = "".join(node.text for node in ir.walk(program) if isinstance(node, ir.Text))
        self._base = ord(max(text, default="\0")) + 1

    def program(self) -> Code:
        self._fill(ir.arrays(self._program))
        self._body(self._program)
        self.emit("end")
        self._unpacker()
        return self.code

    def _fill(self, arrays: list[ir.Array]) -> None:
        """Reading a heap cell that was never set is an error in some interpreters."""
        if any(0 in array.initial for array in arrays):
            top, again = (
                self.addresses[arrays[-1].name] + len(arrays[-1].initial),
                next(self.labels),
            )
            self.emit(0, ("label", again), "dup", 0, "store")
            self.emit(1, "add", "dup", top, "sub", ("jn", again))
        for array in arrays:
            for address, value in enumerate(array.initial, self.addresses[array.name]):
                if value:
                    self.emit(address, value, "store")

    def _unpacker(self) -> None:
        """Writes a number's digits as characters, which makes text 7 bytes a letter and not 15."""
        done = next(self.labels)
        self.emit(("label", self._unpack), "dup", self._base, "mod", "putc", self._base, "div")
        self.emit("dup", ("jz", done), ("jump", self._unpack), ("label", done), "drop", "return")

    def _body(self, body: ir.Body) -> None:
        outer = self.line
        for statement in body:
            self.line = statement.at.line
            self._statement(statement)
        self.line = outer

    def _statement(self, statement: ir.Statement) -> None:
        match statement:
            case ir.If(test, body, otherwise):
                self._if(test, body, otherwise)
            case ir.While(test, body):
                self._while(test, body)
            case ir.For():
                self._for(statement)
            case ir.Block(label, body):
                end = self._block_ends[label] = next(self.labels)
                self._body(body)
                self.emit(("label", end))
            case ir.Leave(label):
                self.emit(("jump", self._block_ends[label]))
            case _:
                self._act(statement)

    def _act(self, statement: ir.Assign | ir.Read | ir.Write | ir.Text) -> None:
        match statement:
            case ir.Assign(target, value):
                self.address(target)
                self.value(value)
                self.emit("store")
            case ir.Read(target):
                self.address(target)
                self.emit("getc")
            case ir.Write(value, decimal):
                self.value(value)
                self.emit("putn" if decimal else "putc")
            case ir.Text(text):
                for piece in _PIECE.findall(text):
                    number = sum(ord(letter) * self._base**n for n, letter in enumerate(piece))
                    self.emit(number, ("call", self._unpack) if len(piece) > 1 else "putc")

    def _if(self, test: ir.Test, body: ir.Body, otherwise: ir.Body) -> None:
        if _overhead(ir.negate(test), otherwise, body) < _overhead(test, body, otherwise):
            test, body, otherwise = ir.negate(test), otherwise, body
        second, end = next(self.labels), next(self.labels)
        self.jump_if(ir.negate(test), second)
        self._body(body)
        self.emit(("jump", end), ("label", second))
        self._body(otherwise)
        self.emit(("label", end))

    def _while(self, test: ir.Test, body: ir.Body, *, entered: bool = False) -> None:
        """`entered` says that the test is sure to hold the first time."""
        top, bottom = next(self.labels), next(self.labels)
        if entered or detours(test) < detours(ir.negate(test)):
            self.emit(*[("jump", bottom)] * (not entered), ("label", top))
            self._body(body)
            self.emit(("label", bottom))
            self.jump_if(test, top)
        else:
            self.emit(("label", top))
            self.jump_if(ir.negate(test), bottom)
            self._body(body)
            self.emit(("jump", top), ("label", bottom))

    def _for(self, loop: ir.For) -> None:
        stop, counter = loop.stop, loop.counter
        if limit := _limit(loop):
            self._act(ir.Assign(stop := limit, loop.stop))
        self._act(ir.Assign(counter, loop.start))
        step = ir.Assign(counter, ir.binary("+", counter, ir.Const(loop.step)), at=loop.at)
        entered = _goes_on(loop, loop.start, stop) == ir.TRUE
        self._while(_goes_on(loop, counter, stop), (*loop.body, step), entered=entered)


def _goes_on(loop: ir.For, counter: ir.Expr, stop: ir.Expr) -> ir.Test:
    if loop.step < 0:  # a long last step passes 0, and tests assume that no value is negative
        lift = ir.Const(-loop.step - 1)
        return ir.compare("<", ir.binary("+", stop, lift), ir.binary("+", counter, lift))
    exact = loop.start == ir.ZERO and loop.step == 1 and not isinstance(stop, ir.Const)
    return ir.compare("!=" if exact else "<", counter, stop)


def _overhead(test: ir.Test, body: ir.Body, otherwise: ir.Body) -> int:
    """The jumps and labels that an `if` takes this way round, once `flow` has tidied them."""
    jumps = detours(ir.negate(test))
    if len(otherwise) == 1 and isinstance(otherwise[0], ir.Leave):
        return jumps - 2
    falls_through = not (body and isinstance(body[-1], ir.Leave))
    return jumps + 2 * (bool(otherwise) and falls_through)


def _limit(loop: ir.For) -> ir.Var | None:
    """A variable to keep the end of the range in, if the loop would change what it depends on."""
    changes = ir.used(loop.stop) & ir.changed([loop])
    return ir.Var(f"limit of {loop.counter.name}") if changes else None


def _addresses(program: ir.Body) -> dict[str, int]:
    """The busiest variables get the shortest addresses, and the arrays follow them."""
    nodes = list(ir.walk(program))
    limits = [_limit(node) for node in nodes if isinstance(node, ir.For)]
    uses = Counter(node.name for node in [*nodes, *limits] if isinstance(node, ir.Var))
    addresses = {name: address for address, (name, _) in enumerate(uses.most_common())}
    free = len(addresses)
    for array in ir.arrays(program):
        addresses[array.name] = free
        free += len(array.initial)
    return addresses
