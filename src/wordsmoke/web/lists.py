"""Users' own lists: an upload as the reader understood it, and entries sent back corrected."""

from collections.abc import Mapping

from wordsmoke.errors import WordsmokeError
from wordsmoke.text import printable, quoted
from wordsmoke.web import limits
from wordsmoke.web.fields import Fields
from wordsmoke.words import AmbiguousList, parse_words
from wordsmoke.words.alphabet import alphabet_of
from wordsmoke.words.reader.collector import Collector
from wordsmoke.words.wordlist import WordList


def read_upload(data: bytes, query: Mapping[str, str]) -> dict[str, object]:
    """The reading, or the question that must be answered before there can be one."""
    name = printable(query.get("name", "")[-limits.MAX_TITLE :]) or "your list"
    options = {key: query.get(key) for key in ("column", "separator", "encoding", "language")}
    try:
        reading = parse_words(data, name, **options)
    except AmbiguousList as doubt:
        return {"question": str(doubt), "option": doubt.option, "choices": doubt.choices}
    if len(reading.entries) > limits.MAX_ENTRIES:
        raise WordsmokeError(f"{name}: more than the limit of {limits.MAX_ENTRIES:,} entries")
    return reading.view()


def entries_of(fields: Fields, limit: int) -> WordList:
    """The `entries` field, held to the reader's rules for an entry but not read afresh."""
    entries = fields.array("entries", limit=limits.MAX_ENTRIES)
    if len(entries) > limit:
        raise WordsmokeError(f"The limit is {limit:,} words, and this list has {len(entries):,}.")
    collector = Collector(language=language_of(fields))
    for number, entry in enumerate(entries, 1):
        collector.add(number, *_word_and_clue(entry))
    reading = collector.finish("your list")
    for skipped in reading.skipped:
        if not skipped.routine:
            raise WordsmokeError(f"{quoted(skipped.text)} cannot be played: {skipped.reason}.")
    return reading


def language_of(fields: Fields) -> str | None:
    language = fields.text("language", "")
    return alphabet_of(language).language if language else None


def _word_and_clue(entry: object) -> tuple[str, str]:
    if isinstance(entry, dict):
        word, clue = entry.get("word"), entry.get("clue") or ""
        if isinstance(word, str) and isinstance(clue, str):
            return word, clue
    raise WordsmokeError('Each entry must be an object with a "word" and perhaps a "clue".')
