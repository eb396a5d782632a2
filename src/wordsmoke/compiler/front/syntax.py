"""Parsing, and refusing the syntax that has no place anywhere in a program."""

import ast
import warnings

from wordsmoke.compiler.errors import Refusal
from wordsmoke.compiler.ir import Place

MAX_DEPTH = 100
RUNTIME = "wordsmoke.compiler.runtime"
IMPORT_HINT = f"write `from {RUNTIME} import read, write`"
NESTING_HINT = "shorten the chain of `elif`, early exits, operators or calls"

_SUPPORTED = (
    *(ast.Module, ast.ImportFrom, ast.alias, ast.FunctionDef, ast.arguments, ast.arg, ast.Global),
    *(ast.Assign, ast.AnnAssign, ast.AugAssign, ast.Expr, ast.Pass, ast.Return),
    *(ast.If, ast.While, ast.For, ast.Break, ast.Continue),
    *(ast.Constant, ast.Name, ast.Tuple, ast.List, ast.Subscript, ast.Call, ast.NamedExpr),
    *(ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.expr_context, ast.boolop),
    *(ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.Mod, ast.Not, ast.USub, ast.UAdd),
    *(ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.In, ast.NotIn),
)
_INSTEAD: dict[tuple[type[ast.AST], ...], str] = {
    (ast.Import,): f"modules cannot be imported; {IMPORT_HINT}",
    (ast.Div,): "there are no fractions; write `//`",
    (ast.Pow,): "`**` is not supported; multiply with `*`",
    (ast.LShift, ast.RShift): "shifts are not supported; write `* 2` or `// 2`",
    (ast.BitAnd, ast.BitOr, ast.BitXor, ast.Invert): (
        "bit operations are not supported; write `and`, `or` or `not`, or `% 8` for `& 7`"
    ),
    (ast.Is, ast.IsNot): "`is` is not supported; write `==` or `!=`",
    (ast.JoinedStr,): 'f-strings are not supported; write `write("text")` and `write_number(n)`',
    (ast.Attribute,): "there are no methods or attributes; use plain variables and functions",
    (ast.ClassDef,): "classes are not supported; use plain variables and functions",
    (ast.Slice,): "slices are not supported; loop over the indexes with `for i in range(...)`",
    (ast.Dict, ast.Set): "dicts and sets are not supported; use a tuple or a `bytearray`",
    (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp, ast.Yield, ast.YieldFrom): (
        "comprehensions and generators are not supported; fill a `bytearray` in a `for` loop"
    ),
    (ast.Lambda, ast.AsyncFunctionDef): "only plain functions are supported; write a `def`",
    (ast.Nonlocal,): "`nonlocal` is not supported; write `global`",
    (ast.Match,): "`match` is not supported; write `if` and `elif`",
    (ast.Try, ast.Raise, ast.Assert): "there are no exceptions; test with `if`, then `return`",
    (ast.keyword, ast.Starred): "arguments go by position; write them out, as in `write(a, b)`",
    (ast.Delete,): "`del` is not supported; leave it out, or assign 0",
}
_TYPES = {"int", "bool", "str", "bytes", "bytearray", "tuple"}


def parse(source: str) -> ast.Module:
    """The syntax tree of a program that CPython accepts and that uses only our syntax."""
    if "\0" in source:
        line = source.count("\n", 0, source.index("\0")) + 1
        raise Refusal(Place(line), "a null character is not Python; write `\\0` in text")
    try:
        with warnings.catch_warnings(action="ignore"):
            module = ast.parse(source)
            _check(module, module, 0)
            # Only this stage notices a stray `break`, or a name used before its `global`.
            compile(source, "", "exec", dont_inherit=True)
    except SyntaxError as error:
        column = len((error.text or " " * (error.offset or 0))[: (error.offset or 1) - 1].encode())
        at = Place(error.lineno or 1, column, column + 1)
        raise Refusal(at, f"not valid Python: {error.msg}") from None
    except ValueError as error:
        raise Refusal(Place(), f"not valid Python: {error}") from None
    except MemoryError:  # how CPython's parser reports that its own stack is full
        raise RecursionError from None
    return module


def _check(node: ast.AST, nearest: ast.AST, depth: int) -> None:
    """Code that never runs is checked too: a `yield` there would still change its function."""
    nearest = node if hasattr(node, "lineno") else nearest
    if depth > MAX_DEPTH:
        raise Refusal(nearest, f"this is nested past the limit of {MAX_DEPTH}; {NESTING_HINT}")
    if not isinstance(node, _SUPPORTED):
        hints = (hint for kinds, hint in _INSTEAD.items() if isinstance(node, kinds))
        general = "this is not supported; use variables, `if`, `while`, `for` and functions"
        raise Refusal(nearest, next(hints, general))
    if isinstance(node, ast.FunctionDef):
        _check_signature(node)
    for annotation in (getattr(node, "annotation", None), getattr(node, "returns", None)):
        if annotation and not all(map(_belongs_in_a_type, ast.walk(annotation))):
            raise Refusal(annotation, "unknown type; write int, bool, str, bytes or bytearray")
    for child in ast.iter_child_nodes(node):
        _check(child, nearest, depth + 1)


def _check_signature(function: ast.FunctionDef) -> None:
    if function.decorator_list:
        raise Refusal(function.decorator_list[0], "decorators are not supported; leave it out")
    given = function.args
    extras = [given.vararg, given.kwarg, *given.posonlyargs, *given.kwonlyargs, *given.defaults]
    if extra := next(filter(None, extras), None):
        raise Refusal(extra, "only plain parameters are supported; write `def name(a, b):`")


def _belongs_in_a_type(node: ast.AST) -> bool:
    if isinstance(node, ast.Name):
        return node.id in _TYPES
    return isinstance(node, ast.Constant | ast.Subscript | ast.Tuple | ast.expr_context)
