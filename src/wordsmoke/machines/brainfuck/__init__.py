"""Runs Brainfuck."""

from functools import partial
from typing import BinaryIO, Literal

from wordsmoke.machines.brainfuck import reference
from wordsmoke.machines.brainfuck.language import DEFAULT_CELLS, Dialect, Program
from wordsmoke.machines.streams import Eof, Streams
from wordsmoke.machines.wasm import needs_compiling

__all__ = ["run"]

_TRIAL_STEPS = 20_000


def run(
    source: bytes | str,
    stdin: BinaryIO,
    stdout: BinaryIO,
    *,
    eof: Eof = 0,
    cell_bits: Literal[8, 16, 32] = 8,
    cells: int = DEFAULT_CELLS,
    left_cells: int = 0,
    timeout: float | None = None,
    engine: Literal["fast", "reference"] = "fast",
) -> None:
    """Run a program to its end. A fault raises WordsmokeError; output before it is kept."""
    dialect = Dialect(eof, cell_bits, cells, left_cells)
    with Streams(stdin, stdout, timeout) as streams:
        program = Program(source)
        if needs_compiling(
            engine, streams, partial(reference.run, program, dialect, streams), _TRIAL_STEPS
        ):
            from wordsmoke.machines.brainfuck import fast

            fast.run(program, dialect, streams)
