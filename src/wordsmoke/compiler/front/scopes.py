"""What names stand for, by Python's own rules of scope."""

import ast
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from wordsmoke.compiler import ir


@dataclass(frozen=True)
class Builtin:
    """A function of Python or of the runtime module, which the compiler knows by name."""

    name: str


# Only numbers exist when the program runs. All else is settled while compiling.
Value = ir.Expr | str | ir.Array | ast.FunctionDef | Builtin | None


class Names:
    """How the module, or one function, uses its names."""

    def __init__(self, tree: ast.Module | ast.FunctionDef) -> None:
        self.tree = tree
        self.prefix = f"{tree.name}." if isinstance(tree, ast.FunctionDef) else ""
        self.assignments = Counter(
            node.id
            for node in _own_nodes(tree)
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
        )
        if isinstance(tree, ast.FunctionDef):
            self.assignments.update(parameter.arg for parameter in tree.args.args)
        self.globals = {
            name for node in ast.walk(tree) if isinstance(node, ast.Global) for name in node.names
        }

    def is_fixed(self, name: str) -> bool:
        """Whether the one assignment in sight is the only one."""
        return self.assignments[name] == 1 and name not in self.globals

    @cached_property
    def counters(self) -> set[str]:
        """The names that only `for` sets, and that are read only inside such a loop."""
        inside: set[ast.Name] = set()
        others = set(self.globals)
        for loop in ast.walk(self.tree):
            if isinstance(loop, ast.For) and isinstance(loop.target, ast.Name):
                name = loop.target.id
                uses = [use for part in loop.body for use in _names(part) if use.id == name]
                inside.update([loop.target, *uses])
                others.update(name for use in uses if isinstance(use.ctx, ast.Store))
        others.update(use.id for use in _names(self.tree) if use not in inside)
        return {use.id for use in inside} - others


@dataclass
class Scope:
    """The module, or one call of a function."""

    names: Names
    depth: int  # how many branches and loops enclose it
    settled: dict[str, Value] = field(default_factory=dict)

    def variable(self, name: str, at: ir.Place) -> ir.Var:
        return ir.Var(self.names.prefix + name, at=at)


def _names(tree: ast.AST) -> Iterator[ast.Name]:
    return (node for node in ast.walk(tree) if isinstance(node, ast.Name))


def _own_nodes(tree: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(tree):
        yield child
        if not isinstance(child, ast.FunctionDef):
            yield from _own_nodes(child)
