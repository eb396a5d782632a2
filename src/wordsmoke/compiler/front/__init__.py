"""The front end: from Python's syntax tree to the intermediate form."""

from wordsmoke.compiler import ir
from wordsmoke.compiler.front.statements import Statements
from wordsmoke.compiler.front.syntax import parse


def lower(source: str, target: str) -> ir.Body:
    """`source` as it stands when `TARGET` is `target`. Raises Refusal."""
    module = parse(source)
    return Statements(module, target).body(module.body)
