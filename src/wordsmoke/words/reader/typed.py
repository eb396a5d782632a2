"""Reading text that has no format but its layout: lists, CSV, Markdown, pasted cards."""

import re
from itertools import compress, count
from statistics import median_low

from wordsmoke.words.reader import limits, separators
from wordsmoke.words.reader.cleaning import only_words
from wordsmoke.words.reader.collector import Collector, batches
from wordsmoke.words.reader.header import DEPTH, Row, filled
from wordsmoke.words.reader.labels import label_of
from wordsmoke.words.reader.listing import read_listing
from wordsmoke.words.reader.outline import SAMPLE, Line, items, sample
from wordsmoke.words.reader.separators import COMMA, NONE, PAIRS, PIPE, TAB, Separator
from wordsmoke.words.reader.table import Table, read_table
from wordsmoke.words.reader.turning import from_fields, from_sideways
from wordsmoke.words.wordlist import MAX_ENTRY

_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t]*')
_OPENS_CELL = re.compile(r'(?:^|[,;\t|]) ?"(?:[^"]|"")*+$')
_CLOSES_CELL = re.compile(r'(?:[^"]|"")*+"(?:[,;\t|]|$)')
_TABLE_RULE = re.compile(r"(?=.*\|)[| :]*+-[-| :]*+")
_GROUP_LABEL = re.compile(r"[^,:]{1,60}?(?::| [-–—] )")
_LAST_AND = re.compile(r"^(?:and|&) | (?:and|&) (?=\w+\.$)")
_LINK = re.compile(r"\[([^\[\]\n]{1,200})\]\([^()\s]{1,500}\)")
_WIKI_LINK = re.compile(r"\[\[([\w '’-]{1,200})\]\]")
_IMAGE = re.compile(r"!\[[^\[\]\n]{0,200}\]\([^()\s]{1,500}\)")
_BOLD_LINE = re.compile(r"^\*\*([A-Z]\w*+ [^*\n]{1,80})\*\*$", re.MULTILINE)
_EMPHASIS = re.compile(r"(\*\*|`)([^*`\n]{1,200})\1")
_LIST_LITERAL = re.compile(r"\s*+(?:[\w ]{1,40}= ?)?\[([^\[\]]*+)\];?\s*+")
_HTML_SPACE = re.compile(r"&nbsp;|<br ?/?>")
_HTML_STYLE = re.compile(r"</?(?:[biup]|em|strong|div)>")
_MAX_LINES_IN_CELL = 20


def read_typed(text: str, into: Collector) -> None:
    if _read_dictionary(text, into):
        return
    lines = numbered_lines(_without_markup(text))
    if lines and (hint := _EXCEL_HINT.fullmatch(lines[0][1])):
        into.skip(*lines.pop(0), "names the separator", routine=True)
        into.separator = into.separator or hint[1]
    header_line = next((n - 1 for n, line in lines[:DEPTH] if _TABLE_RULE.fullmatch(line)), None)
    lines = _cards_in_one_line(items(lines, into), into)
    if not lines:
        return
    if into.separator is None:
        separator = separators.detect(sample(lines), into)
    else:
        separator = separators.named(into.separator)
    if separator is NONE:
        read_listing([(number, line.strip()) for number, line in lines], into)
        return
    into.format = _format(separator)
    joiner = separator.text.strip() + " " if separator.text in ",;" else separator.text
    table = Table(split_rows(lines, separator, into), joiner, None, header_line, separator.pairs)
    table = table._replace(runs=separator is COMMA and _are_runs(sample(lines)))
    del lines  # a quarter of a big table's memory
    read_cells(from_fields(table) if table.cards else table, into)


def _are_runs(texts: list[str]) -> bool:
    """Whether lines are long runs of words typed with commas, a few of them phrases."""
    sizes = [len(cell.split()) for text in texts for cell in text[:2000].split(", ")]
    return len(sizes) >= 5 * len(texts) and median_low(sizes) <= 2 and '"' not in "".join(texts)


def _without_markup(text: str) -> str:
    """Less Markdown's emphasis and links, a program's brackets, and what is clearly HTML."""
    if "[[" in text:
        text = _WIKI_LINK.sub(r"\1", text)
    if "**" in text or "`" in text or "](" in text:
        if len(_BOLD_LINE.findall(text)) < text.count("\n") / 3:
            text = _BOLD_LINE.sub(r"# \1", text)
        text = _EMPHASIS.sub(r"\2", _LINK.sub(r"\1", _IMAGE.sub("", text)))
    if literal := _LIST_LITERAL.fullmatch(text):
        text = "\n" * text.count("\n", 0, literal.start(1)) + literal[1]
    if ("&" in text or "<" in text) and _HTML_SPACE.search(text):
        text = _HTML_STYLE.sub("", _HTML_SPACE.sub(" ", text))
    return text


def read_cells(table: Table, into: Collector) -> None:
    """Read rows as a table, or as a list if none has two cells."""
    if any(len(filled(cells)) > 1 for _, cells in table.rows if len(cells) > 1):
        read_table(from_sideways(table, into), into)
        return
    lines = [(number, cells[-1] or filled(cells)[0]) for number, cells in table.rows]
    if lines and lines[0][0] == table.header_line:
        into.skip(*lines.pop(0), "header", routine=True)
    asked = into.separator, into.column
    # The separator has done its work, and the one column may stand anywhere in a sheet.
    into.separator = None
    if lines and into.column and _is_last_column(into.column, table.rows[-1][1]):
        into.column = None
    read_listing(lines, into)
    into.separator, into.column = asked


def _is_last_column(wanted: str, cells: list[str]) -> bool:
    return wanted.upper() in (str(len(cells)), chr(ord("A") + min(len(cells), 27) - 1))


def numbered_lines(text: str) -> list[Line]:
    """The lines that hold something. A quoted cell that runs over several is made one."""
    lines = text.split("\n")
    limits.check(max(map(len, lines)), limits.MAX_LINE, "characters in a line")
    if '"' in text:
        for start, line in enumerate(lines):
            if line.count('"') % 2 and _OPENS_CELL.search(line[-5000:]):
                _join_quoted(lines, start)
    numbered = enumerate(lines, 1)
    return [(number, line.rstrip(" ")) for number, line in numbered if line.strip(' \t,;"')]


def _join_quoted(lines: list[str], start: int) -> None:
    """A quote that is never properly closed is only a character, and swallows nothing."""
    for end in range(start + 1, min(start + _MAX_LINES_IN_CELL, len(lines))):
        if '"' not in lines[end].replace('""', ""):
            continue
        if not _CLOSES_CELL.match(lines[end]):
            return
        if lines[end].count('"') % 2:
            span = lines[start : end + 1]
            if end == start + 1 or re.search("[,;\t|]", span[0] + span[-1]):
                lines[start : end + 1] = [" ".join(span)] + [""] * (end - start)
            return


def split_rows(lines: list[Line], separator: Separator, into: Collector) -> list[Row]:
    """Each line's cells, without the empty ones at its end."""
    rows: list[Row] = []
    uses = 0
    for batch in batches(lines):
        texts = [line for _, line in batch]
        uses += 0 if separator.pairs else separator.uses("\n".join(texts))
        limits.check(uses, limits.MAX_CELLS, "cells")
        for (number, line), cells in zip(batch, separator.split_all(texts), strict=True):
            if len(cells) != 2 or separator is PIPE:
                cells = _reconsidered(number, line, cells, separator, into)
            cells[:] = map(str.strip, cells)
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                rows.append((number, cells))
    return rows


def _reconsidered(
    number: int, line: str, cells: list[str], separator: Separator, into: Collector
) -> list[str]:
    """The cells of a line that may be in a Markdown table, a run of words or another style."""
    if separator is PIPE:
        return [cell.replace("\\|", "|") for cell in cells[line.lstrip().startswith("|") :]]
    if separator is COMMA and line.count(", ") > 1 and '"' not in line:
        return _run_of_words(number, line, into)
    if len(cells) == 1 and separator.pairs and into.separator is None:
        others = (other.split(line) for other in (*PAIRS, TAB))
        return next((pair for pair in others if len(pair) == 2), cells)
    return cells


def _run_of_words(number: int, line: str, into: Collector) -> list[str]:
    """The words of `Animals: cat, dog, and hen.`"""
    if label := _GROUP_LABEL.match(line):
        into.skip(number, label[0], "heading", routine=True)
        line = line[label.end() :]
    *cells, last = line.split(",")
    if line.count(" ") > 2 * len(cells) + 3:  # prose, then: a clue with commas in it
        return [*cells, last]
    return cells + [part.removesuffix(".") for part in _LAST_AND.split(last.strip()) if part]


def _cards_in_one_line(lines: list[Line], into: Collector) -> list[Line]:
    """Quizlet can end each card with a semicolon in place of a new line."""
    if len(lines) != 1 or into.separator in (";", "semicolon"):
        return lines
    number, line = lines[0]
    limits.check(line.count(";"), limits.MAX_LINES, "cards")
    cards = [card for card in line.split(";") if card.strip()]
    for separator in (TAB, COMMA, *PAIRS):
        if len(cards) > 1 and all(separator.find(card) > 0 for card in cards):
            into.note("each semicolon ends a card")
            return [(number, card) for card in cards]
    return lines


def _format(separator: Separator) -> str:
    if separator.pairs:
        return f"words and clues, divided by {separator.name}"
    known = {
        "comma": "CSV",
        "tab": "TSV",
        "pipe": "table",
        "semicolon": "CSV, divided by semicolon",
    }
    return known.get(separator.name) or f"table, divided by {separator.name}"


def _read_dictionary(text: str, into: Collector) -> bool:
    """The quick way for a long list of bare words. It gives what the long way would."""
    if into.column or into.separator or " " in text or text.count("\n") <= SAMPLE:
        return False
    lines = text.split("\n")
    words = [*filter(None, lines)]
    if len(words) <= SAMPLE or label_of(words[0]) or not only_words(text):
        return False
    if max(map(len, words)) > MAX_ENTRY:
        return False
    into.add_all([*compress(count(1), lines)], words, [""] * len(words))
    return True
