"""Telling a rude nickname from a name such as Cassandra, Hancock or Yamashita.

Whole words are judged, after undoing the usual disguises. The lists here are model-labelled.
"""

import re
from collections.abc import Iterator
from itertools import groupby

from wordsmoke.words.dictionary import is_offensive

# The dictionary's filter has these, but people are called so.
_REAL_NAMES = re.compile(
    "abo|bint|boche|cumming|fanny|hebe|hooker|kanaka|mick|mong|nance|nancy|ponce|poon|quim"
)
_REAL_PHRASES = re.compile(r"\bvan ?dyke\b", re.IGNORECASE)
# Fair in a dictionary but not as a nickname; then Spanish, French and German.
_ALSO_RUDE = re.compile(
    "anus|fck|fcuk|fuk|fuq|fvck|hitler|kkk|nazi|penis|phuck|sex|sexy|stfu|vagina"
    "|cabron|chinga|culo|gilipollas|joder|maricon|mierda|pendejo|polla|puta|puto|verga"
    "|connard|connasse|couilles?|enculer?|merde|pute|putain|salope"
    "|arsch|fick|ficken|ficker|fotze|hure|nutte|scheisse?|schlampe|wichser"
)
# No name has one of these inside it.
_RUDE_ANYWHERE = re.compile(
    "fuck|nigger|faggot|bitch|wanker|asshole|arsehole|dickhead|bullshit|blowjob|dildo"
    "|arschloch|hurensohn|hijodeputa|hijueputa"
)
_BEFORE = (
    "adolf|big|dumb|eat|fat|holy|huge|ihate|ilike|ilove|lick|lil|little|mr|mrs|my|stupid|suck"
    "|suckmy|the|tiny|ur|your|xx+"
)
_AFTER = "bag|boy|eater|face|girl|head|hole|hub|king|licker|lord|lover|master|star|sucker|xx+"
_DIGITS_AS_LETTERS = str.maketrans("013457@$!", "oieastasi")
_MASKED_VOWEL = re.compile("(?<=[A-Za-z])[*#](?=[A-Za-z])")
_MIDDLE_FINGER = "\U0001f595"


def is_rude(nickname: str) -> bool:
    """`nickname` is without accents."""
    plain = _REAL_PHRASES.sub("", nickname)
    spellings = {plain, re.sub("[A-Za-z0-9@$!]+", _in_letters, plain)}
    spellings |= {_MASKED_VOWEL.sub(vowel, plain) for vowel in "aeiou"}
    words = (word for text in spellings for word in _words(text))
    return _MIDDLE_FINGER in nickname or any(map(_is_rude_word, words))


def _in_letters(word: re.Match[str]) -> str:
    """A number that stands alone is only a number."""
    return word[0] if word[0].isdigit() else word[0].translate(_DIGITS_AS_LETTERS)


def _words(text: str) -> Iterator[str]:
    """Each word, each part of one in CamelCase, and letters that were s p a c e d out."""
    words = re.findall("[a-z]+", text.casefold())
    yield from words
    yield from map(str.lower, re.findall("[A-Z][a-z]+|[A-Z]+(?![a-z])|[a-z]+", text))
    for is_spaced, run in groupby(words, lambda word: len(word) == 1):
        if is_spaced:
            yield "".join(run)


def _is_rude_word(word: str) -> bool:
    # A letter three times over is a stretched word; twice may be a name, such as Titti.
    forms = {word, *(re.sub(r"(.)\1\1+", kept, word) for kept in (r"\1", r"\1\1"))}
    forms |= {re.sub(f"^({_BEFORE})", "", form) for form in forms}
    cores = {re.sub(f"({_AFTER})$", "", form) for form in forms}
    return any(map(_RUDE_ANYWHERE.search, forms)) or any(map(_is_listed, forms | cores))


def _is_listed(word: str) -> bool:
    return bool(
        _ALSO_RUDE.fullmatch(word) or (is_offensive(word) and not _REAL_NAMES.fullmatch(word))
    )
