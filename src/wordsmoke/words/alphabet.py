"""What counts as one letter, and as the same letter, in each language."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from wordsmoke.errors import WordsmokeError
from wordsmoke.text import quoted

_A_TO_Z = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
# Forms of another letter that Unicode does not decompose.
_BASES = dict(zip("ẞØŁĐÐĦŦךםןףץ", "SOLDDHTכמנפצ", strict=True))
_LIGATURES = {"Œ": "OE", "Æ": "AE", "Ĳ": "IJ"}
# Elsewhere a mark makes a new letter, as in Cyrillic Й or Japanese が.
_SCRIPTS_WITH_ACCENTS = ("LATIN", "GREEK", "ARABIC")
_MAX_CELL = 32  # characters; normalising a pile of marks takes quadratic time
_GREEK_ACCENTS = dict.fromkeys(map(ord, "\u0300\u0301\u0313\u0314\u0342"))


@dataclass(frozen=True, slots=True)
class Alphabet:
    """A language's letters in capitals. Any other accented letter counts as its plain form."""

    language: str
    name: str
    letters: str
    code_page: str = "cp1252"

    def capitals(self, text: str) -> str:
        """`text` as a board shows it. ß stays one letter; Œ is two, as in a French crossword."""
        if len(text) > _MAX_CELL and not text.isascii():
            text = "".join(cell[:_MAX_CELL] for cell in cells(text))
        if self.language == "tr":
            text = unicodedata.normalize("NFC", text).replace("i", "İ")
        if text.isascii():
            return text.upper()
        text = unicodedata.normalize("NFC", text.replace("ß", "ẞ").upper())
        for ligature, pair in _LIGATURES.items():
            if ligature not in self.letters:
                text = text.replace(ligature, pair)
        return "".join(map(_without_greek_accent, cells(text)))

    def key(self, cell: str) -> str | None:
        """The letter that reveals one cell of capitals, or None if the cell is no letter."""
        base = cell[0]
        if base in self.letters:
            return base
        if not base.isalpha() or base in "ʼʻºª":
            return None
        if script(base) in _SCRIPTS_WITH_ACCENTS:
            return self._plain_form(base)
        return _BASES.get(base, base)

    def fold(self, text: str) -> str:
        """`text` with one character a cell: each letter as its key, all else as it stands."""
        shown = self.capitals(text)
        if shown.isascii():
            return shown
        return "".join(self.key(cell) or cell[0] for cell in cells(shown))

    def keyboard(self, texts: Iterable[str], *, strays: bool = True) -> str:
        """The keys to offer for `texts`: whole alphabets, so that they give nothing away.

        `strays` adds the letters that belong to no known alphabet. For one secret they are a hint.
        """
        needed = {key for key in set(self.fold(" ".join(texts))) if self.key(key)}
        keys = self.letters if not needed or needed & set(self.letters) else ""
        while missing := needed - set(keys):
            best = max(ALPHABETS.values(), key=lambda other: len(missing & set(other.letters)))
            if not missing & set(best.letters):
                return keys + "".join(sorted(missing)) * strays
            keys += "".join(k for k in best.letters if k not in keys and self.key(k) == k)
        return keys

    def _plain_form(self, letter: str) -> str:
        # Marks come off one at a time, so Vietnamese Ấ is Â before it is A.
        parts = unicodedata.normalize("NFD", letter)
        for length in range(len(parts) - 1, 1, -1):
            form = unicodedata.normalize("NFC", parts[:length])
            if len(form) == 1 and form in self.letters:
                return form
        return parts[0] if parts[0] in self.letters else _BASES.get(parts[0], parts[0])


ALPHABETS = {
    known.language: known
    for known in (
        Alphabet("en", "English", _A_TO_Z),
        Alphabet("fr", "French", _A_TO_Z),
        Alphabet("de", "German", _A_TO_Z + "ÄÖÜẞ"),
        Alphabet("es", "Spanish", "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ"),
        Alphabet("it", "Italian", _A_TO_Z),
        Alphabet("nl", "Dutch", _A_TO_Z),
        Alphabet("pt", "Portuguese", _A_TO_Z),
        Alphabet("ca", "Catalan", _A_TO_Z),
        Alphabet("pl", "Polish", "AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ", "cp1250"),
        Alphabet("cs", "Czech", "ABCČDEFGHIJKLMNOPQRŘSŠTUVWXYZŽ", "cp1250"),
        Alphabet("hu", "Hungarian", "AÁBCDEÉFGHIÍJKLMNOÓÖŐPQRSTUÚÜŰVWXYZ", "cp1250"),
        Alphabet("sv", "Swedish", _A_TO_Z + "ÅÄÖ"),
        Alphabet("fi", "Finnish", _A_TO_Z + "ÅÄÖ"),
        Alphabet("da", "Danish", _A_TO_Z + "ÆØÅ"),
        Alphabet("no", "Norwegian", _A_TO_Z + "ÆØÅ"),
        Alphabet("is", "Icelandic", "AÁBCDÐEÉFGHIÍJKLMNOÓPQRSTUÚVWXYÝZÞÆÖ"),
        Alphabet("tr", "Turkish", "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ", "cp1254"),
        Alphabet("vi", "Vietnamese", "AĂÂBCDĐEÊGHIKLMNOÔƠPQRSTUƯVXY", "cp1258"),
        Alphabet("el", "Greek", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ", "cp1253"),
        Alphabet("ru", "Russian", "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ", "cp1251"),
        Alphabet("uk", "Ukrainian", "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ", "cp1251"),
        Alphabet("bg", "Bulgarian", "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЬЮЯ", "cp1251"),
        Alphabet("he", "Hebrew", "אבגדהוזחטיכלמנסעפצקרשת", "cp1255"),
        Alphabet("ar", "Arabic", "ابةتثجحخدذرزسشصضطظعغفقكلمنهوىيء", "cp1256"),
    )
}


def alphabet_of(language: str) -> Alphabet:
    """The alphabet for a language code such as `fr`, `pt-BR` or `de_AT`."""
    code = language.lower().replace("_", "-").partition("-")[0]
    found = ALPHABETS.get("no" if code in ("nb", "nn") else code)
    if found is None:
        raise WordsmokeError(
            f"unknown language {quoted(language)}; choose from {', '.join(sorted(ALPHABETS))}, "
            "or leave it out: letters of any script can be played without one"
        )
    return found


def cells(text: str) -> list[str]:
    """`text` cut into places on a board: each character with the marks that ride on it."""
    starts = [i for i, c in enumerate(text) if i == 0 or unicodedata.category(c)[0] != "M"]
    return [text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False)]


@lru_cache(maxsize=4096)
def script(letter: str) -> str:
    """`LATIN`, `GREEK`, `CYRILLIC` and so on."""
    return unicodedata.name(letter, "").partition(" ")[0]


def _without_greek_accent(cell: str) -> str:
    """Greek in capitals is written without stress marks, though it keeps the diaeresis."""
    if script(cell[0]) != "GREEK":
        return cell
    bare = unicodedata.normalize("NFD", cell).translate(_GREEK_ACCENTS)
    return unicodedata.normalize("NFC", bare)
