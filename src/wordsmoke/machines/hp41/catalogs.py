"""What CAT lists."""

from dataclasses import dataclass
from typing import NamedTuple

from wordsmoke.machines import lcd
from wordsmoke.machines.hp41.extended_memory import DataFile
from wordsmoke.machines.hp41.instructions import END, FUNCTIONS, PERIPHERAL, XROM
from wordsmoke.machines.hp41.machine import Machine
from wordsmoke.machines.hp41.panel import line_text
from wordsmoke.machines.hp41.raw import size_of

SECONDS = 0.45  # for each item


@dataclass(frozen=True, slots=True)
class Catalog:
    """A catalog that is on the display."""

    number: int
    position: int = 0
    running: bool = True


class Item(NamedTuple):
    text: bytes
    place: int | None = None  # the line that showing it moves to


def items(m: Machine, number: int) -> list[Item]:
    """Programs, module functions, files, alarms or assignments; else the standard functions."""
    if number == 1:
        return _programs(m)
    if number == 2:
        return [Item(lcd.encode(name)) for name in XROM if name not in PERIPHERAL]
    if number == 4:
        return [
            Item(b"%s %c%03d" % (name, b"D" if isinstance(file, DataFile) else b"A", file.size))
            for name, file in m.memory.files.items()
        ]
    if number == 5:
        return []
    if number == 6:
        codes = sorted(m.assignments, key=lambda code: (abs(code), code < 0))
        return [Item(b"%-9s%3d" % (m.assignments[code], code)) for code in codes]
    return [Item(name) for name in sorted(FUNCTIONS) if FUNCTIONS[name] not in XROM]


def _programs(m: Machine) -> list[Item]:
    found = []
    for place, line in enumerate(m.lines):
        if line == END and place < len(m.lines) - 1:
            size = size_of(m.lines[m.labels.start(place) : place + 1])
            found.append(Item(b"END%9d" % size, place))
        elif line == END or (line.name == "LBL" and isinstance(line.operand, bytes)):
            found.append(Item(line_text(m, place), place))
    return found
