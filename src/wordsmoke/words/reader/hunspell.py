"""Reading a hunspell dictionary: a count, then stems such as `lantern/MS`."""

import codecs
import re
from pathlib import Path

from wordsmoke.words.reader.collector import Collector

_COUNT = re.compile(r"\s*+(\d{1,9})[ \t]*+(?:#.*)?\n")
_FLAGGED = re.compile(r"\w/[\w!-~]+$", re.MULTILINE)
_STEM_END = re.compile(r"(?<!\\)/|\t| \w\w:")
_SET = re.compile(rb"^(?:\xef\xbb\xbf)?SET[ \t]+(?:microsoft-)?([\w-]+)", re.MULTILINE)


def is_hunspell(text: str, suffix: str) -> bool:
    count = _COUNT.match(text)
    if count is None:
        return False
    return suffix == ".dic" or _FLAGGED.search(text[:2000]) is not None


def read_hunspell(text: str, name: str, into: Collector) -> None:
    into.format = "hunspell dictionary"
    into.note("stems only: the endings that the flags stand for are not added")
    if re.fullmatch(r"[a-z]{2}(?:[_-]\w+)?\.dic", name):
        into.declare_language(name[:2])
    lines = ((number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip())
    into.skip(*next(lines), "the number of stems", routine=True)
    for number, line in lines:
        if line.startswith(("\t", "#", "/", "    ")):
            into.skip(number, line, "comment", routine=True)
        else:
            into.add(number, _STEM_END.split(line, 1)[0].replace("\\/", "/"))


def declared_encoding(path: Path) -> str | None:
    """A dictionary's encoding is named in the affix file beside it."""
    affixes = path.with_suffix(".aff") if path.suffix == ".dic" else None
    try:
        if affixes is None or not affixes.is_file():
            return None
        with affixes.open("rb") as stream:
            found = _SET.search(stream.read(100_000))
        return codecs.lookup(found[1].decode()).name if found else None
    except (OSError, LookupError):
        return None
