"""The state that lowering keeps: the statements so far, and what each name stands for."""

import ast
import builtins
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from wordsmoke.compiler import ir, runtime
from wordsmoke.compiler.errors import Refusal, place
from wordsmoke.compiler.front.scopes import Builtin, Names, Scope, Value
from wordsmoke.compiler.front.syntax import RUNTIME

MAX_NODES = 10_000
MAX_TEXT = 50_000

_BUILTINS = ("abs", "bytearray", "len", "max", "min", "ord", "range")
_INSTEAD = {
    "print": 'write `write("text\\n")` or `write_number(n)`',
    "input": "write `read()`, which gives one character's code",
    "chr": "`write(code)` takes the code itself",
    "str": "write `write_number(n)`",
    "int": 'a digit\'s value is `code - ord("0")`',
    "bool": "write `n != 0`",
    **dict.fromkeys(("exit", "quit"), "put the program in a function, and `return`"),
    **dict.fromkeys(("bytes", "list", "tuple"), 'write `bytearray(10)`, `b"ABC"` or `(1, 2)`'),
    "divmod": "write `a // b` and `a % b`",
    **dict.fromkeys(("enumerate", "zip"), "write `for i in range(len(array))`"),
    "reversed": "write `range(n - 1, -1, -1)`",
    **{name: f"write `from {RUNTIME} import {name}` first" for name in runtime.__all__},
}


class Builder:
    def __init__(self, module: ast.Module) -> None:
        self.module = self.scope = Scope(Names(module), 0, {"__name__": "__main__"})
        self.statements: list[ir.Statement] = []
        self.depth = 0  # how many branches and loops enclose the code being lowered
        self.labels = count()
        self._nodes = self._text = 0

    def count(self, node: ast.AST, amount: int = 1) -> None:
        """Calls are inlined, so a short source can stand for an enormous program."""
        self._nodes += amount
        if self._nodes > MAX_NODES:
            limit = f"{MAX_NODES:,} statements and expressions, with each call written out"
            raise Refusal(node, f"the program passes the limit of {limit}; call from a loop")

    def emit(self, *statements: ir.Statement) -> None:
        self.statements += statements

    def emit_text(self, text: str, node: ast.AST) -> None:
        self._text += len(text)
        if self._text > MAX_TEXT:
            raise Refusal(node, f"the text passes the limit of {MAX_TEXT:,} characters; use a loop")
        if self.statements and isinstance(last := self.statements[-1], ir.Text):
            self.statements[-1] = ir.Text(last.text + text, at=last.at)
        elif text:
            self.emit(ir.Text(text, at=place(node)))

    @contextmanager
    def aside(self, *, conditional: bool = False) -> Iterator[list[ir.Statement]]:
        """Collect what is emitted meanwhile, for the caller to put in its place."""
        outer, self.statements = self.statements, []
        self.depth += conditional
        yield self.statements
        self.depth -= conditional
        self.statements = outer

    def temporary(self, node: ast.AST, purpose: str) -> ir.Var:
        """Named after its place, so that two calls of a function compile to the same code."""
        corners = (getattr(node, key) for key in node._attributes)
        return ir.Var(f"{purpose}@{':'.join(map(str, corners))}", at=place(node))

    def keep(self, value: ir.Expr, node: ast.AST, purpose: str) -> ir.Var:
        kept = self.temporary(node, purpose)
        self.emit(ir.Assign(kept, value, at=kept.at))
        return kept

    def owner(self, name: str) -> Scope:
        names = self.scope.names
        return self.scope if names.assignments[name] and name not in names.globals else self.module

    def look_up(self, node: ast.Name) -> Value:
        name, scope = node.id, self.owner(node.id)
        if name in scope.settled:
            value = scope.settled[name]
            return ir.Const(value.value, at=place(node)) if isinstance(value, ir.Const) else value
        if scope.names.assignments[name] or name in scope.names.globals:
            return scope.variable(name, place(node))
        if name in _BUILTINS:
            return Builtin(name)
        if name in _INSTEAD or hasattr(builtins, name):
            instead = _INSTEAD.get(name, "write a loop or a function that does its work")
            raise Refusal(node, f"`{name}` is not available; {instead}")
        raise Refusal(node, f"`{name}` is unknown; define it before this line runs")

    def is_certain(self, name: str) -> bool:
        """Whether an assignment to `name` here is sure to have run for all that follows."""
        return self.owner(name) is self.scope and self.depth == self.scope.depth

    def bind(self, name: str, value: Value, node: ast.AST) -> None:
        """Assign to a name: when the program runs if need be, and otherwise now."""
        scope, certain = self.owner(name), self.is_certain(name)
        constant = isinstance(value, ir.Const) and certain and scope.names.is_fixed(name)
        if isinstance(value, ir.Expr) and not constant:
            self.emit(ir.Assign(self.variable(name, node), value, at=place(node)))
        elif certain:
            scope.settled[name] = value
        else:
            raise Refusal(
                node, f"only a number can be assigned here; set `{name}` outside any `if` or loop"
            )

    def variable(self, name: str, node: ast.AST) -> ir.Var:
        scope = self.owner(name)
        if name in scope.settled:
            raise Refusal(node, f"`{name}` already stands for something else; use another name")
        return scope.variable(name, place(node))
