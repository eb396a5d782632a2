"""Reading KDE's vocabulary files, as used by KHangMan, Kanagram and Parley."""

from xml.etree.ElementTree import Element, TreeBuilder

from wordsmoke.errors import WordsmokeError
from wordsmoke.text import quoted
from wordsmoke.words.reader.collector import Collector
from wordsmoke.words.reader.safe_xml import parse_xml


def read_kvtml(text: str, into: Collector) -> None:
    root = parse_xml(text.lstrip(), TreeBuilder())
    if root.tag != "kvtml":
        raise WordsmokeError(f"XML of an unknown kind, {quoted(root.tag)}; save it as text or CSV")
    into.format = "kvtml"
    locales = [one.findtext("locale", "") for one in root.iterfind("identifiers/identifier")]
    side = _side(locales, into)
    if locales:
        into.declare_language(locales[side])
    for number, entry in enumerate(root.iterfind("entries/entry"), 1):
        _read_entry(number, entry, side, into)
    for number, entry in enumerate(root.iterfind("e"), 1):  # version 1: original, translation
        sides = entry.findtext("o", ""), entry.findtext("t", "")
        into.add(number, sides[side > 0], sides[side == 0])


def _side(locales: list[str], into: Collector) -> int:
    """Which translation holds the words: the one asked for by number or language, or the first."""
    if into.column is None:
        codes = [locale[:2] for locale in locales]
        return codes.index(into.language) if into.language in codes else 0
    for side, locale in enumerate(locales or ["", ""]):
        if into.column in (str(side + 1), locale):
            return side
    raise WordsmokeError(f"there is no column {quoted(into.column)}")


def _read_entry(number: int, entry: Element, side: int, into: Collector) -> None:
    """KHangMan keeps the clue as a comment; a two-language file has a translation instead."""
    word = ""
    clues: list[str] = []
    for translation in entry.iterfind("translation"):
        if translation.get("id", "0") == str(side):
            word = translation.findtext("text", "")
            clues.insert(0, translation.findtext("comment", ""))
        else:
            clues.append(translation.findtext("text", ""))
    into.add(number, word, next(filter(str.strip, clues), ""))
