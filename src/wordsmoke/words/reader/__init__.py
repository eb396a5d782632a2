"""Reading a word list in whatever form somebody saved it."""

from pathlib import Path

from wordsmoke.errors import WordsmokeError
from wordsmoke.files import StrPath, decode, read_bytes
from wordsmoke.text import printable
from wordsmoke.words.alphabet import alphabet_of
from wordsmoke.words.reader.reading import AmbiguousList, Reading, Skipped
from wordsmoke.words.wordlist import Entry

__all__ = ["MAX_BYTES", "AmbiguousList", "Reading", "parse_words", "read_words"]

MAX_BYTES = 100_000_000


def read_words(
    path: StrPath,
    *,
    column: str | int | None = None,
    separator: str | None = None,
    encoding: str | None = None,
    language: str | None = None,
) -> Reading:
    data = read_bytes(path, MAX_BYTES)
    return parse_words(
        data,
        Path(path).name,
        column=column,
        separator=separator,
        encoding=encoding,
        language=language,
    )


def parse_words(
    data: bytes | str,
    name: str = "your list",
    *,
    column: str | int | None = None,
    separator: str | None = None,
    encoding: str | None = None,
    language: str | None = None,
) -> Reading:
    name = printable(name)
    alphabet = alphabet_of(language or "en")
    if isinstance(data, bytes):
        data, encoding = decode(data, name, encoding=encoding, code_page=alphabet.code_page)
    entries: dict[str, Entry] = {}
    skipped = []
    for number, line in enumerate(data.splitlines(), 1):
        word, _, clue = line.strip().partition(separator or ("\t" if "\t" in line else " - "))
        if any(map(str.isalpha, word)):
            entries.setdefault(word.lower(), Entry(word, clue or None))
        elif word:
            skipped.append(Skipped(number, line, "no letters"))
    if not entries:
        raise WordsmokeError(f"{name}: no words found")
    language = language and alphabet.language
    return Reading(
        tuple(entries.values()), name, language, encoding=encoding, skipped=tuple(skipped)
    )
