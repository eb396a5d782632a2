"""Runs the intermediate form directly: the meaning that both back ends must keep."""

from wordsmoke.compiler import ir
from wordsmoke.compiler.intervals import ARITHMETIC


def interpret(program: ir.Body, typed: bytes = b"") -> bytes:
    """What `program` writes when given `typed`. Each value is held to its bounds."""
    machine = _Machine(program, typed)
    machine.run(program)
    return bytes(machine.output)


class _Machine:
    def __init__(self, program: ir.Body, typed: bytes) -> None:
        self.variables: dict[str, int] = {}
        self.arrays = {
            a: [*a.initial, *[0] * (a.size - len(a.initial))] for a in ir.arrays(program)
        }
        self.input = iter(typed.replace(b"\xff", b"\0"))
        self.output = bytearray()

    def run(self, body: ir.Body) -> int | None:
        """Returns the label of the block being left, if any."""
        for statement in body:
            if (leaving := self._step(statement)) is not None:
                return leaving
        return None

    def _step(self, statement: ir.Statement) -> int | None:
        match statement:
            case ir.If(test, body, otherwise):
                return self.run(body if self._value(test) else otherwise)
            case ir.While() | ir.For():
                return self._loop(statement)
            case ir.Block(label, body):
                leaving = self.run(body)
                return None if leaving == label else leaving
            case ir.Leave(label):
                return label
        self._act(statement)
        return None

    def _act(self, statement: ir.Statement) -> None:
        match statement:
            case ir.Assign(ir.Var(name), value):
                self.variables[name] = self._value(value)
            case ir.Assign(ir.Item(array, index), value):
                self.arrays[array][self._value(index)] = self._value(value)
            case ir.Read(target):
                self.variables[target.name] = next(self.input, 0)
            case ir.Write(value, decimal):
                self.output += (b"%d" if decimal else b"%c") % self._value(value)
            case ir.Text(text):
                self.output += text.encode()

    def _loop(self, loop: ir.While | ir.For) -> int | None:
        leaving = None
        if isinstance(loop, ir.While):
            while leaving is None and self._value(loop.test):
                leaving = self.run(loop.body)
            return leaving
        for count in range(self._value(loop.start), self._value(loop.stop), loop.step):
            self.variables[loop.counter.name] = count
            if (leaving := self.run(loop.body)) is not None:
                break
        return leaving

    def _value(self, expr: ir.Expr) -> int:
        value, (low, high) = self._computed(expr), ir.bounds(expr)
        if not low <= value <= high:
            raise AssertionError(f"{expr} is {value}, outside {low} to {high}")
        return value

    def _computed(self, expr: ir.Expr) -> int:
        match expr:
            case ir.Const(value):
                return value
            case ir.Var(name):
                return self.variables[name]
            case ir.Item(array, index):
                return self.arrays[array][self._value(index)]
            case ir.Binary(op, left, right):
                return ARITHMETIC[op](self._value(left), self._value(right))
            case ir.Compare(op, left, right):
                return ir.COMPARISONS[op](self._value(left), self._value(right))
            case ir.Logic(op, left, right):
                return (all if op == "and" else any)(map(self._value, (left, right)))
        raise AssertionError(f"{expr} should have been rewritten")
