"""English words graded by the age at which children can read them."""

from functools import cache
from typing import NamedTuple

from wordsmoke.errors import WordsmokeError
from wordsmoke.words.dictionary import DATA
from wordsmoke.words.wordlist import Entry, WordList


class AgeBand(NamedTuple):
    youngest: int
    oldest: int

    @property
    def title(self) -> str:
        return f"Ages {self.youngest} to {self.oldest}"

    def words(self) -> WordList:
        text = (DATA / "ages" / f"{self.youngest}-{self.oldest}.txt").read_text("ascii")
        return WordList(tuple(map(Entry, text.split())), self.title, "en")


AGE_BANDS = (AgeBand(5, 7), AgeBand(7, 9), AgeBand(9, 11))
AGES = range(AGE_BANDS[0].youngest, AGE_BANDS[-1].oldest + 1)


def for_age(years: int) -> WordList:
    """The graded words for a child of this age. An age in two bands gets the older one."""
    if years not in AGES:
        raise WordsmokeError(
            f"words are graded for ages {AGES[0]} to {AGES[-1]}, not {years}; "
            "for older players, leave the age out"
        )
    return max(band for band in AGE_BANDS if band.youngest <= years).words()


def known_by(years: int, words: WordList) -> WordList:
    """The entries that are graded for this age or a younger one. Only English is graded."""
    entries = words.entries if words.language == "en" else ()
    known = (entry for entry in entries if (age := first_age(entry.word)) and age <= years)
    return WordList(tuple(known), words.name, words.language)


def first_age(word: str) -> int | None:
    """The youngest age of the band that has `word`, or None if it is not graded."""
    return _first_ages().get(word.lower())


@cache
def _first_ages() -> dict[str, int]:
    return {word: band.youngest for band in AGE_BANDS for word in band.words().words}
