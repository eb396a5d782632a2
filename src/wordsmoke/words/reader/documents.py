"""Turning a Word, OpenDocument or HTML page into the Markdown that someone might have typed."""

from html.parser import HTMLParser
from itertools import zip_longest

from wordsmoke.errors import WordsmokeError
from wordsmoke.words.reader import limits

# The three formats' tags, without their namespaces, hardly clash.
_HEADINGS = {"h", "h1", "h2", "h3", "h4", "h5", "h6", "caption"}
_BREAKS = {"p", "div", "li", "br", "cr", "line-break", "dt", "dd", "list-item", *_HEADINGS}
_ITEMS = {"li", "list-item", "numPr"}
_ROWS = {"tr", "table-row"}
_CELLS = {"td", "th", "tc", "table-cell"}
_UNSEEN = {
    *("script", "style", "title", "nav"),
    *("tabs", "del", "moveFrom", "instrText", "Fallback", "posOffset", "align"),
    *("annotation", "note", "tracked-changes"),
}


class Page:
    """Collects lines from a parser's events. It is a target for `parse_xml`."""

    def __init__(self) -> None:
        self._lines: list[str] = []
        self._row: list[list[str]] | None = None  # the paragraphs of each cell
        self._text: list[str] = []
        self._prefix = ""
        self._hidden = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition("}")[2]
        self._hidden += tag in _UNSEEN
        if tag in _BREAKS or tag in _CELLS:
            self._end_paragraph()
        if tag in _ROWS:
            self._end_row()
            self._row = []
        elif tag in _CELLS and self._row is not None:
            self._row.append([])
        elif tag in ("tab", "s"):
            self.data("\t" if tag == "tab" else " ")
        else:
            self._prefix = _prefix(tag, attributes) or self._prefix

    def data(self, text: str) -> None:
        if not self._hidden:
            self._text.append(text.replace("\n", " "))

    def end(self, tag: str) -> None:
        tag = tag.rpartition("}")[2]
        self._hidden = max(0, self._hidden - (tag in _UNSEEN))
        if tag in _BREAKS:
            self._end_paragraph()
            self._prefix = ""
        elif tag in _ROWS or tag == "table":
            self._end_row()

    def close(self) -> str:
        self._end_row()
        return "\n".join(self._lines)

    def _end_paragraph(self) -> None:
        text = "".join(self._text).strip()
        self._text.clear()
        if text and self._row:
            self._row[-1].append(text.replace("|", "\\|"))
        elif text:
            self._lines.append(self._prefix + text)

    def _end_row(self) -> None:
        self._end_paragraph()
        cells, self._row = self._row or [], None
        # A cell of several short paragraphs is a column of words; of long ones, one clue.
        if any(part.count(" ") > 2 for cell in cells for part in cell):
            cells = [[" ".join(cell)] for cell in cells]
        limits.check(len(cells) * max(map(len, cells), default=0), 100_000, "cells in a row")
        self._lines += (f"| {' | '.join(row)} |" for row in zip_longest(*cells, fillvalue=""))


def _prefix(tag: str, attributes: dict[str, str]) -> str:
    style = "".join(value for key, value in attributes.items() if key.endswith(("}val", "-name")))
    styled = tag in ("pStyle", "p")
    if tag in _HEADINGS or (styled and style.startswith(("Heading", "Title", "Subtitle"))):
        return "# "
    return "- " if tag in _ITEMS or (styled and style.startswith(("ListN", "ListB"))) else ""


class _Html(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.page = Page()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.page.start(tag, {})

    def handle_endtag(self, tag: str) -> None:
        self.page.end(tag)

    def handle_data(self, data: str) -> None:
        self.page.data(data.replace("\t", " "))


def html_text(source: str) -> str:
    limits.check(len(source), limits.MAX_MARKUP, "bytes of HTML")
    parser = _Html()
    try:
        # The parser is not closed: on unfinished tags, that takes quadratic time in older Pythons.
        parser.feed(source + "\n<p>")
    except (AssertionError, ValueError):  # its ways to reject `<![x` and a huge `&#…;`
        raise WordsmokeError("not valid HTML") from None
    if parser.rawdata.strip():
        raise WordsmokeError(f"not valid HTML from line {parser.getpos()[0]}")
    return parser.page.close()
