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

    def may_omit(self, mark: str) -> bool:
        return script(self.key) in _SCRIPTS_WITH_OPTIONAL_MARKS or mark == _NUKTA


def letters_only(text: str, alphabet: Alphabet, *, accented: bool = False) -> str:
    """`text` in capitals with its marks, but without spaces, digits and punctuation."""
    shown = alphabet.accented_capitals(text) if accented else alphabet.capitals(text)
    return "".join(each for each in scripts.characters(shown) if _is_spelled(each, alphabet))


def spells(guess: str, secret: str, alphabet: Alphabet) -> bool:
    """Whether `guess` is `secret`, but for case, punctuation and marks that are often left out."""
    typed = _letters(guess, alphabet)
    # STRASSE is how many people write Straße in capitals.
    forms = {secret, re.sub("[ßẞ]", "ss", secret)}
    return any(_match(typed, _letters(form, alphabet)) for form in forms)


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
    return all(_VIRAMA in map(unicodedata.combining, each) for each in characters[:-1])


def has_cluster(secret: str, cluster: str, alphabet: Alphabet) -> bool:
    """Whether `secret` has `cluster`, perhaps with more marks than were typed."""
    typed, written = _letters(cluster, alphabet), _letters(secret, alphabet)
    return any(
        all(a.key == b.key and a.marks <= b.marks for a, b in zip(typed, run, strict=True))
        for run in (written[i : i + len(typed)] for i in range(len(written) - len(typed) + 1))
    )


def _is_spelled(cell: str, alphabet: Alphabet) -> bool:
    return alphabet.key(cell) is not None or cell[0] in scripts.REPEAT_SIGNS


def _letters(text: str, alphabet: Alphabet) -> list[Letter]:
    shown = alphabet.accented_capitals(text).replace("ԵՒ", "ԵՎ")  # the two spellings of և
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


def _match(typed: list[Letter], written: list[Letter]) -> bool:
    if [letter.key for letter in typed] != [letter.key for letter in written]:
        return False
    kinds = {_KINDS.get(mark, mark) for letter in written for mark in letter.marks}
    pairs = zip(typed, written, strict=True)
    return all(_marks_agree(mine, right, kinds) for mine, right in pairs)


def _marks_agree(typed: Letter, written: Letter, kinds_in_secret: set[str]) -> bool:
    missing, extra = written.marks - typed.marks, typed.marks - written.marks
    if not all(map(written.may_omit, missing | extra)):
        return False
    if script(written.key) == "LATIN":
        return not extra
    # A secret written without vowel points, say, cannot show those of the guess to be wrong.
    return not kinds_in_secret & {_KINDS.get(mark, mark) for mark in extra}
