"""Letters as the first release read them, for finishing the games that it stored.

It hid whole Korean syllables, and kept apart the forms of a kana and the Persian and Arabic forms
of a letter. Their moves would mean something else under today's reading.
"""

import unicodedata
from collections.abc import Iterable
from functools import cache

from wordsmoke.words.alphabet import Alphabet, alphabet_of
from wordsmoke.words.scripts import script

FIRST_READING = 1
LATEST_READING = 2


class _FirstReading(Alphabet):
    def key(self, cell: str) -> str | None:
        base = cell[0]
        if base in self.letters:
            return base
        if not base.isalpha() or base in "ʼʻºª":
            return None
        if script(base) == "ARABIC":
            return unicodedata.normalize("NFD", base)[0]
        if (parts := unicodedata.normalize("NFD", base))[1:2] == "\u0323":  # Ậ went with A, not Â
            return super().key(parts[0]) if script(base) == "LATIN" else base
        return super().key(cell) if script(base) in ("LATIN", "GREEK", "HEBREW") else base

    def _ordinary(self, text: str) -> str:
        return text

    def _split(self, character: str) -> Iterable[str]:
        return (character,)


@cache
def alphabet_under(reading: int, language: str) -> Alphabet:
    today = alphabet_of(language)
    if reading != FIRST_READING:
        return today
    return _FirstReading(today.language, today.name, today.letters)
