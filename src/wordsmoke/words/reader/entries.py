"""The third stage: applying a layout to rows. Nothing here guesses."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import zip_longest

from wordsmoke.message import message
from wordsmoke.words.reader.annotations import word_and_clue
from wordsmoke.words.reader.cleaning import has_letter, tidy
from wordsmoke.words.reader.collector import Collector, is_plain
from wordsmoke.words.reader.labels import Label, label_of, section_of
from wordsmoke.words.reader.layout import Columns, Layout, Skip
from wordsmoke.words.reader.rows import Role, Row, Sheet
from wordsmoke.words.reader.separators import NONE

_CONTINUATION = "continuation"


def apply(sheet: Sheet, layout: Layout, into: Collector) -> None:
    """Hand each entry of `sheet` to `into`, under its headings, and each row that gives none."""
    rows = _upright(sheet.rows, layout) if layout.columns.sideways else sheet.rows
    clue_endings = _clue_endings(rows, layout)
    skips, others, usual = layout.skips, layout.other_columns, layout.columns
    headings: dict[str, str] = {}  # by kind, outermost first
    into.path = path = sheet.path
    for row in rows:
        line, cells, role, _ = row
        if line in skips:
            _skip(row, layout, into)
            if kind := skips[line].heading:
                headings = _outside(headings, kind) | {kind: _group_name(row.text)}
                into.path = path = (*sheet.path, *headings.values())
            continue
        columns = others.get(line, usual)
        if columns.separator is not NONE and role is not Role.RECORD:
            cells = columns.separator.split(cells[0])
        if columns.group is not None and (name := _cell(cells, columns.group)):
            into.path = (*path, _group_name(name))  # a blank carries on, as in merged cells
        if not columns.picks:
            _every_cell(line, cells, columns, path, into)
        elif line in layout.runs:
            _every_cell(line, _cell(cells, columns.picks[0].word).split(","), Columns(), path, into)
        elif not _picked(line, cells, columns, clue_endings.get(line), into):
            text, reason = (
                _shown(row, layout),
                message("empty_cell", column=columns.picks[0].word + 1),
            )
            into.skip(line, text, reason, sure=text.isdigit())


def _picked(
    line: int, cells: Sequence[str], columns: Columns, ending: list[str] | None, into: Collector
) -> bool:
    """Whether the row has a word where it should."""
    found, width = False, len(cells)
    for place, clue_place in columns.picks:
        if place < width and (word := cells[place].strip()):
            found = True
            clue = cells[clue_place] if clue_place is not None and clue_place < width else ""
            if columns.inline_clues and " " in word and not is_plain(word):
                word, clue = word_and_clue(word) or (word, clue)
            clue = " ".join([clue, *ending]) if ending else clue
            into.add(line, word, clue, verbatim=columns.verbatim)
    return found


def _every_cell(
    line: int, cells: Sequence[str], columns: Columns, path: tuple[str, ...], into: Collector
) -> None:
    """A grid's words are grouped by a label at the start of the row, or by their column's name."""
    for place, cell in enumerate(map(str.strip, cells)):
        if not cell or place == columns.group:
            continue
        if name := columns.names and _cell(columns.names, place):
            into.path = path if label_of(name) is Label.WORD else (*path, _group_name(name))
        if cell.isalpha():
            into.add(line, cell)
        elif section_of(cell) or cell.endswith(":"):
            into.skip(line, cell, message("heading"), sure=True)
            into.path = (*path, _group_name(cell))
        elif has_letter(cell):
            into.add(line, *(word_and_clue(cell) or (cell, "")))
        else:
            into.skip(line, cell, message("no_letters"), sure=True)


def _skip(row: Row, layout: Layout, into: Collector) -> None:
    skip = layout.skips[row.line]
    if skip != Skip(_CONTINUATION):  # which is not left out
        text = _shown(row, layout)
        restorable = has_letter(text) and (row.role is not Role.RECORD or not skip.sure)
        into.skip(row.line, text, message(skip.reason), sure=skip.sure, restorable=restorable)


def _shown(row: Row, layout: Layout) -> str:
    separator = layout.other_columns.get(row.line, layout.columns).separator
    if row.role is Role.HEADING:
        return row.text
    if len(row.cells) > 1 or separator.text not in ",;":
        return row.marker + row.text
    return row.marker + f"{separator.text} ".join(row.split(separator).filled)


def _clue_endings(rows: list[Row], layout: Layout) -> dict[int, list[str]]:
    """For the line of each entry, the lines that carry on its clue."""
    endings, owner = defaultdict(list), 0
    for row in rows if any(skip.reason == _CONTINUATION for skip in layout.skips.values()) else ():
        if row.line not in layout.skips:
            owner = row.line
        elif layout.skips[row.line].reason == _CONTINUATION:
            endings[owner].append(row.text)
    return endings


def _upright(rows: list[Row], layout: Layout) -> list[Row]:
    """The skipped rows, and then the columns of the others as rows."""
    body = [row for row in rows if row.line not in layout.skips]
    turned = [
        *zip_longest(*(row.split(layout.columns.separator).cells for row in body), fillvalue="")
    ]
    cells = filter(any, turned[bool(layout.columns.names) :])
    skipped = [row for row in rows if row.line in layout.skips]
    return skipped + [Row(body[0].line, column, Role.RECORD) for column in cells]


def _outside(headings: dict[str, str], kind: str) -> dict[str, str]:
    """The headings that a new one of `kind` comes under. A marked one goes by its level."""
    if kind.startswith("#"):
        return {other: name for other, name in headings.items() if other < kind and "#" in other}
    kinds = [*headings, kind]
    return {other: headings[other] for other in kinds[: kinds.index(kind)]}


def _group_name(text: str) -> str:
    return tidy(text[:100]).strip('*_"#:,;| ') or "-"


def _cell(cells: Sequence[str], place: int) -> str:
    return cells[place] if place < len(cells) else ""
