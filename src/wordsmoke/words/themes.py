"""The bundled lists that secrets are drawn from: a pool of common words, and themes with clues."""

from functools import cache
from typing import NamedTuple

from wordsmoke.errors import WordsmokeError
from wordsmoke.text import quoted
from wordsmoke.words.dictionary import DATA
from wordsmoke.words.wordlist import Entry, WordList


class Theme(NamedTuple):
    """What a menu shows of a themed list."""

    title: str
    language: str = "en"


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
    "french": Theme("Français", "fr"),
    "german": Theme("Deutsch", "de"),
    "spanish": Theme("Español", "es"),
}


@cache
def pool() -> WordList:
    """Common English words that can be shown to a primary-school class. They have no clues."""
    words = (DATA / "pool.txt").read_text("ascii").split()
    return WordList(tuple(map(Entry, words)), "Common words", "en")


def theme(name: str) -> WordList:
    """The list that `THEMES` has under `name`, with a clue to every entry."""
    key = name.lower()
    if key not in THEMES:
        raise WordsmokeError(f"unknown theme {quoted(name)}; choose from {', '.join(THEMES)}")
    lines = (DATA / "themes" / f"{key}.tsv").read_text("utf-8").splitlines()
    entries = tuple(Entry(*line.split("\t")) for line in lines)
    return WordList(entries, THEMES[key].title, THEMES[key].language)
