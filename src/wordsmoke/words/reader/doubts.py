"""Rows that may not be what they seem: remarks, the rest of a clue, or an unfamiliar header."""

from wordsmoke.text import quoted
from wordsmoke.words.reader.collector import Collector
from wordsmoke.words.reader.columns import Pick
from wordsmoke.words.reader.header import Row
from wordsmoke.words.reader.labels import Label, is_section, label_of

_WRAPPED = 50  # characters in a clue long enough to have reached the edge of a page


def find_strays(rows: list[Row], some: list[list[str]], *, grid: bool, clued: bool) -> set[int]:
    """Rows of one cell that hold a remark, the rest of a clue, or the name of a group."""
    firsts = [cells[0] for cells in some if len(cells) > 1 and cells[0]]
    if len(firsts) < len(some) / 2 or all(len(cells) > 1 for _, cells in rows):
        return set()
    longest = max(cell.count(" ") for cell in firsts)
    small = grid and all(cell[0].islower() for cell in firsts)
    strays = set()
    padded = [(0, []), *rows, (0, [])]
    for (before, _), (line, cells), (after, below) in zip(padded, rows, padded[2:], strict=False):
        if len(cells) == 1:
            spare = 1 if clued or cells[0].endswith((".", "!")) else 3
            opens = small or (clued and 0 < before < line - 1 and after == line + 1)
            heads = opens and len(below) > 1 and cells[0][0].isupper()
            if heads or cells[0].count(" ") > longest + spare:
                strays.add(line)
    return strays


def doubt_lone_cells(rows: list[Row], strays: set[int], into: Collector, *, exported: bool) -> None:
    """Warn of a word without a clue that could be the end of the clue above it.

    Spreadsheets quote a line break in a cell, but Quizlet, whose form is `exported`, does not.
    """
    lone = [place for place, (_, cells) in enumerate(rows) if len(cells) == 1]
    if into.is_spreadsheet or len(lone) > len(rows) / 2:
        return
    for place in filter(None, lone):
        (before, above), (line, (text,)) = rows[place - 1 : place + 1]
        follows = line == before + 1 and len(above) > 1 and (exported or len(above[-1]) > _WRAPPED)
        if follows and line not in strays and not is_section(text) and not text.endswith(":"):
            into.warn(
                f"line {line}, {quoted(text)}, was taken as a word; "
                "if it ends the clue above, put the two on one line"
            )
            return


def doubt_first_row(rows: list[list[str]], pick: Pick, into: Collector, *, cards: bool) -> None:
    """Say that a table was read without a header, and warn if its first row might be one."""
    place = pick.clue or 0
    first, *rest = rows
    if len(first) <= max(pick.word, place) or not rest:
        return
    word, clue = first[pick.word], first[place]
    sizes = [len(cells[place].split()) for cells in rest if len(cells) > place]
    terse = not cards and len(sizes) > 1 and 0 < 2 * len(clue.split()) < min(sizes)
    named = " " not in clue and label_of(clue) is Label.CLUE and not (cards and clue.islower())
    if terse or named or not cards:
        tell = into.warn if terse or named else into.note
        name = quoted(word)
        tell(f"{name} was taken as a word; if its row is a header, use --column {name}")
