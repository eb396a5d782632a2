"""Rows from workbooks and PDFs."""

import json
import re
import subprocess
import sys
from collections import Counter
from itertools import compress, count
from textwrap import dedent
from typing import Any

from wordsmoke.text import counted, quoted
from wordsmoke.words.reader import limits
from wordsmoke.words.reader.cleaning import has_letter, tidy, visible
from wordsmoke.words.reader.errors import refusal
from wordsmoke.words.reader.formats import unpacking
from wordsmoke.words.reader.formats.typed import mark_bold, read_typed
from wordsmoke.words.reader.layout import Skip
from wordsmoke.words.reader.rows import Document, Role, Sheet, make_rows

MAX_SECONDS = 60
_PAGE_NUMBER = re.compile(r"(?:\w+ )?[-– ]*\d+(?: ?(?:of|/|de|von|sur) ?\d+)?[-– ]*")


def read_workbook(data: bytes, kind: str, *, isolate: bool) -> Document:
    document = Document(f"{kind} workbook", [])
    for name, sheet in _unpack("workbook", data, limits.MAX_CELLS, isolate=isolate).items():
        if sheet is None:
            document.log.note("hidden_sheet", name=quoted(name))
            continue
        width, flat = sheet
        cells = [*zip(*[iter(flat)] * width, strict=True)]
        if any(filled := [*map(any, cells)]):
            rows = make_rows(compress(count(1), filled), compress(cells, filled), Role.CELLS)
            document.sheets.append(Sheet(rows, (tidy(name[:100]),)))
    return document


def read_pdf(data: bytes, *, isolate: bool) -> Document:
    """The pages as typed text, less their numbers and running heads."""
    found = _unpack("pdf", data, limits.MAX_PAGES, isolate=isolate)
    texts = [visible(text) for text, _ in found]
    pages = [dedent(text).strip("\n").split("\n") for text in texts if has_letter(text)]
    if not pages:
        raise refusal("scan")
    sheet = read_typed("\n\n".join(map("\n".join, pages)), None)
    bold = {visible(line): visible(start) for _, starts in found for line, start in starts.items()}
    unspaced = {row.line: "".join((row.marker + row.text).split()) for row in sheet.rows}
    mark_bold(sheet, {line: bold[text] for line, text in unspaced.items() if bold.get(text)})
    edges = Counter(line.strip() for page in pages for line in {page[0], page[-1]})
    first = 1
    for page in pages:
        for line, text in ((first, page[0].strip()), (first + len(page) - 1, page[-1].strip())):
            numbered = _PAGE_NUMBER.fullmatch(text) and (line > first or not has_letter(text))
            if numbered or edges[text] > max(1, len(pages) / 2):
                sheet.skips[line] = Skip("page_margin")
        first += len(page) + 1
    document = Document("PDF", [sheet])
    if len(pages) < len(texts):
        document.log.warn("scanned_pages", pages=counted(len(texts) - len(pages), "page"))
    return document


def _unpack(kind: str, data: bytes, limit: int, *, isolate: bool) -> Any:
    command = [sys.executable, "-P", unpacking.__file__, kind, str(limit), str(limits.MAX_BYTES)]
    try:
        if not isolate:
            return unpacking.unpack(kind, data, limit)
        done = subprocess.run(command, input=data, capture_output=True, timeout=MAX_SECONDS)
        if done.returncode == 0:
            return json.loads(done.stdout)
        cause = done.stderr.decode(errors="replace")
    except subprocess.TimeoutExpired:
        raise refusal("too_slow", limit=MAX_SECONDS) from None
    except Exception as error:  # each library has many kinds, for as many kinds of damage
        cause = repr(error)
    if re.search("MemoryError|memory allocation|Cell limit|LimitReached", cause):
        raise refusal(f"large_{kind}", limit=limit, size=limits.MAX_BYTES)
    locked = re.search("PasswordError|NotDecrypted|DependencyError", cause)
    raise refusal("password" if locked else f"damaged_{kind}")
