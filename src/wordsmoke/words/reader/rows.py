"""The first stage's result: a file as rows, each with the role that its format gives it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from itertools import pairwise, repeat
from typing import NamedTuple

from wordsmoke.words.reader.layout import Log, Pick, Skip
from wordsmoke.words.reader.separators import NONE, Separator


class Role(Enum):
    TEXT = auto()  # a line or paragraph, which a separator may yet divide
    ITEM = auto()  # the same, with a number or bullet
    DEFINITION = auto()  # the clue to the row above
    HEADING = auto()
    HEADER = auto()  # a table row that is marked as naming the columns
    CELLS = auto()  # any other table row
    RECORD = auto()  # a row from a program's export, which is never a title


class Row(NamedTuple):
    line: int
    cells: Sequence[str]
    role: Role = Role.TEXT
    marker: str = ""  # the number or bullet that came before it; for a heading, a # a level

    @property
    def filled(self) -> list[str]:
        return [*filter(None, map(str.strip, self.cells))]

    @property
    def text(self) -> str:
        return " | ".join(self.filled)

    @property
    def indent(self) -> int:
        start = self.marker + self.cells[0]
        return len(start) - len(start.lstrip())

    def split(self, separator: Separator) -> "Row":
        cells = self.cells if separator is NONE else separator.split(self.cells[0])
        return Row(self.line, [*map(str.strip, cells)], self.role, self.marker)


Skips = Iterator[tuple[Row, Skip]]


@dataclass(eq=False)
class Sheet:
    """Rows that are laid out alike, with what their format knows about them."""

    rows: list[Row]
    path: tuple[str, ...] = ()  # the groups that it is in: a sheet's name, or JSON keys
    names: Sequence[str] | None = None  # of the columns, if they stand apart from the rows
    pick: Pick | None = None
    cards: bool = False  # each row is a front and a back, so the rows are no grid
    separator: str | None = None
    skips: dict[int, Skip] = field(default_factory=dict)  # by line


@dataclass
class Document:
    format: str | None  # None for typed text, which is named after its layout
    sheets: list[Sheet]
    language: str | None = None
    encoding: str | None = None
    log: Log = field(default_factory=Log)

    @property
    def is_workbook(self) -> bool:
        return "workbook" in (self.format or "")


new_row = partial(tuple.__new__, Row)  # from all of its fields, and twice as quick as Row(...)


def make_rows(lines: Iterable[int], cells: Iterable[Sequence[str]], role: Role) -> list[Row]:
    return [*map(new_row, zip(lines, cells, repeat(role), repeat(""), strict=False))]


def paragraphs(rows: list[Row]) -> list[list[Row]]:
    """The runs of rows between gaps."""
    starts = [n for n, (a, b) in enumerate(pairwise(rows), 1) if b.line > a.line + 1]
    return [rows[start:end] for start, end in pairwise([0, *starts, len(rows)])]
