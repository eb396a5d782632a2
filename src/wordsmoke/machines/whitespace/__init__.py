"""Runs Whitespace as wspace 0.3 does, and lists it as assembly."""

from functools import partial
from typing import BinaryIO, Literal

from wordsmoke.machines.streams import Eof, Streams
from wordsmoke.machines.wasm import needs_compiling
from wordsmoke.machines.whitespace import reference
from wordsmoke.machines.whitespace.language import Dialect, disassemble, parse

__all__ = ["disassemble", "run"]

_TRIAL_STEPS = 5000


def run(
    source: bytes | str,
    stdin: BinaryIO,
    stdout: BinaryIO,
    *,
    eof: Eof | None = None,
    strict: bool = False,
    timeout: float | None = None,
    engine: Literal["fast", "reference"] = "fast",
) -> None:
    """Run a program to its end. A fault raises WordsmokeError; output before it is kept."""
    dialect = Dialect(eof, strict)
    with Streams(stdin, stdout, timeout) as streams:
        program = parse(source)
        if needs_compiling(
            engine, streams, partial(reference.run, program, dialect, streams), _TRIAL_STEPS
        ):
            from wordsmoke.machines.whitespace import fast

            fast.run(program, dialect, streams)
