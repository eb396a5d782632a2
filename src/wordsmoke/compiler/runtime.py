"""What a source program imports, so that it also runs under CPython.

The compiler knows these four names and never runs this module.
"""

import sys

__all__ = ["TARGET", "read", "write", "write_number"]

TARGET: str = "python"
"""What is running the program: "python", "brainfuck" or "whitespace"."""


def read() -> int:
    """The code of the next character of input, or 0 at its end."""
    sys.stdout.flush()
    byte = sys.stdin.buffer.read(1)
    # Some Brainfuck interpreters report the end as 255, a byte that UTF-8 never uses.
    return 0 if byte in (b"", b"\xff") else byte[0]


def write(*items: int | str) -> None:
    """Write text, and characters given by their codes."""
    sys.stdout.flush()  # what `print` has kept back comes first
    for item in items:
        sys.stdout.buffer.write(item.encode() if isinstance(item, str) else bytes([item]))
    sys.stdout.buffer.flush()


def write_number(number: int) -> None:
    """Write a number in decimal."""
    write(f"{number:d}")
