"""A list of words, wherever it came from."""

from dataclasses import dataclass
from typing import NamedTuple

MAX_ENTRY = 200  # characters in a word or phrase
MAX_CLUE = 1000


class Entry(NamedTuple):
    """A word or phrase in its own spelling, and perhaps a clue to it."""

    word: str
    clue: str | None = None


@dataclass(frozen=True, slots=True)
class WordList:
    entries: tuple[Entry, ...]
    name: str = "your list"
    language: str | None = None

    @property
    def words(self) -> list[str]:
        return [entry.word for entry in self.entries]


def spelling_key(word: str, language: str | None) -> str:
    """The same for entries that differ only in case, or in the shape of an apostrophe."""
    if language == "tr":
        word = word.replace("I", "ı").replace("İ", "i")
    key = word.lower()  # not casefold, which would make one word of German Maße and Masse
    return key if key.isascii() else key.replace("’", "'").replace("‘", "'").replace("ʼ", "'")
