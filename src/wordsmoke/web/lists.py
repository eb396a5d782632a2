"""Users' own lists: an upload as the reader understood it, and entries sent back corrected."""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct

from wordsmoke.errors import WordsmokeError
from wordsmoke.text import printable
from wordsmoke.web import limits
from wordsmoke.words import AmbiguousList, parse_words
from wordsmoke.words.reader.collector import checked_list
from wordsmoke.words.wordlist import WordList


class SentEntry(Struct):
    word: str
    clue: str | None = None


Entries = Annotated[list[SentEntry], Meta(min_length=1, max_length=limits.MAX_ENTRIES)]


def read_upload(data: bytes, query: Mapping[str, str]) -> dict[str, object]:
    """The reading, or the question that must be answered before there can be one."""
    name = printable(query.get("name", "")[-limits.MAX_TITLE :]) or "your list"
    keys = ("column", "separator", "encoding", "language")
    options: dict[str, Any] = {key: query.get(key) for key in keys}
    try:
        reading = parse_words(data, name, **options)
    except AmbiguousList as doubt:
        return {"question": str(doubt), "option": doubt.option, "choices": doubt.choices}
    if len(reading.entries) > limits.MAX_ENTRIES:
        raise WordsmokeError(f"{name}: more than the limit of {limits.MAX_ENTRIES:,} entries")
    return reading.view()


def word_list(
    entries: Entries | None, language: str | None, limit: int = limits.MAX_ENTRIES
) -> WordList:
    """The `entries` field, held to the reader's rules for an entry but not read afresh."""
    if not entries:
        raise WordsmokeError.of("must_be_list", name="entries", low=1, high=limit)
    if len(entries) > limit:
        raise WordsmokeError(f"The limit is {limit:,} words, and this list has {len(entries):,}.")
    return checked_list(((entry.word, entry.clue or "") for entry in entries), language)
