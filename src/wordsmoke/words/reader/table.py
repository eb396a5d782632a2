"""Reading rows of cells, whether they came from text, a workbook or JSON."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from wordsmoke.text import quoted
from wordsmoke.words.reader.cleaning import has_letter, tidy
from wordsmoke.words.reader.collector import Collector, batches
from wordsmoke.words.reader.columns import Pick, choose
from wordsmoke.words.reader.doubts import doubt_first_row, doubt_lone_cells, find_strays
from wordsmoke.words.reader.header import (
    DEPTH,
    MAX_COLUMNS,
    Row,
    filled,
    find_header,
    is_caption,
    is_plain_header,
    name_place,
)
from wordsmoke.words.reader.labels import Label, is_section, is_title, label_of
from wordsmoke.words.reader.outline import MARKER, SAMPLE

_GRAMMAR = re.compile(r" \((?:[nvmf]|adj|adv|prep|pl|noun|verb|adjective|adverb)\.?\)$")


class Table(NamedTuple):
    """Rows of stripped cells, none wholly empty, with what their source knows about them."""

    rows: list[Row]
    joiner: str = " | "  # puts a row back together
    header: list[str] | None = None  # if the format names the columns apart from the rows
    header_line: int | None = None  # if the format marks one row as the header
    cards: bool = False  # each row is a front and a back
    runs: bool = False  # each row is a run of words, unless a header says otherwise


def read_table(table: Table, into: Collector) -> None:
    if table.header is not None:
        _read_body(table, table.header, table.rows, into)
        return
    for rows in _sections(table.rows):
        header, body = _behead(table, rows, into)
        _read_body(table, header, body, into)


def bare_word(cell: str) -> str:
    """A typed word without its number, emphasis, quotes, `(n.)`, or the blank to copy it into."""
    if cell[:1].isalpha() and cell[-1].isalpha():
        return cell
    if marker := MARKER.match(cell):
        cell = cell[marker.end() :] or cell
    word = cell.strip("*_` \t").rstrip(",;:")
    if word.endswith(")"):
        word = _GRAMMAR.sub("", word)
    if word[:1] + word[-1:] in ('""', "“”", "''", "‘’", "«»", "„“") and word[0] not in word[1:-1]:
        word = word[1:-1]
    if word.endswith(".") and word[:-1].isalpha() and word.islower() and len(word) > 4:
        word = word[:-1]  # it ended a sentence; shorter ones may be abbreviations
    return word or cell


def _sections(rows: list[Row]) -> Iterator[list[Row]]:
    """One file may hold several tables, each with its own header after a gap."""
    start = 0
    gapless = not rows or rows[-1][0] - rows[0][0] == len(rows) - 1
    for place in () if gapless else range(1, len(rows)):
        line, cells = rows[place]
        after_gap = line > rows[place - 1][0] + 1 and len(cells) > 1
        if after_gap and is_plain_header(cells) and _has_header(rows[start : start + DEPTH], line):
            yield rows[start:place]
            start = place
    yield rows[start:]


def _has_header(rows: list[Row], before: int) -> bool:
    return any(line < before and is_plain_header(cells) for line, cells in rows)


def _behead(table: Table, rows: list[Row], into: Collector) -> tuple[list[str], list[Row]]:
    """The header, which may be empty, and the rows under it."""
    lines = [line for line, _ in rows[:DEPTH]]
    wanted = None if into.wants_every_cell else into.column
    place = find_header(rows, wanted)
    marked = lines.index(table.header_line) if table.header_line in lines else None
    # Markdown demands a header, so a grid has words there too.
    if marked is not None and (len(rows[marked][1]) < 3 or not "".join(rows[marked][1]).islower()):
        place = marked
    elif table.cards and place is not None and not _heads_cards(rows[place][1], wanted):
        place = None
    if place is None:
        return [], _without_titles(table, rows, into)
    for line, cells in rows[:place]:
        routine = len(filled(cells)) == 1 or is_caption(cells)
        into.skip(line, table.joiner.join(filled(cells)), "above the header", routine=routine)
    line, header = rows[place]
    if len(header) == 2 and is_section(header[1]) and not is_section(header[0]):
        into.skip(line, table.joiner.join(header), "title", routine=True)  # "Spellings: Week 3"
        return [], rows[place + 1 :]
    known = _is_sure(header[:MAX_COLUMNS]) and (into.is_spreadsheet or not _may_be_words(header))
    known = known or (place == marked and len(header) < 3)
    into.skip(line, table.joiner.join(filled(header)), "header", routine=known or bool(wanted))
    return header, rows[place + 1 :]


def _heads_cards(cells: list[str], wanted: str | None) -> bool:
    """Cards seldom have a header, and `capital - city` is a card."""
    named = wanted is not None and len(wanted) > 1 and name_place(cells, wanted) >= 0
    return named or (all(map(label_of, filled(cells))) and _is_sure(cells))


def _is_sure(header: list[str]) -> bool:
    """Whether a header could not be a row of words, as `name, date, class` could."""
    labels = set(map(label_of, header))
    if labels & {Label.WORD, Label.CLUE, Label.LANGUAGE} or any(map(is_section, header)):
        return True
    return labels != {None} and not "".join(header).islower()


def _may_be_words(header: list[str]) -> bool:
    """Whether one familiar name is all that makes a header of a row like `word, work, worm`."""
    names = filled(header[:MAX_COLUMNS])
    plain = all(name.isalpha() and name.islower() for name in names)
    labels = set(map(label_of, names))
    return plain and None in labels and not {Label.WORD, Label.CLUE} <= labels


def _without_titles(table: Table, rows: list[Row], into: Collector) -> list[Row]:
    top = rows[:DEPTH]
    start = next((n for n, (_, cells) in enumerate(top) if len(filled(cells)) > 1), 0)
    small = all(filled(cells)[0][0].islower() for _, cells in top[start:])
    kept = []
    for (line, cells), (below, _) in pairwise(top[: start + 1]):
        text = filled(cells)[0]
        if is_title(text) or (not text[0].islower() and (small or below > line + 1)):
            into.skip(line, text, "title", routine=is_title(text) or " " in text)
        else:
            kept.append((line, cells))
    return kept + rows[start:]


def _read_body(table: Table, header: list[str], rows: list[Row], into: Collector) -> None:
    if not rows:
        return
    line, cells = rows[-1]
    if [cell for cell in cells if has_letter(cell)] in (["Total"], ["TOTAL"]) and len(cells) > 1:
        into.skip(line, table.joiner.join(filled(cells)), "a row of totals")
        rows = rows[:-1] or rows
    some = [cells for _, cells in rows[:: len(rows) // SAMPLE + 1]]
    runs = table.runs and not header and not into.column
    picks = None if runs else choose(header, some, into, cards=table.cards)
    _describe(header, some, picks, into)
    last = _open_ended_clue(table, header, some, picks)
    pick = picks[0] if picks and len(picks) == 1 else None
    guessed = pick is not None and pick.clue is not None and not header
    strays = find_strays(rows, some, grid=picks is None, clued=guessed)
    if pick and guessed and not into.column:
        doubt_first_row(some, pick, into, cards=table.cards)
        doubt_lone_cells(rows, strays, into, exported=table.joiner in ("\t", ", "))
    widest = last + 1 if last else MAX_COLUMNS
    for line, cells in _without_full_rows(rows, header, pick, widest, into) if pick else rows:
        if reason := _no_entry(cells, header):
            into.skip(line, table.joiner.join(filled(cells)), reason, routine=True)
        elif line in strays and len(cells) == 1:
            into.skip(line, cells[0], "unlike the other rows")
        elif picks is None:
            _read_grid_row(line, cells, into)
        else:
            if last and len(cells) > last + 1:
                cells = [*cells[:last], table.joiner.join(filled(cells[last:]))]
            _read_row(line, cells, picks, table, into)


def _without_full_rows(
    rows: list[Row], header: list[str], pick: Pick, widest: int, into: Collector
) -> Iterator[Row]:
    """Take at once each batch of rows that lack nothing, and pass on the others."""
    needed = max(1, pick.word, pick.clue or 0) + 1
    for batch in batches(rows):
        lines, cells = zip(*batch, strict=True)
        columns = [*islice(zip(*cells, strict=False), needed)]
        full = len(columns) == needed and all(map(all, columns))
        if full and max(map(len, cells)) <= widest and header not in cells:
            clues = [""] * len(batch) if pick.clue is None else columns[pick.clue]
            into.add_all(lines, [*map(bare_word, columns[pick.word])], clues)
        else:
            yield from batch


def _open_ended_clue(
    table: Table, header: list[str], rows: list[list[str]], picks: list[Pick] | None
) -> int | None:
    """The column of clues, if it is the last: an unquoted comma in a clue makes extra cells."""
    if picks is None or len(picks) > 1 or table.joiner not in (", ", "; "):
        return None
    width = len(header) or min((len(cells) for cells in rows if len(cells) > 1), default=0)
    return picks[0].clue if picks[0].clue == width - 1 else None


def _no_entry(cells: list[str], header: list[str]) -> str | None:
    if cells == header:
        return "header"
    if len(cells) == 1 or not cells[1]:
        only = filled(cells)
        if len(only) == 1 and (is_section(only[0]) or only[0].endswith(":")):
            return "heading"
    return None


def _read_grid_row(line: int, cells: list[str], into: Collector) -> None:
    for cell in filled(cells):
        if cell.isalpha():
            into.add(line, cell)
        elif is_section(cell) or cell.endswith(":"):
            into.skip(line, cell, "heading", routine=True)
        elif has_letter(cell):
            into.add(line, bare_word(cell))
        else:
            into.skip(line, cell, "no letters", routine=True)


def _read_row(
    line: int, cells: list[str], picks: list[Pick], table: Table, into: Collector
) -> None:
    found = False
    for word, clue in picks:
        if word < len(cells) and cells[word]:
            text = cells[clue] if clue is not None and clue < len(cells) else ""
            into.add(line, bare_word(cells[word]), text)
            found = True
    if not found:
        text = table.joiner.join(filled(cells))
        into.skip(line, text, f"no word in column {picks[0].word + 1}", routine=text.isdigit())


def _describe(
    header: list[str], rows: list[list[str]], picks: list[Pick] | None, into: Collector
) -> None:
    if picks is None or len(picks) > 1:
        places = ", ".join(str(pick.word + 1) for pick in picks or ())
        into.note(f"columns {places} all hold words" if picks else "every cell is a word")
    if picks is None:
        return
    used = {place for pick in picks for place in pick}
    unused = sorted({n for row in rows for n, cell in enumerate(row) if cell} - used)
    if unused:
        names = [quoted(header[n]) if header[n : n + 1] > [""] else str(n + 1) for n in unused[:10]]
        into.note(f"columns not used: {', '.join(names)}")
    if into.word_column is None:
        into.columns = tuple(tidy(name[:100]) for name in header[:MAX_COLUMNS])
        into.word_column = picks[0].word + 1
        into.clue_column = None if picks[0].clue is None else picks[0].clue + 1
