"""Lowering calls. Brainfuck has no subroutines, so a function is written out at each call."""

import ast
from abc import abstractmethod
from dataclasses import dataclass, replace
from functools import cache

from wordsmoke.compiler import ir
from wordsmoke.compiler.errors import Refusal, place
from wordsmoke.compiler.front.expressions import Expressions, as_array, as_number, constant_table
from wordsmoke.compiler.front.scopes import Builtin, Names, Scope, Value
from wordsmoke.text import counted

_ARGUMENTS = {"read": 0, "min": 2, "max": 2}  # the other built-in functions take one


@dataclass
class Call:
    """A call whose function is being written out."""

    function: ast.FunctionDef
    label: int
    result: ir.Var
    value: Value = None


class Calls(Expressions):
    def __init__(self, module: ast.Module) -> None:
        super().__init__(module)
        self.calls: list[Call] = []
        self.loops: list[tuple[int, int]] = []  # the labels for `break` and `continue`
        self._names = cache(Names)

    @abstractmethod
    def lines(self, nodes: list[ast.stmt]) -> None: ...

    def call(self, node: ast.Call) -> Value:
        function = self.value(node.func)
        if isinstance(function, ast.FunctionDef):
            return self._inline(function, node)
        if not isinstance(function, Builtin):
            raise Refusal(node.func, "this is not a function; define one with `def`")
        if function.name == "range":
            raise Refusal(node, "`range` belongs in a loop; write `for i in range(...):`")
        if function.name == "write":
            self._write(node)
            return None
        _count_arguments(node, function.name, _ARGUMENTS.get(function.name, 1))
        return self._builtin(function.name, node)

    def give_back(self, node: ast.Return) -> None:
        call = self.calls[-1]
        value = self.value(node.value) if node.value else None
        if self.depth == self.scope.depth and not self.statements:
            call.value = value  # the whole function is one expression, which can stand for it
        elif value is not None:
            call.value = call.result
            self.emit(ir.Assign(call.result, as_number(value, node), at=place(node)))
        self.emit(ir.Leave(call.label, at=place(node)))

    def _builtin(self, name: str, node: ast.Call) -> Value:
        at = place(node)
        match name:
            case "read":
                self.emit(ir.Read(typed := self.temporary(node, "read"), at=at))
                return typed
            case "write_number":
                self._write_number(self.number(node.args[0]), node)
                return None
            case "bytearray":
                return self._new_array(node.args[0])
            case "min" | "max":
                a, b = map(as_number, self.in_order(node.args), node.args)
                return self._by_order(node, a, b, (a, b) if name == "min" else (b, a))
            case "abs":
                return self._distance(self.number(node.args[0]), node)
        value = self.value(node.args[0])
        if name == "len":
            sized = value if isinstance(value, str) else as_array(value, node.args[0]).initial
            return ir.Const(len(sized), at=at)
        if not (isinstance(value, str) and len(value) == 1 and value.isascii()):
            raise Refusal(node, '`ord` takes one ASCII character; write it as in `ord("A")`')
        return ir.Const(ord(value), at=at)

    def _distance(self, number: ir.Expr, node: ast.Call) -> ir.Expr:
        """`abs(a - b)` takes the smaller from the larger, since no byte is negative."""
        match number:
            case ir.Binary("-", a, b):
                return self._by_order(node, a, b, (ir.binary("-", b, a, number.at), number))
            case ir.Const(value):
                return ir.Const(abs(value), at=place(node))
        return self.keep(number, node, "choice")  # storing it proves that it is not negative

    def _by_order(
        self, node: ast.Call, a: ir.Expr, b: ir.Expr, results: tuple[ir.Expr, ir.Expr]
    ) -> ir.Expr:
        """The first result if `a < b`, and otherwise the second."""
        test = ir.compare("<", a, b)
        if isinstance(test, ir.Const):
            return results[0] if test.value else results[1]
        chosen = self.temporary(node, "choice")
        first, second = (ir.Assign(chosen, result, at=chosen.at) for result in results)
        self.emit(ir.If(test, (first,), (second,), at=chosen.at))
        return chosen

    def _write(self, node: ast.Call) -> None:
        """Python works out every argument before it writes any, which shows only if one acts."""
        later = (part for argument in node.args[1:] for part in ast.walk(argument))
        if any(isinstance(part, ast.Call | ast.NamedExpr) for part in later):
            for item, argument in zip(self.in_order(node.args), node.args, strict=True):
                self._write_item(item, argument)
        else:
            for argument in node.args:
                self._write_argument(argument)

    def _write_argument(self, node: ast.expr) -> None:
        """No variable can hold text, so each side of `a if test else b` does its own writing."""
        if not isinstance(node, ast.IfExp):
            self._write_item(self.value(node), node)
        elif isinstance(test := self.test(node.test), ir.Const):
            self._write_argument(node.body if test.value else node.orelse)
        else:
            with self.aside(conditional=True) as body:
                self._write_argument(node.body)
            with self.aside(conditional=True) as otherwise:
                self._write_argument(node.orelse)
            self.emit(ir.If(test, tuple(body), tuple(otherwise), at=place(node)))

    def _write_item(self, item: Value, node: ast.expr) -> None:
        if isinstance(item, ir.Array):
            raise Refusal(node, "an array cannot be written whole; loop over it with `for`")
        if isinstance(item, ir.Const) and 0 <= item.value < 128:
            item = chr(item.value)
        if isinstance(item, str):
            self.emit_text(item, node)
        else:
            self.emit(ir.Write(as_number(item, node), at=place(node)))

    def _write_number(self, number: ir.Expr, node: ast.Call) -> None:
        if isinstance(number, ir.Const):
            self.emit_text(str(number.value), node)
        else:
            self.emit(ir.Write(number, decimal=True, at=place(node)))

    def _new_array(self, argument: ast.expr) -> ir.Array:
        if self.loops:
            raise Refusal(argument, "an array cannot be made in a loop; make it before the loop")
        given = self.table(argument) if isinstance(argument, ast.List) else self.value(argument)
        if isinstance(given, ir.Const) and given.value >= 0:
            given = constant_table(bytes(given.value), argument)
        if not isinstance(given, ir.Array) or given.writable:
            raise Refusal(argument, 'this must be constant; write `bytearray(10)` or `b"ABC"`')
        return replace(given, name=f"array#{next(self.labels)}", writable=True)

    def _inline(self, function: ast.FunctionDef, node: ast.Call) -> Value:
        if any(call.function.name == function.name for call in self.calls):
            raise Refusal(node, f"`{function.name}` would call itself; write a `while` loop")
        _count_arguments(node, function.name, len(function.args.args))
        arguments = self.in_order(node.args)
        call = Call(function, next(self.labels), self.temporary(node, "result"))
        names = self._names(function)
        caller, self.scope = self.scope, Scope(names, self.depth)
        self.calls.append(call)
        with self.aside() as body:
            for parameter, argument, at in zip(
                function.args.args, arguments, node.args, strict=True
            ):
                self._pass(parameter.arg, argument, at)
            self.lines(function.body)
        self.calls.pop()
        self.scope = caller
        if body[-1:] == [ir.Leave(call.label)]:
            body.pop()
        if body:
            unset = {call.result.name, *(names.prefix + name for name in names.assignments)}
            self.emit(ir.Block(call.label, tuple(body), frozenset(unset), at=place(node)))
        return call.value

    def _pass(self, parameter: str, argument: Value, node: ast.expr) -> None:
        """A variable that cannot change during the call needs no copy."""
        steady = isinstance(argument, ir.Var) and argument.name not in self.module.names.globals
        if steady and self.scope.names.is_fixed(parameter):
            self.scope.settled[parameter] = argument
        else:
            self.bind(parameter, argument, node)


def _count_arguments(node: ast.Call, name: str, wanted: int) -> None:
    if len(node.args) != wanted:
        raise Refusal(
            node, f"`{name}` is given {len(node.args)}; pass {counted(wanted, 'argument')}"
        )
