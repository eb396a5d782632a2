"""Words as products of primes: A is 2, B is 3, and so on to Z, 101."""

import re
from collections.abc import Iterable, Iterator
from itertools import compress, count
from math import isqrt, log10, prod
from typing import NamedTuple

from wordsmoke.errors import WordsmokeError
from wordsmoke.scores.factors import Factor, factorise
from wordsmoke.scores.sets import PRIMES
from wordsmoke.scores.values import letter_values, score
from wordsmoke.text import quoted

MAX_DIGITS = 4000
MAX_COMPOSITE = 1_000_000
MAX_LETTERS = 1000  # in a text to find anagrams of

_TOO_LONG = f"a number can have at most {MAX_DIGITS:,} digits"
_VALUES = letter_values("primes")
# Every prime fits in a byte, so the product of a word is the product of its translated bytes.
_PRIME_BYTES = bytes(PRIMES.get(chr(code).upper(), 1) for code in range(256))


class Answer(NamedTuple):
    """A number and the words whose product it is."""

    number: int
    words: tuple[str, ...]

    @property
    def factors(self) -> tuple[Factor, ...]:
        return factorise(self.number)

    @property
    def reason(self) -> str | None:
        """Why there is no word, if there is none."""
        if self.words:
            return None
        factors = self.factors
        if beyond := next((factor for factor in factors if not factor.letter), None):
            prime = (
                f"its prime factor {beyond.number} is" if beyond.prime else "it has a prime factor"
            )
            return f"{prime} above 101, the value of Z"
        if not factors:
            return "it has no prime factors, so no letters"
        letters = "".join(factor.letter * factor.power for factor in factors if factor.letter)
        return f"its letters, {quoted(letters)}, spell nothing in the list"

    def view(self, *, strings: bool = False, factors: bool = True) -> dict[str, object]:
        """Ready for JSON. `strings` quotes the numbers, which JavaScript would round."""
        exact = str if strings else int
        view: dict[str, object] = {
            "number": exact(self.number),
            "words": list(self.words),
            "reason": self.reason,
        }
        if factors:
            view["factors"] = [
                {"number": exact(factor.number), "power": factor.power, "letter": factor.letter}
                for factor in self.factors
            ]
        return view


class Neighbour(NamedTuple):
    """An answer, how far above a number it lies, and whether no other lies closer."""

    answer: Answer
    distance: int
    nearest: bool

    def view(self, *, strings: bool = False) -> dict[str, object]:
        distance = str(self.distance) if strings else self.distance
        return self.answer.view(strings=strings) | {"distance": distance, "nearest": self.nearest}


def neighbours(number: int, answers: list[Answer]) -> list[Neighbour]:
    least = min((abs(answer.number - number) for answer in answers), default=0)
    return [Neighbour(a, a.number - number, abs(a.number - number) == least) for a in answers]


class _Anagrams(Answer):
    @property
    def reason(self) -> str | None:
        return None if self.words else "its letters spell nothing else in the list"


class PrimeWords:
    """Answers questions about the products of a list of words."""

    def __init__(self, words: Iterable[str]) -> None:
        self._words = list(words)
        self._products = _products(self._words)

    def exact(self, number: int) -> Answer:
        """The words whose product is `number`."""
        _check(number)
        return self._answers({number})[0]

    def near(self, number: int) -> list[Answer]:
        """The closest products below and above, with `number` between them if it has a word."""
        _check(number)
        below = max(filter(number.__gt__, self._products), default=1)
        above = min(filter(number.__lt__, self._products), default=1)
        return [answer for answer in self._answers({below, number, above}) if answer.words]

    def composites(self, limit: int) -> Iterator[Answer]:
        """Every composite number up to and including `limit`, with or without words."""
        if not 1 <= limit <= MAX_COMPOSITE:
            raise WordsmokeError(f"the limit must be from 1 to {MAX_COMPOSITE:,}")
        reached = set(filter(limit.__ge__, self._products))
        found = {answer.number: answer for answer in self._answers(reached)}
        return (found.get(number) or Answer(number, ()) for number in _composites(limit))

    def anagrams(self, text: str) -> Answer:
        """The product of `text`, and the other words that have it."""
        if len(text) > MAX_LETTERS:
            raise WordsmokeError(f"an anagram can have at most {MAX_LETTERS:,} characters")
        if _product(text) == 1:
            raise WordsmokeError(f"{quoted(text)} is not a word in the letters A to Z")
        number, same = self.exact(_product(text))
        return _Anagrams(number, tuple(w for w in same if w.lower() != text.strip().lower()))

    def _answers(self, numbers: set[int]) -> list[Answer]:
        found: dict[int, set[str]] = {number: set() for number in sorted(numbers)}
        for place in compress(count(), map((numbers - {1}).__contains__, self._products)):
            found[self._products[place]].add(self._words[place])
        return [Answer(number, tuple(sorted(words))) for number, words in found.items()]


def parse_number(text: str) -> int:
    """A whole number as people write it: `1000000`, `1,000,000`, `1 000 000`, `1e6` or `2^20`."""
    if len(text) > 2 * MAX_DIGITS:
        raise WordsmokeError(_TOO_LONG)
    bare = re.sub(r"(?<=\d)[,_\s](?=\d{3}(?!\d))", "", text.strip())
    found = re.fullmatch(r"(\d+)(?:([eE]|\^|\*\*)(\d{1,9}))?", bare)
    if not found:
        raise WordsmokeError(f"{quoted(text)} is not a whole number above zero, such as 1000")
    if len(found[1]) > MAX_DIGITS:
        raise WordsmokeError(_TOO_LONG)
    first, power = int(found[1]), int(found[3] or 0)
    factor, base = (1, first) if found[2] in ("^", "**") else (first, 10)
    if power * log10(base or 1) > MAX_DIGITS:  # before it is worked out
        raise WordsmokeError(_TOO_LONG)
    number: int = factor * base**power
    _check(number)
    return number


def _products(words: list[str]) -> list[int]:
    """`_product` of each word. A plain dictionary is translated in one piece, in half the time."""
    letters = "".join(words)
    if not (letters.isascii() and letters.isalpha()):
        return list(map(_product, words))
    return list(map(prod, " ".join(words).encode().translate(_PRIME_BYTES).split(b"\1")))


def _product(word: str) -> int:
    """A word's product, or 1, which is no word's, if it has a letter that has no prime."""
    if word.isascii():
        return prod(word.encode().translate(_PRIME_BYTES))
    if not word.strip():
        return 1
    scored = score(word, values=_VALUES)
    return 1 if scored.missing else scored.total


def _check(number: int) -> None:
    if number < 1:
        raise WordsmokeError("the number must be 1 or more")
    if number >= 10**MAX_DIGITS:
        raise WordsmokeError(_TOO_LONG)


def _composites(limit: int) -> Iterator[int]:
    sieve = bytearray(limit + 1)
    for factor in range(2, isqrt(limit) + 1):
        multiples = range(factor * factor, limit + 1, factor)
        sieve[multiples.start :: factor] = b"\1" * len(multiples)
    return compress(range(limit + 1), sieve)
