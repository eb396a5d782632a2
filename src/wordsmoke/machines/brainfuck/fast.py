"""Brainfuck compiled to WebAssembly."""

import re

from wordsmoke.errors import WordsmokeError
from wordsmoke.machines.brainfuck import reference
from wordsmoke.machines.brainfuck.codegen import Writer
from wordsmoke.machines.brainfuck.language import Dialect, Program
from wordsmoke.machines.brainfuck.optimiser import Optimiser, is_large, most_pieces, whole
from wordsmoke.machines.streams import Streams
from wordsmoke.machines.wasm.errors import Trap
from wordsmoke.machines.wasm.sandbox import open_sandbox


def run(program: Program, dialect: Dialect, streams: Streams) -> None:
    large = is_large(program, whole(program))
    size = dialect.cells * dialect.cell_bytes
    repays = not large or "[" in program.commands  # what runs once is quicker to interpret
    sandbox = open_sandbox(streams, size, most_pieces(program)) if repays else None
    if sandbox is None:
        reference.run(program, dialect, streams)
        return
    optimiser = Optimiser(program, dialect.mask)

    def piece_text(number: int) -> str:
        safe = (0, dialect.cells - 1 if number == 0 else 0)
        writer = Writer(dialect, optimiser.number, safe, unrolls=not large)
        return writer.functions(optimiser.steps(number))

    try:
        sandbox.run(piece_text)
    except Trap as trap:
        raise _explained(trap, dialect) from None


def _explained(trap: Trap, dialect: Dialect) -> WordsmokeError:
    # wasmtime gives the address only when a guard page caught it.
    if found := re.search(r"wasm address (0x[0-9a-f]+)", str(trap)):
        return dialect.off_tape("left" if int(found[1], 16) >= 2**31 else "right")
    if "out of bounds memory access" in str(trap):
        return dialect.off_tape(None)
    if "call stack exhausted" in str(trap):
        return WordsmokeError(
            "long loops nest too deeply for the fast engine; use the reference engine"
        )
    return trap
