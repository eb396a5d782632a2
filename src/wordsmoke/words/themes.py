"""The bundled lists that secrets are drawn from: a pool of common words, and themes with clues."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from wordsmoke.errors import WordsmokeError
from wordsmoke.text import quoted
from wordsmoke.words.ages import AGE_BANDS
from wordsmoke.words.dictionary import DATA
from wordsmoke.words.wordlist import Entry, WordList


class Theme(NamedTuple):
    """What a menu shows of a themed list."""

    title: str
    language: str = "en"


_POOL_TITLE = "Common words"
THEMES = {
    "animals": Theme("Animals"),
    "countries": Theme("Countries"),
    "fantasy": Theme("Myths and fairy tales"),
    "food": Theme("Food"),
    "jobs": Theme("Jobs"),
    "maths": Theme("Maths"),
    "music": Theme("Music"),
    "nature": Theme("Nature and weather"),
    "sayings": Theme("Sayings"),
    "science": Theme("Science"),
    "space": Theme("Space"),
    "sports": Theme("Sports and games"),
    "sight-words": Theme("Sight words"),
    "phonics": Theme("Phonics: short vowels"),
    "digraphs": Theme("Phonics: ch, sh, th, ng"),
    "long-vowels": Theme("Phonics: long vowels"),
    "french": Theme("Français", "fr"),
    "german": Theme("Deutsch", "de"),
    "spanish": Theme("Español", "es"),
}
FOR_BEGINNERS = ("sight-words", "phonics", "digraphs", "long-vowels")  # they suit the youngest


@cache
def pool() -> WordList:
    """Common English words that can be shown to a primary-school class. They have no clues."""
    words = (DATA / "pool.txt").read_text("ascii").split()
    return WordList(tuple(map(Entry, words)), _POOL_TITLE, "en")


def theme(name: str, *, english_clues: bool = False) -> WordList:
    """The list that `THEMES` has under `name`, with a clue to every entry."""
    key = name.lower()
    if key not in THEMES:
        raise WordsmokeError(f"unknown theme {quoted(name)}; choose from {', '.join(THEMES)}")
    lines = (DATA / "themes" / f"{key}.tsv").read_text("utf-8").splitlines()
    # A row is the word, its clue and, unless that is in English already, an English clue.
    rows = (line.split("\t") for line in lines)
    entries = tuple(Entry(row[0], row[-1 if english_clues else 1]) for row in rows)
    return WordList(entries, THEMES[key].title, THEMES[key].language)


def is_bundled(words: WordList) -> bool:
    """Whether `words` is a bundled list or a part of one, and not a user's of the same name."""
    lists: dict[str, Callable[[], WordList]] = {_POOL_TITLE: pool}
    lists |= {about.title: partial(theme, name) for name, about in THEMES.items()}
    lists |= {band.title: band.words for band in AGE_BANDS}
    return words.name in lists and set(words.words) <= set(lists[words.name]().words)
