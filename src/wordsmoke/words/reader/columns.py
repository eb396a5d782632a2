"""Choosing which of a table's columns hold the words, and which their clues."""

import re
from collections import Counter
from statistics import fmean, median_low
from typing import NamedTuple

from wordsmoke.errors import WordsmokeError
from wordsmoke.text import counted, quoted
from wordsmoke.words.reader.cleaning import has_letter
from wordsmoke.words.reader.collector import Collector
from wordsmoke.words.reader.header import MAX_COLUMNS, name_place
from wordsmoke.words.reader.labels import Label, is_section, label_of, language_of
from wordsmoke.words.reader.outline import MARKER
from wordsmoke.words.reader.reading import AmbiguousList

_ASKS = re.compile(r"___|\?$|\(\d[\d, -]{0,12}\)$")  # a blank, a question or a crossword's (3,4)
_GRADES = {"easy", "medium", "hard", "noun", "verb", "adjective", "adverb"}


class Pick(NamedTuple):
    """A column of words and its column of clues, counted from 0."""

    word: int
    clue: int | None = None


class Column(NamedTuple):
    place: int
    name: str
    cells: list[str]  # a sample, without the empty ones

    @property
    def label(self) -> Label | None:
        return label_of(self.name)

    @property
    def size(self) -> float:
        """The usual number of words in a cell."""
        return fmean(len(cell.split()) for cell in self.cells)

    @property
    def is_text(self) -> bool:
        """Whether it holds more than numbers, ticks and headings."""
        texts = sum(has_letter(cell) and not is_section(cell) for cell in self.cells)
        return texts > len(self.cells) / 2

    @property
    def is_prose(self) -> bool:
        sizes = [len(cell.split()) for cell in self.cells]
        return median_low(sizes) >= 3 or (min(sizes) > 1 and fmean(sizes) >= 2.5)

    @property
    def repeats(self) -> bool:
        """Whether it sorts the rows into a few groups, like a topic or a part of speech."""
        if len(self.cells) > 1 and all(cell.lower() in _GRADES for cell in self.cells):
            return True
        counts = Counter(self.cells)
        return max(counts.values()) > max(1, len(self.cells) / 2) or (
            len(counts) <= len(self.cells) / 2
        )


def choose(
    header: list[str], rows: list[list[str]], into: Collector, *, cards: bool
) -> list[Pick] | None:
    """The columns to read, or None for every cell of a grid.

    `cards` says that the rows are known to be fronts and backs, and so no grid.
    """
    width = max(len(header), *map(len, rows))
    if into.wants_every_cell or (width > MAX_COLUMNS and not into.column):
        return None
    columns = [
        Column(place, header[place] if place < len(header) else "", cells)
        for place in range(min(width, MAX_COLUMNS))
        if (cells := [row[place] for row in rows if place < len(row) and row[place]])
    ]
    if into.column:
        return [_with_clue(_asked_for(into.column, header, width), columns)]
    picks = _by_name(header, columns, into)
    return picks or _by_content(columns, len(rows), into, cards=cards)


def _asked_for(wanted: str, header: list[str], width: int) -> int:
    place = name_place(header, wanted)
    if place < 0 and wanted.isascii() and wanted.isdigit() and len(wanted) < 9:
        place = int(wanted) - 1
    elif place < 0 and wanted.isascii() and wanted.isalpha() and len(wanted) == 1:
        place = ord(wanted.upper()) - ord("A")
    if not 0 <= place < width:
        names = ", ".join(quoted(name) for name in header[:10] if name)
        has = counted(width, "column") + (f": {names}" if names else "")
        raise WordsmokeError(f"there is no column {quoted(wanted)}; it has {has}")
    return place


def _with_clue(word: int, columns: list[Column]) -> Pick:
    """The clues go by name; failing that they are the first prose, or the first other text."""
    others = [column for column in columns if column.place != word]
    for label in (Label.CLUE, Label.EXAMPLE, Label.LANGUAGE, Label.WORD):
        if named := [column for column in others if column.label is label]:
            return Pick(word, named[0].place)
    texts = [column for column in others if column.is_text and column.label is not Label.OTHER]
    clues = [column for column in texts if column.is_prose] or texts * (len(texts) == 1)
    return Pick(word, clues[0].place if clues else None)


def _by_name(header: list[str], columns: list[Column], into: Collector) -> list[Pick]:
    labels = [label_of(name) for name in header[:MAX_COLUMNS]]
    for label in (Label.WORD, Label.ANSWER):
        places = [place for place, found in enumerate(labels) if found is label]
        if len(places) > 1 and label is Label.WORD:
            return _side_by_side(places, header, columns)
        if places:
            return [_with_clue(places[0], columns)]
    if languages := [column for column in columns if column.label is Label.LANGUAGE]:
        return [_with_clue(_in_language(languages, columns, into).place, columns)]
    rest = [c for c in columns if c.is_text and c.label is None]
    if rest and {Label.CLUE, Label.EXAMPLE} & set(labels):
        return [_with_clue(rest[0].place, columns)]
    return []


def _side_by_side(places: list[int], header: list[str], columns: list[Column]) -> list[Pick]:
    """`Word, Clue, Word, Clue` is one list in two halves; `Word, Mot` is a question."""
    names = [header[place] for place in places]
    if len({name.rstrip("0123456789 ").casefold() for name in names}) > 1:
        choices = [str(place + 1) for place in places]
        raise AmbiguousList(
            f"both {quoted(names[0])} and {quoted(names[1])} may hold the words; "
            f"say which with --column {choices[0]}, --column {choices[1]} or --column all",
            "column",
            (*choices, "all"),
        )
    clues = [column.place for column in columns if column.label is Label.CLUE]
    if len(clues) == len(places):
        return [Pick(*pair) for pair in zip(places, clues, strict=True)]
    return [Pick(place) for place in places]


def _in_language(languages: list[Column], columns: list[Column], into: Collector) -> Column:
    for column in languages:
        if into.language and language_of(column.name) == into.language:
            return column
    first = next(c for c in columns if c in languages or (c.is_text and c.label is None))
    into.note(f"the words are those under {quoted(first.name)}; --column chooses others")
    into.declare_language(language_of(first.name) or "")
    return first


def _by_content(
    columns: list[Column], height: int, into: Collector, *, cards: bool
) -> list[Pick] | None:
    texts = [column for column in columns if column.is_text]
    texts = [column for column in texts if column.label is not Label.OTHER] or texts
    varied = [column for column in texts if not column.repeats] or texts
    if not varied:
        return None
    beside_numbers = varied == columns[:-1] == columns[:1] and not columns[1].name
    if beside_numbers and (cards or _numbers_are_clues(columns[0], columns[1], into)):
        return [Pick(columns[0].place, columns[1].place)]  # as in "twelve - 12"
    if len(varied) == 1:
        return [_with_clue(varied[0].place, columns)]
    if not cards and _is_grid(varied, columns, height):
        return None if varied == columns else [Pick(column.place) for column in varied]
    if len(varied) % 2 == 0 and [c.is_prose for c in varied] == [False, True] * (len(varied) // 2):
        return [Pick(a.place, b.place) for a, b in zip(varied[::2], varied[1::2], strict=True)]
    return [_word_and_clue(varied, into, cards=cards)]


def _numbers_are_clues(words: Column, numbers: Column, into: Collector) -> bool:
    """Counts come in falling order, and levels and scores repeat. Others may be clues."""
    cells = numbers.cells
    if numbers.is_text or len(set(cells)) < len(cells) or not any(map(str.isalnum, cells[0])):
        return False
    if len(cells) > 2 and cells == sorted(cells, key=lambda n: (len(n), n), reverse=True):
        return False
    into.warn(
        f"numbers were taken as clues, like {quoted(cells[0])} for {quoted(words.cells[0])}; "
        f"if they are not, use --column {words.place + 1}"
    )
    return True


def _is_grid(varied: list[Column], columns: list[Column], height: int) -> bool:
    if height == 1:
        return len(varied) > 2 or not varied[1].is_prose
    # Some phrases are as long as a short clue, but then so are their neighbours.
    longest = max((column.size for column in varied if column.is_prose), default=0)
    full = sum(len(column.cells) > height / 2 for column in varied)
    if longest and (full <= 2 or longest >= min(3.5, 2 * varied[0].size)):
        return False
    if len(varied) > 2:
        return True
    # Two columns are one list if each is numbered or headed like the other.
    first, second = varied
    numbered = any(first.place < c.place < second.place and not c.is_text for c in columns[:-1])
    counted_twice = numbered and first.place > columns[0].place
    return counted_twice or is_section(second.name) or all(map(MARKER.match, second.cells))


def _word_and_clue(varied: list[Column], into: Collector, *, cards: bool) -> Pick:
    first, second = varied[:2]
    asks = fmean(bool(_ASKS.search(cell)) for cell in first.cells) > 0.5
    # On cards, a few words before one are more often an idiom and its meaning.
    longer = first.size >= (5 if cards else 3) and first.size >= 2 * second.size
    if longer or (asks and first.size > second.size):
        tell = into.note if asks else into.warn
        tell(f"the clues seem to come first; if not, use --column {first.place + 1}")
        return Pick(second.place, first.place)
    clue = next((column for column in varied[1:] if column.is_prose), second)
    alike = abs(clue.size - first.size) < 0.6 and not clue.is_prose
    third = len(varied) > 2 and not first.name and len(varied[2].cells) >= len(first.cells)
    if not cards and (alike or third or (len(varied) > 2 and first.is_prose)):
        into.warn(
            f"column {clue.place + 1} was taken as clues, like {quoted(clue.cells[0])} for "
            f"{quoted(first.cells[0])}; if they are all words, use --column all"
        )
    return Pick(first.place, clue.place)
