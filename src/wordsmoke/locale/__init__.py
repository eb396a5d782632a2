"""Putting messages into words, in the language of the interface.

`say` words a message's code. `tr` and `trn` translate an edge's own text, and `N_` marks a label
that `label` will translate when it is shown.
"""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from string import Formatter

from wordsmoke.locale.catalogue import current, translations
from wordsmoke.locale.wording import KEY_NAMES, MARK_NAMES, WORDING
from wordsmoke.message import Argument, Message
from wordsmoke.text import printable, quoted


def say(message: Message) -> str:
    return _worded(current(), WORDING[message.code], **message.args)


def tr(text: str, /, **args: Argument) -> str:
    return _worded(current(), text, **args)


def trn(singular: str, plural: str, n: int, /, **args: Argument) -> str:
    return _worded(current(), (singular, plural), n=n, **args)


@lru_cache(maxsize=4096)
def _worded(locale: str, wording: str | tuple[str, str], /, **args: Argument) -> str:
    """A server says the same few things thousands of times a second."""
    if isinstance(wording, str):
        text = label(wording)
    else:
        assert isinstance(args["n"], int)
        text = translations(locale).ngettext(*wording, args["n"])
    return _ARGUMENTS.vformat(text, (), args) if "{" in text else text


def label(text: str) -> str:
    return text and translations(current()).gettext(text)


def N_(text: str) -> str:
    return text


def say_board(words: Iterable[Iterable[Message]]) -> str:
    """`2 blanks, T; next word: blank`. A screen reader skips underscores, or runs them together."""
    return tr("; next word: ").join(", ".join(map(say, word)) for word in words)


def key_name(key: str) -> str:
    """A guess as it is written in a message. Some rules hide spaces too."""
    return label(KEY_NAMES[key]) if key in KEY_NAMES else key


def _cell_name(cell: str) -> str:
    if cell[0].isalnum():
        return cell
    if cell in MARK_NAMES:
        return label(MARK_NAMES[cell])
    return unicodedata.name(cell[0], cell).lower()


class _Arguments(Formatter):
    """`{x:key}` names a key, `{x:cell}` reads a cell aloud, `{x:label}` is translated, and
    `{x:quoted}` is a user's text."""

    def format_field(self, value: Argument, format_spec: str) -> str:
        if isinstance(value, tuple):
            return ", ".join(self.format_field(item, format_spec) for item in value)
        if isinstance(value, int):
            return f"{value:,}".replace(",", label(N_("1,000"))[1:-3])
        return _STYLES[format_spec](value)


_STYLES = {"": printable, "key": key_name, "cell": _cell_name, "label": label, "quoted": quoted}
_ARGUMENTS = _Arguments()
