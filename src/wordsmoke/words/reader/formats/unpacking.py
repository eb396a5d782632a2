"""A workbook's cells or a PDF's pages, as their libraries give them. This is also a program.

calamine allocates every cell between a sheet's corners, which is gigabytes for some files of 2 kB,
and aborts if it cannot. A small PDF can keep pypdf busy for hours. So where a process can be
started they run in one, with a cap on memory: a file's bytes in, and JSON out.
"""

import gc
import io
import json
import logging
import re
import sys
from contextlib import suppress
from itertools import chain
from statistics import median_low
from typing import Any

MAX_MEMORY = 1_500_000_000


def _text(value: object) -> str:
    if isinstance(value, str):
        return value.strip()
    # A spreadsheet makes a bool of the typed word "true".
    return str(value).lower() if isinstance(value, bool) else str(value).removesuffix(".0")


def _sheets(data: bytes, max_cells: int) -> dict[str, tuple[int, list[str]] | None]:
    """Each sheet's width and its cells in one list, which is quicker than rows; None if hidden."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets: dict[str, tuple[int, list[str]] | None] = dict.fromkeys(book.sheet_names)
    for about in (one for one in book.sheets_metadata if one.visible == SheetVisibleEnum.Visible):
        sheet = book.get_sheet_by_name(about.name)
        last_row, last_column = sheet.end or (0, 0)
        max_cells -= (last_row + 1) * (last_column + 1)
        if max_cells < 0:
            raise MemoryError
        rows = sheet.to_python(skip_empty_area=False)
        sheets[about.name] = last_column + 1, [*map(_text, chain.from_iterable(rows))]
    return sheets


def _pages(data: bytes, max_pages: int) -> list[tuple[str, dict[str, str]]]:
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    pages = PdfReader(io.BytesIO(data)).pages
    if len(pages) > max_pages:
        raise MemoryError
    return [_page(page) if "/Contents" in page else ("", {}) for page in pages]


def _page(page: Any) -> tuple[str, dict[str, str]]:
    """Its text, and for each line, less its spaces, how much at its start is bold or large."""
    runs: list[tuple[str, float, bool]] = []

    def visit(text: str, outer: list[float], inner: list[float], font: Any, size: float) -> None:
        bold = re.search("bold|black|cmbx", str(font and font.get("/BaseFont")), re.IGNORECASE)
        runs.append((text, abs(size * outer[3] * inner[3]), bool(bold)))

    # Layout mode keeps columns apart but tells nothing of fonts, so there are two passes.
    page.extract_text(visitor_text=visit)
    usual = median_low([size for text, size, _ in runs if text.strip()] or [0])
    marked = "".join(  # with a NUL before each ordinary letter
        text if bold or size > 1.1 * usual else re.sub(r"(?=[^\W\d])", "\0", text)
        for text, size, bold in runs
    )
    starts = {re.sub(r"[\s\0]", "", line): line.partition("\0")[0] for line in marked.split("\n")}
    return page.extract_text(extraction_mode="layout"), starts


def unpack(kind: str, data: bytes, limit: int) -> Any:
    return (_pages if kind == "pdf" else _sheets)(data, limit)


def main(kind: str, limit: str, max_text: str) -> None:
    if sys.platform != "win32":  # which has no such cap
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
    gc.set_threshold(1_000_000)  # searching rows for cycles doubles the time
    found = unpack(kind, sys.stdin.buffer.read(), int(limit))
    text = json.dumps(found, ensure_ascii=False).encode(errors="replace")
    if len(text) > int(max_text):
        raise MemoryError
    sys.stdout.buffer.write(text)


if __name__ == "__main__":
    main(*sys.argv[1:])
