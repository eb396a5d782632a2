"""What CAT lists, and moving about in it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from wordsmoke.machines import lcd
from wordsmoke.machines.hp41.extended_memory import DataFile
from wordsmoke.machines.hp41.instructions import END, FUNCTIONS, PERIPHERAL, XROM
from wordsmoke.machines.hp41.machine import Machine
from wordsmoke.machines.hp41.mode import Catalog, Mode
from wordsmoke.machines.hp41.operations.registry import Cue
from wordsmoke.machines.hp41.panel import line_text
from wordsmoke.machines.hp41.raw import size_of

_EACH_ITEM = Cue(shows=True, seconds=0.45)


class Item(NamedTuple):
    text: bytes
    place: int | None = None  # the line that showing it moves to


def run(m: Machine, mode: Mode, number: int, first: int = 0) -> Iterator[Cue]:
    items = _items(m, number)
    for position in range(first, len(items)):
        _show(m, mode, Catalog(number, position), items[position])
        yield _EACH_ITEM
    mode.catalog = None
    m.message = None if items else b"DIR EMPTY" if number == 4 else b"CAT EMPTY"


def browse(m: Machine, mode: Mode, catalog: Catalog, key: str) -> Iterator[Cue] | None:
    """R/S, SST and BST move about a stopped catalog. Any other key leaves it, and gives None."""
    if key not in ("STOP", "SST", "BST"):
        mode.catalog = None
        return None
    items = _items(m, catalog.number)
    position = max(0, catalog.position + (-1 if key == "BST" else 1))
    if key == "STOP" or position >= len(items):
        return run(m, mode, catalog.number, position)
    _show(m, mode, replace(catalog, position=position), items[position])
    return iter(())


def _show(m: Machine, mode: Mode, catalog: Catalog, item: Item) -> None:
    mode.catalog, m.message = catalog, item.text
    if item.place is not None:
        m.place, m.at_top = item.place, False
        m.returns.clear()


def _items(m: Machine, number: int) -> list[Item]:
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
