"""The second stage: one layout for a sheet, guessed from its first rows and the user's options."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import zip_longest
from statistics import fmean, median_low

from wordsmoke.text import quoted
from wordsmoke.words.reader import limits, separators
from wordsmoke.words.reader.annotations import first_form
from wordsmoke.words.reader.cleaning import size, tidy
from wordsmoke.words.reader.errors import ListError
from wordsmoke.words.reader.guess import continuations, headings
from wordsmoke.words.reader.guess.columns import choose
from wordsmoke.words.reader.guess.header import DEPTH, find_header, is_plain_header, named_row
from wordsmoke.words.reader.guess.separator import find_separator
from wordsmoke.words.reader.labels import Label, label_of, language_of
from wordsmoke.words.reader.layout import SAMPLE, Columns, Layout, Log, Options, Pick, Skip
from wordsmoke.words.reader.rows import Role, Row, Sheet
from wordsmoke.words.reader.separators import COMMA, GAP, NONE, SEMICOLON, Separator

_LINES = (Role.TEXT, Role.ITEM, Role.HEADING, Role.DEFINITION)
_ABOUT = re.compile(r"read ?me|notes?|instructions?|about|info|help|settings", re.IGNORECASE)


def guess(sheet: Sheet, options: Options, keep: Collection[int] = ()) -> Layout:
    """`keep` is the lines that the user has put back."""
    first = _Guess(sheet, options, keep, SAMPLE)
    layout = first.layout()
    return _Guess(sheet, options, keep, len(sheet.rows)).layout() if first.unfinished else layout


def skip_other_sheets(sheets: list[Sheet], options: Options) -> None:
    """Leave out a workbook's sheets of remarks, and those that lack a column that was named."""
    headed = any(is_plain_header(row.cells) for sheet in sheets for row in sheet.rows[:DEPTH])

    def is_list(sheet: Sheet) -> bool:
        top = sheet.rows[:DEPTH]
        prose = all(len(r.filled) == 1 for r in top) and median_low(size(r.text) for r in top) > 3
        return not _ABOUT.fullmatch(sheet.path[0]) and not (headed and prose)

    lists = [*filter(is_list, sheets)] or sheets
    lists = [sheet for sheet in lists if named_row(sheet.rows, options)] or lists
    for sheet in (sheet for sheet in sheets if sheet not in lists):
        skip = Skip("other_sheet", sure=bool(_ABOUT.fullmatch(sheet.path[0])))
        sheet.skips = {row.line: skip for row in sheet.rows}


class _Guess:
    """Each step sees only the rows that no earlier step has skipped."""

    def __init__(self, sheet: Sheet, options: Options, keep: Collection[int], sample: int) -> None:
        self.sheet, self.options, self.keep, self.sample = sheet, options, keep, sample
        self.log = Log()
        self.skips = {line: skip for line, skip in sheet.skips.items() if line not in keep}
        self.runs: set[int] = set()
        self.marked = False  # the entries have numbers or bullets, or are in tables
        self.unfinished = False  # rows were still being skipped near the end of the sample

    def layout(self) -> Layout:
        self.skip(headings.evident(self.sheet.rows))
        evident = len(self.skips)
        self._outline(self.sheet.rows[: self.sample])
        rows = self.kept(self.sheet.rows)
        lines = [row for row in rows if row.role in _LINES]
        tables = [] if len(lines) == len(rows) else [row for row in rows if row.role not in _LINES]
        separator = self._separator(lines[:SAMPLE]) if lines else NONE
        blocks = [(block, separator) for block in _tables(lines, separator)]
        blocks += ((block, NONE) for block in _tables(tables, NONE))
        blocks.sort(key=lambda pair: -len(pair[0]))
        main = self._columns(*blocks[0], self.options) if blocks else Columns()
        others: dict[int, Columns] = {}
        for block, divider in blocks[1:]:
            others |= dict.fromkeys([row.line for row in block], self._minor(block, divider))
        if len(self.sheet.rows) > self.sample:
            last = max([*self.skips][evident:], default=0)
            self.unfinished = last > self.sheet.rows[self.sample // 2].line
            judged, rest = self.kept(rows[: self.sample]), rows[self.sample - 1 :]
            self.skip(headings.past_sample(judged, rest, main.separator))
        notes, warnings = tuple(self.log.notes.values()), tuple(self.log.warnings.values())
        return Layout(main, others, self.skips, self.runs, self.keep, notes, warnings)

    def skip(self, found: Iterable[tuple[Row, Skip]]) -> None:
        for row, skip in [*found]:
            if row.line not in self.keep:
                self.skips.setdefault(row.line, skip)

    def kept(self, rows: list[Row]) -> list[Row]:
        return [row for row in rows if row.line not in self.skips] if self.skips else rows

    def _outline(self, sample: list[Row]) -> None:
        """Skip what stands around the entries, as far as that shows before lines are divided."""
        whole = self.options.separator == "none"
        if not whole and (definitions := continuations.under_headings(sample)):
            self.log.warn("headings_are_words")
            self.skips = {line: why for line, why in self.skips.items() if line not in definitions}
            self.skip((row, Skip("continuation")) for row in definitions.values())
            return
        self.skip(() if whole else headings.series(self.kept(sample)))
        rows = self.kept(sample)
        marked = sum(row.role is not Role.TEXT for row in rows)
        self.marked = marked >= max(2, len(rows) / 3) or marked >= max(5, len(rows) / 10)
        if not whole:
            self.skip(continuations.under_items(rows) if self.marked else headings.remarks(rows))
        if self.marked:
            self.skip(headings.around_items(sample, self.skips))

    def _separator(self, lines: list[Row]) -> Separator:
        if asked := self.options.separator or self.sheet.separator:
            return separators.named(asked)
        level = [row for row in lines if row.indent <= lines[0].indent + 1]
        level = level if len(level) >= len(lines) / 4 else lines
        texts = [row.cells[0].strip() for row in level[:: len(level) // 500 | 1]]
        return find_separator(texts, self.log, csv=self.options.spreadsheet)

    def _minor(self, block: list[Row], separator: Separator) -> Columns:
        """A smaller table need not have the columns that were chosen for the main one."""
        with suppress(ListError):
            return self._columns(block, separator, self.options)
        unasked = self.options._replace(column=None, clue_column=None, group_column=None)
        return self._columns(block, separator, unasked)

    def _columns(self, block: list[Row], separator: Separator, options: Options) -> Columns:
        if separator.text in ",;\t|":
            uses = "\n".join([row.cells[0] for row in block]).count(separator.text)
            limits.check(uses, limits.MAX_CELLS, "cells")
        rows = [row.split(separator) for row in block[: self.sample]]
        rows = [row for row in rows if any(row.cells)]
        if not rows or (self.sheet.pick and not any(options[:3])):
            return Columns(separator, picks=(self.sheet.pick or Pick(0),))
        if self.sheet.names is None and max(len(row.filled) for row in rows) == 1:
            columns = self._list(rows, block, options)._replace(separator=separator)
        elif sideways := self._sideways(rows, separator, options):
            return sideways
        else:
            columns = self._table(rows, block, separator, options)
        shown = (row.cells[:20] for row in self.kept(rows)[:5])
        first_rows = tuple(tuple(tidy(cell[:100]) for cell in cells) for cells in shown)
        return columns._replace(first_rows=first_rows)

    def _header(self, rows: list[Row], found: tuple[Row, bool] | None) -> tuple[str, ...]:
        """The names in the header that was `found`, now that it and its repeats are skipped."""
        if found is None or found[0].line in self.keep:
            return ()
        header, sure = found
        self.skip(headings.above_table(rows, header))
        self.skip((row, Skip("header", sure)) for row in rows if row.cells == header.cells)
        return tuple(tidy(name[:100]) for name in header.cells[: limits.MAX_COLUMNS])

    def _list(self, rows: list[Row], block: list[Row], options: Options) -> Columns:
        """One entry a row, in whichever column it stands."""
        marked = rows[0] if rows[0].role is Role.HEADER else named_row(rows, options)
        found = (marked, True) if marked else headings.list_header(rows, options)
        names = self._header(rows, found)
        if options.column not in (None, "1", "a", "A"):
            choose(names, rows, options, Log(), cards=False)  # to refuse a missing column
        width = max(len(row.cells) for row in rows)
        places = [n for n in range(width) if any(any(row.cells[n : n + 1]) for row in rows)]
        verbatim = options.separator == "none"
        rows = self.kept(rows)
        if rows and not verbatim and rows[0].role is not Role.RECORD:
            if not (self.marked and any(row.role is Role.ITEM for row in rows)):
                self.skip(continuations.alternate(self.kept(block[: self.sample]), self.log))
                self.skip(headings.within_list(self.kept(rows), options, self.log))
            self._find_runs(self.kept(rows) + block[self.sample :])
        picks = tuple(map(Pick, places))
        return Columns(names=names, picks=picks, inline_clues=not verbatim, verbatim=verbatim)

    def _find_runs(self, rows: list[Row]) -> None:
        """Lines that are several words with commas between, unlike `Ready, steady, go`."""
        among_words = fmean([size(row.text) < 3 for row in rows[:SAMPLE]] or [0]) >= 0.6
        for row in (row for row in rows if "," in row.cells[-1]):
            text, parts = row.text, row.text.rstrip(",").count(",") + 1
            fewest = 5 if not among_words else 2 if text.islower() else 3
            plain = not re.search(r"[(:=–]| - ", text) and first_form(text) == text
            if plain and parts >= fewest and size(text) < 1.4 * parts:
                self.runs.add(row.line)
                self.log.warn("split_at_commas", example=text, line=row.line)

    def _sideways(self, rows: list[Row], separator: Separator, options: Options) -> Columns | None:
        """A row of words over a row of clues, with or without names down the side."""
        body = [row for row in rows if len(row.filled) > 1]
        if self.sheet.names or options.column == "all" or not 1 < len(body) <= 5:
            return None
        names = tuple(row.cells[0] for row in body)
        named = is_plain_header(names) or all(map(language_of, names))
        sizes = [[*map(size, row.filled)] for row in body]
        if len(sizes[0]) < 3 or is_plain_header(body[0].cells) or body[-1] != rows[-1]:
            return None
        # "word" and "clue" may be entries themselves, but then each has a long clue beside it.
        if named and all(map(label_of, names)) and min(map(max, sizes)) < 4:
            self.log.note("sideways")
        elif len(body) == 2 and all(0 < a < b - 1 for a, b in zip_longest(*sizes, fillvalue=0)):
            self.log.warn("clues_below")
            names = ()
        else:
            return None
        self.skip((row, Skip("title")) for row in rows if row.line < body[0].line)
        turned = [Row(0, cells) for cells in zip_longest(*(r.cells for r in body), fillvalue="")]
        picks, _ = choose(names, turned[bool(names) :], options, self.log, cards=True)
        return Columns(separator, names, tuple(picks), sideways=True)

    def _table(
        self, rows: list[Row], block: list[Row], separator: Separator, options: Options
    ) -> Columns:
        cards = self.sheet.cards or separator.limit == 1
        names = tuple(tidy(name[:100]) for name in self.sheet.names or ())
        names = names or self._header(rows, find_header(rows, options, cards=cards))
        typed = rows[0].role is not Role.RECORD
        if typed and not names:
            self.skip(headings.above_table(rows, None))
        if not (rows := self.kept(rows)):
            return Columns(separator, names, (Pick(0),))
        if separator is COMMA and not names and not options.column and _are_runs(block[:SAMPLE]):
            options = options._replace(column="all")
        full = [row for row in rows if len(row.filled) > 1]
        sample = full if cards and full else rows
        sample = sample[:: len(sample) // 1000 | 1]
        picks, group = choose(names, sample, options, self.log, cards=cards)
        clue = picks[0].clue if len(picks) == 1 else None
        if clue is not None and separator is not NONE and not options.spreadsheet:
            self.skip(continuations.wrapped(self.kept(block[: self.sample]), separator, self.log))
            self._doubt_the_rest(block[self.sample :], separator)
        if typed:
            word, clued = picks[0].word if picks else 0, clue is not None and not names
            self.skip(headings.within_table(self.kept(rows), word, clued=clued))
        rows = self.kept(rows)
        if clue is not None and not names and not options.column:
            self._doubt_first_row(rows, picks[0].word, clue, cards=cards)
        # An unquoted comma in a last column of clues makes extra cells.
        width = len(names) or min((len(row.cells) for row in full), default=0)
        if separator in (COMMA, SEMICOLON) and clue and clue == width - 1:
            separator = separator._replace(limit=clue)
        if separator is GAP and names and any(len(row.cells) != len(names) for row in rows):
            self.log.warn("ragged")  # spaces do not show which cell is the empty one
        self._describe(names, rows, picks, group)
        language = language_of("".join(names[picks[0].word :][:1])) if picks else None
        return Columns(separator, names, tuple(picks), group, language=language)

    def _doubt_the_rest(self, rows: list[Row], separator: Separator) -> None:
        """Past the sample, a line with no clue is not judged, so it is reported."""
        for row in self.kept([row for row in rows if separator.text not in row.cells[0]]):
            if len(row.split(separator).cells) == 1:
                self.log.warn("word_or_clue_end", example=row.text, line=row.line)
                return

    def _doubt_first_row(self, rows: list[Row], word: int, clue: int, *, cards: bool) -> None:
        """Say that a table was read without a header, and warn if its first row might be one."""
        first, *rest = [row.cells for row in rows] or [[]]
        if len(first) <= max(word, clue) or not rest:
            return
        sizes = [size(cells[clue]) for cells in rest if any(cells[clue : clue + 1])]
        terse = not cards and len(sizes) > 1 and 0 < 2 * size(first[clue]) < min(sizes)
        named = size(first[clue]) == 1 and label_of(first[clue]) in (Label.CLUE, Label.LANGUAGE)
        if terse or (named and not (cards and first[clue].islower())):
            self.log.warn("first_row_is_entry", example=first[word], name=quoted(first[word]))
        elif not cards:
            self.log.note("first_row_is_entry", example=first[word], name=quoted(first[word]))

    def _describe(
        self, names: tuple[str, ...], rows: list[Row], picks: list[Pick], group: int | None
    ) -> None:
        used = {group, *(place for pick in picks for place in pick)}
        shown = (row.cells[: limits.MAX_COLUMNS] for row in rows)
        places = {n for cells in shown for n, cell in enumerate(cells) if cell} - used
        unused = [quoted(names[n]) if any(names[n : n + 1]) else str(n + 1) for n in sorted(places)]
        if not picks:
            self.log.note("every_cell")
        elif unused:
            self.log.note("unused_columns", known=", ".join(unused[:10]))


def _tables(rows: list[Row], separator: Separator) -> Iterator[list[Row]]:
    """One sheet may hold several tables: after a gap, a header or a new width starts another."""
    start = 0
    gapless = not rows or rows[-1].line - rows[0].line == len(rows) - 1
    for place in () if gapless else range(1, min(len(rows), SAMPLE)):
        above, row = rows[place - 1 : place + 1]
        if row.line > above.line + 1 and row.role is not Role.RECORD:
            top = rows[start : min(place, start + DEPTH)]
            headed = is_plain_header(row.split(separator).cells) and any(
                is_plain_header(one.split(separator).cells) for one in top
            )
            if headed or row.role is Role.HEADER or len(row.cells) != len(above.cells):
                yield rows[start:place]
                start = place
    yield from [rows[start:]] if rows else []


def _are_runs(lines: list[Row]) -> bool:
    """Whether lines are long runs of words typed with commas, a few of them phrases."""
    sizes = [size(cell) for row in lines for cell in row.cells[0][:2000].split(", ")]
    quoting = any('"' in row.cells[0] for row in lines)
    labelled = any(COMMA.split(row.cells[0][:2000])[0].endswith(":") for row in lines[:DEPTH])
    return labelled or (len(sizes) >= 5 * len(lines) and median_low(sizes) <= 2 and not quoting)
