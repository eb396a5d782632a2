"""Guessing which row of a table, if any, names its columns."""

from collections.abc import Sequence

from wordsmoke.words.reader.cleaning import has_letter, size, tidy
from wordsmoke.words.reader.guess.traits import traits
from wordsmoke.words.reader.labels import LANGUAGE_CODES, Label, is_title, label_of, section_of
from wordsmoke.words.reader.layout import Options
from wordsmoke.words.reader.limits import MAX_COLUMNS
from wordsmoke.words.reader.rows import Role, Row

DEPTH = 20  # rows in which to look


def is_plain_header(cells: Sequence[str]) -> bool:
    """Whether a row names a column of words and a column of clues, wherever it stands."""
    labels = [label_of(cell.strip()) for cell in cells[:MAX_COLUMNS] if cell.strip()]
    words = Label.WORD in labels or Label.ANSWER in labels
    return words and Label.CLUE in labels and labels.count(None) <= len(labels) / 2


def is_caption(row: Row) -> bool:
    """Whether a row is like `Spelling list | Week 3` or `Teacher: | Ms Green`."""
    first, *rest = row.filled
    titled = len(rest) == 1 and section_of(rest[0]) and not section_of(first)
    return bool(titled) or is_title(first) or first.endswith(":")


def name_place(cells: Sequence[str], name: str) -> int:
    """Where `name` is among `cells`, in any case, or -1."""
    names = [tidy(cell[:100]).casefold() for cell in cells[:MAX_COLUMNS]]
    key = tidy(name).casefold()
    return names.index(key) if key in names else -1


def named_row(rows: list[Row], options: Options) -> Row | None:
    """The row with a cell that the user gave as a column's name."""
    asked = (options.column, options.clue_column, options.group_column)
    names = [n for n in asked if n and len(n) > 1 and not n.isdigit() and n not in ("all", "none")]
    return next((r for r in rows[:DEPTH] for n in names if name_place(r.cells, n) >= 0), None)


def find_header(rows: list[Row], options: Options, *, cards: bool) -> tuple[Row, bool] | None:
    """The header, and whether it is surely not a row of words."""
    if named := named_row(rows, options):
        return named, True
    top = rows[:DEPTH]
    # Markdown demands a header, so a grid has words there too.
    if top[0].role is Role.HEADER and (len(top[0].filled) < 3 or not top[0].text.islower()):
        return top[0], len(top[0].filled) < 3 or _is_sure(top[0], options)
    found = _plain_header(rows) or _first_row_of_names(top)
    if found is None:
        return None
    sure = _is_sure(found, options) or _are_language_codes(
        found.filled, top[top.index(found) + 1 :]
    )
    if cards and not (sure and all(map(label_of, found.filled))):
        return None  # cards seldom have a header, and `capital - city` is a card
    # A list of languages, or of words such as "word", is full of rows that look like headers.
    alike = any(row.line > found.line and all(map(label_of, row.filled)) for row in top[:3])
    return found, sure and (is_plain_header(found.cells) or not alike)


def _plain_header(rows: list[Row]) -> Row | None:
    for place, row in enumerate(rows[:DEPTH]):
        # `term, definition` may only carry on from rows just like it.
        like = (len(o.cells) == len(row.cells) and o.text.islower() for o in rows[:place])
        last = place == len(rows) - 1 and len(row.cells) > 3
        if is_plain_header(row.cells) and not last and not (row.text.islower() and any(like)):
            return row
    return None


def _first_row_of_names(top: list[Row]) -> Row | None:
    for place, row in enumerate(top[:-1]):
        names, below = row.filled, top[place + 1 :]
        caption = is_caption(row) and (len(names) < len(below[0].filled) or section_of(names[-1]))
        if len(names) > 1 and not caption:
            short = len(names) <= MAX_COLUMNS and max(map(size, names)) <= 4
            named = short and (_are_names(names) or _are_language_codes(names, below))
            return row if named or (short and _stands_out(row, below)) else None
    return None


def _are_language_codes(names: list[str], below: list[Row]) -> bool:
    """Like `en, de`. Many codes are words too, as in `it, is`, but then others are as short."""
    codes = [name.lower() for name in names if label_of(name) is not Label.OTHER]
    shortest = min((len(c) for row in below for c in row.filled if has_letter(c)), default=0)
    return len(codes) > 1 and LANGUAGE_CODES.issuperset(codes) and shortest > 2


def _are_names(names: list[str]) -> bool:
    labels = [label_of(name) for name in names]
    capitals = not any(name[0].islower() for name in names)
    exact = {label_of(name) for name in names if " " not in name.rstrip("0123456789 :")} - {None}
    if all(map(section_of, names)) or (None not in labels and (exact or Label.WORD in labels)):
        return True
    if labels[0] is Label.WORD:
        technical = any(labels[1:]) or not "".join(names).isalpha()
        return capitals or (" " not in names[0] + names[1] and (len(names) == 2 or technical))
    if exact & {Label.WORD, Label.LANGUAGE}:
        return capitals or labels.count(None) <= len(labels) / 2
    if Label.CLUE in exact and labels[0] is not Label.CLUE:
        return capitals or len(names) == 2 or labels.count(None) <= len(labels) / 2
    return bool(exact) and labels.count(None) < len(labels) / 2 and (capitals or len(names) > 3)


def _stands_out(row: Row, below: list[Row]) -> bool:
    """Whether a row is unlike those under it: over numbers, prose, small letters or a script."""
    if len(below) < 2 or not all(map(has_letter, row.filled[1:])):
        return False
    columns = [
        (name, cells)
        for place, name in enumerate(row.cells)
        if has_letter(name)
        and (cells := [c for r in below for c in r.cells[place : place + 1] if c])
    ]
    for name, cells in columns:
        latin = "LATIN" in traits(name)
        foreign = all(("LATIN" in traits(cell)) != latin for cell in cells)
        if len(cells) > 1 + foreign and (foreign or not any(map(has_letter, cells))):
            return True
    if not columns or not all(name[0].isupper() and size(name) < 3 for name, _ in columns):
        return False
    over_prose = len(below) > 2 and any(min(map(size, cells)) > 3 for _, cells in columns)
    over_lower_case = all(cell[0].islower() for cell in columns[0][1])
    return over_lower_case or (over_prose and size("".join(row.cells)) == 1)


def _is_sure(row: Row, options: Options) -> bool:
    """Whether a header could not be a row of words, as `name, date` or `word, work` could."""
    names = row.filled[:MAX_COLUMNS]
    labels = set(map(label_of, names))
    if any(map(section_of, names)):
        return True
    if not "".join(names).islower():
        return labels != {None}
    mostly_known = [*map(label_of, names)].count(None) < len(names) / 2
    technical = options.spreadsheet or mostly_known or not "".join(names).isalpha()
    known = labels & {Label.WORD, Label.CLUE, Label.LANGUAGE}
    return len(known) > 1 or bool(known and technical)
