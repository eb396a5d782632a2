"""Rows from a Word, OpenDocument or HTML page: its headings, list items, paragraphs and tables."""

import re
from html.parser import HTMLParser
from itertools import count, zip_longest

from wordsmoke.words.reader import limits
from wordsmoke.words.reader.cleaning import visible
from wordsmoke.words.reader.errors import refusal
from wordsmoke.words.reader.formats.safe_xml import parse_xml
from wordsmoke.words.reader.formats.typed import mark_bold, mark_items
from wordsmoke.words.reader.rows import Document, Role, Row, Sheet

# The three formats' tags, without their namespaces, hardly clash.
_HEADINGS = {"h", "h1", "h2", "h3", "h4", "h5", "h6", "caption"}
_BLOCKS = {"p", "div", "li", "dt", "dd", "list-item", *_HEADINGS}
_BREAKS = {"br", "cr", "line-break"}
_ROWS = {"tr", "table-row"}
_CELLS = {"td", "th", "tc", "table-cell", "covered-table-cell"}
_CHARACTERS = {"tab": "\t", "s": " ", "noBreakHyphen": "-"}
_UNSEEN = {
    *("script", "style", "title", "nav", "desc", "rt", "rp", "ruby-text"),  # the last: furigana
    *("tabs", "del", "moveFrom", "Fallback", "pPrChange", "annotation", "note", "tracked-changes"),
}
_KNOWN_STYLE = re.compile(
    r"(?:sub)?title|heading(?:_20_| )?(?P<level>\d)|(?P<list>list ?[nb])", re.I
)


class Page:
    """Collects rows from a parser's events. It is a target for `parse_xml`."""

    def __init__(self, kind: str) -> None:
        self._rows: list[Row] = []
        self._lines = count(1)
        self._styles: dict[str, str] = {}  # the name of each, or of the one that it is based on
        self._style = ""  # the one being defined
        self._cells: list[list[str]] | None = None  # the paragraphs of each cell in this row
        self._header = False
        self._text: list[str] = []
        self._role, self._marker = Role.TEXT, ""
        self._hidden = self._lists = 0
        self._word = kind == "docx"  # whose text is all in <t>; other tags hold measurements
        self._in_text = False
        self._bold = False
        self._light: int | None = None  # where in `_text` the first piece that is not bold is
        self._bold_styles: set[str] = set()
        self._bold_starts: dict[int, str] = {}

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition("}")[2]
        values = {name.rpartition("}")[2]: value for name, value in attributes.items()}
        self._define_style(tag, values)
        self._hidden += tag in _UNSEEN
        self._lists += tag in ("ul", "ol", "list")
        self._in_text = tag == "t"
        if self._hidden:
            return
        self._bold |= tag in ("b", "strong") and values.get("val") not in ("0", "false")
        self._bold |= values.get("style-name") in self._bold_styles
        if tag in _BLOCKS or tag in _BREAKS or tag in _CELLS:
            self._end_paragraph()
        if tag in _ROWS:
            self._end_row()
            self._cells = []
        elif tag in _CELLS and self._cells is not None:
            self._header = tag == "th" and (self._header or not self._cells)
            self._cells.append([])
        elif tag in _CHARACTERS:
            self._text.append(_CHARACTERS[tag] * (1 + ("c" in values)))
        else:
            self._set_role(tag, values)

    def data(self, text: str) -> None:
        if not self._hidden and (self._in_text or not self._word):
            if self._light is None and not self._bold and not text.isspace():
                self._light = len(self._text)
            self._text.append(re.sub(r"\s*\n\s*", " ", text) if "\n" in text else text)

    def end(self, tag: str) -> None:
        tag = tag.rpartition("}")[2]
        self._lists -= tag in ("ul", "ol", "list")
        self._in_text = False
        self._bold &= tag not in (("r", "pPr") if self._word else ("b", "strong", "span", "p"))
        if self._hidden:
            self._hidden -= tag in _UNSEEN
        elif tag in _BLOCKS:
            if not self._end_paragraph() and tag == "p" and self._cells is None:
                next(self._lines)  # an empty paragraph is a gap
            self._role, self._marker = Role.TEXT, ""
        elif tag in _ROWS:
            self._end_row()
        elif tag in ("table", "tbl"):
            self._end_row()
            next(self._lines)

    def close(self) -> Sheet:
        self._end_row()
        sheet = Sheet(self._rows)
        mark_items(sheet)
        mark_bold(sheet, self._bold_starts)
        return sheet

    def _define_style(self, tag: str, values: dict[str, str]) -> None:
        """Word translates a style's identifier, such as berschrift1, but not its name."""
        if tag == "style":
            self._style = values.get("styleId") or values.get("name", "")
        name = values.get("val" if tag in ("name", "basedOn") else "parent-style-name", "")
        if _KNOWN_STYLE.match(name := self._styles.get(name, name)):
            self._styles.setdefault(self._style, name)
        if values.get("font-weight") == "bold":
            self._bold_styles.add(self._style)

    def _set_role(self, tag: str, values: dict[str, str]) -> None:
        name = {"p": values.get("style-name"), "pStyle": values.get("val")}.get(tag) or ""
        style = _KNOWN_STYLE.match(self._styles.get(name, name))
        if tag in _HEADINGS or (style and not style["list"]):
            level = (style["level"] or "0") if style else values.get("outline-level", tag[1:2])
            self._role, self._marker = Role.HEADING, "#" * ("0123456".find(level) % 8 + 1)
        elif self._role is Role.HEADING:  # which may be numbered
            return
        elif tag in ("li", "list-item", "numPr") or style:
            self._role, self._marker = Role.ITEM, "  " * self._lists
        elif tag == "ilvl":
            self._marker = "  " * "012345678".find(values.get("val", ""))
        elif tag in ("dt", "dd"):
            self._role = Role.DEFINITION if tag == "dd" else Role.TEXT

    def _end_paragraph(self) -> bool:
        text = " ".join(visible("".join(self._text)).split("\n")).strip()
        if text and self._cells:
            self._cells[-1].append(text)
        elif text:
            self._rows.append(Row(next(self._lines), [text], self._role, self._marker))
            self._role = Role.TEXT if self._role is Role.ITEM else self._role  # after a line break
            if bold := visible("".join(self._text[: self._light])).strip():
                self._bold_starts[self._rows[-1].line] = bold
        self._text, self._light = [], None
        return bool(text)

    def _end_row(self) -> None:
        self._end_paragraph()
        cells, self._cells = self._cells or [], None
        # A cell of several short paragraphs is a column of words; of long ones, one clue.
        if any(part.count(" ") > 2 for cell in cells for part in cell):
            cells = [[" ".join(cell)] for cell in cells]
        limits.check(len(cells) * max(map(len, cells), default=0), 100_000, "cells in a row")
        role = Role.HEADER if self._header else Role.CELLS
        filled = filter(any, zip_longest(*cells, fillvalue=""))
        self._rows += (Row(next(self._lines), row, role) for row in filled)


class _Html(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.page = Page("html")

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.page.start(tag, {})

    def handle_endtag(self, tag: str) -> None:
        self.page.end(tag)

    def handle_data(self, data: str) -> None:
        self.page.data(data.replace("\t", " "))


def read_xml(kind: str, styles: bytes, content: bytes) -> Document:
    page = Page(kind)
    if styles:
        parse_xml(styles, page)
    return Document(f"{kind} document", [parse_xml(content, page)])


def read_html(source: str) -> Document:
    limits.check(len(source), limits.MAX_MARKUP, "bytes of HTML")
    parser = _Html()
    try:
        # The parser is not closed: on unfinished tags, that takes quadratic time in older Pythons.
        parser.feed(source + "\n<p>")
    except (AssertionError, ValueError):  # its ways to reject `<![x` and a huge `&#…;`
        raise refusal("bad_html", number=parser.getpos()[0]) from None
    if parser.rawdata.strip():
        raise refusal("bad_html", number=parser.getpos()[0])
    return Document("HTML page", [parser.page.close()])
