"""The calculator's files: programs in and out, and continuous memory."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from wordsmoke.cli.common import warn
from wordsmoke.files import read_bytes, write_bytes
from wordsmoke.machines.hp41 import Program, continuous, editor
from wordsmoke.machines.hp41.machine import Machine
from wordsmoke.machines.hp41.program import REAL_MEMORY
from wordsmoke.text import printable

_MAX_WARNINGS = 10


def read_program(path: str) -> Program:
    """A listing, a .raw file, or the programs in a memory file."""
    data, name = read_bytes(path, continuous.MAX_BYTES), printable(path)
    if continuous.is_memory(data):
        return editor.contents(continuous.load(data, name))
    program = Program.from_bytes(data, name=name)
    warn_of(program.warnings)
    return program


def write_program(path: str, program: Program) -> None:
    write_bytes(path, data := program.to_bytes(name=path))
    if path.lower().endswith(".raw") and len(data) > REAL_MEMORY:
        warn(f"{path}: {len(data):,} bytes, but a real calculator holds {REAL_MEMORY:,}")


def warn_of(warnings: Iterable[str]) -> None:
    listed = list(warnings)
    for warning in listed[:_MAX_WARNINGS]:
        warn(warning)
    if more := listed[_MAX_WARNINGS:]:
        warn(f"and {len(more):,} more warnings")


@dataclass
class MemoryFile:
    """With no path, a calculator starts from a reset and is forgotten."""

    path: str | None
    _written: bytes = b""

    def read(self, clock: continuous.Clock) -> Machine:
        """A file that is missing or empty is a new calculator's."""
        if self.path and Path(self.path).exists():
            self._written = read_bytes(self.path, continuous.MAX_BYTES)
        if not (self.path and self._written):
            return Machine(clock)
        return continuous.load(self._written, printable(self.path), clock)

    def write(self, machine: Machine) -> None:
        if self.path and (data := continuous.dump(machine)) != self._written:
            write_bytes(self.path, data)
            self._written = data
