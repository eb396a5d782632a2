"""Reading a list with one entry a line, among which there may still be titles and remarks."""

import re
from collections.abc import Iterator
from itertools import pairwise
from statistics import fmean

from wordsmoke.errors import WordsmokeError
from wordsmoke.text import quoted
from wordsmoke.words.reader.cleaning import only_words, tidy
from wordsmoke.words.reader.collector import Collector, batches
from wordsmoke.words.reader.header import DEPTH, name_place
from wordsmoke.words.reader.labels import Label, is_section, is_title, label_of
from wordsmoke.words.reader.outline import MARKED, SAMPLE, Line, sample
from wordsmoke.words.reader.separators import PAIRS
from wordsmoke.words.reader.table import bare_word
from wordsmoke.words.wordlist import MAX_CLUE, MAX_ENTRY

_MARK = re.compile(r"[^\w ]")
_BRACKETED = re.compile(r"([^(]+) \((.+)\)")
_ORDINARY_WORD = re.compile(r"\b(?:^an?|[a-zà-ÿ]{4,})\b")


def read_listing(lines: list[Line], into: Collector) -> None:
    """Read stripped lines. With `--separator none`, each is an entry as it stands."""
    lines = _without_header(lines, into)
    if not lines:
        return
    if into.separator is not None:
        for number, text in lines:
            into.add(number, bare_word(text))
    elif _alternates(lines):
        into.warn("every second line was taken as a clue; if not, use --separator none")
        for (number, word), (_, clue) in zip(lines[::2], lines[1::2], strict=True):
            into.add(number, bare_word(word), clue)
    else:
        _read_lines(lines, into)


def _without_header(lines: list[Line], into: Collector) -> list[Line]:
    """The lines after the column's name, if it has one."""
    top = [text for _, text in lines[:DEPTH]]
    wanted = into.column or "1"
    if wanted.lower() not in ("1", "a", "all"):
        place = name_place(top, wanted)
        if place < 0:
            raise WordsmokeError(f"there is no column {quoted(wanted)}; it has only one")
    else:
        place = _header_place(lines, into)
    if place < 0:
        return lines
    # `Spelling` may head a list, or be the first of `Spelling, Reading, Maths`.
    sure = bool(place or into.column or into.is_spreadsheet) or not _is_alike(top[0], top[1:])
    for number, text in lines[: place + 1]:
        into.skip(number, text, "header" if text is top[place] else "title", routine=sure)
    into.columns, into.word_column = (tidy(top[place][:100]),), 1
    return lines[place + 1 :]


def _header_place(lines: list[Line], into: Collector) -> int:
    """Where the header is, or -1. "word" is a word too, so it needs to look out of place."""
    texts = [text for _, text in lines[:DEPTH]]
    place = int(len(lines) > 2 and (is_title(texts[0]) or lines[1][0] > lines[0][0] + 1))
    sheet = into.is_spreadsheet
    if place and (label_of(texts[1]) is not Label.WORD or (texts[1].islower() and not sheet)):
        place = 0
    if len(texts) < 2 or label_of(texts[place]) is not Label.WORD or " " in texts[place]:
        return -1
    name, rest = texts[place], texts[place + 1 :]
    in_order = len(rest) > 1 and all(a.lower() <= b.lower() for a, b in pairwise([name, *rest]))
    if in_order and _is_alike(name, rest):
        return -1
    if not name.islower() or sheet:
        return place
    into.note(f"{quoted(name)} was taken as a word; if it is a header, use --column {name}")
    return -1


def _is_alike(name: str, rest: list[str]) -> bool:
    """Whether any other line has capitals where `name` has."""
    case = name[0].isupper(), name.isupper()
    return any((text[0].isupper(), text.isupper()) == case for text in rest)


def _alternates(lines: list[Line]) -> bool:
    """Whether a long line follows each short one, as when cards are copied from a page."""
    if len(lines) % 2 or len(lines) < 4:
        return False
    sizes = [len(text.split()) for _, text in lines[:SAMPLE]]
    words, clues = sizes[::2], sizes[1::2]
    stops = [text.endswith(".") for _, text in lines[:4]]
    enough = 5 if len(words) == 2 and stops != [False, True] * 2 else 3
    return max(words) <= 3 and min(clues) >= enough and fmean(clues) >= 2.5 * fmean(words)


def _read_lines(lines: list[Line], into: Collector) -> None:
    among_words = fmean(text.count(" ") < 2 for text in sample(lines)) >= 0.6
    marked = into.format == MARKED  # then the titles, having no marks, are gone already
    titles = {} if marked else _titles(lines, into, among_words=among_words)
    for number, text in lines if titles else _without_bare_words(lines, into):
        if number in titles:
            into.skip(number, text, "title", routine=titles[number])
        elif not marked and is_section(text):
            into.skip(number, text, "heading", routine=True)
        elif text.replace(" ", "").isalpha():
            into.add(number, text)
        elif pair := word_and_clue(text):
            into.add(number, bare_word(pair[0]), pair[1])
        elif "," in text and _is_run(text, among_words=among_words):
            into.warn("lines were split at commas; if they are phrases, use --separator none")
            for part in filter(str.strip, text.split(",")):
                into.add(number, bare_word(part.strip()))
        elif among_words and not marked and _is_sentence(text):
            into.skip(number, text, "a sentence among words; --separator none keeps it")
        else:
            into.add(number, bare_word(text))


def _without_bare_words(lines: list[Line], into: Collector) -> Iterator[Line]:
    """Take at once each batch of lines that are single words, and pass on the others."""
    for batch in batches(lines):
        numbers, words = zip(*batch, strict=True)
        text = "\n".join(words)
        if " " not in text and only_words(text):
            into.add_all(numbers, words, [""] * len(words))
        else:
            yield from batch


def _is_run(text: str, *, among_words: bool) -> bool:
    """Whether a line is several words with commas between, rather than `Ready, steady, go`."""
    parts = text.rstrip(",").count(",") + 1
    fewest = 5 if not among_words else 2 if text.islower() else 3
    return parts >= fewest and text.count(" ") < 1.4 * parts - 1


def _is_sentence(text: str) -> bool:
    return text.endswith((".", "!")) and text[0].isupper() and text.count(" ") >= 4


def word_and_clue(text: str) -> tuple[str, str] | None:
    """The halves of `glacier - a river of ice` or `bat (animal)`, but not of a film's title."""
    if " " not in text or not _MARK.search(text) or len(text) > MAX_ENTRY + MAX_CLUE:
        return None
    for separator in PAIRS:
        word, *rest = separator.split(text)
        if rest and word.strip() and _ORDINARY_WORD.search(rest[0].strip()):
            return word.strip(), rest[0]
    bracketed = _BRACKETED.fullmatch(text)
    return (bracketed[1], bracketed[2]) if bracketed else None


def _titles(lines: list[Line], into: Collector, *, among_words: bool) -> dict[int, bool]:
    """The numbers of lines that head the file or a group, and whether each surely does."""
    if not 2 < len(lines) <= SAMPLE:
        return {}
    openers = [lines[0], *(b for a, b in pairwise(lines) if b[0] > a[0] + 1)]
    apart = openers[:2] == lines[:2]
    titles = {
        number for number, text in (lines if among_words else lines[:apart]) if is_title(text)
    }
    if lines[1][0] in titles and " " in lines[0][1] and not lines[0][1][0].islower():
        titles.add(lines[0][0])
    capitals = [line for line in lines if not line[1][0].islower()]
    shouted = [line for line in lines if line[1].isupper() and len(line[1]) > 3]
    groups = shouted if shouted[:1] == lines[:1] else openers if capitals == openers else []
    if 1 < len(groups) <= len(lines) / 3:
        titles.update(number for number, _ in groups)
    elif _opens_with_title([text for _, text in lines], into, apart=apart and len(openers) == 2):
        titles.add(lines[0][0])
    sure = {number for number, text in openers if is_title(text)}
    return {number: number in sure for number in titles}


def _opens_with_title(texts: list[str], into: Collector, *, apart: bool) -> bool:
    """It takes two signs, of: a lone capital or a name, extra words, a gap, a sheet's top."""
    first, *rest = texts
    if len(rest) < 3 or not first[0].isupper() or word_and_clue(first):
        return False
    lone_capital = all(text[0].islower() for text in rest)
    longer = first.count(" ") > max(text.count(" ") for text in rest)
    odd = lone_capital or label_of(first) is Label.ANSWER
    signs = odd + longer + apart + (odd and into.is_spreadsheet)
    if (signs == 1 and not longer) or (signs == 0 and into.is_spreadsheet):
        into.note(f"{quoted(first)} was taken as a word; if it is a title, start it with #")
    return signs > 1
