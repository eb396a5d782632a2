"""The words to offer when the user brings no list."""

from collections.abc import Sequence
from functools import cache
from itertools import filterfalse

from wordsmoke.words.dictionary import dictionary, offensive_words


@cache
def bundled_words(unfiltered: bool = False) -> Sequence[str]:
    words = dictionary().words
    return words if unfiltered else tuple(filterfalse(offensive_words().__contains__, words))
