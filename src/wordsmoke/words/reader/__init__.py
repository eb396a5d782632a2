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
from wordsmoke.text import printable
from wordsmoke.words.alphabet import alphabet_of
from wordsmoke.words.reader import limits
from wordsmoke.words.reader.collector import Collector
from wordsmoke.words.reader.entries import apply
from wordsmoke.words.reader.errors import refusal
from wordsmoke.words.reader.formats import Source, read_rows
from wordsmoke.words.reader.formats.hunspell import affixes_beside
from wordsmoke.words.reader.guess import guess, skip_other_sheets
from wordsmoke.words.reader.layout import Columns, Options
from wordsmoke.words.reader.reading import Reading
from wordsmoke.words.reader.rows import Document
from wordsmoke.words.reader.summary import summarize

ColumnName = str | int | None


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
    table = document.is_workbook or PurePath(name).suffix.lower() in (".csv", ".tsv")
    options = options._replace(spreadsheet=table)
    if document.is_workbook:
        skip_other_sheets(document.sheets, options)
    layouts = [
        guess(sheet, options, {line for place, line in keep if place == number})
        for number, sheet in enumerate(document.sheets)
    ]
    main = next((one.columns for one in layouts if one.columns.first_rows), None)
    main = main or (layouts[0].columns if layouts else Columns())
    into = Collector(options.language or _known(document.language or main.language), document.log)
    for into.sheet, (sheet, layout) in enumerate(zip(document.sheets, layouts, strict=True)):
        into.log.notes |= {one.code: one for one in layout.notes}
        into.log.warnings |= {one.code: one for one in layout.warnings}
        apply(sheet, layout, into)
    return summarize(into, name, document, main)


def _known(language: str | None) -> str | None:
    with suppress(WordsmokeError):
        return alphabet_of(language or "").language
    return None
