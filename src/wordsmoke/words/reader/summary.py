"""Putting together the reading from what the three stages found."""

from wordsmoke.text import counted, quoted
from wordsmoke.words.groups import named_groups
from wordsmoke.words.list_messages import worded
from wordsmoke.words.reader.collector import Collector
from wordsmoke.words.reader.errors import ListError, refusal
from wordsmoke.words.reader.labels import section_of
from wordsmoke.words.reader.layout import Columns
from wordsmoke.words.reader.reading import Omission, Reading, Skipped
from wordsmoke.words.reader.rows import Document, Role

_TABLES = {"comma": "CSV", "tab": "TSV", "semicolon": "CSV, divided by semicolon", "pipe": "table"}


def summarize(found: Collector, name: str, document: Document, main: Columns) -> Reading:
    """`main` is the columns to describe, where the file has several tables."""
    lost = [one for one in found.omissions if not one.sure]
    if not found.entries:
        raise _why_no_words(lost or found.omissions)
    if lost:
        lines, reason = counted(len(lost), "line"), worded(lost[0].reason, {})
        found.log.warn("skipped", lines=lines, example=lost[0].text, reason=reason)
    notes, warnings = tuple(found.log.notes.values()), tuple(found.log.warnings.values())
    groups = named_groups(found.groups)
    word_column, clue_column, group_column = _column_numbers(main)
    return Reading(
        tuple(found.entries.values()),
        name,
        found.language,
        format=document.format or _format(document, main),
        encoding=document.encoding,
        columns=main.names,
        word_column=word_column,
        clue_column=clue_column,
        group_column=group_column,
        # One heading over everything is a title, unless it is like "Week 3".
        groups=groups if len(groups) > 1 or any(section_of(one.name) for one in groups) else (),
        first_rows=main.first_rows,
        notes=tuple(map(worded, notes)),
        note_messages=notes,
        warnings=tuple(map(worded, warnings)),
        warning_messages=warnings,
        skipped=tuple(_skipped(one, document) for one in found.omissions),
        omissions=tuple(found.omissions),
    )


def _why_no_words(omissions: list[Omission]) -> ListError:
    if not omissions:
        return refusal("empty")
    first = omissions[0]
    reason = worded(first.reason, {})
    return refusal("no_words", number=first.line, text=quoted(first.text), reason=reason)


def _column_numbers(main: Columns) -> list[int | None]:
    """Of the words, clues and groups, from 1. A grid and a plain list have none."""
    table = main.names or main.sideways or any(len(cells) > 1 for cells in main.first_rows)
    places = (*main.picks[0], main.group) if main.picks and table else (None, None, None)
    return [None if place is None else place + 1 for place in places]


def _skipped(one: Omission, document: Document) -> Skipped:
    """Each sheet of a workbook numbers its lines afresh, so the reason names it."""
    several = document.is_workbook and len(document.sheets) > 1
    sheet = f" (sheet {quoted(document.sheets[one.sheet].path[0])})" if several else ""
    return Skipped(one.line, one.text, worded(one.reason) + sheet, one.sure)


def _format(document: Document, columns: Columns) -> str:
    """A name for typed text."""
    name, roles = columns.separator.name, [row.role for row in document.sheets[0].rows[:50]]
    if name == "none":
        marked = "numbered or bulleted list" if roles.count(Role.ITEM) > 1 else "list"
        return "table" if Role.CELLS in roles else marked
    kind = "words and clues" if columns.separator.limit else "table"
    return _TABLES.get(name, f"{kind}, divided by {name}")
