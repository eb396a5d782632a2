"""Workbooks and documents, and the files that are refused."""

from pathlib import Path

import pytest
from word_list_helpers import brief, missed, read, xlsx, zipped

from wordsmoke import WordsmokeError
from wordsmoke.words import parse_words, read_words
from wordsmoke.words.reader import limits

SAVED = Path(__file__).with_name("saved")  # by LibreOffice
TABLE = [["Word", "Clue"], ["cat", "it purrs"]]


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_a_workbook_saved_by_a_spreadsheet(kind):
    reading = read_words(SAVED / f"farm.{kind}")
    assert brief(reading) == "cat=It purrs, softly|crème fraîche=Sour cream|true=Not false"
    assert (reading.format, reading.word_column, missed(reading)) == (f"{kind} workbook", 2, [])


@pytest.mark.parametrize("kind", ["docx", "odt"])
def test_documents_saved_by_a_word_processor(kind):
    numbered = read_words(SAVED / f"numbered.{kind}")
    assert (brief(numbered), missed(numbered)) == ("cat|dog|crème fraîche", [])
    table = read_words(SAVED / f"table.{kind}")
    assert brief(table) == "cat=It purrs, softly|dog=It barks at night. Loudly."


def test_every_sheet_of_words_is_read_but_not_remarks_or_hidden_sheets():
    sheets = {
        "Read me": [["Made in May"]],
        "Week 1": TABLE,
        "Week 2": [["Name:", "", "Date:"], [], ["", "1. dog"], ["", "2. hen"], ["", 1066]],
        "Blank": [],
        "Key": [["secret"]],
        "Sheet5": [["Ask me if you need more."]],
    }
    reading = parse_words(xlsx(sheets, hidden=["Key"]))
    assert brief(reading) == "cat=it purrs|dog|hen"
    assert missed(reading) == ["1066", "Ask me if you need more."]
    assert 'no letters (sheet "Week 2")' in [line.reason for line in reading.skipped]
    assert 'the hidden sheet "Key" was left out' in reading.notes


def test_columns_are_numbered_as_the_spreadsheet_shows_them():
    data = xlsx({"A": [["", "cat", "gato"], ["", "dog", "perro"]]})
    assert read(data, column="C") == "gato=cat|perro=dog"
    assert read(xlsx({"A": [["", "cat"], ["", "dog"]]}), column="B") == "cat|dog"


def test_a_named_column_picks_the_sheets_that_have_it():
    data = xlsx({"A": TABLE, "B": [["Beast", "Home"], ["fox", "den"]]})
    assert read(data, column="Home") == "den=fox"


def test_a_cell_is_one_entry_whatever_it_holds():
    rows = [["Easy come, easy go"], ["No pain,\nno gain"], ["\u202eice\xa0cream\u200b "]]
    assert read(xlsx({"A": rows})) == "Easy come, easy go|No pain, no gain|ice cream"


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        ("<html><style>p{}</style><h1>Pets</h1><ul><li>cat<li>d<b>og</b></ul>", "cat|dog"),
        ("<table><tr><th>Word<th>Clue<tr><td>caf&eacute;<td>a | b</table>", "café=a | b"),
        ("<table><tr><td>a<br>b<td>c<br>d<td>e<br>f</table>", "a|c|e|b|d|f"),
    ],
)
def test_a_web_page_even_when_it_is_called_a_workbook(page, expected):
    assert read(page, "export.xls") == expected


def test_deleted_text_in_a_document_stays_deleted():
    body = (
        "<p><r><t>cat</t></r><del><r><delText>fish</delText></r></del></p><p><r><t>dog</t></r></p>"
    )
    assert read(zipped({"word/document.xml": f"<document>{body}</document>"})) == "cat|dog"


OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
ENTITY = '<!DOCTYPE a [<!ENTITY e "boo">]>'
CELL = '<row r="{1}"><c r="{0}{1}" t="inlineStr"><is><t>{2}</t></is></c></row>'
REFUSED = {
    "a damaged PDF": b"%PDF-1.7\n",
    "RTF": b"{\\rtf1 cat}",
    "a picture": b"\x89PNG\r\n",
    "compressed": b"\x1f\x8b\x08",
    "old Word": OLD_OFFICE + "WordDocument\0".encode("utf-16-le"),
    "password": OLD_OFFICE + "EncryptedPackage\0".encode("utf-16-le"),
    "a damaged workbook;": OLD_OFFICE + bytes(600),
    "damaged workbook, document": xlsx({"A": TABLE})[:200],
    "Anki package": zipped({"collection.anki2": ""}),
    "a zip archive": zipped({"words.txt": "cat"}),
    "XML entities": zipped({"word/document.xml": f"{ENTITY}<a>&e;</a>"}),
    "damaged": xlsx({"A": CELL.format("A", 1, "&e;")}, prologue=ENTITY),
    "stray cell": xlsx({"A": CELL.format("A", 1, "cat") + CELL.format("XFD", 1048576, "dog")}),
    "10,000,000 cells": xlsx({"A": CELL.format("XFD", 1000, "dog")}),
    "empty": xlsx({"A": []}),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_cannot_be_read_gets_one_line_that_says_why(cause):
    with pytest.raises(WordsmokeError, match=f"^list.txt: [^\n]*{cause}[^\n]*$"):
        read(REFUSED[cause])


def test_a_workbook_that_unpacks_past_the_limit_is_not_opened(monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNPACKED", 50_000)
    with pytest.raises(WordsmokeError, match="limit of 50,000 bytes when unpacked"):
        read(xlsx({"A": " " * 50_000}))
