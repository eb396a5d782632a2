"""What the benchmarks share: timing a whole process, and printing a table. Needs POSIX."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

WORDSMOKE = [str(Path(sys.executable).with_name("wordsmoke"))]


class Run(NamedTuple):
    cpu: float  # seconds, user and system, all threads
    wall: float
    peak_mb: float
    stdout: bytes
    stderr: bytes
    status: int


def run(command: Sequence[str | Path], stdin: bytes = b"", **options: Any) -> Run:
    """Run a command to its end. Its streams are files, so that no pipe slows it."""
    with (
        tempfile.TemporaryFile() as source,
        tempfile.TemporaryFile() as out,
        tempfile.TemporaryFile() as err,
    ):
        source.write(stdin)
        source.seek(0)
        started = time.perf_counter()
        process = subprocess.Popen(command, stdin=source, stdout=out, stderr=err, **options)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        out.seek(0)
        err.seek(0)
        peak_mb = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        cpu = usage.ru_utime + usage.ru_stime
        return Run(cpu, wall, peak_mb, out.read(), err.read(), process.returncode)


def best_of(times: int, command: Sequence[str | Path], stdin: bytes = b"", **options: Any) -> Run:
    """The run that took least CPU time: other work on the machine can only add to it."""
    return min((run(command, stdin, **options) for _ in range(times)), key=lambda one: one.cpu)


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a Markdown table."""
    lines = [list(headings), *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    for line in lines:
        print("|", " | ".join(map(str.ljust, line, widths)), "|")
