"""What both Brainfuck engines agree on: the syntax, the dialects and the faults."""

import re
from array import array
from typing import Literal

from wordsmoke.errors import WordsmokeError
from wordsmoke.machines.source import place, source_bytes, without_comments
from wordsmoke.text import counted

DEFAULT_CELLS = 2**22
MAX_CELLS = 2**28
MAX_NESTING = 20_000

_COMMANDS = b"+-<>[].,"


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

    def off_tape(self, end: Literal["left", "right"] | None) -> WordsmokeError:
        which = f"the {end} end" if end else "an end"
        return WordsmokeError(
            f"the program touched a cell off {which} of its tape of {counted(self.cells, 'cell')}"
        )


class Program:
    """The commands without the comments, and at each bracket's position that of its partner."""

    def __init__(self, source: bytes | str) -> None:
        self._source = source_bytes(source)
        self.commands = without_comments(self._source, _COMMANDS)
        self.partner = array("i", [0]) * len(self.commands)
        opened = []
        for bracket in re.finditer(r"[][]", self.commands):
            at = bracket.start()
            if bracket[0] == "[":
                opened.append(at)
                if len(opened) > MAX_NESTING:
                    raise self._error(at, f"loops nest past the limit of {MAX_NESTING:,}")
            elif opened:
                start = opened.pop()
                self.partner[start], self.partner[at] = at, start
            else:
                raise self._error(at, "this ] has no [ before it")
        if opened:
            raise self._error(opened[-1], "this [ is never closed")

    def _error(self, at: int, message: str) -> WordsmokeError:
        return WordsmokeError(f"{place(self._source, _COMMANDS, at)}: {message}")
