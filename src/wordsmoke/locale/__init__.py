"""Putting messages into words. Only an edge calls this: a front end, or the public API."""

import unicodedata
from collections.abc import Iterable
from string import Formatter

from wordsmoke.locale.wording import KEY_NAMES, MARK_NAMES, WORDING
from wordsmoke.message import Argument, Message
from wordsmoke.text import printable, quoted


def say(message: Message) -> str:
    wording = WORDING[message.code]
    if isinstance(wording, tuple):
        wording = wording[message.args["n"] != 1]
    return fill(wording, **message.args)


def fill(wording: str, /, **args: Argument) -> str:
    return _ARGUMENTS.vformat(wording, (), args)


def say_board(words: Iterable[Iterable[Message]]) -> str:
    """`2 blanks, T; next word: blank`. A screen reader skips underscores, or runs them together."""
    return say(Message("between_words")).join(", ".join(map(say, word)) for word in words)


def key_name(key: str) -> str:
    """A guess as it is written in a message. Some rules hide spaces too."""
    return KEY_NAMES.get(key, key)


def _cell_name(cell: str) -> str:
    if cell[0].isalnum():
        return cell
    return MARK_NAMES.get(cell) or unicodedata.name(cell[0], cell).lower()


class _Arguments(Formatter):
    """`{x:key}` names a key, `{x:cell}` reads a cell aloud, and `{x:quoted}` is a user's text."""

    def format_field(self, value: Argument, format_spec: str) -> str:
        if isinstance(value, tuple):
            return ", ".join(self.format_field(item, format_spec) for item in value)
        if isinstance(value, int):
            return f"{value:,}"
        return _STYLES[format_spec](value)


_STYLES = {"": printable, "key": key_name, "cell": _cell_name, "quoted": quoted}
_ARGUMENTS = _Arguments()
