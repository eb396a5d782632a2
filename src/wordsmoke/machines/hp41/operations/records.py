"""Reading and editing the records of a text file."""

from collections.abc import Callable
from decimal import Decimal

from wordsmoke.machines.hp41.extended_memory import END_OF_FILE, TextFile
from wordsmoke.machines.hp41.machine import ALPHA_LENGTH, Flag, Machine
from wordsmoke.machines.hp41.numbers import Fault, whole
from wordsmoke.machines.hp41.operations.files import pointer
from wordsmoke.machines.hp41.operations.registry import operation

Edit = Callable[[TextFile, bytes], None]

operation("ASROOM")(lambda m: m.push(Decimal(m.memory.open(TextFile).room)))
operation("GETREC")(lambda m: _read(m, b""))
operation("ARCLREC")(lambda m: _read(m, m.alpha))


def _writes_alpha(name: str) -> Callable[[Edit], None]:
    """With ALPHA empty these do nothing, not even look for the file."""

    def register(edit: Edit) -> None:
        operation(name)(lambda m: edit(m.memory.open(TextFile), m.alpha) if m.alpha else None)

    return register


@_writes_alpha("APPREC")
def _append_record(file: TextFile, text: bytes) -> None:
    file.write(slice(len(file.records), None), text, cursor=len(text))


@_writes_alpha("INSREC")
def _insert_record(file: TextFile, text: bytes) -> None:
    file.write(slice(file.record, file.record), text, cursor=len(text))


@_writes_alpha("APPCHR")
def _append_characters(file: TextFile, text: bytes) -> None:
    _splice(file, text, len(_current(file)))


@_writes_alpha("INSCHR")
def _insert_characters(file: TextFile, text: bytes) -> None:
    _splice(file, text, file.character)


@operation("DELREC")
def _delete_record(m: Machine) -> None:
    file = m.memory.open(TextFile)
    if not _current(file):
        raise Fault(END_OF_FILE)
    del file.records[file.record]
    file.character = 0


@operation("DELCHR")
def _delete_characters(m: Machine) -> None:
    file, count = m.memory.open(TextFile), whole(m.x)
    record = _current(file)
    if not record:
        raise Fault(END_OF_FILE)
    left = record[: file.character] + record[file.character + count :]
    file.records[file.record : file.record + 1] = [left] if left else []


@operation("POSFL")
def _search(m: Machine) -> None:
    """Move the pointer on to the text in ALPHA and give it in X, or give -1."""
    file = m.memory.open(TextFile)
    for place in range(file.record, len(file.records) if m.alpha else 0):
        found = file.records[place].find(m.alpha, file.character if place == file.record else 0)
        if found >= 0:
            file.record, file.character = place, found
            m.push(pointer(file))
            return
    m.push(Decimal(-1))


def _read(m: Machine, kept: bytes) -> None:
    """Fill ALPHA after `kept` from the pointer, going on to the next record if this is used up."""
    file = m.memory.open(TextFile)
    place, start = file.record, file.character
    if start >= len(_current(file)):
        place, start = place + 1, 0
    if place >= len(file.records):
        raise Fault(END_OF_FILE)
    text = file.records[place][start : start + ALPHA_LENGTH - len(kept)]
    file.record, file.character = place, start + len(text)
    m.flags[Flag.RECORD_UNFINISHED] = file.character < len(file.records[place])
    m.set_alpha(kept + text)


def _current(file: TextFile) -> bytes:
    """The record at the pointer, which is empty only past the last one."""
    return file.records[file.record] if file.record < len(file.records) else b""


def _splice(file: TextFile, text: bytes, at: int) -> None:
    record = _current(file)
    place = slice(file.record, file.record + 1)
    file.write(place, record[:at] + text + record[at:], cursor=at + len(text))
