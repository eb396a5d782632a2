"""Telling words from their translations or readings, by script, capitals and being English."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache

from wordsmoke.words.dictionary import dictionary
from wordsmoke.words.scripts import script

CAPITAL, ENGLISH = "capital", "English"
_COMMON = 60  # the dictionary's rarer levels have many foreign words
_SAMPLE = 100  # cells


def traits(cell: str) -> set[str]:
    """The script of its first letter, and perhaps `CAPITAL` and `ENGLISH`."""
    words = re.findall(r"[^\W\d_]+", cell[:100]) or ["?"]
    english = all(word.lower() in _english(len(word)) for word in words if len(word) > 1)
    found = {CAPITAL: words[0][0].isupper(), ENGLISH: english and words[0].isascii()}
    return {script(words[0][0]), *filter(found.get, found)}


def contrast(one: Sequence[str], other: Sequence[str], least: float = 0.65) -> set[str]:
    """The traits whose share of the cells differs by `least` or more. Two cells show nothing."""
    pairs = [*zip(one[:_SAMPLE], other, strict=False)]
    excess: Counter[str] = Counter()
    for first, second in pairs if len(pairs) > 2 else ():
        excess.update(traits(first))
        excess.subtract(traits(second))
    return {trait for trait, count in excess.items() if abs(count) >= least * len(pairs)}


@cache
def _english(length: int) -> set[str]:
    levels = dictionary().by_level(length)
    return {word for level, words in levels.items() if level <= _COMMON for word in words}
