"""Whitespace for values and tests. Its integers and its division are Python's own."""

from itertools import count

from wordsmoke.compiler import ir
from wordsmoke.compiler.ranges import CODE_POINTS
from wordsmoke.compiler.thresholds import thresholds
from wordsmoke.compiler.whitespace.assembly import Code, Instruction

_OPERATORS = {"+": "add", "-": "sub", "*": "mul", "//": "div", "%": "mod"}


class Expressions:
    def __init__(self, addresses: dict[str, int]) -> None:
        self.addresses = addresses
        self.code: Code = []
        self.line = 0
        self.labels = count(1)

    def emit(self, *items: str | int | tuple[str, int]) -> None:
        """A bare number is pushed."""
        for item in items:
            if isinstance(item, str):
                self.code.append(Instruction(item, line=self.line))
            else:
                name, argument = ("push", item) if isinstance(item, int) else item
                self.code.append(Instruction(name, argument, self.line))

    def address(self, place: ir.Var | ir.Item) -> None:
        address = ir.Const(self.addresses[ir.name_of(place)])
        self.value(ir.binary("+", place.index, address) if isinstance(place, ir.Item) else address)

    def value(self, expr: ir.Expr) -> None:
        match expr:
            case ir.Const(value):
                self.emit(value)
            case ir.Var() | ir.Item():
                self.address(expr)
                self.emit("load")
            case ir.Binary(op, left, right):
                self.value(left)
                self.value(right)
                self.emit(_OPERATORS[op])
            case _:
                end = next(self.labels)
                self.emit(1)
                self.jump_if(expr, end)
                self.emit("drop", 0, ("label", end))

    def jump_if(self, test: ir.Test, label: int) -> None:
        if isinstance(test, ir.Const):
            self.emit(*[("jump", label)] * test.value)
        elif direct := _single_jump(test):
            self.value(direct[1])
            self.emit((direct[0], label))
        elif isinstance(test, ir.Logic) and test.op == "or" and not _single_jump(ir.negate(test)):
            self.jump_if(test.left, label)
            self.jump_if(test.right, label)
        else:
            first, then = _both(test)
            self.jump_if(ir.negate(first), skip := next(self.labels))
            self.jump_if(then, label)
            self.emit(("label", skip))


def detours(test: ir.Test) -> int:
    """How many jumps and labels `jump_if` needs beyond one jump for each comparison."""
    if isinstance(test, ir.Const) or _single_jump(test):
        return 0
    if isinstance(test, ir.Logic) and test.op == "or" and not _single_jump(ir.negate(test)):
        return detours(test.left) + detours(test.right)
    first, then = _both(test)
    return 1 + detours(ir.negate(first)) + (1 if then == ir.TRUE else detours(then))


def _both(test: ir.Test) -> tuple[ir.Test, ir.Test]:
    """`test` as two that must both hold, where the first is easy to jump on when it fails."""
    if isinstance(test, ir.Logic) and not _single_jump(ir.negate(test)):
        return test.left, test.right
    return test, ir.TRUE


def _single_jump(test: ir.Test) -> tuple[str, ir.Expr] | None:
    """A jump, and a value on which it is taken just when `test` holds."""
    match thresholds(test, CODE_POINTS.largest):
        case subject, True, [1]:
            return "jz", subject
        case subject, True, [above]:
            return "jn", ir.binary("-", subject, ir.Const(above))
        case subject, False, [lowest]:
            return "jn", ir.binary("-", ir.Const(lowest - 1), subject)
        case subject, False, [lowest, above]:  # division rounds down, so only these give 0
            offset = ir.binary("-", subject, ir.Const(lowest))
            return "jz", ir.binary("//", offset, ir.Const(above - lowest))
    if not isinstance(test, ir.Compare) or test.op == "!=":
        return None
    difference = ir.binary("-", test.left, test.right)
    if test.op == "<=":
        difference = ir.binary("-", difference, ir.ONE)
    return "jz" if test.op == "==" else "jn", difference
