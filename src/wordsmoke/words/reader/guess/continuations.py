"""Guessing which lines are no entries, but the clue, or more of the clue, of the line above."""

from itertools import pairwise
from statistics import fmean

from wordsmoke.words.reader.annotations import word_and_clue
from wordsmoke.words.reader.cleaning import size
from wordsmoke.words.reader.guess.traits import ENGLISH, contrast
from wordsmoke.words.reader.labels import is_title, is_topic, section_of
from wordsmoke.words.reader.layout import Log, Skip
from wordsmoke.words.reader.rows import Role, Row, Skips, paragraphs
from wordsmoke.words.reader.separators import TAB, Separator

_SURE, _UNSURE = Skip("continuation"), Skip("continuation", sure=False)
_UNFINISHED = (",", ";", " the", " a", " an", " of", " and", " or", " to", " in", " that", " with")
_WRAPPED = 30  # characters in a line long enough to have reached the edge of a page


def under_items(rows: list[Row]) -> Skips:
    """Lines without a number that hang from an item, and bullets that each item has one of."""
    items = [row for row in rows if row.role is Role.ITEM]
    twos = zip(items[::2], items[1::2], strict=False)
    if len(items) > 3 and all(b.indent > a.indent + 1 for a, b in twos):
        yield from ((row, _SURE) for row in items[1::2])
        return
    followed = sum(a.role is Role.ITEM and b.role is Role.TEXT for a, b in pairwise(rows))
    each = followed >= max(2, 0.7 * len(items))
    item = None
    for above, row in pairwise(rows):
        item = above if above.role is Role.ITEM and ">" not in above.marker else item
        if item and ">" in row.marker:  # a quotation
            yield row, _UNSURE
            continue
        if item is None or row.role is not Role.TEXT:
            item = None
            continue
        close, clued = row.line == above.line + 1, word_and_clue(item.text) is not None
        indented = row.indent > item.indent
        more = size(row.text) > 1 or len(above.text) > 1.5 * _WRAPPED
        if (each and (close or above is item)) or (close and indented and clued):
            yield row, _SURE if indented or followed == len(items) else _UNSURE
        elif close and (indented or (clued and not word_and_clue(row.text) and more)):
            yield row, _UNSURE
        else:
            item = None


def wrapped(lines: list[Row], separator: Separator, log: Log) -> Skips:
    """Among words with clues, a line with no separator may be either. Quizlet marks neither."""
    pairs = [row.split(separator).filled for row in lines]
    longest = max((size(cells[0]) for cells in pairs if len(cells) > 1), default=0)
    width = max(len(row.cells[0]) for row in lines)
    entry = None
    for (above, row), cells_above, cells in zip(pairwise(lines), pairs, pairs[1:], strict=False):
        entry = above if len(cells_above) > 1 else entry
        divided = separator.divides(row.cells[0]) or len(cells) > 1
        if entry is None or divided or row.line > above.line + 1:
            entry = None
            continue
        text, start = row.text, above.cells[0]
        runs_on = start.endswith(_UNFINISHED) or (text.endswith(".") and not start.endswith("."))
        full = len(start) + len(text.split()[0]) >= max(_WRAPPED, 0.8 * width)
        runs_on = runs_on or (full and len(start) > 1.5 * _WRAPPED and text[0].islower())
        if row.indent > entry.indent:
            yield row, _SURE
        elif (runs_on or size(text) > longest + 1) and (full or not text[0].isupper()):
            yield row, _UNSURE
        else:
            if (full or separator is TAB) and size(text) <= longest + 1:
                log.warn("word_or_clue_end", example=text, line=row.line)
            entry = None


def alternate(rows: list[Row], log: Log) -> Skips:
    """A clue under each word, as when cards are copied from a page. A title may come first."""
    indented = [row for row in rows if row.indent > rows[0].indent]
    if len(rows) > 3 and indented == rows[1::2]:
        yield from ((row, _SURE) for row in indented)
        return
    if clues := _under_first_lines(rows):
        yield from ((row, _UNSURE) for row in clues)
        return
    words, clues = rows[len(rows) % 2 :: 2], rows[len(rows) % 2 + 1 :: 2]
    if len(words) < 2:
        return
    extra = [size(clue.text) - size(word.text) for word, clue in zip(words, clues, strict=True)]
    gaps = [b.line - a.line > 1 for a, b in pairwise(rows[len(rows) % 2 :])]
    in_twos = len(words) > 2 and gaps == [False, True] * (len(words) - 1) + [False]
    stops = all(clue.text.endswith(".") for clue in clues) and not words[0].text.endswith(".")
    longer = min(extra) >= 4 or (len(words) > 2 and fmean(n > 0 for n in extra) >= 0.8)
    defined = longer and fmean(size(word.text) for word in words) <= 3
    if in_twos or stops or defined or _are_translations(words, clues):
        log.warn("alternate_lines")
        yield from ((row, _SURE) for row in clues)
        yield from ((row, Skip("title", sure=False)) for row in rows[: len(rows) % 2])


def _are_translations(words: list[Row], clues: list[Row]) -> bool:
    """Capitals and the scripts of Japanese may take turns by chance, so they must do so always."""
    texts = [row.text for row in words[:100]], [row.text for row in clues[:100]]
    always = contrast(*texts, 1) if len(words) > 3 else set()
    return bool(always or contrast(*texts, 0.75) & {ENGLISH, "LATIN"})


def under_headings(rows: list[Row]) -> dict[int, Row]:
    """For a glossary whose words are headings, the definition under the line of each."""
    starts = [n for n, row in enumerate(rows) if row.role is Role.HEADING]
    sections = [rows[a:b] for a, b in pairwise([*starts, len(rows)]) if b > a + 1]
    found = {
        term.line: below
        for term, below, *more in sections
        if below.role is Role.TEXT and not more and _defines(term.text, below.text)
    }
    return found if len(found) >= max(2, 0.7 * len(sections)) else {}


def _defines(term: str, text: str) -> bool:
    if section_of(term) or is_title(term) or is_topic(term) or word_and_clue(text):
        return False
    prose = term.islower() or not text.islower() or min(map(len, text.split())) < 3
    return prose and size(term) < min(4, size(text)) and size(text) > 2 * text.count(",") + 1


def _under_first_lines(rows: list[Row]) -> list[Row]:
    """The clues, if each paragraph is a word over a longer clue, and some of the clues wrap."""
    cards = paragraphs(rows)
    if len(cards) < 2 or len(rows) == 2 * len(cards) or min(map(len, cards)) < 2:
        return []
    defined = all(size(word.text) < min(4, size(clue.text) - 2) for word, clue, *_ in cards)
    runs_on = all(
        row.text[-1] not in ".!?" and below.text[0].islower()
        for card in cards
        for row, below in pairwise(card[1:])
    )
    return [row for card in cards for row in card[1:]] if defined and runs_on else []
