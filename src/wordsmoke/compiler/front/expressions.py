"""Lowering expressions. Their effects become statements, in the order that Python has them."""

import ast
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import reduce

from wordsmoke.compiler import ir
from wordsmoke.compiler.errors import Refusal, place
from wordsmoke.compiler.front.builder import MAX_TEXT, Builder
from wordsmoke.compiler.front.scopes import Value

MAX_CONSTANT = 1_000_000

_OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.FloorDiv: "//", ast.Mod: "%"}
_FORWARD = {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<="}
_BACKWARD = {ast.Gt: "<", ast.GtE: "<="}


class Expressions(Builder, ABC):
    @abstractmethod
    def call(self, node: ast.Call) -> Value: ...

    def value(self, node: ast.expr) -> Value:
        self.count(node)
        match node:
            case ast.Name():
                return self.look_up(node)
            case ast.Call():
                return self.call(node)
            case ast.BinOp():
                return arithmetic(node, *self.in_order([node.left, node.right]))
            case ast.UnaryOp():
                return self._unary(node)
            case ast.Compare():
                return self._chain(node)
            case ast.BoolOp():
                return self._first_decisive(node)
            case ast.IfExp():
                return self._choice(node)
            case ast.Subscript():
                return self._item(node)
        return self._simple(node)

    def number(self, node: ast.expr) -> ir.Expr:
        return as_number(self.value(node), node)

    def test(self, node: ast.expr) -> ir.Test:
        if not isinstance(node, ast.BoolOp):
            return ir.truth(self.number(node))
        op = "and" if isinstance(node.op, ast.And) else "or"
        test = self.test(node.values[0])
        for operand in node.values[1:]:
            if test == (ir.FALSE if op == "and" else ir.TRUE):
                break
            with self.aside(conditional=True) as effects:
                right = self.test(operand)
            if effects:
                so_far = self.keep(test, operand, "test")
                test = ir.truth(so_far)
                effects.append(ir.Assign(so_far, right, at=so_far.at))
                undecided = test if op == "and" else ir.negate(test)
                self.emit(ir.If(undecided, tuple(effects), at=so_far.at))
            else:
                test = ir.logic(op, test, right)
        return test

    def in_order(self, nodes: Sequence[ast.expr], earlier: Sequence[Value] = ()) -> list[Value]:
        """Lower `nodes`, saving each earlier value that a later node's effects would change."""
        values = list(earlier)
        for node in nodes:
            with self.aside() as effects:
                value = self.value(node)
            if changed := ir.changed(effects):
                for position, before in enumerate(values):
                    if isinstance(before, ir.Expr) and ir.used(before) & changed:
                        values[position] = self.keep(before, node, f"before{position}")
            self.emit(*effects)
            values.append(value)
        return values

    def table(self, node: ast.Tuple | ast.List) -> ir.Array:
        items = [self.value(item) for item in node.elts]
        return constant_table(bytes(map(_table_item, items, node.elts)), node)

    def _simple(self, node: ast.expr) -> Value:
        match node:
            case ast.NamedExpr(ast.Name(name) as target):
                self.bind(name, self.number(node.value), target)
                return self.look_up(target)
            case ast.Constant(int(number)):
                return _within_limit(ir.Const(int(number), at=place(node)), node)
            case ast.Constant(str(text)) if not any("\ud800" <= c <= "\udfff" for c in text):
                return text
            case ast.Constant(bytes(data)):
                return constant_table(data, node)
            case ast.Constant(None):
                return None
            case ast.Tuple():
                return self.table(node)
            case ast.List():
                advice = "write `bytearray(10)`, `bytearray([...])` or a tuple"
                raise Refusal(node, f"lists are not supported; {advice}")
        raise Refusal(node, "this kind of value is not supported; write a whole number or text")

    def _unary(self, node: ast.UnaryOp) -> ir.Expr:
        if isinstance(node.op, ast.Not):
            return ir.negate(self.test(node.operand))
        operand = self.number(node.operand)
        negative = isinstance(node.op, ast.USub)
        return ir.binary("-", ir.ZERO, operand, place(node)) if negative else operand

    def _item(self, node: ast.Subscript) -> ir.Expr:
        item = self.element(node)
        if not item.array.writable and isinstance(item.index, ir.Const):
            return ir.Const(item.array.initial[item.index.value], at=item.at)
        return item

    def element(self, node: ast.Subscript) -> ir.Item:
        array = as_array(self.value(node.value), node.value)
        index = self.number(node.slice)
        if isinstance(index, ir.Const):
            size = len(array.initial)
            if not -size <= index.value < size:
                raise Refusal(node.slice, f"this index is outside the array; keep it below {size}")
            index = ir.Const(index.value % size, at=index.at)
        return ir.Item(array, index, at=place(node))

    def _chain(self, node: ast.Compare) -> ir.Test:
        values = self.in_order([node.left, node.comparators[0]])
        for operand in node.comparators[1:]:
            with self.aside(conditional=True) as effects:
                values.append(self.value(operand))
            if effects:
                raise Refusal(operand, "this may or may not run; split the comparison with `and`")
        links = (_comparison(node, op, *values[i : i + 2]) for i, op in enumerate(node.ops))
        test = _joined("and", list(links))
        self.count(node, sum(isinstance(part, ir.Logic) for part in ir.walk([test])))
        return test

    def _first_decisive(self, node: ast.BoolOp) -> ir.Expr:
        """`a or b` is worth `a` or `b`, not 1."""
        op = "and" if isinstance(node.op, ast.And) else "or"
        value = self.number(node.values[0])
        for operand in node.values[1:]:
            if ir.truth(value) == (ir.FALSE if op == "and" else ir.TRUE):
                break
            with self.aside(conditional=True) as effects:
                right = self.number(operand)
            if isinstance(value, ir.Const):
                self.emit(*effects)
                value = right
            elif not effects and all(isinstance(v, ir.Compare | ir.Logic) for v in (value, right)):
                value = ir.logic(op, ir.truth(value), ir.truth(right))
            else:
                value = self.keep(value, operand, op)
                undecided = ir.compare("!=" if op == "and" else "==", value, ir.ZERO)
                effects.append(ir.Assign(value, right, at=value.at))
                self.emit(ir.If(undecided, tuple(effects), at=value.at))
        return value

    def _choice(self, node: ast.IfExp) -> Value:
        test = self.test(node.test)
        if isinstance(test, ir.Const):
            return self.value(node.body if test.value else node.orelse)
        branches = []
        for branch in (node.body, node.orelse):
            with self.aside(conditional=True) as effects:
                value = self.value(branch)
                if isinstance(value, str):
                    advice = "give the choice a `write` of its own, or write an `if` statement"
                    raise Refusal(branch, f"text cannot be chosen here; {advice}")
                chosen = self.keep(as_number(value, branch), node, "choice")
            branches.append(tuple(effects))
        self.emit(ir.If(test, *branches, at=place(node)))
        return chosen


def arithmetic(node: ast.BinOp | ast.AugAssign, left: Value, right: Value) -> Value:
    op = _OPERATORS[type(node.op)]
    match op, left, right:
        case "+", str(first), str(second) if len(first) + len(second) <= MAX_TEXT:
            return first + second
        case ("*", str(text), ir.Const(times)) | ("*", ir.Const(times), str(text)):
            if len(text) * times <= MAX_TEXT:
                return text * times
    if isinstance(left, str) or isinstance(right, str):
        limit = f"of up to {MAX_TEXT:,} characters"
        raise Refusal(node, f"text must be a constant {limit}; write it in pieces, or in a loop")
    if op in ("//", "%") and right == ir.ZERO:
        raise Refusal(node, "this divides by zero; divide by 1 or more")
    result = ir.binary(op, as_number(left, node), as_number(right, node), place(node))
    return _within_limit(result, node)


def _comparison(node: ast.Compare, op: ast.cmpop, left: Value, right: Value) -> ir.Test:
    if isinstance(left, str) and isinstance(right, str) and isinstance(op, ast.Eq | ast.NotEq):
        return ir.TRUE if (left == right) == isinstance(op, ast.Eq) else ir.FALSE
    number = as_number(left, node)
    if type(op) in _FORWARD:
        return ir.compare(_FORWARD[type(op)], number, as_number(right, node))
    if type(op) in _BACKWARD:
        return ir.compare(_BACKWARD[type(op)], as_number(right, node), number)
    table = as_array(right, node)
    if table.writable:
        raise Refusal(node, "`in` needs a constant on its right; search an array with `for`")
    found = _joined("or", [_between(number, *run) for run in _runs(set(table.initial))])
    return found if isinstance(op, ast.In) else ir.negate(found)


def _runs(items: set[int]) -> Iterator[tuple[int, int]]:
    """The first and last of each stretch of consecutive numbers."""
    firsts, lasts = ([n for n in sorted(items) if n + step not in items] for step in (-1, 1))
    return zip(firsts, lasts, strict=True)


def _between(number: ir.Expr, first: int, last: int) -> ir.Test:
    low, high = ir.Const(first), ir.Const(last)
    if first == last:
        return ir.compare("==", number, low)
    return ir.logic("and", ir.compare("<=", low, number), ir.compare("<=", number, high))


def _joined(op: str, tests: list[ir.Test]) -> ir.Test:
    if len(tests) > 2:  # halved, so that a long list makes a shallow tree
        tests = [_joined(op, tests[: len(tests) // 2]), _joined(op, tests[len(tests) // 2 :])]
    return reduce(lambda left, right: ir.logic(op, left, right), tests)


def _within_limit(number: ir.Expr, node: ast.AST) -> ir.Expr:
    if isinstance(number, ir.Const) and abs(number.value) > MAX_CONSTANT:
        raise Refusal(node, f"this passes the limit of {MAX_CONSTANT:,}; use smaller numbers")
    return number


def constant_table(data: bytes, node: ast.AST) -> ir.Array:
    if not 1 <= len(data) <= ir.BYTE:
        raise Refusal(node, f"an array or table has {len(data):,} items; give it 1 to {ir.BYTE}")
    return ir.Array(repr(data), data, writable=False)


def as_number(value: Value, node: ast.AST) -> ir.Expr:
    if isinstance(value, ir.Expr):
        return value
    if isinstance(value, str):
        raise Refusal(node, 'text is not a number; write `ord("A")` for a character\'s code')
    if isinstance(value, ir.Array):
        raise Refusal(node, "an array is not a number; take one item, as in `array[0]`")
    raise Refusal(node, "this gives no number; call a function that returns one")


def _table_item(value: Value, node: ast.AST) -> int:
    match value:
        case ir.Const(number) if 0 <= number < ir.BYTE:
            return number
        case str() | ir.Array():
            advice = 'join the rows into one, as in `b"catdog"`, and index it by `row * 3 + i`'
        case ir.Const():
            advice = "write a number from 0 to 255"
        case _:
            advice = "keep values that change in variables (`global`, to return several)"
    raise Refusal(node, f"a table holds only constant bytes; {advice}")


def as_array(value: Value, node: ast.AST) -> ir.Array:
    if isinstance(value, str):
        raise Refusal(node, 'text has no codes to take; write bytes, as in `b"ABC"`')
    if not isinstance(value, ir.Array):
        raise Refusal(node, "this is not an array; make one first with `name = bytearray(10)`")
    return value
