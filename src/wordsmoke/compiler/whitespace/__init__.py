"""The Whitespace back end.

It keeps to what every interpreter has: no `copy` or `slide`, no empty label and no number
without digits.
"""

from wordsmoke.compiler import ir, variables
from wordsmoke.compiler.annotate import Piece
from wordsmoke.compiler.whitespace import assembly, flow, peephole, sharing
from wordsmoke.compiler.whitespace.statements import Statements


def generate(program: ir.Body) -> list[Piece]:
    code = flow.tidied(Statements(variables.merged(program, fewest=True)).program())
    return assembly.pieces(flow.tidied(sharing.shared(peephole.with_dups(code))))
