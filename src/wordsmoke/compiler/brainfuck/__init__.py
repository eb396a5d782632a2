"""The Brainfuck back end."""

from wordsmoke.compiler import ir, variables
from wordsmoke.compiler.annotate import Piece, size
from wordsmoke.compiler.brainfuck import dead_code, emit, jumps, placement, text
from wordsmoke.compiler.brainfuck.statements import Statements


def generate(program: ir.Body) -> list[Piece]:
    program = jumps.structured(variables.coalesced(program, fewest=False))
    generator = Statements(program)
    ops = generator.program(program)
    ops = dead_code.eliminate(text.spelled(ops, generator), frozenset(generator.variables.values()))
    drafts = (emit.pieces(ops, spots) for spots in placement.placements(ops))
    return min(drafts, key=size)
