"""Reading users' files within a limit, decoding them, and writing without losing the old copy."""

import codecs
import io
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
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
_CONTROLS = bytes(set(range(32)) - set(b"\a\t\n\v\f\r\x1b"))
_SAMPLE = 8192  # bytes enough to judge a file by


class UndecodableText(WordsmokeError):
    """Text, but not in the encodings that were tried."""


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
    if not chosen and _is_binary(data):
        raise WordsmokeError(f"{name}: a binary file, not text")
    try:
        text, used = Decoded(data.decode(chosen), chosen) if chosen else _guess(data, code_page)
    except UnicodeError:
        tried = printable(chosen or f"utf-8 or {code_page}")
        raise UndecodableText(f"{name}: not valid {tried} text") from None
    except (LookupError, ValueError):
        raise WordsmokeError(
            f"{quoted(chosen or code_page)} is not a known text encoding"
        ) from None
    if _is_binary(text[:_SAMPLE].encode(errors="replace")):
        cause = f"not valid {printable(used)} text" if encoding else "a binary file, not text"
        raise WordsmokeError(f"{name}: {cause}")
    # Fixed-width exports pad with NUL, and DOS ended a file with Ctrl-Z.
    text = text.removeprefix("\ufeff").removesuffix("\x1a").replace("\0", "")
    return Decoded(text.replace("\r\n", "\n").replace("\r", "\n"), used)


def _is_binary(data: bytes) -> bool:
    """One random byte in ten is a control character that text has no use for."""
    start = data[:_SAMPLE].removesuffix(b"\x1a")
    return len(start) - len(start.translate(None, _CONTROLS)) > len(start) / 25


def _guess(data: bytes, code_page: str) -> Decoded:
    with suppress(UnicodeError):
        return Decoded(data.decode(), "utf-8")
    # A UTF-8 file may have had a line added by an older program. A line in a code page is
    # valid UTF-8 only by rare chance, so a fair share of valid lines shows such a mixture.
    accented = [line for line in data[: 100 * _SAMPLE].splitlines() if not line.isascii()]
    if sum(map(_is_utf8, accented)) <= len(accented) / 4:
        return Decoded(data.decode(code_page), code_page)
    lines = (line.decode("utf-8" if _is_utf8(line) else code_page) for line in io.BytesIO(data))
    return Decoded("".join(lines), f"utf-8 and {code_page}")


def _is_utf8(line: bytes) -> bool:
    return "\ufffd" not in line.decode(errors="replace")


def _marked_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # UTF-16 saved without a mark still gives itself away: in any alphabet, one byte of each pair
    # is zero or a small number, and the other is never zero.
    even, odd = data[0:_SAMPLE:2], data[1:_SAMPLE:2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        small = sum(byte < 7 for byte in high) > 0.8 * len(high)
        if len(data) > 3 and small and 0 in high and 0 not in low:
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
