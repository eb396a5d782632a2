"""How much the reader takes. Each limit is far above any real list."""

from wordsmoke.errors import WordsmokeError

MAX_BYTES = 100_000_000
MAX_LINES = 5_000_000  # the largest system dictionary, Polish, has over four million
MAX_LINE = 25_000_000  # characters: two million words with commas
MAX_CELLS = 10_000_000
MAX_UNPACKED = 300_000_000  # a million words take 200 MB as ods
MAX_MARKUP = 20_000_000  # XML and HTML are parsed a tag at a time, which is slow


def check(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise WordsmokeError(f"over the limit of {limit:,} {what}")
