"""Reading JSON: arrays of words or of records, objects of clues, and groups of any of these."""

import json
import re
from collections.abc import Iterator
from itertools import chain, count

from wordsmoke.errors import WordsmokeError
from wordsmoke.text import quoted
from wordsmoke.words.reader import limits
from wordsmoke.words.reader.collector import Collector
from wordsmoke.words.reader.header import MAX_COLUMNS, Row
from wordsmoke.words.reader.labels import Label, label_of
from wordsmoke.words.reader.outline import SAMPLE
from wordsmoke.words.reader.table import Table, read_table

_NOT_SPACE = re.compile(r"\S")
_LIST_KEYS = ("entries", "words", "wordlist", "items", "cards", "terms", "list", "data")
_MAX_DEPTH = 10


def read_json(text: str, into: Collector) -> None:
    into.format = "JSON"
    limits.check(text.count(","), limits.MAX_CELLS, "values")
    limits.check(text.count("[") + text.count("{"), limits.MAX_LINES, "arrays and objects")
    _Walk(into).read(_parse(text), 0)


def _parse(text: str) -> object:
    """One JSON value, or an array of them if there is one a line."""
    decoder = json.JSONDecoder(parse_int=float, strict=False)
    values, place = [], 0
    try:
        while start := _NOT_SPACE.search(text, place):
            value, place = decoder.raw_decode(text, start.start())
            values.append(value)
    except json.JSONDecodeError as error:
        raise WordsmokeError(f"not valid JSON at line {error.lineno}: {error.msg}") from None
    except RecursionError:
        raise WordsmokeError("JSON nested too deeply") from None
    return values[0] if len(values) == 1 else values


class _Walk:
    """A parsed value has no lines, so its items are numbered in their place."""

    def __init__(self, into: Collector) -> None:
        self.into = into
        self.numbers = count(1)

    def read(self, value: object, depth: int) -> None:
        if depth > _MAX_DEPTH:
            raise WordsmokeError("JSON nested too deeply")
        if isinstance(value, dict):
            self._object(value, depth)
        elif isinstance(value, list):
            self._array(value, depth)
        elif isinstance(value, str):
            self.into.add(next(self.numbers), value)
        else:
            self.into.skip(next(self.numbers), _cell(value) or "null", "not text")

    def _array(self, values: list[object], depth: int) -> None:
        some = values[:SAMPLE]
        if any(isinstance(value, dict) and _list_key(value) is None for value in some):
            self._records(values)
        elif some and all(isinstance(value, list) and _is_flat(value) for value in some):
            read_table(Table(list(self._rows(values))), self.into)
        else:
            for value in values:
                self.read(value, depth + 1)

    def _object(self, value: dict[str, object], depth: int) -> None:
        if key := _list_key(value):
            self._wrapper(value, key, depth)
        elif any(label_of(key) is Label.WORD for key in list(value)[:10]) and _is_record(value):
            self._records([value])
        else:
            groups = any(isinstance(inner, list) for inner in value.values())
            for key, inner in value.items():
                self._member(key, inner, depth, among_groups=groups)

    def _wrapper(self, value: dict[str, object], key: str, depth: int) -> None:
        """An object with its words under one key, and perhaps details under others."""
        language = value.get("language") or value.get("lang")
        if isinstance(language, str):
            self.into.declare_language(language)
        if unused := [quoted(other) for other in value if other != key]:
            self.into.note(f"keys not used for words: {', '.join(unused[:12])}")
        self.read(value[key], depth + 1)

    def _member(self, key: str, inner: object, depth: int, *, among_groups: bool) -> None:
        if isinstance(inner, dict) and (clue := _clue_key(inner)):
            self.into.add(next(self.numbers), key, _cell(inner[clue]))
        elif isinstance(inner, list | dict):
            self.into.note("keys were taken as the names of groups, not as words")
            self.read(inner, depth + 1)
        elif among_groups:
            self.into.skip(next(self.numbers), f"{key}: {_cell(inner)}", "beside the lists")
        elif key.isdigit():
            self.read(inner, depth + 1)
        else:
            self.into.add(next(self.numbers), key, inner if isinstance(inner, str) else "")

    def _records(self, values: list[object]) -> None:
        records = [value for value in values if isinstance(value, dict)]
        keys = list(dict.fromkeys(chain.from_iterable(records)))
        if len(keys) > MAX_COLUMNS or (len(keys) == len(records) > 2 and len(records[0]) == 1):
            self.read({key: record[key] for record in records for key in record}, _MAX_DEPTH - 1)
            values = [value for value in values if not isinstance(value, dict)]
            keys = []
        limits.check(len(keys) * len(values), limits.MAX_CELLS, "values")
        rows = list(self._rows(values, keys))
        del values[:], records[:]  # half of a big file's memory
        read_table(Table(rows, header=keys, cards=True), self.into)

    def _rows(self, values: list[object], keys: list[str] | None = None) -> Iterator[Row]:
        for value in values:
            if isinstance(value, dict) and keys:
                value = [*map(value.get, keys)]
            if not isinstance(value, list):
                self.read(value, _MAX_DEPTH)
            elif any(cells := [*map(_cell, value)]):
                yield next(self.numbers), cells


def _list_key(value: dict[str, object]) -> str | None:
    """The key of the list, in an object like `{"title": "Pets", "words": [...]}`."""
    if len(value) > 20:
        return None
    lists = {key.lower(): key for key, inner in value.items() if isinstance(inner, list | dict)}
    return next((lists[name] for name in _LIST_KEYS if name in lists), None)


def _clue_key(value: dict[str, object]) -> str | None:
    return next((key for key in list(value)[:10] if label_of(key) is Label.CLUE), None)


def _is_record(value: dict[str, object]) -> bool:
    return len(value) == 1 or (len(value) < 10 and _clue_key(value) is not None)


def _is_flat(values: list[object]) -> bool:
    return not any(isinstance(value, list | dict) for value in values)


def _cell(value: object) -> str:
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, list):
        return "; ".join(inner for inner in value if isinstance(inner, str))
    return f"{value:g}" if isinstance(value, float) else ""
