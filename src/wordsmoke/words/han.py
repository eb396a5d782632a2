"""A keyboard for Chinese characters, of which there are too many to offer them all."""

from functools import cache
from itertools import product
from random import Random

from wordsmoke.words.scripts import script

# Each national standard puts its few thousand everyday characters in one block of codes.
_SIMPLIFIED = ("gb2312", range(0xB0, 0xD8))
_TRADITIONAL = ("big5", range(0xA4, 0xC7))
_JAPANESE = ("euc_jp", range(0xB0, 0xD0))
_MOST_KEYS = 60
_CHOICES = 36


def is_han(key: str) -> bool:
    return script(key) == "CJK"


def keyboard_for(secret: str, keyboard: str) -> str:
    """`keyboard` with only some of its Chinese characters: the secret's, hidden among others."""
    letters = "".join(key for key in keyboard if not is_han(key))
    needed = set(filter(is_han, secret))
    if not needed:
        return letters
    decoys = min(2 * len(needed), _CHOICES // 2)
    wanted = max(min(_CHOICES, _MOST_KEYS - len(letters)), len(needed) + decoys)
    listed = set(filter(is_han, keyboard)) | needed
    standards = (_JAPANESE,) if "あ" in letters else (_SIMPLIFIED, _TRADITIONAL, _JAPANESE)
    everyday = max((_everyday(*each) for each in standards), key=lambda known: len(known & listed))
    rng = Random(secret)  # the same keys each time, or two deals would show which ones stay
    chosen = set(needed)
    for source in (listed, everyday):
        others = sorted(source - chosen)
        chosen.update(rng.sample(others, min(len(others), wanted - len(chosen))))
    return letters + "".join(sorted(chosen))


@cache
def _everyday(encoding: str, rows: range) -> frozenset[str]:
    codes = map(bytes, product(rows, range(0x40, 0xFF)))
    found = (code.decode(encoding, "ignore") for code in codes)
    return frozenset(character for character in found if len(character) == 1 and is_han(character))
