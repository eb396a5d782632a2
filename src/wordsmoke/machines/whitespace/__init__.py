"""Runs Whitespace as wspace 0.3 does, and lists it as assembly."""

from typing import BinaryIO, Literal

from wordsmoke.machines.streams import Streams
from wordsmoke.machines.wasm import is_fast
from wordsmoke.machines.whitespace import fast, reference
from wordsmoke.machines.whitespace.language import disassemble, parse

__all__ = ["disassemble", "run"]


def run(
    source: bytes | str,
    stdin: BinaryIO,
    stdout: BinaryIO,
    *,
    strict: bool = False,
    timeout: float | None = None,
    engine: Literal["fast", "reference"] = "fast",
) -> None:
    """Run a program to its end. A fault raises WordsmokeError; output before it is kept."""
    with Streams(stdin, stdout, timeout) as streams:
        (fast if is_fast(engine) else reference).run(parse(source), streams, strict=strict)
