"""Whether a guess of several letters spells a secret, or a part of one that is typed as a unit."""

import re
import unicodedata
from typing import NamedTuple

from wordsmoke.words import scripts
from wordsmoke.words.alphabet import Alphabet
from wordsmoke.words.scripts import script

# Writers of these often leave their marks out. Elsewhere a mark is a vowel or a tone.
_SCRIPTS_WITH_OPTIONAL_MARKS = ("LATIN", "GREEK", "CYRILLIC", "HEBREW", "ARABIC")
_NUKTA = "\u093c"  # Hindi's dot for borrowed sounds, which is often left out too
# Marks that a writer uses or leaves out together. Any other mark is a kind of its own.
_KINDS = {
    mark: marks
    for marks in (
        "\u05b0\u05b1\u05b2\u05b3\u05b4\u05b5\u05b6\u05b7\u05b8\u05b9\u05ba\u05bb\u05c7",  # niqqud
        "\u05c1\u05c2",  # shin and sin dots
        "\u064e\u064f\u0650\u0652",  # Arabic short vowels
        "\u064b\u064c\u064d",  # tanwin
        "\u0653\u0654\u0655",  # madda and hamza
    )
    for mark in marks
}
_CEDILLA_AS_COMMA = {0x327: 0x326}  # Romanian is typed with either
_VIRAMA = 9  # the combining class of the sign that joins consonants in the scripts of India
_LAM_ALEF = re.compile("\u0644[\u0622\u0623\u0625\u0627]")  # one key on an Arabic keyboard


class Letter(NamedTuple):
    key: str
    marks: frozenset[str]


class Slot(NamedTuple):
    """What may be typed for one letter of a secret."""

    key: str
    required: frozenset[str]
    allowed: frozenset[str]
    barred: frozenset[str] | None = None  # if given, any mark but these is allowed as well

    def takes(self, typed: Letter) -> bool:
        extra = typed.marks - self.allowed
        is_wrong = extra if self.barred is None else extra & self.barred
        return typed.key == self.key and self.required <= typed.marks and not is_wrong


Pattern = tuple[Slot, ...]


def letters_only(text: str, alphabet: Alphabet, *, accented: bool = False) -> str:
    """`text` in capitals with its marks, but without spaces, digits and punctuation."""
    shown = alphabet.accented_capitals(text) if accented else alphabet.capitals(text)
    return "".join(each for each in scripts.characters(shown) if _is_spelled(each, alphabet))


def spells(guess: str, secret: str, alphabet: Alphabet) -> bool:
    """Whether `guess` is `secret`, but for case, punctuation and marks that are often left out."""
    typed = spelling_of(guess, alphabet)
    return any(
        len(typed) == len(pattern) and all(map(Slot.takes, pattern, typed))
        for pattern in answers(secret, alphabet)
    )


def answers(secret: str, alphabet: Alphabet) -> list[Pattern]:
    # STRASSE is how many people write Straße in capitals, and և has two spellings in them.
    shown = alphabet.accented_capitals(secret)
    others = (("ẞ", "SS"), ("ԵՒ", "ԵՎ"), ("ԵՎ", "ԵՒ"))
    forms = dict.fromkeys((shown, *(shown.replace(*pair) for pair in others)))
    return [_pattern(spelling_of(form, alphabet)) for form in forms]


def clusters(secret: str, alphabet: Alphabet) -> list[Pattern]:
    """The conjuncts and digraphs of `secret`, each with the marks that it may be typed with."""
    characters = scripts.characters(letters_only(secret, alphabet))
    runs = (
        characters[i:j] for j in range(len(characters) + 1) for i in range(max(0, j - 5), j - 1)
    )
    found = []
    for run in runs:
        bare = "".join(each[0] + "".join(filter(_is_virama, each)) for each in run)
        if is_cluster(bare, alphabet):
            letters = spelling_of("".join(run), alphabet)
            joins = [frozenset(filter(_is_virama, marks)) for _, marks in letters[:-1]]
            pairs = zip(letters, [*joins, frozenset()], strict=True)
            found.append(tuple(Slot(key, join, marks) for (key, marks), join in pairs))
    return list(dict.fromkeys(found))


def is_cluster(text: str, alphabet: Alphabet) -> bool:
    """Whether a writer thinks of `text` as one sign, though it takes several places on a board.

    That is a Korean syllable, a conjunct such as क्ष, Arabic لا or a digraph such as Welsh LL.
    """
    shown = letters_only(text, alphabet)
    characters = scripts.characters(shown)
    if len(characters) <= 1:
        return len(alphabet.cells(shown)) > 1
    if shown in alphabet.for_letter(shown[0]).digraphs or _LAM_ALEF.fullmatch(shown):
        return True
    return all(any(map(_is_virama, each)) for each in characters[:-1])


def has_cluster(secret: str, cluster: str, alphabet: Alphabet) -> bool:
    """Whether `secret` has `cluster`, perhaps with more marks than were typed."""
    typed, written = spelling_of(cluster, alphabet), spelling_of(secret, alphabet)
    return any(
        all(a.key == b.key and a.marks <= b.marks for a, b in zip(typed, run, strict=True))
        for run in (written[i : i + len(typed)] for i in range(len(written) - len(typed) + 1))
    )


def _is_virama(character: str) -> bool:
    return unicodedata.combining(character) == _VIRAMA


def _is_spelled(cell: str, alphabet: Alphabet) -> bool:
    return alphabet.key(cell) is not None or cell[0] in scripts.REPEAT_SIGNS


def spelling_of(text: str, alphabet: Alphabet) -> list[Letter]:
    shown = alphabet.accented_capitals(text)
    return [_letter(c, alphabet) for c in alphabet.cells(shown) if _is_spelled(c, alphabet)]


def _letter(cell: str, alphabet: Alphabet) -> Letter:
    key = alphabet.key(cell) or scripts.hiragana(cell[0])
    if key in alphabet.for_letter(key).often_plain:
        key = _decomposed(key)[0]
    base, *marks = list(_decomposed(scripts.hiragana(cell)))
    # The stroke of Ø and the smallness of っ are marks in all but Unicode's eyes.
    if base in scripts.SMALL_KANA or (script(base) == "LATIN" and base != _decomposed(key)[0]):
        marks.append(base)
    return Letter(key, frozenset(marks).difference(_decomposed(key), scripts.JOINERS))


def _decomposed(text: str) -> str:
    return unicodedata.normalize("NFD", text).translate(_CEDILLA_AS_COMMA)


def _pattern(written: list[Letter]) -> Pattern:
    # A secret written without vowel points, say, cannot show those of the guess to be wrong.
    in_use = frozenset("".join(_KINDS.get(mark, mark) for _, marks in written for mark in marks))
    return tuple(_slot(letter, in_use) for letter in written)


def _slot(letter: Letter, in_use: frozenset[str]) -> Slot:
    key, marks = letter
    if script(key) in _SCRIPTS_WITH_OPTIONAL_MARKS:
        return Slot(key, frozenset(), marks, None if script(key) == "LATIN" else in_use)
    spare = {_NUKTA} - in_use if script(key) == "DEVANAGARI" else set()
    return Slot(key, marks - {_NUKTA}, marks | spare)
