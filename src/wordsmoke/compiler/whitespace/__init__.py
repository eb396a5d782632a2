"""The Whitespace back end.

It keeps to what every interpreter has: no `copy` or `slide`, no empty label, no number
without digits, no rounding of a negative quotient, and no more than 32 bits that the source does
not ask for.
"""

from wordsmoke.compiler import ir, variables
from wordsmoke.compiler.annotate import Piece
from wordsmoke.compiler.whitespace import assembly, flow, outlining, peephole
from wordsmoke.compiler.whitespace.statements import Statements


def generate(program: ir.Body, *, pack_text: bool) -> list[Piece]:
    code = flow.optimised(
        Statements(variables.coalesced(program, fewest=True), pack_text).program()
    )
    return assembly.pieces(flow.optimised(outlining.outlined(peephole.with_dups(code))))
