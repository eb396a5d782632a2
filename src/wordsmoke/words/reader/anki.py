"""Reading Anki's "Notes in Plain Text" and "Cards in Plain Text" exports."""

import html
import re

from wordsmoke.words.reader import separators
from wordsmoke.words.reader.collector import Collector
from wordsmoke.words.reader.header import Row
from wordsmoke.words.reader.outline import Line, items, sample
from wordsmoke.words.reader.table import Table, read_table
from wordsmoke.words.reader.typed import numbered_lines, split_rows

_SETTING = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches"
    r"|(?:notetype|deck|tags|guid) column):(.*)"
)
# Older versions write no settings, but their fields give them away.
_TELLTALE = re.compile(r"\[sound:|\{\{c\d+::|&nbsp;|<br ?/?>|<div>|<img src=")
_MEDIA = re.compile(
    r"\[(?:sound|anki):[^\[\]]*+\]|<(style|script|rt)\b[^<>]*+>[^<]*+</\1>", re.IGNORECASE
)
_BREAK = re.compile(r"</?(?:br|div|p|li|hr)\b[^<>]*+>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*+>")
_CLOZE = re.compile(r"\{\{c\d{1,3}::([^{}]*+)\}\}")
_MAX_FIELD = 20_000


def is_anki(text: str) -> bool:
    start = text[:10_000]
    return bool(_SETTING.match(start) or ("\t" in start and _TELLTALE.search(start)))


def read_anki(text: str, into: Collector) -> None:
    into.format = "Anki export"
    settings, lines = _settings(numbered_lines(text), into)
    lines = lines if settings else items(lines, into)
    if not lines:
        return
    asked = into.separator or settings.get("separator")
    separator = separators.named(asked) if asked else separators.detect(sample(lines), into)
    hidden = {value for key, value in settings.items() if key.endswith(" column")}
    markup = settings.get("html", "true").lower() != "false"
    rows: list[Row] = []
    for number, cells in split_rows(lines, separator, into):
        fields = [
            "" if str(place) in hidden else _plain(cell[:_MAX_FIELD], markup=markup)
            for place, cell in enumerate(cells, 1)
        ]
        if cloze := next(filter(_CLOZE.search, fields), None):
            _read_cloze(number, cloze, into)
        elif any(fields):
            rows.append((number, fields))
        else:
            into.skip(number, separator.text.join(cells), "only pictures or sound")
    header = separator.split(settings["columns"]) if "columns" in settings else None
    read_table(Table(rows, header=header, cards=True), into)


def _settings(lines: list[Line], into: Collector) -> tuple[dict[str, str], list[Line]]:
    settings = {}
    notes: list[Line] = []
    for number, line in lines:
        if not line.startswith("#") or notes:
            notes.append((number, line))
            continue
        into.skip(number, line, "Anki setting", routine=True)
        if setting := _SETTING.match(line):
            settings[setting[1]] = setting[2].strip() or setting[2]
    return settings, notes


def _plain(field: str, *, markup: bool) -> str:
    field = _MEDIA.sub("", field)
    if not markup:
        return field.strip()
    # Python refuses to convert a number thousands of digits long, as in a damaged `&#…;`.
    lines = (html.unescape(_TAG.sub("", line)[:4000]).strip() for line in _BREAK.split(field))
    return re.sub(r"(?<=[.,;:!?]); ", " ", "; ".join(filter(None, lines)))


def _read_cloze(number: int, field: str, into: Collector) -> None:
    """Each deletion is a word, and the sentence around it is its clue."""
    clue = _CLOZE.sub("___", field)
    for deletion in _CLOZE.findall(field):
        into.add(number, deletion.partition("::")[0], clue)
