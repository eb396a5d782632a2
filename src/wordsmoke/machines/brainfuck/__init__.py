"""Runs Brainfuck."""

from typing import BinaryIO, Literal

from wordsmoke.machines.brainfuck import fast, reference
from wordsmoke.machines.brainfuck.language import DEFAULT_CELLS, Dialect, Program
from wordsmoke.machines.streams import Streams
from wordsmoke.machines.wasm import is_fast

__all__ = ["run"]


def run(
    source: bytes | str,
    stdin: BinaryIO,
    stdout: BinaryIO,
    *,
    eof: Literal[0, -1, "unchanged"] = 0,
    cell_bits: Literal[8, 16, 32] = 8,
    cells: int = DEFAULT_CELLS,
    timeout: float | None = None,
    engine: Literal["fast", "reference"] = "fast",
) -> None:
    """Run a program to its end. A fault raises WordsmokeError; output before it is kept."""
    dialect = Dialect(eof, cell_bits, cells)
    with Streams(stdin, stdout, timeout) as streams:
        (fast if is_fast(engine) else reference).run(Program(source), dialect, streams)
