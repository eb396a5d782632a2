"""The keyboard of a real terminal: single keys, and typing that does not show."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

import click

from wordsmoke.cli.common import read_line

if sys.platform == "win32":
    import ctypes
    import msvcrt

    _ENABLE_LINE_INPUT, _ENABLE_ECHO_INPUT = 2, 4

    @contextmanager
    def _quiet_console(by_line: bool) -> Iterator[None]:
        kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdin.fileno()))
        kernel.GetConsoleMode(handle, ctypes.byref(mode))
        off = _ENABLE_ECHO_INPUT | (0 if by_line else _ENABLE_LINE_INPUT)
        kernel.SetConsoleMode(handle, mode.value & ~off)
        try:
            yield
        finally:
            kernel.SetConsoleMode(handle, mode)

    def _key_waiting() -> bool:
        return bool(msvcrt.kbhit())

    def _next_key() -> str:
        key = msvcrt.getwch()
        if key == "\x03":
            raise KeyboardInterrupt
        return key

else:
    import select
    import termios

    @contextmanager
    def _quiet_console(by_line: bool) -> Iterator[None]:
        saved, changed = termios.tcgetattr(sys.stdin), termios.tcgetattr(sys.stdin)
        changed[3] &= ~(termios.ECHO | (0 if by_line else termios.ICANON))
        if not by_line:
            changed[6][termios.VMIN], changed[6][termios.VTIME] = 1, 0
        termios.tcsetattr(sys.stdin, termios.TCSADRAIN, changed)
        try:
            yield
        finally:
            termios.tcsetattr(sys.stdin, termios.TCSADRAIN, saved)

    def _key_waiting() -> bool:
        return bool(select.select([sys.stdin], [], [], 0)[0])

    def _next_key() -> str:
        # An arrow key is several bytes, and all of them must be taken as one key.
        data = os.read(sys.stdin.fileno(), 32)
        text = data.decode(errors="replace")
        return text if text.startswith("\x1b") else text[:1]


@contextmanager
def _quiet(by_line: bool) -> Iterator[None]:
    if sys.stdin.isatty():
        with _quiet_console(by_line):
            yield
    else:
        yield


def echo_off() -> AbstractContextManager[None]:
    """Typing does not show inside this block. Lines can still be edited."""
    return _quiet(by_line=True)


def read_secret(prompt: str) -> str | None:
    """A line typed unseen, or None when input has ended."""
    with echo_off():
        secret = read_line(prompt)
    if secret is not None and sys.stdin.isatty():
        click.echo(err=True)
    return secret


def read_key() -> str:
    """Wait for one key at a terminal. Gives "" when input has ended."""
    with _quiet(by_line=False):
        key = _next_key()
    return "" if key in ("\x04", "\x1a") else key


@contextmanager
def key_watch() -> Iterator[Callable[[], bool]]:
    """Gives a function that says whether a key has been pressed, and takes that key."""

    def pressed() -> bool:
        if not (sys.stdin.isatty() and _key_waiting()):
            return False
        _next_key()
        return True

    with _quiet(by_line=False):
        yield pressed
