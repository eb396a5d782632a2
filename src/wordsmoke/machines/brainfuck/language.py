"""What both Brainfuck engines agree on: the syntax, the dialects and the faults."""

import re
from typing import Literal

from wordsmoke.errors import WordsmokeError
from wordsmoke.machines.source import place, source_bytes

DEFAULT_CELLS = 2**22
MAX_CELLS = 2**28

_COMMENTS = bytes(set(range(256)) - set(b"+-<>[].,"))


class Dialect:
    """The choices on which Brainfuck's implementations differ."""

    def __init__(self, eof: Literal[0, -1, "unchanged"], cell_bits: int, cells: int) -> None:
        if eof not in (0, -1, "unchanged"):
            raise WordsmokeError('the end of input must read as 0, -1 or "unchanged"')
        if cell_bits not in (8, 16, 32):
            raise WordsmokeError("a cell must have 8, 16 or 32 bits")
        if not 1 <= cells <= MAX_CELLS:
            raise WordsmokeError(f"the tape must have from 1 to {MAX_CELLS:,} cells")
        self.cells = cells
        self.cell_bytes = cell_bits // 8
        self.mask = (1 << cell_bits) - 1
        self.eof = None if eof == "unchanged" else eof & self.mask

    def off_tape(self, *, left: bool) -> WordsmokeError:
        if left:
            return WordsmokeError("the program touched a cell off the left end of the tape")
        return WordsmokeError(
            f"the program touched a cell off the right end of the tape (cell {self.cells:,})"
        )


def parse(source: bytes | str) -> str:
    """The commands without the comments. Their brackets are sure to match."""
    data = source_bytes(source)
    opened = []
    for bracket in re.finditer(rb"[][]", data):
        if bracket[0] == b"[":
            opened.append(bracket.start())
        elif opened:
            opened.pop()
        else:
            raise WordsmokeError(f"{place(data, bracket.start())}: this ] has no [ before it")
    if opened:
        raise WordsmokeError(f"{place(data, opened[-1])}: this [ is never closed")
    return data.translate(None, _COMMENTS).decode()
