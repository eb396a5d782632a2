"""Lowering statements."""

import ast
from collections.abc import Iterator

from wordsmoke.compiler import ir, runtime
from wordsmoke.compiler.errors import Refusal, place
from wordsmoke.compiler.front.calls import Calls
from wordsmoke.compiler.front.expressions import arithmetic, as_array, as_number
from wordsmoke.compiler.front.scopes import Builtin, Value
from wordsmoke.compiler.front.syntax import IMPORT_HINT, RUNTIME

Stage = tuple[list[ir.Statement], ir.Test]  # effects, and a test to make after them


class Statements(Calls):
    def __init__(self, module: ast.Module, target: str) -> None:
        super().__init__(module)
        self._target = target

    def body(self, nodes: list[ast.stmt], *, conditional: bool = False) -> ir.Body:
        with self.aside(conditional=conditional) as statements:
            self.lines(nodes)
        return tuple(statements)

    def lines(self, nodes: list[ast.stmt]) -> None:
        for node in nodes:
            if self.statements and isinstance(self.statements[-1], ir.Leave):
                return
            self.count(node)
            self._statement(node)

    def _statement(self, node: ast.stmt) -> None:
        match node:
            case ast.If():
                self._if(node)
            case ast.While() | ast.For():
                self._loop(node)
            case ast.Break() | ast.Continue():
                label = self.loops[-1][isinstance(node, ast.Continue)]
                self.emit(ir.Leave(label, at=place(node)))
            case ast.Return():
                self.give_back(node)
            case ast.Expr():
                self.value(node.value)
            case ast.FunctionDef() | ast.ImportFrom():
                self._define(node)
            case ast.Assign() | ast.AnnAssign() | ast.AugAssign():
                self._assignment(node)

    def _assignment(self, node: ast.Assign | ast.AnnAssign | ast.AugAssign) -> None:
        match node:
            case ast.AugAssign():
                self._update(node)
            case ast.Assign(targets, value):
                self._assign_all(targets, value)
            case ast.AnnAssign(target, value=ast.expr() as value):
                self._assign_all([target], value)
            case ast.AnnAssign(ast.Subscript()):
                raise Refusal(node, "this assigns nothing; add `=` and a value")

    def _define(self, node: ast.FunctionDef | ast.ImportFrom) -> None:
        if self.calls or self.depth:
            raise Refusal(node, "this cannot be nested; move it to the top level of the file")
        if isinstance(node, ast.FunctionDef):
            self.module.settled[node.name] = node
            return
        if node.module != RUNTIME or node.level:
            raise Refusal(node, f"only the runtime can be imported; {IMPORT_HINT}")
        for alias in node.names:
            if alias.name not in runtime.__all__:
                raise Refusal(alias, f"not in the runtime; import {', '.join(runtime.__all__)}")
            known = self._target if alias.name == "TARGET" else Builtin(alias.name)
            self.module.settled[alias.asname or alias.name] = known

    def _assign_all(self, targets: list[ast.expr], node: ast.expr) -> None:
        match targets, node:
            case [ast.Tuple(places)], ast.Tuple(items) if len(places) == len(items):
                pairs = list(zip(places, self.in_order(items), strict=True))
            case _:
                value = self.value(node)
                pairs = [(target, value) for target in targets]
        if len(pairs) > 1:  # one assignment must not change what the next receives
            pairs = [(target, self._held(value, target)) for target, value in pairs]
        for target, value in pairs:
            self._assign(target, value)

    def _held(self, value: Value, node: ast.expr) -> Value:
        varies = isinstance(value, ir.Expr) and not isinstance(value, ir.Const)
        return self.keep(as_number(value, node), node, "held") if varies else value

    def _assign(self, target: ast.expr, value: Value) -> None:
        if isinstance(target, ast.Name):
            self.bind(target.id, value, target)
            return
        with self.aside() as effects:
            item = self._writable(target)
        number = as_number(self._held(value, target) if effects else value, target)
        self.emit(*effects, ir.Assign(item, number, at=place(target)))

    def _update(self, node: ast.AugAssign) -> None:
        if isinstance(node.target, ast.Name):
            result = arithmetic(node, *self.in_order([node.target, node.value]))
            self.bind(node.target.id, result, node.target)
            return
        item = self._writable(node.target)
        index, before, operand = self.in_order([node.value], [item.index, item])
        result = as_number(arithmetic(node, before, operand), node)
        item = ir.Item(item.array, as_number(index, node), at=item.at)
        self.emit(ir.Assign(item, result, at=place(node)))

    def _writable(self, target: ast.expr) -> ir.Item:
        if not isinstance(target, ast.Subscript):
            raise Refusal(
                target, "this cannot be unpacked; write `a, b = 1, 2` or assign one by one"
            )
        item = self.element(target)
        if not item.array.writable:
            raise Refusal(target, "a constant cannot change; make it a `bytearray(...)`")
        return item

    def _stages(self, node: ast.expr) -> list[Stage]:
        """A test cut at each `and` that is followed by effects, so that `proof` sees each part."""
        parts = [node]
        if isinstance(node, ast.BoolOp) and isinstance(node.op, ast.And):
            parts = node.values
        stages: list[Stage] = []
        for part in parts:
            with self.aside(conditional=True) as effects:
                test = self.test(part)
            if stages and not effects:
                effects, earlier = stages.pop()
                test = ir.logic("and", earlier, test)
            stages.append((effects, test))
            if test == ir.FALSE:
                break
        return stages

    def _if(self, node: ast.If) -> None:
        at, stages = place(node), self._stages(node.test)
        (effects, test), *later = stages
        if not later and isinstance(test, ir.Const):
            self.emit(*effects)
            self.lines(node.body if test.value else node.orelse)
            return
        body, otherwise = (self.body(part, conditional=True) for part in (node.body, node.orelse))
        if later:
            failed, done = next(self.labels), next(self.labels)
            passed = (*_checks(stages, failed, at), *body, ir.Leave(done, at=at))
            self.emit(ir.Block(done, (ir.Block(failed, passed, at=at), *otherwise), at=at))
        else:
            self.emit(*effects, ir.If(test, body, otherwise, at=at))

    def _loop(self, node: ast.While | ast.For) -> None:
        broken = next(self.labels)
        loop = self._while(node, broken) if isinstance(node, ast.While) else self._for(node, broken)
        unbroken = self.body(node.orelse, conditional=True)
        self.emit(ir.Block(broken, (loop, *unbroken), at=place(node)))

    def _turn(self, node: ast.While | ast.For, broken: int) -> ir.Block:
        self.loops.append((broken, continued := next(self.labels)))
        body = self.body(node.body, conditional=True)
        self.loops.pop()
        return ir.Block(continued, body, at=place(node))

    def _while(self, node: ast.While, broken: int) -> ir.Statement:
        at, ended = place(node), next(self.labels)
        self.loops.append((broken, ended))  # the test is inside the loop too
        stages = self._stages(node.test)
        self.loops.pop()
        turn = self._turn(node, broken)
        match stages:
            case [([], test)]:
                return ir.While(test, (turn,), at=at)
        endless = ir.While(ir.TRUE, (*_checks(stages, ended, at), turn), at=at)
        return ir.Block(ended, (endless,), at=at)

    def _for(self, node: ast.For, broken: int) -> ir.Statement:
        if not isinstance(node.target, ast.Name):
            raise Refusal(node.target, "a loop sets one variable; write `for name in ...`")
        variable = self.variable(node.target.id, node.target)
        counter = self.temporary(node, "counter")
        item: ir.Expr = counter
        if isinstance(node.iter, ast.Call) and self.value(node.iter.func) == Builtin("range"):
            start, stop, step = self._range(node.iter)
            if node.target.id in self.owner(node.target.id).names.counters:
                item = counter = variable
        else:
            array = as_array(self.value(node.iter), node.iter)
            start, stop, step = ir.ZERO, ir.Const(len(array.initial)), 1
            item = ir.Item(array, counter)
        first = () if item == variable else (ir.Assign(variable, item, at=variable.at),)
        body = (*first, self._turn(node, broken))
        loop = ir.For(counter, start, stop, step, body, at=place(node))
        return _unless_negative(loop)

    def _range(self, node: ast.Call) -> tuple[ir.Expr, ir.Expr, int]:
        match list(map(as_number, self.in_order(node.args), node.args)):
            case [stop]:
                return ir.ZERO, stop, 1
            case [start, stop]:
                return start, stop, 1
            case [start, stop, ir.Const(step)] if 0 < abs(step) < ir.BYTE:
                return start, stop, step
        raise Refusal(
            node, "write `range(stop)` or `range(start, stop, step)`, with a constant byte as step"
        )


def _unless_negative(loop: ir.For) -> ir.Statement:
    """`range(n - 1)` is empty when `n` is 0, though -1 is no byte: so that case is skipped."""
    if loop.step < 0 or not (isinstance(loop.start, ir.Const) and loop.start.value >= 0):
        return loop
    rest = loop.stop
    guard: ir.Test = ir.TRUE
    while isinstance(rest, ir.Binary) and rest.op == "-" and _is_byte(rest.right):
        guard = ir.logic("and", ir.compare("<=", rest.right, rest.left), guard)
        rest = rest.left
    return ir.If(guard, (loop,), at=loop.at) if guard != ir.TRUE and _is_byte(rest) else loop


def _is_byte(value: ir.Expr) -> bool:
    """Whether that is plain to see, with no proof."""
    return isinstance(value, ir.Var) or (isinstance(value, ir.Const) and 0 <= value.value < ir.BYTE)


def _checks(stages: list[Stage], label: int, at: ir.Place) -> Iterator[ir.Statement]:
    """Leave the block at the first stage that fails."""
    for effects, test in stages:
        yield from effects
        yield ir.If(ir.negate(test), (ir.Leave(label, at=at),), at=at)
