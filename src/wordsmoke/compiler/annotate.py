"""Generated code that remembers its source line, and the annotated form made from it."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from wordsmoke.text import printable

_WIDTH = 72


class Piece(NamedTuple):
    line: int  # 0 for code that belongs to no one line
    code: str
    shown: str  # the code as a person would read it


def size(pieces: list[Piece]) -> int:
    return sum(len(piece.code) for piece in pieces)


def annotated(title: str, pieces: list[Piece], source: str) -> str:
    """Each run of code, indented under the source line that it comes from."""
    lines = source.split("\n")
    rows = [f"# {title}: {size(pieces):,} bytes"]
    for number, run in groupby(pieces, key=lambda piece: piece.line):
        heading = f"{number}: {lines[number - 1].strip()}" if number else "shared or setting up"
        rows += [f"# {printable(heading)}", *_indented("".join(piece.shown for piece in run))]
    return "\n".join(rows) + "\n"


def _indented(text: str) -> Iterator[str]:
    for row in text.splitlines():
        width = len(row) if " " in row else _WIDTH  # only bare commands can be cut anywhere
        yield from (f"    {row[start : start + width]}" for start in range(0, len(row), width))
