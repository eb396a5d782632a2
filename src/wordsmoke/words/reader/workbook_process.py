"""A program: a workbook's bytes in, its visible sheets out as JSON.

calamine allocates every cell between a sheet's corners, which is gigabytes for some files of 2 kB,
and aborts if it cannot. So it runs here, in a process of its own, with a cap on memory.
"""

import gc
import io
import json
import sys
from collections.abc import Sequence
from contextlib import suppress

Rows = list[tuple[int, list[str]]]
MAX_MEMORY = 1_500_000_000


def _text(value: object) -> str:
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, bool):  # what a spreadsheet makes of the typed word "true"
        return str(value).lower()
    return str(value).removesuffix(".0")


def _rows(grid: Sequence[Sequence[object]]) -> Rows:
    rows = []
    for number, values in enumerate(grid, 1):
        cells = list(map(_text, values))
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append((number, cells))
    return rows


def main(max_cells: int, max_text: int) -> None:
    if sys.platform != "win32":  # which has no such cap
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
    gc.disable()  # rows make no cycles, and searching them for one doubles the time
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    sheets: list[tuple[str, Rows | None]] = []
    for about in book.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible:
            sheets.append((about.name, None))
            continue
        sheet = book.get_sheet_by_name(about.name)
        last_row, last_column = sheet.end or (0, 0)
        max_cells -= (last_row + 1) * (last_column + 1)
        if max_cells < 0:
            raise MemoryError
        sheets.append((about.name, _rows(sheet.to_python(skip_empty_area=False))))
    text = json.dumps(sheets, ensure_ascii=False).encode()
    if len(text) > max_text:
        raise MemoryError
    sys.stdout.buffer.write(text)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
