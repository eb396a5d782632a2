"""How each script is written, whatever the language: its marks, variant letters and direction."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

JOINERS = "\u200c\u200d"  # part of the spelling in Persian and the scripts of India
# Unicode calls these letters, but they only repeat, lengthen or shorten what they follow.
REPEAT_SIGNS = "ーゝゞヽヾ々ๆฯ"
NOT_LETTERS = "ʼʻºª" + REPEAT_SIGNS

# Forms of a letter that Unicode does not decompose. Each counts as the first of its letters that
# the alphabet has.
VARIANTS = {
    **dict(zip("ẞØŁĐÐĦŦ", "SOLDDHT", strict=True)),
    **dict(zip("ŞŢ", "ȘȚ", strict=True)),  # older Romanian keyboards have only the cedilla
    **dict(zip("ךםןףץ", "כמנפצ", strict=True)),
    "\u0671": "\u0627",  # alef wasla: alef
    "\u06a9": "\u0643",  # Persian keheh: kaf
    "\u0643": "\u06a9",
    "\u06cc": "\u064a",  # Persian yeh: Arabic yeh
    "\u064a": "\u06cc",
    "\u0649": "\u06cc",  # alef maksura: Persian yeh
    "\u06c1": "\u0647",  # Urdu heh goal: heh
    "\u0647": "\u06c1",
    "\u06d5": "\u0647\u06c1",  # the heh that carries Persian's ezafe
    "\u0629": "\u0647\u06c1",  # teh marbuta
    "\u06c3": "\u0629\u0647\u06c1",  # Urdu teh marbuta
    "\u06ba": "\u0646",  # Urdu nasal noon: noon
}
SMALL_KANA = dict(zip("ぁぃぅぇぉゕゖっゃゅょゎ", "あいうえおかけつやゆよわ", strict=True))
_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}

# The jamo that take two keys on the standard Korean keyboard take two places on a board.
_COMPOUND_JAMO = {
    jamo[0]: jamo[1:]
    for jamo in (
        *("ㅘㅗㅏ", "ㅙㅗㅐ", "ㅚㅗㅣ", "ㅝㅜㅓ", "ㅞㅜㅔ", "ㅟㅜㅣ", "ㅢㅡㅣ"),
        *("ㄳㄱㅅ", "ㄵㄴㅈ", "ㄶㄴㅎ", "ㄺㄹㄱ", "ㄻㄹㅁ", "ㄼㄹㅂ"),
        *("ㄽㄹㅅ", "ㄾㄹㅌ", "ㄿㄹㅍ", "ㅀㄹㅎ", "ㅄㅂㅅ"),
    )
}
_HANGUL = re.compile("[\u1100-\u1112\u1161-\u1175\u11a8-\u11c2ㄱ-ㅣ가-힣]")

# Arabic as it comes out of a PDF, and the wide and narrow letters of East Asian keyboards.
_PRESENTATION_FORMS = re.compile("[\ufb50-\ufdc7\ufe70-\ufefcＡ-Ｚａ-ｚ\uff66-\uff9f]+")
_IDLE_JOINERS = re.compile(f"(?<![\u0600-\u0dff])[{JOINERS}]+")
_TATWEEL = "\u0640"  # only stretches the line between two letters
_GREEK_ACCENTS = dict.fromkeys(map(ord, "\u0300\u0301\u0313\u0314\u0342"))
_MAX_CELL = 32  # characters; normalising a pile of marks takes quadratic time


@lru_cache(maxsize=4096)
def script(letter: str) -> str:
    """`LATIN`, `GREEK`, `CYRILLIC` and so on."""
    return unicodedata.name(letter, "").partition(" ")[0]


def right_to_left(text: Iterable[str]) -> bool:
    """Whether the first letter of `text` is from a script such as Hebrew or Arabic."""
    directions = map(unicodedata.bidirectional, text)
    return next((each for each in directions if each in ("L", "R", "AL")), "L") != "L"


def characters(text: str) -> list[str]:
    """`text` cut into characters as a reader sees them: each with the marks that ride on it."""
    if text.isascii():
        return list(text)
    starts = [i for i, c in enumerate(text) if i == 0 or not _rides(c)]
    return [text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False)]


def _rides(character: str) -> bool:
    return unicodedata.category(character)[0] == "M" or character in JOINERS


def without_piled_marks(text: str) -> str:
    if len(text) <= _MAX_CELL or text.isascii():
        return text
    return "".join(cell[:_MAX_CELL] for cell in characters(text))


def without_controls(text: str) -> str:
    """`text` without invisible characters, but for the joiners that its spelling needs."""
    kept = (c for c in text if c in JOINERS or unicodedata.category(c)[0] != "C")
    return _IDLE_JOINERS.sub("", "".join(kept))


def ordinary_forms(text: str) -> str:
    """`text` without the differences that only typesetting makes."""
    plain = _PRESENTATION_FORMS.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return plain.replace(_TATWEEL, "")


def without_greek_accent(cell: str) -> str:
    """Greek in capitals is written without stress marks, though it keeps the diaeresis."""
    if script(cell[0]) != "GREEK":
        return cell
    bare = unicodedata.normalize("NFD", cell).translate(_GREEK_ACCENTS)
    return unicodedata.normalize("NFC", bare)


def with_greek_accents(capitals: str, accented: str) -> str:
    """`capitals` with the stress marks of `accented`, which has the same Greek letters."""
    greek = (cell for cell in characters(accented) if script(cell[0]) == "GREEK")
    cells = characters(capitals)
    return "".join(next(greek, cell) if script(cell[0]) == "GREEK" else cell for cell in cells)


def hiragana(text: str) -> str:
    return text.translate(_HIRAGANA)


def plain_kana(kana: str) -> str:
    """The large, unvoiced hiragana that stands for any form of a kana."""
    unvoiced = hiragana(unicodedata.normalize("NFD", kana)[0])
    return SMALL_KANA.get(unvoiced, unvoiced)


@lru_cache(maxsize=4096)
def jamo(character: str) -> str:
    """The keys that type a Korean syllable or jamo, or "" for any other character."""
    if not _HANGUL.match(character):
        return ""
    # A consonant has one code at the start of a syllable, one at the end and one standing alone.
    names = (unicodedata.name(part).split()[-1] for part in unicodedata.normalize("NFD", character))
    letters = (unicodedata.lookup(f"HANGUL LETTER {name}") for name in names)
    return "".join(_COMPOUND_JAMO.get(letter, letter) for letter in letters)
