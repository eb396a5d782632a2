"""`wordsmoke play --on brainfuck` and `--on whitespace`: the shipped polyglot itself."""

import io
import sys
from contextlib import ExitStack
from typing import BinaryIO, cast

import click

from wordsmoke.cli.run import run_source
from wordsmoke.cli.terminal import echo_off
from wordsmoke.errors import WordsmokeError
from wordsmoke.programs import shipped


class _Keyboard(io.RawIOBase):
    """Standard input, a line at a time. Typing shows again after the first line, the secret."""

    def __init__(self, hiding: ExitStack) -> None:
        self._hiding = hiding
        self.ended = False

    def read(self, size: int = -1) -> bytes:
        line = sys.stdin.buffer.readline(size)
        self._hiding.close()
        self.ended = not line
        return line


def play_on_polyglot(language: str) -> None:
    """Play one game. `language` is "brainfuck" or "whitespace"."""
    with ExitStack() as hiding:
        hiding.enter_context(echo_off())
        keyboard = _Keyboard(hiding)
        try:
            run_source(shipped("hangman.bs"), language, stdin=cast(BinaryIO, keyboard))
        except WordsmokeError:
            # Whitespace can only treat the end of input as a fault, but a player may leave.
            if not keyboard.ended:
                raise
    if keyboard.ended:
        click.echo()
