"""Decoding a list, and noticing when the usual code page has made nonsense of it."""

import re
from contextlib import suppress

from wordsmoke.errors import WordsmokeError
from wordsmoke.files import UndecodableText, decode
from wordsmoke.text import quoted
from wordsmoke.words.alphabet import alphabet_of
from wordsmoke.words.reader.collector import Collector
from wordsmoke.words.reader.reading import AmbiguousList

_OTHERS = (
    *("cp1250", "cp1251", "mac_roman", "cp850", "cp1253", "cp1254", "cp1257", "cp1252"),
    *("cp932", "gbk", "cp949"),
)
_XML_ENCODING = re.compile(rb"""<\?xml[^>]{1,40}encoding=["'](?!utf)([\w-]+)""", re.IGNORECASE)
_WORD = re.compile(r"[^\x00-@\[-`{-\x7f\xa0]+")
# What other code pages look like through a Western one: a symbol among letters, a capital
# after a small letter, or a word of nothing but accented letters.
_NONSENSE = re.compile(
    r"[a-zA-Z][¡-©¬¯±³¶¸¹¼-¿×÷ƒ†‡ˆ‰˜‚„]+[a-zà-ÿ]|[a-z][ŠŒŽŸÀ-Þ‚ƒ†‡ˆ˜¹¿]|^[£³¹¯ƒ†‡ˆ][a-zà-ÿ]|^[À-ÿ]{4}"
    r"|[^ -~][¢¤-§¬¯¶ƒ†‡ˆ‰˜‚]"
)
_WESTERN = ("áéíóúüñ", "àâæçéèêëîïôœùûüÿ", "äöüßé", "àèéìòù", "áâãàçéêíóôõú", "åäöé", "æøåé")
_TWICE_ENCODED = re.compile("Ã[¡-¿]|â€")
_SAMPLE = 100_000


def decode_list(data: bytes, name: str, encoding: str | None, into: Collector) -> str:
    if encoding is None and (declared := _XML_ENCODING.match(data)):
        encoding = declared[1].decode()
    code_page = alphabet_of(into.language or "en").code_page
    try:
        text, into.encoding = decode(data, name, encoding=encoding, code_pages=[code_page])
    except UndecodableText as error:
        if encoding:
            raise
        raise _ambiguous(data, code_page) from error
    if into.encoding == code_page and "\ufffd" in text:
        raise _ambiguous(data, code_page)
    if encoding is None and into.encoding.endswith(code_page):
        _check_guess(data, text, code_page, into)
    elif found := _TWICE_ENCODED.search(text, 0, _SAMPLE):
        into.warn(f"letters were garbled before the file was saved, as in {quoted(found[0])}")
    return text


def _check_guess(data: bytes, text: str, code_page: str, into: Collector) -> None:
    words = _accented(text)
    into.note(f"not UTF-8, so read as the Windows code page {code_page}")
    if code_page != "cp1252":
        return
    if sum(bool(_NONSENSE.search(word)) for word in words) > len(words) / 5:
        raise _ambiguous(data, code_page)
    # Czech and Turkish come out as letters too, but not as those of any one Western language.
    letters = {c for word in words for c in word.lower() if c.isalpha() and not c.isascii()}
    odd = [word for word in words if re.search("[a-z][–•›‹][a-z]|[ýþðÝ]", word)]
    if odd or not any(letters <= set(language) for language in _WESTERN):
        into.warn(
            f"the encoding is a guess; if {quoted((odd or words)[0])} looks wrong, "
            "use --language or --encoding"
        )


def _accented(text: str) -> list[str]:
    """Some of the words that are not plain ASCII."""
    first = re.search("[^\0-\x7f]", text)
    start = max(0, first.start() - 30) if first else 0
    return [word for word in _WORD.findall(text, start, start + _SAMPLE) if not word.isascii()]


def _ambiguous(data: bytes, tried: str) -> WordsmokeError:
    """Show one word in the likeliest other encodings: its owner will know it at a glance."""
    readings = {}
    for encoding in _OTHERS:
        with suppress(UnicodeError):
            if encoding != tried and (words := _accented(data[: 10 * _SAMPLE].decode(encoding))):
                readings[encoding] = words[:200]
    choices = sorted(readings, key=lambda one: -sum(map(_is_wordlike, readings[one])))
    shown = ", ".join(f"{one} gives {quoted(readings[one][0], 20)}" for one in choices[:3])
    return AmbiguousList(
        f"neither UTF-8 nor {tried}; name its --language or --encoding"
        + (f" ({shown})" if shown else ""),
        "encoding",
        choices or _OTHERS,
    )


def _is_wordlike(word: str) -> bool:
    latin = {letter < "ɐ" for letter in word}
    plausible = latin == {False} or (latin == {True} and min(word) <= "z")
    return word.isalpha() and plausible and word[1:] in (word[1:].lower(), word[1:].upper())
