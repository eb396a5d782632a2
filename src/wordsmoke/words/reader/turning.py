"""Tables whose names run down the side, turned so that they have a header like any other."""

from itertools import zip_longest

from wordsmoke.words.reader.collector import Collector
from wordsmoke.words.reader.header import DEPTH, Row, is_plain_header
from wordsmoke.words.reader.labels import Label, label_of
from wordsmoke.words.reader.table import Table

_MAX_NAMES = 5


def from_fields(table: Table) -> Table:
    """Turn `Word: cat`, `Clue: it purrs`, `Word: dog` and so on into rows under a header."""
    if len({cells[0] for _, cells in table.rows[:DEPTH]}) > _MAX_NAMES:
        return table
    names = [{"Q": "Question", "A": "Answer"}.get(cells[0], cells[0]) for _, cells in table.rows]
    header = list(dict.fromkeys(names))
    if len(header) > min(_MAX_NAMES, len(names) - 1) or not is_plain_header(header):
        return table
    rows: list[Row] = []
    for name, (number, cells) in zip(names, table.rows, strict=True):
        if name == header[0] or rows[-1][1][header.index(name)]:
            rows.append((number, [""] * len(header)))
        rows[-1][1][header.index(name)] = "".join(cells[1:])
    return Table([row for row in rows if any(row[1])], header=header, cards=True)


def from_sideways(table: Table, into: Collector) -> Table:
    """Turn a row of words over a row of clues into columns."""
    if table.header or into.wants_every_cell or len(table.rows) > DEPTH:
        return table
    titles = next(place for place, (_, cells) in enumerate(table.rows) if len(cells) > 1)
    line, rows = table.rows[titles][0], [cells for _, cells in table.rows[titles:]]
    if not 1 < len(rows) <= _MAX_NAMES or len(rows[0]) < 3:
        return table
    if _named_down_the_side(rows):
        into.note("the table lies sideways, so its rows are counted as columns")
        header, rows = [cells[0] for cells in rows], [cells[1:] for cells in rows]
    elif len(rows) == 2 and _words_over_clues(*rows):
        into.warn("the second row was taken as clues to the first; if not, use --column all")
        header = []
    else:
        return table
    for number, cells in table.rows[:titles]:
        into.skip(number, cells[0], "title", routine=True)
    columns = zip_longest(*rows, fillvalue="")
    return Table([(line, [*cells]) for cells in columns if any(cells)], header=header, cards=True)


def _named_down_the_side(rows: list[list[str]]) -> bool:
    names = [cells[0] for cells in rows]
    labels = list(map(label_of, names))
    if None in labels or len(set(names)) < len(names) or is_plain_header(rows[0]):
        return False
    # "word" and "clue" may be entries themselves, but then each has a long clue beside it.
    has_words = any(all(cell.count(" ") < 3 for cell in cells) for cells in rows)
    return has_words and (is_plain_header(names) or set(labels) == {Label.LANGUAGE})


def _words_over_clues(words: list[str], clues: list[str]) -> bool:
    return len(words) == len(clues) and all(
        word and clue.count(" ") > word.count(" ") + 1
        for word, clue in zip(words, clues, strict=True)
    )
