"""Guessing which of a table's columns hold the words, which their clues, and which their group."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from statistics import fmean, median_low

from wordsmoke.message import message
from wordsmoke.text import counted, quoted
from wordsmoke.words.reader.annotations import MARKER, without_notes
from wordsmoke.words.reader.cleaning import has_letter, size
from wordsmoke.words.reader.errors import AmbiguousList, refusal
from wordsmoke.words.reader.guess.header import name_place
from wordsmoke.words.reader.labels import Label, label_of, language_of, section_of
from wordsmoke.words.reader.layout import Log, Options, Pick
from wordsmoke.words.reader.limits import MAX_COLUMNS
from wordsmoke.words.reader.rows import Row
from wordsmoke.words.scripts import script

_ASKS = re.compile(r"___|\?$|\(\d[\d, -]{0,12}\)$")  # a blank, a question or a crossword's (3,4)
_GRADES = {"easy", "medium", "hard", "noun", "verb", "adjective", "adverb"}


class Column:
    def __init__(self, place: int, name: str, cells: list[str]) -> None:
        self.place, self.name, self.cells = place, name, cells  # the cells are not empty
        self.label = label_of(name)
        sizes = [size(without_notes(cell[:300])) for cell in cells]
        self.size = fmean(sizes)
        self.is_prose = median_low(sizes) >= 3 or (min(sizes) > 1 and self.size >= 2.5)
        self.is_text = fmean(has_letter(cell) and not section_of(cell) for cell in cells) > 0.5
        self.is_grades = len(cells) > 1 and all(cell.lower() in _GRADES for cell in cells)
        self.repetition = len(cells) / len(set(cells))
        self.is_unlabelled = self.is_text and self.label not in (Label.OTHER, Label.GROUP)

    @cached_property
    def look(self) -> tuple[str, bool] | None:
        """The script of nearly all its cells, and whether they start with a capital."""
        looks = Counter((script(cell[0]), cell[0].isupper()) for cell in self.cells)
        ((look, count),) = looks.most_common(1)
        return look if count >= max(3, 0.8 * len(self.cells)) else None


def choose(
    names: Sequence[str], rows: list[Row], options: Options, log: Log, *, cards: bool
) -> tuple[list[Pick], int | None]:
    """The columns of words and clues, or none for every cell of a grid; and the one of groups."""
    width = max(len(names), *(len(row.cells) for row in rows))
    asked = (options.column, options.clue_column, options.group_column)
    word, clue, group = (_asked_for(name, names, width) for name in asked)
    if options.column == "all" or (width > MAX_COLUMNS and word is None):
        return [], group
    columns = [
        Column(place, "".join(names[place : place + 1]), cells)
        for place in range(min(width, MAX_COLUMNS))
        if place not in (clue, group)
        and (cells := [cell for row in rows for cell in row.cells[place : place + 1] if cell])
    ]
    log_or_not = Log() if options.clue_column else log  # the user has settled any doubt
    if word is not None:
        picks = [_with_clue(word, columns, log_or_not)]
    else:
        picks = _by_name(columns, options.language, log_or_not)
        picks = picks or _by_content(
            columns, len(rows), log_or_not, cards=cards or clue is not None
        )
    if options.clue_column and (picks or clue is not None):
        picks = [Pick(picks[0].word if picks else 0, clue)]
    return picks, group if options.group_column else _group(columns, picks)


def _asked_for(wanted: str | None, names: Sequence[str], width: int) -> int | None:
    if wanted in (None, "all", "none"):
        return None
    assert wanted is not None
    place = name_place(names, wanted)
    if place < 0 and re.fullmatch("[0-9]{1,8}|[a-zA-Z]", wanted):
        place = int(wanted) - 1 if wanted.isdigit() else ord(wanted.upper()) - ord("A")
    if not 0 <= place < width:
        known = ", ".join(quoted(name) for name in names[:10] if name)
        has = counted(width, "column") + f": {known}" * bool(known)
        raise refusal("no_column", name=quoted(wanted), known=has)
    return place


def _with_clue(word: int, columns: list[Column], log: Log) -> Pick:
    """The clues go by name; failing that they are the first prose, or the first other text."""
    others = [column for column in columns if column.place != word]
    own = {language_of(column.name) for column in columns if column.place == word} - {None}
    for label in (Label.CLUE, Label.LANGUAGE, Label.EXAMPLE, Label.WORD):
        if named := [c for c in others if c.label is label and language_of(c.name) not in own]:
            return Pick(word, named[0].place)
    texts = [column for column in others if column.is_unlabelled]
    texts = [column for column in texts if column.repetition < 2 and not column.is_grades] or texts
    clues = [column for column in texts if column.is_prose] or texts
    if len(clues) > 1 and not clues[0].is_prose:
        log.warn("which_clues", column=clues[0].place + 1)
    return Pick(word, clues[0].place if clues else None)


def _by_name(columns: list[Column], language: str | None, log: Log) -> list[Pick]:
    labels = {column.label for column in columns}
    words = [column for column in columns if column.label is Label.WORD]
    if len(words) > 1:
        return _side_by_side(words, [column for column in columns if column.label is Label.CLUE])
    words = words or [column for column in columns if column.label is Label.ANSWER]
    if not words and labels & {Label.LANGUAGE, Label.CLUE, Label.EXAMPLE}:
        words = [c for c in columns if c.is_text and c.label in (None, Label.LANGUAGE)]
        words = [c for c in words if language and language_of(c.name) == language] or words
        if len(words) > 1:
            log.note("words_under", name=quoted(words[0].name))
    return [_with_clue(words[0].place, columns, log)] if words else []


def _side_by_side(words: list[Column], clues: list[Column]) -> list[Pick]:
    """`Word, Clue, Word, Clue` is one list in two halves; `Word, Mot` is a question."""
    if len({column.name.rstrip("0123456789 ").casefold() for column in words}) > 1:
        places = [str(column.place + 1) for column in words]
        names = f"{quoted(words[0].name)} and {quoted(words[1].name)}"
        doubt = message("which_words", text=names, one=places[0], other=places[1])
        raise AmbiguousList(doubt, "column", (*places, "all"))
    if len(clues) == len(words):
        return [Pick(word.place, clue.place) for word, clue in zip(words, clues, strict=True)]
    return [Pick(column.place) for column in words]


def _by_content(columns: list[Column], height: int, log: Log, *, cards: bool) -> list[Pick]:
    texts = [c for c in columns if c.is_unlabelled] or [c for c in columns if c.is_text]
    varied = [
        column for column in texts if not _is_category(column, texts, log, cards=cards)
    ] or texts
    if len(columns) == 2 and varied == columns[:1] and _are_clues(columns[1], log, cards=cards):
        return [Pick(columns[0].place, columns[1].place)]  # as in "twelve - 12"
    if len(varied) < 2:
        return [_with_clue(column.place, columns, log) for column in varied]
    if not cards and _is_grid(varied, columns, height):
        if len(varied) == 3 and min(len(column.cells) for column in varied) == height > 4:
            log.warn("grid")  # a word, its reading and its meaning look no different
        return [] if varied == columns else [Pick(column.place) for column in varied]
    if [column.is_prose for column in varied] == [False, True] * (len(varied) // 2):
        return [Pick(a.place, b.place) for a, b in zip(varied[::2], varied[1::2], strict=True)]
    return [_word_and_clue(varied, log, cards=cards)]


def _is_category(column: Column, texts: list[Column], log: Log, *, cards: bool) -> bool:
    """Whether it sorts the rows into a few kinds. Words repeat too, when they have two senses."""
    if column.is_grades or column is not texts[0]:
        return column.is_grades or column.repetition >= 2
    words = [c for c in texts[1:] if c.size < column.size + 0.6 and c.repetition < 2]
    lone = [*Counter(column.cells).values()].count(1) > len(column.cells) / 10
    if not words or lone or column.repetition < 2 + cards or len(column.cells) < 3:
        return False
    if column.repetition < 3 or len(texts) == 2:
        log.warn("clues_first", column=column.place + 1)
    return True


def _are_clues(numbers: Column, log: Log, *, cards: bool) -> bool:
    """Counts come in falling order, and levels and scores repeat. Other numbers may be clues."""
    cells = numbers.cells
    falling = len(cells) > 2 and cells == sorted(cells, key=lambda n: (len(n), n), reverse=True)
    if numbers.name or cards:
        return not numbers.name
    if numbers.is_text or numbers.repetition > 1 or falling or not re.search(r"\w", cells[0]):
        return False
    log.warn("number_clues", example=cells[0], column=numbers.place)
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
        return len({column.look for column in varied} - {None}) < 2
    # Two columns are one list if each is numbered or headed like the other.
    first, second = varied
    numbered = any(first.place < c.place < second.place and not c.is_text for c in columns)
    counted_twice = numbered and first.place > columns[0].place
    return counted_twice or bool(section_of(second.name)) or all(map(MARKER.match, second.cells))


def _word_and_clue(varied: list[Column], log: Log, *, cards: bool) -> Pick:
    first, second = varied[:2]
    asks = fmean(bool(_ASKS.search(cell)) for cell in first.cells) > 0.5
    # On cards, a few words before one are more often an idiom and its meaning.
    longer = first.size >= (5 if cards else 3) and first.size >= 2 * second.size
    if longer or (asks and first.size > second.size):
        (log.note if asks else log.warn)("clues_first", column=first.place + 1)
        return Pick(second.place, first.place)
    foreign = bool(first.look and second.look and first.look[0] != second.look[0])
    short = varied[2] if foreign and len(varied) > 2 else second  # a reading comes between
    clue = next((column for column in varied[1:] if column.is_prose), short)
    alike = abs(clue.size - first.size) < 0.6 and not clue.is_prose and not foreign
    third = len(varied) > 2 and not first.name and len(varied[2].cells) >= len(first.cells)
    if not cards and (alike or third or (len(varied) > 2 and first.is_prose)):
        log.warn("clues_or_words", column=clue.place + 1, example=clue.cells[0])
    return Pick(first.place, clue.place)


def _group(columns: list[Column], picks: list[Pick]) -> int | None:
    """The spare column that is named like one of groups, or else that looks like one."""
    spare = [c for c in columns if not any(c.place == pick.word for pick in picks)] if picks else []
    named = [column for column in spare if column.label is Label.GROUP]
    spare = [c for c in spare if c.label is None and c.place < picks[0].word and not c.is_grades]
    like = [c for c in spare if c.repetition >= 2 or section_of(c.cells[0])]
    return next((column.place for column in named + like), None)
