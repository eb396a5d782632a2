"""Guessing which rows are titles, headings and remarks. No other module judges that."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from statistics import fmean

from wordsmoke.words.reader.annotations import word_and_clue
from wordsmoke.words.reader.cleaning import has_letter, size
from wordsmoke.words.reader.guess.header import DEPTH, is_caption, is_plain_header
from wordsmoke.words.reader.labels import Label, is_title, is_topic, label_of, section_of
from wordsmoke.words.reader.layout import Log, Options, Skip
from wordsmoke.words.reader.rows import Role, Row, Skips, paragraphs
from wordsmoke.words.reader.separators import Separator

_FIELD = re.compile(
    r"(?i:(?:(?:student|pupil|parent|test|due)(?:['’]s)? )?(?:name|date|class|teacher|score|period"
    r"|subject|signature|signed|grade|due|title|nombre|fecha|clase|curso|nom|prénom|classe"
    r"|datum|klasse|nome|naam)) ?(?::|(?=___))"
)
_SMALL_WORD = re.compile(r"(?<![\w'’])[a-zà-ÿ]{2}")
_SENTENCE = re.compile(r"(?![a-z])(?:[\w'’-]++,? ){4,}+[\w'’-]++[.!]")
_TITLE = re.compile(r"(?:[\w'’]+ )*(?:spelling|vocab\w*|sight|word) (?:words|list)[ #\d]*", re.I)
_PLACEHOLDERS = re.compile(  # what programs call columns that have no names
    r"(?:(?:Unnamed:|Column|Field|Spalte|Colonne) ?\d+[ ,;\t|]*)+|\W?0\W+1(?:\W+\d+)*", re.I
)
_DECORATED = re.compile(r"\[(?![a-z])[\w '’&-]+\]|【\w+】|([-=~])\1+ ?\w[^=~]*\1+")
# The first cell of any row that `_by_look` knows starts like this. Few entries do.
_may_head = re.compile(
    r"\W|$|[A-ZÀ-ÞА-Я][^:_\d]*+[:_\d]|.*+(?<=[\W_])|\w++\.? ?#?(?:\d|[A-HIVX]+\b)|(?i:week|unit)"
).match
_DELIMITER = re.compile(r",(?! (?:[A-Z]\w+ )?\d+\b)|[;\t|]|\d  +\w+ \d")


def _heading(*, sure: bool, kind: str = "plain") -> Skip:
    return Skip("heading", sure, kind)


def evident(rows: list[Row]) -> Skips:
    """Rows that are no entries by their own look, wherever they stand."""
    plain, never = (Role.TEXT, Role.CELLS), (Role.ITEM, Role.RECORD)
    for row in rows:
        first, role = row.cells[0], row.role
        if role in never or (role in plain and (first.isalpha() or not _may_head(first))):
            continue  # as nearly all do, without a closer look
        if role is Role.HEADING:
            yield row, _heading(sure=True, kind=row.marker)
        elif skip := Skip("continuation") if role is Role.DEFINITION else _by_look(row):
            yield row, skip
    for place, row in enumerate(rows[: min(2, len(rows) - 1)]):
        titled = row.role is Role.TEXT and _TITLE.fullmatch(row.text[:200])
        if titled and not rows[0].text[:1].islower():
            yield from ((above, Skip("above_title", sure=False)) for above in rows[:place])
            yield row, Skip("title")


def series(rows: list[Row]) -> Skips:
    """Headings in any language that count up from the top, like `1. hét` and `2. hét`."""
    lines = [(row.marker + row.text[:100]).strip() for row in rows]
    for first in lines[:3] if rows and rows[0].role is not Role.RECORD else ():
        for number in () if _DELIMITER.search(first) else re.finditer(r"\d+", first):
            before, after = first[: number.start()], first[number.end() :]
            if not has_letter(first) or label_of(before) not in (None, Label.GROUP):
                continue
            ending = "(.*)" if has_letter(before) else f"{re.escape(after)}()"
            like = re.compile(rf"{re.escape(before)}(\d+){ending}").fullmatch
            found = {n: same for n, line in enumerate(lines) if (same := like(line))}
            counts = [int(same[1]) for same in found.values()]
            apart = all(b > a + 2 for a, b in pairwise([*found, len(rows)]))
            if apart and counts[1:2] == [counts[0] + 1]:
                for n, same in found.items():
                    sure = counts[0] == 1 and " " not in same[2]
                    yield rows[n], _heading(sure=sure, kind=section_of(first) or "numbered")


def _by_look(row: Row) -> Skip | None:
    text = row.text.strip('*_"').rstrip(",;")
    if field := _FIELD.match(text):  # `Date: 3 May`, but not `Date: a sweet fruit`
        blank = "___" in text and ":" in text
        if blank or not (text[0].islower() or _SMALL_WORD.search(text, field.end())):
            return Skip("form")
    if _PLACEHOLDERS.fullmatch(text):
        return Skip("header")
    if _DECORATED.fullmatch(text):
        return _heading(sure=True)
    kind = section_of(text)
    if not (kind or text.endswith(":") or text.startswith("# ")) or _DELIMITER.search(text):
        return None
    lacks_clue = text.islower() and " " not in text and label_of(text) is None  # `glacier:`
    return None if lacks_clue and not kind else _heading(sure=True, kind=kind or "plain")


def remarks(rows: list[Row]) -> Skips:
    """A sentence that stands apart at the top or bottom of a list of other things."""
    sentences = [row for row in rows if _SENTENCE.fullmatch(row.text)]
    if not 0 < len(sentences) < min(3, len(rows)):
        return
    for row, neighbour in ((rows[0], rows[1]), (rows[-1], rows[-2])):
        if row in sentences and row.role is Role.TEXT and abs(row.line - neighbour.line) > 1:
            yield row, Skip("remark", is_title(row.text))


def around_items(rows: list[Row], skipped: dict[int, Skip]) -> Skips:
    """In a numbered list or beside a table, the lines that only introduce it or remark on it."""
    for row, one, two in zip(rows, rows[1:], rows[2:], strict=False):
        nested = row.role is one.role is two.role is Role.ITEM
        if nested and min(one.indent, two.indent) > row.indent + 1 and size(one.text) < 8:
            yield row, _heading(sure=False, kind=f"indent {row.indent}")
    by_role = groupby(rows, lambda row: row.role is Role.TEXT and row.line not in skipped)
    runs = [[*run] for _, run in by_role]
    begun = titled = False
    for above, run, below in zip([[], *runs], runs, [*runs[1:], []], strict=False):
        if run[0].role is Role.TEXT and run[0].line not in skipped:
            opens = not begun or bool(skipped.get(above[-1].line, Skip("")).heading)
            yield from _outside(run, below[:1], opens=opens, begun=begun, titled=titled)
            titled = titled or not begun
        else:
            begun = begun or any(row.line not in skipped for row in run)


def _outside(run: list[Row], below: list[Row], *, opens: bool, begun: bool, titled: bool) -> Skips:
    """`opens` says that no item has come since the last heading, and `begun` that any has."""
    introduces = subtitle = False
    for row in run:
        text = row.text
        if "\t" in text or is_plain_header(re.split(r"[,;|]| - ", text)):
            continue
        last = bool(below) and row is run[-1]
        introduces = not text[0].islower() and (last or (opens and bool(below) and len(run) < 7))
        pair = word_and_clue(text)
        prose = size(pair[0] if pair else text) > 3 or (not pair and text.endswith((".", "!")))
        if last and introduces and not prose and not (opens and begun):
            # Directly above the first item, a lone word may be one that lost its number.
            tight = size(text) == 1 and below[0].line == row.line + 1
            doubtful = (tight and below[0].text[:1].isupper()) or (begun and not titled)
            yield row, _heading(sure=is_title(text) or not doubtful)
        elif prose or introduces or subtitle:
            sure = is_title(text) or (opens and bool(below) and (not begun or prose or subtitle))
            yield row, Skip("outside", sure)
            subtitle = opens and prose and not text.endswith((".", "!"))  # it may run on


def above_table(rows: list[Row], header: Row | None) -> Skips:
    """The titles above a table's header, or above its first full row."""
    if header:
        for row in rows[: rows.index(header)]:
            yield row, Skip("above_header", len(row.filled) == 1 or is_caption(row))
        return
    start = next((n for n, row in enumerate(rows[:DEPTH]) if len(row.filled) > 1), 0)
    if len(rows) > 1 and is_caption(rows[0]) and section_of(rows[0].filled[-1]):
        yield rows[0], Skip("title")  # Spellings, Week 3
    small = all(row.text[0].islower() for row in rows[start:DEPTH])
    for row, below in pairwise(rows[: start + 1]):
        named = is_title(row.text) or label_of(row.text) is Label.WORD
        apart = below.line > row.line + 1 and not _is_double_spaced(rows)
        if not row.text[0].islower() and (named or small or apart or is_topic(row.text)):
            yield row, _heading(sure=named or (" " in row.text and apart and small))


def within_table(rows: list[Row], word: int, *, clued: bool) -> Skips:
    """Rows of one cell that name a group or make a remark, and a last row of totals."""
    words = [row.filled[0] for row in rows if len(row.filled) > 1]
    if not words or len(words) < len(rows) / 2:
        return
    yield from _examples(rows)
    longest, small = max(map(size, words)), all(not cell[0].isupper() for cell in words)
    for above, row, below in zip([rows[0], *rows], rows, [*rows[1:], None], strict=False):
        text = row.text
        if len(row.filled) > 1:
            if below is None and [*filter(has_letter, row.filled)] in (["Total"], ["TOTAL"]):
                yield row, Skip("totals", sure=False)
            elif clued and (kind := section_of("".join(row.cells[word : word + 1]))):
                yield row, _heading(sure=False, kind=kind)
            continue
        apart = row.line > above.line + 1 and not _is_double_spaced(rows)
        opens = below and len(below.filled) > 1 and (small or text.isupper() or (clued and apart))
        if kind := section_of(text):
            yield row, _heading(sure=True, kind=kind)
        elif opens and text[0].isupper() and not text.endswith("."):
            yield row, _heading(sure=is_title(text))
        elif size(text) > longest + (1 if clued or text.endswith((".", "!")) else 3):
            yield row, Skip("unlike", sure=False)


def _examples(rows: list[Row]) -> Skips:
    """Lines like `Example: ...` under several entries. Just one may be the word "example"."""
    found = [
        row
        for above, row in pairwise(rows)
        if (name := row.cells[0]).istitle()
        and name != above.cells[0]
        and label_of(name) is Label.EXAMPLE
    ]
    uses = Counter(row.cells[0] for row in found)
    yield from ((row, Skip("remark", sure=False)) for row in found if uses[row.cells[0]] > 1)


def within_list(rows: list[Row], options: Options, log: Log) -> Skips:
    """In a list of one entry a line and no numbers: its titles, headings and stray sentences."""
    if len(rows) < 3:
        return
    blocks = [rows] if _is_double_spaced(rows) else paragraphs(rows)
    yield from _strays(rows, blocks)
    yield from _title_block(blocks)
    names = _group_names(rows, blocks) or _group_names(rows[1:], paragraphs(rows[1:]))
    yield from ((row, _heading(sure=False)) for row in names)
    if len(rows) > 3 and _has_title(rows, blocks, options, log):
        yield rows[0], Skip("title", sure=False)


def _strays(rows: list[Row], blocks: list[list[Row]]) -> Skips:
    """Lines that speak of the list, or are far longer than its entries."""
    texts = [row.text for row in rows]
    among_words = fmean(size(text) < 3 for text in texts) >= 0.6
    opening = {block[0].line for block in blocks}
    inner = [row.text for row in rows if row.line not in opening]
    longest = max(map(size, inner)) if len(inner) > 2 else 99
    plain = longest == 1 and not any(text[0].isupper() for text in inner)

    def stands_out(text: str) -> bool:
        return longest < min(3, size(text) - 2) or (plain and text[0].isupper() and " " in text)

    for row, text in zip(rows, texts, strict=True):
        if is_title(text) and (among_words or blocks[0] == [row]):
            yield row, _heading(sure=row.line in opening)
        elif among_words and size(text) > 4 and _is_sentence(text, texts):
            yield row, Skip("sentence", sure=False)
        elif kind := section_of(text):  # Week 1: ai, ay and eigh
            yield row, _heading(sure=False, kind=kind)
        elif row.line in opening and stands_out(text) and not word_and_clue(text):
            yield row, _heading(sure=False)


def _is_sentence(text: str, texts: list[str]) -> bool:
    """An instruction at the foot of a list of single words may lack its full stop."""
    is_footer = text is texts[-1] and all(size(other) == 1 for other in texts[:-1])
    return bool(_SENTENCE.fullmatch(f"{text}." if is_footer and text[-1].isalpha() else text))


def _title_block(blocks: list[list[Row]]) -> Skips:
    """A few lines like `Autumn Term 1`, set apart above a list of single words in small letters."""
    top, rest = blocks[0], [row.text for block in blocks[1:] for row in block]
    titles = all(row.text[0].isupper() and size(row.text) > 1 for row in top)
    few = len(top) < min(5, len(rest))
    if titles and few and fmean(text.islower() and size(text) == 1 for text in rest) > 0.7:
        yield from ((row, Skip("title", sure=False)) for row in top)


def _group_names(rows: list[Row], blocks: list[list[Row]]) -> list[Row]:
    """Rows that begin with the first, and alone are in capitals, have one, or stand apart."""
    all_capitals = [row for row in rows if row.text.isupper() and len(row.text) > 3]
    capitalised = [row for row in rows if not row.text[0].islower()]
    first_lines = [block[0] for block in blocks]
    alone = [block[0] for block in blocks if len(block) == 1]
    steps = {b.line - a.line for a, b in pairwise(capitalised)}
    regular = len(capitalised) > 2 and (
        len(steps) == 1 or max(len(r.text) for r in capitalised) == 1
    )
    for names, enough in (
        (all_capitals, True),
        (alone, alone == first_lines[::2] and len(blocks[-1]) > 1),
        (capitalised, capitalised == first_lines or regular),
        (first_lines, False),
    ):
        fits = names[:1] == rows[:1] and 1 < len(names) <= len(rows) / 3
        if fits and (enough or any(is_topic(row.text) for row in names)):
            return names
    return []


def _has_title(rows: list[Row], blocks: list[list[Row]], options: Options, log: Log) -> bool:
    """Whether the first row is unlike the rest. Most signs of that are too weak to count alone."""
    first, *rest = (row.text for row in rows)
    if first[0].islower() or word_and_clue(first):
        return False
    numbered = re.search(r"\D[ #]\d+$", first) and all(map(str.isalpha, rest))
    if numbered or (is_topic(first) and not any(map(is_topic, rest))):
        return True
    if not first[0].isupper():
        return False
    if " " in first and is_title(rest[0]):
        return True
    odd = all(text[0].islower() for text in rest) or label_of(first) is Label.ANSWER
    longer = size(first) > max(map(size, rest))
    apart = len(blocks) == 2 and len(blocks[0]) == 1
    signs = odd + longer + apart + (odd and options.spreadsheet)
    if signs < 2 and (odd or apart or (options.spreadsheet and not longer)):
        log.note("first_is_word", example=first)
    return signs > 1


def past_sample(judged: list[Row], rest: list[Row], separator: Separator) -> Skips:
    """Past the rows that were judged, those that look like headings, if no entry there did."""

    def like_headings(rows: list[Row]) -> Iterator[Row]:
        for place in [n for n, row in enumerate(rows) if not row.cells[0].islower()]:
            above, row = rows[place - 1], rows[place]
            if place and row.cells[0][:1].isupper() and row.role not in (Role.ITEM, Role.RECORD):
                text, *clues = row.split(separator).filled
                apart = row.line > above.line + 1 or above.role is Role.ITEM
                if not clues and (apart or " " in text or text.isupper() or is_topic(text)):
                    yield row

    if not any(like_headings(judged)):
        yield from ((row, _heading(sure=False)) for row in like_headings(rest))


def list_header(rows: list[Row], options: Options) -> tuple[Row, bool] | None:
    """The name of a lone column. "word" is a word too, so it needs to look out of place."""
    texts = [row.text for row in rows[:DEPTH]]
    titled = len(rows) > 2 and (is_title(texts[0]) or rows[1].line > rows[0].line + 1)
    for place in (1, 0) if titled and not _is_double_spaced(rows) else (0,):
        name, *rest = texts[place:]
        label = label_of(name) if " " not in name and rest else None
        case = name[0].isupper(), name.isupper()
        alike = any((text[0].isupper(), text.isupper()) == case for text in rest)
        doubtful = label is Label.LANGUAGE and not options.spreadsheet
        named = label in (Label.WORD, Label.LANGUAGE) and not (doubtful and alike)
        in_order = len(rest) > 1 and texts[place:] == sorted(texts[place:], key=str.lower)
        if named and not (alike and in_order) and (options.spreadsheet or not name.islower()):
            # `Spelling` may head a list, or be the first of `Spelling, Reading, Maths`.
            sure = (options.spreadsheet and not label_of(rest[0])) or place == 1 or not alike
            return rows[place], sure and not doubtful
    return None


def _is_double_spaced(rows: list[Row]) -> bool:
    """Then a gap sets nothing apart."""
    return len(rows) > 2 and all(b.line > a.line + 1 for a, b in pairwise(rows[:5]))
