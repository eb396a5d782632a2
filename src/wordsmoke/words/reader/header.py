"""Finding a table's header, if it has one, and the titles above it."""

from wordsmoke.words.reader.cleaning import has_letter, tidy
from wordsmoke.words.reader.labels import Label, is_section, is_title, label_of

Row = tuple[int, list[str]]  # its number in the file, and its cells
DEPTH = 20  # rows in which to look for a header
MAX_COLUMNS = 200  # a longer row is a run of words, not a record


def filled(cells: list[str]) -> list[str]:
    return [cell for cell in cells if cell]


def is_plain_header(cells: list[str]) -> bool:
    """Whether a row names a column of words and a column of clues, wherever it stands."""
    labels = [label_of(cell.strip()) for cell in cells[:MAX_COLUMNS] if cell.strip()]
    words = Label.WORD in labels or Label.ANSWER in labels
    return words and Label.CLUE in labels and labels.count(None) <= len(labels) / 2


def find_header(rows: list[Row], wanted: str | None) -> int | None:
    """The place of the header among `rows`. A cell that the user named marks it."""
    top = [cells for _, cells in rows[:DEPTH]]
    for place, cells in enumerate(top):
        if wanted and len(wanted) > 1 and not wanted.isdigit() and name_place(cells, wanted) >= 0:
            return place
        last = place == len(rows) - 1 and len(cells) > 3
        if is_plain_header(cells) and not last and not _is_one_of(top[:place], cells):
            return place
    for place, cells in enumerate(top[:-1]):
        if len(filled(cells)) > 1 and _heads(cells, top[place + 1 :]):
            return place
        if len(filled(cells)) > 1 and not is_caption(cells):
            break
    return None


def name_place(cells: list[str], name: str) -> int:
    """Where `name` is among `cells`, in any case, or -1."""
    names = [tidy(cell[:100]).casefold() for cell in cells[:MAX_COLUMNS]]
    key = tidy(name).casefold()
    return names.index(key) if key in names else -1


def is_caption(cells: list[str]) -> bool:
    """Whether a row is like `Spelling list | Week 3` or `Teacher: | Ms Green`."""
    first = filled(cells)[0]
    return is_title(first) or first.endswith(":")


def _is_one_of(above: list[list[str]], cells: list[str]) -> bool:
    """Whether a row such as `term, definition` only carries on from rows just like it."""
    return "".join(cells).islower() and any(
        len(row) == len(cells) and all(cell[:1].islower() for cell in row) for row in above
    )


def _heads(cells: list[str], below: list[list[str]]) -> bool:
    names = filled(cells)
    if len(names) > MAX_COLUMNS or any(len(name.split()) > 4 for name in names):
        return False
    if all(map(is_section, names)):
        return True
    if is_caption(cells) and len(names) < len(filled(below[0])):
        return False
    return _are_names(names) or _stands_out(cells, below)


def _are_names(names: list[str]) -> bool:
    labels = [label_of(name) for name in names]
    capitals = not any(name[0].islower() for name in names)
    exact = {label_of(name) for name in names if " " not in name.rstrip("0123456789 ")}
    if None not in labels and (exact or Label.WORD in labels):
        return True
    if labels[0] is Label.WORD:
        technical = any(labels[1:]) or not "".join(names).isalpha()
        return capitals or (" " not in names[0] + names[1] and (len(names) == 2 or technical))
    if capitals and exact - {None} and labels.count(None) < len(labels) / 2:
        return True
    if Label.WORD in exact:
        return capitals or labels.count(None) <= len(labels) / 2
    return Label.CLUE in exact and labels[0] is not Label.CLUE and (capitals or len(names) == 2)


def _stands_out(cells: list[str], below: list[list[str]]) -> bool:
    """Whether a row is unlike those under it: names over numbers or prose, or lone capitals."""
    if len(below) < 2 or not all(map(has_letter, filled(cells[1:]))):
        return False
    columns = [
        filled([row[place] for row in below if place < len(row)])
        for place, cell in enumerate(cells)
        if has_letter(cell)
    ]
    if any(len(column) > 1 and not any(map(has_letter, column)) for column in columns):
        return True
    capitals = all(cell[0].isupper() for cell in cells if has_letter(cell))
    terse = " " not in "".join(cells) and len(below) > 2
    if capitals and terse and any(all(cell.count(" ") > 2 for cell in c) for c in columns if c):
        return True
    short = all(cell.count(" ") < 2 for cell in cells)
    return (
        capitals and short and all(cell[0].islower() for column in columns[:1] for cell in column)
    )
