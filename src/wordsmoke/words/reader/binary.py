"""Files that are not text: reading those that can be read, and naming those that cannot."""

import io
import re
from typing import TYPE_CHECKING

from wordsmoke.errors import WordsmokeError
from wordsmoke.words.reader import limits
from wordsmoke.words.reader.cleaning import visible
from wordsmoke.words.reader.collector import Collector
from wordsmoke.words.reader.typed import read_typed

if TYPE_CHECKING:
    from zipfile import ZipFile

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_COPY = "copy the words into a text file"
_REFUSED = {
    rb"%PDF-": f"a PDF, which cannot be read; {_COPY}",
    rb"\{\\rtf": "rich text (RTF), which cannot be read; save it as plain text or .docx",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": "a picture, not text; type the words into a text file",
    rb"\x1f\x8b|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a": "a compressed file; unpack it first",
}
_REFUSED_STREAMS = {
    "WordDocument": "an old Word document, which cannot be read; save it as .docx or plain text",
    "PowerPoint Document": f"a presentation, which cannot be read; {_COPY}",
    "EncryptedPackage": "it has a password; save a copy without one",
}
_REFUSED_MEMBERS = {
    "collection.anki2": "an Anki package; export the deck as Notes in Plain Text",
    "Index/Document.iwa": "a Pages or Numbers file; export it as Word, Excel or plain text",
    "ppt/presentation.xml": _REFUSED_STREAMS["PowerPoint Document"],
}


def read_binary(data: bytes, into: Collector) -> bool:
    """Read a workbook or a document. False if `data` may be text."""
    for signature, message in _REFUSED.items():
        if re.match(signature, data):
            raise WordsmokeError(message)
    if data.startswith(_ZIP):
        _read_archive(data, into)
    elif data.startswith(_OLD_OFFICE):
        for stream, message in _REFUSED_STREAMS.items():
            if f"{stream}\0".encode("utf-16-le") in data:
                raise WordsmokeError(message)
        _read_workbook(data, "xls", into)
    else:
        return False
    return True


def _read_archive(data: bytes, into: Collector) -> None:
    import zipfile
    import zlib

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            size = sum(member.file_size for member in archive.infolist())
            limits.check(size, limits.MAX_UNPACKED, "bytes when unpacked")
            kind, page = _contents(archive)
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise WordsmokeError("a damaged workbook, document or zip file") from None
    if page is None:
        _read_workbook(data, kind, into)
        return
    from wordsmoke.words.reader.documents import Page
    from wordsmoke.words.reader.safe_xml import parse_xml

    read_typed(visible(parse_xml(page, Page())), into)
    into.format = f"{kind} document"


def _contents(archive: "ZipFile") -> tuple[str, bytes | None]:
    """The kind of file, and for a document the XML of its text."""
    names = set(archive.namelist())
    if names & {"xl/workbook.xml", "xl/workbook.bin"}:
        return "xlsx", None
    if "word/document.xml" in names:
        return "docx", _member(archive, "word/document.xml")
    kind = _member(archive, "mimetype") if {"mimetype", "content.xml"} <= names else b""
    if b"opendocument.spreadsheet" in kind:
        return "ods", None
    if b"opendocument.text" in kind:
        return "odt", _member(archive, "content.xml")
    known = (message for name, message in _REFUSED_MEMBERS.items() if name in names)
    raise WordsmokeError(next(known, "a zip archive, not a word list; unpack it first"))


def _member(archive: "ZipFile", name: str) -> bytes:
    # Only stored (0) and deflated (8) members unpack a piece at a time, and offices use no other.
    if archive.getinfo(name).compress_type not in (0, 8):
        raise ValueError(name)
    with archive.open(name) as stream:
        return stream.read(limits.MAX_MARKUP + 1)


def _read_workbook(data: bytes, kind: str, into: Collector) -> None:
    from wordsmoke.words.reader.workbook import read_workbook

    into.format, into.suffix = f"{kind} workbook", f".{kind}"
    read_workbook(data, into)
