"""The Brainfuck back end."""

from wordsmoke.compiler import ir, variables
from wordsmoke.compiler.annotate import Piece, size
from wordsmoke.compiler.brainfuck import emit, jumps, placement, text, tidy
from wordsmoke.compiler.brainfuck.statements import Statements


def generate(program: ir.Body) -> list[Piece]:
    program = jumps.structured(variables.merged(program, fewest=False))
    generator = Statements(program)
    ops = generator.program(program)
    ops = tidy.tidied(text.spelled(ops, generator), frozenset(generator.variables.values()))
    drafts = (emit.pieces(ops, spots) for spots in placement.placements(ops))
    return min(drafts, key=size)
