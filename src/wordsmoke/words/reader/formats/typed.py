"""Rows from text that has no format but its layout: lists, CSV, Markdown, pasted cards."""

import re
from collections.abc import Iterator
from itertools import chain, compress, count, pairwise, repeat, zip_longest
from operator import contains

from wordsmoke.words.reader import limits
from wordsmoke.words.reader.annotations import MARKER
from wordsmoke.words.reader.labels import label_of
from wordsmoke.words.reader.layout import SAMPLE, Skip
from wordsmoke.words.reader.rows import Role, Row, Sheet, make_rows, new_row
from wordsmoke.words.reader.separators import COLON, COMMA, PAIRS, TAB

_INLINE_MARKUP = {  # by what the text must hold for the pattern to be worth a search
    "[[": re.compile(r"\[\[([\w '’-]{1,200})\]\]"),
    "![": re.compile(r"!\[()[^\[\]\n]{0,200}\]\([^()\s]{1,500}\)"),
    "](": re.compile(r"\[([^\[\]\n]{1,200})\]\([^()\s]{1,500}\)"),
    "**": re.compile(r"\*\*([^*\n]{1,200})\*\*"),
    "`": re.compile(r"(?<!`)`([^`\n]{1,200})`"),
}
_BOLD_START = re.compile(r"[^*a-zA-Z]*+(?:\* +)?\*\*([^*]{1,80})\*\*(:?)")
_LIST_LITERAL = re.compile(r"\s*+(?:[\w ]{1,40}= ?)?\[([^\[\]]*+)\];?\s*+")
_HTML_SPACE = re.compile(r"&nbsp;|<br ?/?>")
_PREAMBLE = re.compile(r'---\n\w+:(?:.*\n){1,20}?---$|"?sep=(.)"?[,;\t]*$', re.MULTILINE)
_OPENS_CELL = re.compile(r'(?:^|[,;\t|]) ?"(?:[^"]|"")*+$')
_CLOSES_CELL = re.compile(r'(?:[^"]|"")*+"(?:[,;\t|]|$)')
_RULE = re.compile(r"[-=_*~+|:— ]{3,}|(?:```|~~~)\w*")
_HEADING = re.compile(r"(#++)(?![,;\t|]|\d+[.):]?\s|N/A|[A-Z/0]+[!?])")
_LOWEST = "#" * 9  # the level of a heading that only its type marks
_PIPE = re.compile(r"\|(?<!\\\|)")
# These begin "7 wonders" and "T. rex" too, so they are markers only in a list that counts.
_COUNTER = re.compile(
    r"\s*+\(?(\d{1,7}(?=[ :°º-])|(?:[a-zA-Z]|[ivxIVX]{2,5})(?=[.)]\s))[ .):°º–-]++"
)
_NEXT_COLUMN = re.compile(
    r"(?<=\S)(?:\s++\d{1,3}[.)]\s++| {3,}+(?=(?:\w[\w'’-]*+ ?){1,4}+(?:[–—=:]|- )))"
)
_BONUS = re.compile(r"(?:Bonus|Challenge|Extra)(?: [Ww]ords?)?: +(?=[a-z]\S*$)")


def read_typed(text: str, separator: str | None) -> Sheet:
    lines = _without_markup(text).split("\n")
    sheet = Sheet(text_rows(lines))
    if preamble := _PREAMBLE.match(text):  # Markdown's front matter, or Excel's hint
        sheet.separator = preamble[1]
        sheet.skips = dict.fromkeys(range(1, preamble[0].count("\n") + 2), Skip("setting"))
    if len(sheet.rows) == 1 and separator not in (";", "semicolon"):
        sheet.rows = _cards_in_one_line(sheet.rows[0])
    if re.search(r"\n(?:[^\w\n]|_)", f"\n{text}"):
        _mark_markdown(sheet)
    if not text.replace("\n", "").isalpha():
        mark_items(sheet)
    if "**" in text:
        starts = enumerate(map(_BOLD_START.match, text.split("\n")), 1)
        mark_bold(sheet, {line: found[1] + found[2] for line, found in starts if found})
    return sheet


def text_rows(lines: list[str]) -> list[Row]:
    """The lines that hold something. A quoted cell that runs over several is made one."""
    limits.check(max(map(len, lines)), limits.MAX_LINE, "characters in a line")
    for start in [*compress(count(), map(contains, lines, repeat('"')))]:
        if lines[start].count('"') % 2 and _OPENS_CELL.search(lines[start][-5000:]):
            _join_quoted(lines, start)
    filled = [line.strip(' \t,;"') for line in lines]
    return make_rows(compress(count(1), filled), zip(compress(lines, filled)), Role.TEXT)


def _join_quoted(lines: list[str], start: int) -> None:
    """A quote that is never properly closed is only a character, and swallows nothing."""
    for end in range(start + 1, min(start + 20, len(lines))):
        if '"' in lines[end].replace('""', "") and not _CLOSES_CELL.match(lines[end]):
            return
        if lines[end].count('"') % 2:
            span = lines[start : end + 1]
            if end == start + 1 or re.search("[,;\t|]", span[0] + span[-1]):
                lines[start : end + 1] = [" ".join(span)] + [""] * (end - start)
            return


def _without_markup(text: str) -> str:
    """Less Markdown's emphasis and links, a program's brackets, and what is clearly HTML."""
    for sign, pattern in _INLINE_MARKUP.items():
        text = pattern.sub(r"\1", text) if sign in text else text
    if literal := _LIST_LITERAL.fullmatch(text):
        text = "\n" * text.count("\n", 0, literal.start(1)) + literal[1]
    if "&nbsp;" in text or "<br" in text:
        text = re.sub(r"</?(?:[biup]|em|strong|div)>", "", _HTML_SPACE.sub(" ", text))
    return text


def _cards_in_one_line(row: Row) -> list[Row]:
    """Quizlet can end each card with a semicolon in place of a new line."""
    limits.check(row.cells[0].count(";"), limits.MAX_LINES, "cards")
    cards = [card for card in row.cells[0].split(";") if card.strip()]
    divided = any(all(map(separator.divides, cards)) for separator in (TAB, COMMA, *PAIRS))
    return text_rows(cards) if len(cards) > 1 and divided else [row]


def _mark_markdown(sheet: Sheet) -> None:
    """Give headings, tables, definitions, rules and comments their roles."""
    rows, table_line = sheet.rows, 0
    for place, row in enumerate(rows):
        if row.cells[0][0].isalnum() and row.line != table_line:
            continue
        text, above = row.text, rows[place - 1]
        adjacent = above.line == row.line - 1
        if _RULE.fullmatch(text):
            sheet.skips.setdefault(row.line, Skip("rule"))
            table_line = row.line + 1 if "|" in text else 0
            rows[place - 1] = _underlined(above, text) if adjacent else above
        elif "|" in text and (row.line == table_line or text[0] == "|" == text[-1]):
            rows[place], table_line = _table_row(row, Role.CELLS), row.line + 1
        elif heading := _HEADING.match(text):
            name = text[heading.end() :].strip() or text
            rows[place] = Row(row.line, [name], Role.HEADING, heading[1])
        elif text.startswith(("//", "<!--")) or (text.startswith("> ") and text.count(" ") > 3):
            sheet.skips[row.line] = Skip("comment")
        elif text.startswith(": ") and place:
            rows[place] = Row(row.line, [text[2:]], Role.DEFINITION, ": ")


def _table_row(row: Row, role: Role) -> Row:
    inner = row.cells[0].strip().removeprefix("|").removesuffix("|")
    cells = row.cells if row.role is Role.CELLS else _PIPE.split(inner)
    return Row(row.line, [cell.strip().replace("\\|", "|") for cell in cells], role)


def _underlined(row: Row, rule: str) -> Row:
    """A rule makes a header or a heading of the row above it, or merely ends a group of words."""
    text = row.text
    if "|" in rule and "-" in rule:
        return _table_row(row, Role.HEADER)
    fits = rule[0] == "=" or abs(len(rule) - len(text)) <= 2 or " " in text
    named = text[0].isupper() and not re.search(r" [-–—=] |: |\t|  ", text)
    heads = row.role is Role.TEXT and fits and named and not rule.strip("=-")
    return Row(row.line, row.cells, Role.HEADING, "#" if "=" in rule else "##") if heads else row


def mark_items(sheet: Sheet) -> None:
    """Give numbered and bulleted lines their role, and make records of `Q:` and `A:` lines."""
    lines = [row.cells[0] for row in sheet.rows[:SAMPLE] if row.role is Role.TEXT]
    counts = [found[1].lower() for line in lines if (found := _COUNTER.match(line))]
    counting = len(counts) > len(lines) / 2 and any(
        (a, b) in (("a", "b"), ("i", "ii")) or (a.isdigit() and b == str(int(a) + 1).zfill(len(a)))
        for a, b in pairwise(counts[:3])
    )
    marker = re.compile(f"{MARKER.pattern}|{_COUNTER.pattern}") if counting else MARKER
    rows = sheet.rows
    unmarked, item = Role.TEXT, Role.ITEM
    for place, (line, cells, role, _) in enumerate(rows):
        text = cells[0]
        if role is unmarked and (counting or not text[:2].isalpha() or text[0] in "BCE"):
            found = marker.match(text) or _BONUS.match(text)
            if found and (rest := text[found.end() :]).strip():
                rows[place] = new_row((line, (rest,), item, found[0]))
    if len(rows) <= SAMPLE:
        sheet.rows = [*_side_by_side(rows)]
    _read_fields(sheet)


def mark_bold(sheet: Sheet, bold: dict[int, str]) -> None:
    """`bold` is the text in bold at the start of each line that has some.

    A few bold lines are headings. Many are words, each above its clue or before it.
    """
    whole, started = [], {}
    for place, row in enumerate(sheet.rows):
        if row.line in bold and row.role in (Role.TEXT, Role.ITEM):
            term = " ".join(bold[row.line].strip().removeprefix(row.marker.strip()).split())
            text = " ".join(row.text.split())
            if text == term and row.role is Role.TEXT:
                whole.append(place)
            elif re.match(r" \w\S* \w", text.removeprefix(term)) and not _has_clue(text):
                started[place] = row._replace(cells=[f"{term} -{text.removeprefix(term)}"])
    for place in whole if len(whole) <= len(sheet.rows) / 3 else ():
        if not (row := sheet.rows[place]).text[0].islower():
            sheet.rows[place] = row._replace(role=Role.HEADING, marker=_LOWEST)
            sheet.skips[row.line] = Skip("heading", " " in row.text, _LOWEST)
    if len(started) > max(1, len(sheet.rows) / 2):
        sheet.rows = [started.get(place, row) for place, row in enumerate(sheet.rows)]


def _side_by_side(rows: list[Row]) -> Iterator[Row]:
    """Columns of words with clues, one after another. A grid of words is left whole."""
    later: list[list[Row]] = []
    for row in rows:
        first, *rest = _NEXT_COLUMN.split(row.cells[0].strip()) if _may_be_columns(row) else [""]
        if rest and _has_clue(first) and (all(map(_has_clue, rest)) or "  " in row.cells[0]):
            later.append([row._replace(cells=[cell]) for cell in rest])
            yield row._replace(cells=[first])
            continue
        if later and row.role is not later[0][0].role:
            yield from filter(None, chain(*zip_longest(*later)))
            later = []
        yield row
    yield from filter(None, chain(*zip_longest(*later)))


def _may_be_columns(row: Row) -> bool:
    numbered = re.search(r"\d[.)]", row.cells[0])
    return row.role is Role.ITEM or (row.role is Role.TEXT and not numbered)


def _has_clue(text: str) -> bool:
    return " (" in text or any(separator.divides(text) for separator in (*PAIRS, TAB))


def _read_fields(sheet: Sheet) -> None:
    """Turn `Word: cat`, `Clue: it purrs`, `Word: dog` and so on into records."""
    rows = [row for row in sheet.rows[:SAMPLE] if row.role in (Role.TEXT, Role.ITEM)]
    fields = [COLON.split(row.cells[0][:20])[0] for row in rows]
    names = [{"Q": "Question", "A": "Answer"}.get(name, name) for name in dict.fromkeys(fields)]
    few = 1 < len(names) <= min(5, len(rows) - 1)
    if not few or not all(map(label_of, names)) or ":" not in rows[0].text:
        return
    places = {name: place for place, name in enumerate(dict.fromkeys(fields))}
    records: list[Row] = []
    cells: list[str] = []
    for row in sheet.rows:
        name, *value = COLON.split(row.cells[0])
        if (place := places.get(name)) is None or row.role is Role.HEADING:
            records.append(row)
            continue
        if place == 0 or cells[place]:
            cells = [""] * len(names)
            records.append(Row(row.line, cells, Role.RECORD))
        cells[place] = "".join(value)
    sheet.rows, sheet.names, sheet.cards = records, names, True
