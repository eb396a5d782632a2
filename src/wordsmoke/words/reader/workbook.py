"""Reading the sheets of an xlsx, xls or ods workbook."""

import json
import re
import subprocess
import sys
from statistics import median_low

from wordsmoke.errors import WordsmokeError
from wordsmoke.text import quoted
from wordsmoke.words.reader import limits, workbook_process
from wordsmoke.words.reader.cleaning import visible
from wordsmoke.words.reader.collector import Collector
from wordsmoke.words.reader.header import DEPTH, Row, filled, is_plain_header, name_place
from wordsmoke.words.reader.outline import without_forms
from wordsmoke.words.reader.table import Table
from wordsmoke.words.reader.typed import read_cells

MAX_SECONDS = 60
_ABOUT = re.compile(r"read ?me|notes?|instructions?|about|info|help|settings", re.IGNORECASE)


def read_workbook(data: bytes, into: Collector) -> None:
    sheets = _sheets(data, into)
    lists = _lists(sheets, into.column)
    if len(lists) > 1:
        into.note(f"sheets read: {', '.join(map(quoted, lists))}")
    for name, rows in sheets.items():
        if len(sheets) > 1:
            into.start_sheet(name)
        if name in lists:
            read_cells(Table(without_forms(rows, into)), into)
            continue
        for line, cells in rows:
            text = " | ".join(filled(cells))
            into.skip(line, text, "not the list's sheet", routine=bool(_ABOUT.fullmatch(name)))


def _lists(sheets: dict[str, list[Row]], column: str | None) -> dict[str, list[Row]]:
    """The sheets that hold words, rather than remarks about them."""
    headed = any(is_plain_header(cells) for rows in sheets.values() for _, cells in rows[:DEPTH])
    lists = {
        name: rows
        for name, rows in sheets.items()
        if not _ABOUT.fullmatch(name) and not (headed and _is_prose(rows))
    } or sheets
    return {
        name: rows
        for name, rows in lists.items()
        if column
        and any(name_place(cells, column) >= 0 for _, cells in rows[:DEPTH] if len(column) > 2)
    } or lists


def _is_prose(rows: list[Row]) -> bool:
    top = [filled(cells) for _, cells in rows[:DEPTH]]
    return max(map(len, top)) == 1 and median_low(len(cells[0].split()) for cells in top) > 3


def _sheets(data: bytes, into: Collector) -> dict[str, list[Row]]:
    """The rows of each sheet that is neither hidden nor empty."""
    sheets = {}
    for name, rows in json.loads(visible(_unpack(data).decode()), strict=False):
        if rows is None:
            into.note(f"the hidden sheet {quoted(name)} was left out")
        elif kept := [
            (line, bare) for line, cells in rows if any(bare := [*map(str.strip, cells)])
        ]:
            sheets[name] = kept
    return sheets


def _unpack(data: bytes) -> bytes:
    caps = map(str, (limits.MAX_CELLS, limits.MAX_BYTES))
    command = [sys.executable, "-P", workbook_process.__file__, *caps]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=MAX_SECONDS)
    except subprocess.TimeoutExpired:
        raise WordsmokeError(f"not read within the limit of {MAX_SECONDS} seconds") from None
    if done.returncode == 0:
        return done.stdout
    if re.search(rb"MemoryError|memory allocation|Cell limit", done.stderr):
        raise WordsmokeError(
            f"the workbook is over the limit of {limits.MAX_CELLS:,} cells or "
            f"{limits.MAX_BYTES:,} bytes of text; look for a stray cell far from the list"
        )
    if b"PasswordError" in done.stderr:
        raise WordsmokeError("the workbook has a password; save a copy without one")
    raise WordsmokeError("a damaged workbook; open it and save it again, or save it as CSV")
