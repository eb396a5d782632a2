"""A program, whether it came from a listing or a .raw file."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from wordsmoke.errors import WordsmokeError
from wordsmoke.files import StrPath, decode, read_bytes
from wordsmoke.machines.hp41.instructions import END, Instruction
from wordsmoke.machines.hp41.labels import Labels
from wordsmoke.machines.hp41.listing import read_listing
from wordsmoke.machines.hp41.raw import assemble, disassemble
from wordsmoke.text import printable

MAX_BYTES = 1_000_000
MAX_LINES = 20_000
MAX_RAW_BYTES = 20_000
REAL_MEMORY = 2237  # bytes, with no data registers at all


@dataclass(frozen=True, slots=True)
class Program:
    """One or more programs, each closed by END. `warnings` are guesses that the reader made."""

    lines: tuple[Instruction, ...] = (END,)
    warnings: tuple[str, ...] = field(default=(), compare=False)

    @classmethod
    def from_listing(cls, text: str, *, name: str = "listing") -> Self:
        _check_length(name, len(text), MAX_BYTES, "characters")
        rows = text.replace("\r\n", "\n").replace("\r", "\n").removeprefix("\ufeff")
        _check_length(name, rows.count("\n"), MAX_LINES, "lines")
        listing = read_listing(rows, name)
        return cls._closed(name, listing.lines, listing.warnings)

    @classmethod
    def from_raw(cls, data: bytes, *, name: str = "program") -> Self:
        _check_length(name, len(data), MAX_RAW_BYTES, "bytes")
        lines = disassemble(data, name)
        if not lines or lines[-1] == END:
            return cls._closed(name, lines, [])
        if jump := _jump_to_nowhere([*lines, END]):
            raise WordsmokeError(f"{name}: truncated: it has no END, and no label for its {jump}")
        return cls._closed(name, lines, [f"{name}: has no END, so it may be truncated"])

    @classmethod
    def read(cls, path: StrPath) -> Self:
        """A file of either kind."""
        return cls.from_bytes(read_bytes(path, MAX_BYTES), name=printable(str(path)))

    @classmethod
    def from_bytes(cls, data: bytes, *, name: str) -> Self:
        """The contents of a file of either kind."""
        _check_length(name, len(data), MAX_BYTES, "bytes")
        if _is_raw(data, Path(name).suffix):
            return cls.from_raw(data, name=name)
        return cls.from_listing(decode(data, name).text, name=name)

    def listing(self) -> str:
        """Numbered lines that `from_listing` reads back."""
        rows, number = [], 0
        for line in self.lines:
            number += 1
            rows.append(f"{number:02} {line}\n")
            number *= line != END
        return "".join(rows)

    def raw(self) -> bytes:
        data = assemble(self.lines)
        _check_length("as a .raw file, the program", len(data), MAX_RAW_BYTES, "bytes")
        return data

    def to_bytes(self, *, name: str) -> bytes:
        """The contents of a file called `name`: a listing, unless that ends in .raw."""
        return self.raw() if name.lower().endswith(".raw") else self.listing().encode()

    @classmethod
    def _closed(cls, name: str, lines: list[Instruction], warnings: list[str]) -> Self:
        if not lines:
            raise WordsmokeError(f"{name}: holds no instructions")
        return cls((*lines, END) if lines[-1] != END else tuple(lines), tuple(warnings))


def _check_length(name: str, length: int, limit: int, unit: str) -> None:
    if length > limit:
        raise WordsmokeError(f"{name}: longer than the limit of {limit:,} {unit}")


def _jump_to_nowhere(lines: list[Instruction]) -> Instruction | None:
    """A jump in the last program to a local label that it lacks."""
    labels = Labels(lines)
    last = len(lines) - 1
    for line in lines[labels.start(last) :]:
        jumps = line.name in ("GTO", "XEQ") and not line.indirect
        if jumps and isinstance(line.operand, int) and labels.find(line.operand, last) is None:
            return line
    return None


def _is_raw(data: bytes, suffix: str) -> bool:
    """Go by the contents where they are plain, since any letter is also an instruction's code."""
    if b"\xc0" <= data[:1] <= b"\xcd" and data[2:3] >= b"\xf1":  # a global label
        return True
    if suffix.lower() != ".raw":
        return False
    try:
        return "LBL" not in decode(data, "").text.upper()
    except WordsmokeError:
        return True
