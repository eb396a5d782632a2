"""Reading a word list in whatever form somebody saved it.

Each format's module hands what it finds to one `Collector`. Text with no format of its own goes
through `outline` (which lines are items), `separators` (what divides them), and then `listing`
or `table`. Modules that need a parser are imported when a file calls for them.
"""

import gc
import re
from pathlib import Path, PurePath

from wordsmoke.errors import WordsmokeError
from wordsmoke.files import StrPath, read_bytes
from wordsmoke.text import printable
from wordsmoke.words.alphabet import alphabet_of
from wordsmoke.words.reader import limits
from wordsmoke.words.reader.anki import is_anki, read_anki
from wordsmoke.words.reader.binary import read_binary
from wordsmoke.words.reader.cleaning import visible
from wordsmoke.words.reader.code_pages import decode_list
from wordsmoke.words.reader.collector import Collector
from wordsmoke.words.reader.hunspell import declared_encoding, is_hunspell, read_hunspell
from wordsmoke.words.reader.reading import Reading
from wordsmoke.words.reader.typed import read_typed

_JSON = re.compile(r'\s*+(?:\{\s*+["}]|\[\s*+["{\[]|\[\s*+\]\s*+$)')
_HTML = re.compile(
    r"\s*+(?:<\?xml[^>]*+>\s*+)?<(?:!doctype html|html|meta|table|[uo]l)\b[^<>]*+>\s*+<", re.I
)
_FENCE = re.compile(r"\s*+```\w*+ *+\n")
_COMMENTS = re.compile(r"(?:\s*+//.*+\n)++")
_XML = re.compile(r"\s*+<(?:\?xml|!DOCTYPE|kvtml)")


def read_words(
    path: StrPath,
    *,
    column: str | int | None = None,
    separator: str | None = None,
    encoding: str | None = None,
    language: str | None = None,
) -> Reading:
    """Read a file of words. Whatever the options leave unsaid is worked out from the file.

    Raises AmbiguousList if an option is needed, and WordsmokeError if there are no words to read.
    """
    return parse_words(
        read_bytes(path, limits.MAX_BYTES),
        Path(path).name,
        column=column,
        separator=separator,
        encoding=encoding or declared_encoding(Path(path)),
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
    """As `read_words`, for an upload or pasted text. The ending of `name` is a hint."""
    name = printable(name)
    into = Collector(
        suffix=PurePath(name).suffix.lower(),
        column=None if column is None else str(column).strip() or None,
        separator=separator or None,
        language=alphabet_of(language).language if language else None,
    )
    # Nothing here makes a cycle, and searching a long list for one takes a third of the time.
    collecting = gc.isenabled()
    gc.disable()
    try:
        limits.check(len(data), limits.MAX_BYTES, "bytes")
        if isinstance(data, str):
            _read_text(data.replace("\r\n", "\n").replace("\r", "\n"), name, into)
        elif not read_binary(data, into):
            _read_text(decode_list(data, name, encoding or None, into), name, into)
        return into.finish(name)
    except WordsmokeError as error:
        error.args = (f"{name}: {str(error).removeprefix(f'{name}: ')}",)
        raise
    finally:
        if collecting:
            gc.enable()


def _read_text(text: str, name: str, into: Collector) -> None:
    text = visible(text)
    limits.check(text.count("\n"), limits.MAX_LINES, "lines")
    text = _unfenced(text)
    code = _uncommented(text)
    if _JSON.match(code) or (into.suffix == ".json" and code.lstrip().startswith(("[", "{"))):
        from wordsmoke.words.reader.json_lists import read_json

        read_json(code, into)
    elif _HTML.match(text) or (into.suffix in (".html", ".htm") and "</" in text):
        from wordsmoke.words.reader.documents import html_text

        read_typed(visible(html_text(text)), into)
        into.format = "HTML page"
    elif _XML.match(text):
        from wordsmoke.words.reader.kvtml import read_kvtml

        read_kvtml(text, into)
    elif is_anki(text):
        read_anki(text, into)
    elif is_hunspell(text, into.suffix):
        read_hunspell(text, name, into)
    else:
        read_typed(text, into)


def _unfenced(text: str) -> str:
    """Text copied from a chat comes in a code fence. Its lines keep their numbers."""
    fence = _FENCE.match(text)
    if fence is None or text.count("```") != 2:
        return text
    return "\n" * fence[0].count("\n") + text[fence.end() :].replace("```", "")


def _uncommented(text: str) -> str:
    """JSON has no comments, but people put them above it."""
    comments = _COMMENTS.match(text)
    return "\n" * comments[0].count("\n") + text[comments.end() :] if comments else text
