"""Reading users' files within a limit, decoding them, and writing without losing the old copy."""

import codecs
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, Literal, NamedTuple

from wordsmoke.errors import WordsmokeError
from wordsmoke.text import printable, quoted

StrPath = str | os.PathLike[str]

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)


class Decoded(NamedTuple):
    text: str
    encoding: str


def user_folder(kind: Literal["data", "cache"]) -> Path:
    """Where wordsmoke keeps its own files. It may not exist yet, or be writable."""
    if home := os.environ.get("WORDSMOKE_HOME"):
        return Path(home, kind)
    import platformdirs

    find = platformdirs.user_data_path if kind == "data" else platformdirs.user_cache_path
    return find("wordsmoke", appauthor=False)


def read_stream(stream: BinaryIO, name: str, limit: int) -> bytes:
    """All of `stream`, unless it holds more than `limit` bytes."""
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise WordsmokeError(f"{name}: larger than the limit of {limit:,} bytes")
    return data


def read_bytes(path: StrPath, limit: int) -> bytes:
    """All of a file, unless it holds more than `limit` bytes."""
    name = printable(str(path))
    try:
        with Path(path).open("rb") as stream:
            return read_stream(stream, name, limit)
    except OSError as error:
        raise WordsmokeError(f"{name}: {_cause(error)}") from error


def read_text(path: StrPath, limit: int) -> str:
    """A small text file as an editor saved it, with `\\n` for every kind of line end."""
    return decode(read_bytes(path, limit), printable(str(path))).text


def decode(
    data: bytes, name: str, *, encoding: str | None = None, code_page: str = "cp1252"
) -> Decoded:
    """Decode by `encoding`, or else by byte order mark, then UTF-8, then `code_page`.

    Statistical detectors are no help: they garble short lists. Line ends become `\\n`.
    """
    chosen = encoding or _marked_encoding(data)
    candidates = [chosen] if chosen else ["utf-8", code_page]
    for candidate in candidates:
        try:
            text = data.decode(candidate)
        except LookupError:
            raise WordsmokeError(f"{quoted(candidate)} is not a known text encoding") from None
        except UnicodeError:
            continue
        if "\0" not in text:
            text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
            return Decoded(text, candidate)
    if b"\0" in data and not chosen:
        raise WordsmokeError(f"{name}: a binary file, not text")
    raise WordsmokeError(f"{name}: not valid {' or '.join(candidates)} text")


def _marked_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # UTF-16 saved without a mark still gives itself away: zeros, all on one side of each pair.
    even, odd = data[0:4096:2], data[1:4096:2]
    for zeros, others, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if zeros.count(0) > len(zeros) / 2 and 0 not in others:
            return encoding
    return None


@contextmanager
def replacing(path: StrPath) -> Iterator[BinaryIO]:
    """A stream whose bytes take the place of `path` only if the block finishes."""
    target = Path(path)
    try:
        if target.exists() and not target.is_file():  # a device or a pipe cannot be swapped
            with target.open("wb") as stream:
                yield stream
            return
        target = target.resolve()
        draft = target.with_name(f".wordsmoke-{os.urandom(6).hex()}.part")
        try:
            with draft.open("xb") as stream:
                yield stream
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise WordsmokeError(f"cannot write {printable(str(path))}: {_cause(error)}") from error


def write_bytes(path: StrPath, data: bytes) -> None:
    """Write a whole file, or leave what was there."""
    with replacing(path) as stream:
        stream.write(data)


def _cause(error: OSError) -> str:
    if isinstance(error, FileNotFoundError):
        return "no such file or folder"
    if isinstance(error, IsADirectoryError):
        return "a folder, not a file"
    return (error.strerror or str(error)).lower()
