"""Reading a word list in whatever form somebody saved it, in three stages.

`formats` turns a file into rows, `guess` finds their layout, and `entries` applies it.
"""

import gc
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path, PurePath
from typing import Any

from wordsmoke.errors import WordsmokeError
from wordsmoke.files import StrPath, read_bytes
from wordsmoke.text import counted, printable, quoted
from wordsmoke.words.alphabet import alphabet_of
from wordsmoke.words.groups import named_groups
from wordsmoke.words.list_messages import worded
from wordsmoke.words.reader import limits
from wordsmoke.words.reader.collector import Collector
from wordsmoke.words.reader.entries import apply
from wordsmoke.words.reader.errors import refusal
from wordsmoke.words.reader.formats import Source, read_rows
from wordsmoke.words.reader.formats.hunspell import affixes_beside
from wordsmoke.words.reader.guess import guess, skip_other_sheets
from wordsmoke.words.reader.labels import section_of
from wordsmoke.words.reader.layout import Columns, Options
from wordsmoke.words.reader.reading import Reading, Skipped
from wordsmoke.words.reader.rows import Document, Role

ColumnName = str | int | None
_TABLES = {"comma": "CSV", "tab": "TSV", "semicolon": "CSV, divided by semicolon", "pipe": "table"}


def read_words(
    path: StrPath,
    *,
    column: ColumnName = None,
    separator: str | None = None,
    encoding: str | None = None,
    language: str | None = None,
    **more: Any,
) -> Reading:
    """Read a file of words. It takes the options of `parse_words`."""
    more |= {"column": column, "separator": separator, "encoding": encoding, "language": language}
    data = read_bytes(path, limits.MAX_BYTES)
    return parse_words(data, Path(path).name, affixes=affixes_beside(Path(path)), **more)


def parse_words(
    data: bytes | str,
    name: str = "your list",
    *,
    column: ColumnName = None,
    clue_column: ColumnName = None,
    group_column: ColumnName = None,
    groups: Iterable[str] = (),
    separator: str | None = None,
    encoding: str | None = None,
    language: str | None = None,
    keep: Collection[tuple[int, int]] = (),
    affixes: bytes = b"",
    isolate: bool = True,
) -> Reading:
    """Read an upload or pasted text. Whatever the options leave unsaid is worked out from it.

    The ending of `name` is a hint. `keep` puts back omissions, by sheet and line. `affixes` is a
    hunspell dictionary's other file. With `isolate` off, no process is started.
    Raises AmbiguousList if an option is needed, and WordsmokeError if there are no words to read.
    """
    name = printable(name)
    language = alphabet_of(language).language if language else None
    columns = _column(column), _column(clue_column), _column(group_column)
    options = Options(*columns, separator or None, language)
    source = Source(name, options, encoding or None, affixes, isolate)
    # Nothing here makes a cycle, and searching a long list for one takes a third of the time.
    collecting = gc.isenabled()
    gc.disable()
    try:
        with suppress(MemoryError):  # the error is raised below, once the memory is free again
            reading = _read(read_rows(data, source), name, options, keep)
            return reading.select([groups] if isinstance(groups, str) else groups)
        raise refusal("out_of_memory")
    except WordsmokeError as error:
        error.args = (f"{name}: {str(error).removeprefix(f'{name}: ')}",)
        raise
    finally:
        if collecting:
            gc.enable()


def _column(name: ColumnName) -> str | None:
    text = "" if name is None else str(name).strip()
    return text.lower() if text.lower() in ("all", "none") else text or None


def _read(
    document: Document, name: str, options: Options, keep: Collection[tuple[int, int]]
) -> Reading:
    workbook = "workbook" in (document.format or "")
    options = options._replace(
        spreadsheet=workbook or PurePath(name).suffix.lower() in (".csv", ".tsv")
    )
    if workbook:
        skip_other_sheets(document.sheets, options)
    layouts = [
        guess(sheet, options, {line for place, line in keep if place == number})
        for number, sheet in enumerate(document.sheets)
    ]
    main = next((layout.columns for layout in layouts if layout.columns.picks), Columns())
    main = layouts[0].columns if len(layouts) == 1 else main
    into = Collector(options.language or _known(document.language or main.language), document.log)
    for into.sheet, (sheet, layout) in enumerate(zip(document.sheets, layouts, strict=True)):
        into.log.notes |= {one.code: one for one in layout.notes}
        into.log.warnings |= {one.code: one for one in layout.warnings}
        apply(sheet, layout, into)
    sheets = [sheet.path[0] for sheet in document.sheets] if workbook else []
    return _reading(into, name, document, main, sheets)


def _known(language: str | None) -> str | None:
    with suppress(WordsmokeError):
        return alphabet_of(language or "").language
    return None


def _reading(
    into: Collector, name: str, document: Document, main: Columns, sheets: list[str]
) -> Reading:
    lost = [one for one in into.omissions if not one.sure]
    if not into.entries:
        for first in (lost or into.omissions)[:1]:
            raise refusal(
                "no_words",
                number=first.line,
                text=quoted(first.text),
                reason=worded(first.reason, {}),
            )
        raise refusal("empty")
    if lost:
        into.log.warn(
            "skipped",
            lines=counted(len(lost), "line"),
            example=lost[0].text,
            reason=worded(lost[0].reason, {}),
        )
    notes, warnings = tuple(into.log.notes.values()), tuple(into.log.warnings.values())
    where = [f" (sheet {quoted(sheet)})" for sheet in sheets] if len(sheets) > 1 else None
    groups = named_groups(into.groups)
    table = main.picks and (main.names or len(main.first_rows[0] if main.first_rows else "") > 1)
    places = (
        (*main.picks[0], main.group)
        if table or (main.sideways and main.picks)
        else (None, None, None)
    )
    word_column, clue_column, group_column = (None if n is None else n + 1 for n in places)
    return Reading(
        tuple(into.entries.values()),
        name,
        into.language,
        format=document.format or _format(document, main),
        encoding=document.encoding,
        columns=main.names,
        word_column=word_column,
        clue_column=clue_column,
        group_column=group_column,
        groups=groups if len(groups) > 1 or any(section_of(one.name) for one in groups) else (),
        first_rows=main.first_rows,
        notes=tuple(map(worded, notes)),
        note_messages=notes,
        warnings=tuple(map(worded, warnings)),
        warning_messages=warnings,
        skipped=tuple(
            Skipped(
                one.line,
                one.text,
                worded(one.reason) + (where[one.sheet] if where else ""),
                one.sure,
            )
            for one in into.omissions
        ),
        omissions=tuple(into.omissions),
    )


def _format(document: Document, columns: Columns) -> str:
    """A name for typed text."""
    name, roles = columns.separator.name, [row.role for row in document.sheets[0].rows[:50]]
    if name == "none":
        marked = "numbered or bulleted list" if roles.count(Role.ITEM) > 1 else "list"
        return "table" if Role.CELLS in roles else marked
    kind = "words and clues" if columns.separator.limit else "table"
    return _TABLES.get(name, f"{kind}, divided by {name}")
