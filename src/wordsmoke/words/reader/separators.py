"""Finding what divides a line: into cells, into a word and its clue, or not at all."""

import csv
import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from itertools import repeat
from statistics import fmean
from typing import NamedTuple

from wordsmoke.errors import WordsmokeError
from wordsmoke.text import quoted
from wordsmoke.words.reader.collector import Collector
from wordsmoke.words.reader.header import is_plain_header
from wordsmoke.words.reader.labels import is_section
from wordsmoke.words.reader.reading import AmbiguousList


class Separator(NamedTuple):
    name: str
    text: str  # as it is usually written
    pattern: re.Pattern[str] | None = None  # every way to write it, if there are several
    pairs: bool = False  # it divides a line once, and any later one is part of the clue

    def split(self, line: str) -> list[str]:
        if self.pattern:
            return self.pattern.split(line.strip(), maxsplit=int(self.pairs))
        if '"' in line and len(self.text) == 1:
            for form in (line, line.replace(f'" {self.text}', f'"{self.text}')):
                if rows := self._as_csv([form]):
                    return rows[0]
        return line.split(self.text, 1 if self.pairs else -1)

    def split_all(self, lines: list[str]) -> Iterable[list[str]]:
        """As `split` for each, but sooner."""
        if self.pattern:
            return map(self.pattern.split, map(str.strip, lines), repeat(int(self.pairs)))
        rows = self._as_csv(lines) if len(self.text) == 1 and not self.pairs else []
        return rows if len(rows) == len(lines) else map(self.split, lines)

    def _as_csv(self, lines: list[str]) -> list[list[str]]:
        with suppress(csv.Error, ValueError):  # then their quotes are only characters
            return [*csv.reader(lines, delimiter=self.text, skipinitialspace=True, strict=True)]
        return []

    def uses(self, line: str) -> int:
        return len(self.pattern.findall(line)) if self.pattern else line.count(self.text)

    def find(self, line: str) -> int:
        if self.pattern is None:
            return line.find(self.text)
        found = self.pattern.search(line)
        return found.start() if found else -1


NONE = Separator("none", "\n")
TAB = Separator("tab", "\t")
COMMA = Separator("comma", ",")
SEMICOLON = Separator("semicolon", ";")
PIPE = Separator("pipe", "|", re.compile(r"\|(?<!\\\|)"))
SPACE = Separator("space", " ", re.compile(r"\s+"))
DASH = Separator(
    "dash", " - ", re.compile(r" [-–—]{1,3}(?![>\d])|[-–] |—|--|\.\.\.\.+"), pairs=True
)
COLON = Separator("colon", ": ", re.compile(r":(?![/\d]):?|："), pairs=True)
EQUALS = Separator("equals", " = ", re.compile(r"=>?|-{1,2}>|→"), pairs=True)
GAP = Separator("gap", "  ", re.compile(r"\s{2,}"))
NUMBERS = Separator("number", " ", re.compile(r"\s(?=\(?\d{1,3}[.)] ?[^\W\d])"))
_COUNTS = Separator("space", " ", re.compile(r" (?=[\d.]++$)"))
_FIRST_COMMA = Separator("comma", ",", re.compile(r",(?! )"))
_WIDE_COMMA = Separator("comma", "、", re.compile("[，、،]"))

PAIRS = (DASH, COLON, EQUALS)
_DELIMITERS = (TAB, PIPE, SEMICOLON, COMMA)
_NAMED = {one.name: one for one in (NONE, SPACE, GAP, *_DELIMITERS, *PAIRS)}
_NAMED |= {"\\t": TAB, "\\n": NONE, "\n": NONE, "newline": NONE, ":": COLON}
_NAMED |= {one.text: one for one in (SPACE, *_DELIMITERS)}

_QUOTED = re.compile(r'"[^"]*+"')
_SYMBOLS = re.compile(r"(?<=[\w ])(?:[~@#^$%*/\\+]++|>>++|<>)(?=[\w ])")
_DOTS = re.compile(r" [-–—•·/] ")
_UNLIKELY = {
    r"\w+-": Separator("hyphen", "-", pairs=True),
    r"\w{4,}(?: \w+)?\. ": Separator("full stop", ". ", pairs=True),
    r"[A-Z]{3,} (?=.?[a-z ])": Separator("space", " ", pairs=True),
}
_TIGHT_COMMA = re.compile(r",[^ \d]")
_LITTLE_WORDS = re.compile(
    r"\b(?:\w\w?|the|and|for|you|your|are|not|with|los|las|les|una|une|que|der|die|das|und|ist)\b"
)


def named(text: str) -> Separator:
    """The separator that a user or a file asks for, by name or as it is written."""
    if not 0 < len(text) <= 20:
        raise WordsmokeError(f"{quoted(text)} is no separator; try tab, space, none or ';'")
    once = text.strip() in ("-", "–", "—", "=")
    return _NAMED.get(text.lower()) or Separator(quoted(text), text, pairs=once)


def detect(texts: list[str], into: Collector) -> Separator:
    """The separator of a file, from a sample of its lines."""
    lines = [_QUOTED.sub("x", text[:2000]) for text in texts]
    if sum(line.startswith("|") for line in lines) > 1:
        return PIPE
    for text in texts[:5]:
        for delimiter in _DELIMITERS:
            if is_plain_header(delimiter.split(text[:2000])):
                return delimiter
    if len(lines) == 1 and len(dots := _DOTS.findall(lines[0])) > 2 and "," not in lines[0]:
        return Separator(quoted(dots[0].strip()), dots[0])
    found = _commonest(lines)
    if found is COMMA and _are_cards(texts):
        return _FIRST_COMMA
    if found is COMMA and into.suffix != ".csv":
        return _comma_or_phrases(lines)
    if found in PAIRS:
        if found is COLON and _are_titles(lines):
            into.warn("clues start at the colon; if these are titles, use --separator none")
        return _clues_or_groups(found, lines)
    found = found or _occasional(lines) or _unlikely(lines, into)
    return found or _spaces_or_phrases(lines, into)


def _share(separator: Separator, lines: list[str]) -> float:
    return sum(separator.find(line) > 0 for line in lines) / len(lines)


def _commonest(lines: list[str]) -> Separator | None:
    """The separator in most lines. Of two as common, the earlier: the later is in the clue."""
    if _share(TAB, lines) >= 0.5:
        return TAB
    candidates = [PIPE, SEMICOLON, *PAIRS, COMMA, _WIDE_COMMA, *_home_made(lines)]
    shares = {one: _share(one, lines) for one in candidates}
    if sum(shares[one] for one in PAIRS) >= 0.5:  # people mix them
        best = max(PAIRS, key=shares.__getitem__)
        shares[best] = sum(any(one.find(line) > 0 for one in PAIRS) for line in lines) / len(lines)
    if not any(map(_TIGHT_COMMA.search, lines)) and len(lines) > 1:
        shares[COMMA] *= 0.99  # with a space after it, it may be mere punctuation
    top = max(shares.values())
    if top < 1 or len(lines) > 1 or not any(shares[one] for one in PAIRS):
        for layout, least in ((NUMBERS, 0.5), (GAP, 0.65), (_COUNTS, 0.9)):
            if _share(layout, lines) >= max(least, top + 0.02) and _is_layout(layout, lines):
                return layout
    tied = [one for one in candidates if shares[one] == top]
    return min(tied, key=lambda one: _position(one, lines)) if top >= 0.49 else None


def _is_layout(separator: Separator, lines: list[str]) -> bool:
    """One line with one double space, or one final number, is no layout."""
    return len(lines) > 2 or max(len(separator.split(line)) for line in lines) > 2


def _position(separator: Separator, lines: list[str]) -> float:
    return fmean(place for line in lines if (place := separator.find(line)) > 0)


def _home_made(lines: list[str]) -> list[Separator]:
    """A separator such as `~` or `##`: Quizlet lets people type their own."""
    symbols = Counter(run for line in lines for run in set(_SYMBOLS.findall(line)))
    return [
        named(run)
        for run, count in symbols.most_common(1)
        if count >= max(2, 0.8 * len(lines)) and len(run) < 6
    ]


def _are_cards(texts: list[str]) -> bool:
    """Quizlet puts a bare comma after each term, and quotes none of those in a definition."""
    clues = [text[:2000].partition(",")[2] for text in texts if "," in text]
    if len(clues) < 2 or any(clue[:1] in ' "' or _FIRST_COMMA.uses(clue) for clue in clues):
        return False
    return any(", " in clue for clue in clues) and not any(text[0] == '"' for text in texts)


def _comma_or_phrases(lines: list[str]) -> Separator:
    rows = [line.split(",") for line in lines if "," in line]
    if len(lines) == 1 or any(map(_TIGHT_COMMA.search, lines)):
        return COMMA
    size = fmean(_size(cell) for row in rows for cell in row)
    # Among other titles or sayings, it takes less to show that these are some too.
    phrases = sum(" " in line and "," not in line for line in lines)
    if phrases > 1 and size >= 1.25 and all(line[0].isupper() for line in lines):
        return NONE
    if fmean(" " in row[0].strip() for row in rows) <= 0.5 or size < 1.6:
        return COMMA
    if len(rows) < len(lines):
        return NONE
    doubt = f"the comma in {quoted(lines[0])} may be part of a phrase or may end it"
    raise _either(NONE, COMMA, doubt)


def _are_titles(lines: list[str]) -> bool:
    """Whether lines are like `Toy Story: The Musical`, and longer than `Peru: Lima`."""
    return all(map(str.istitle, lines)) and max(map(_size, lines)) > 2


def _clues_or_groups(separator: Separator, lines: list[str]) -> Separator:
    """Tell `glacier: slow, cold ice` from `Animals: cat, dog, hen`."""
    pairs = [pair for line in lines if len(pair := separator.split(line)) == 2]
    for _, rest in pairs:
        parts = rest.split(",")
        if len(parts) < 3 or fmean(map(_size, parts)) > 1.4:
            return separator
    if len(pairs) == 1 or all(is_section(label) for label, _ in pairs):
        return COMMA
    if separator is not COLON:
        return separator
    doubt = f"{quoted(lines[0])} may be a word with its clue or a group of words"
    raise _either(COLON, COMMA, doubt)


def _occasional(lines: list[str]) -> Separator | None:
    """A delimiter in a few lines, as when only some words have clues."""
    for delimiter in (TAB, PIPE):
        if _share(delimiter, lines):
            return delimiter
    for delimiter in (SEMICOLON, COMMA):
        uses = [line for line in lines if delimiter.text in line]
        tight = all(f"{delimiter.text} " not in line[: delimiter.find(line) + 2] for line in uses)
        if uses and tight and not re.search(r"\d,\d{3}", uses[0]):
            return delimiter
    return None


def _unlikely(lines: list[str], into: Collector) -> Separator | None:
    """A mark that seldom starts a clue, but here follows one word in every line."""
    for pattern, separator in _UNLIKELY.items():
        if len(lines) > 1 and all(re.match(pattern + r"(?:\S+ ){2}\S", line) for line in lines):
            into.warn(f"clues start at the first {separator.name}; if not, use --separator none")
            return separator
    return None


def _spaces_or_phrases(lines: list[str], into: Collector) -> Separator:
    """Tell rows of words from phrases, which have little words, capitals and uneven lengths."""
    sizes = [_size(line) for line in lines[:-1] or lines]
    text = " ".join(lines)
    sentences = sum(line[0].isupper() and line[1:].islower() for line in lines)
    if min(sizes) < 3 or sentences > len(lines) / 2 or re.search(r"[.,!?:;(]| - ", text):
        return NONE
    little = _LITTLE_WORDS.findall(text.lower())
    bare = len(little) < 0.08 * _size(text)
    even = len(set(sizes)) == 1 and _size(lines[-1]) <= sizes[0]
    if bare and fmean(sizes) >= (4 if even else 5):
        into.warn("read as words divided by spaces; if they are phrases, use --separator none")
        return SPACE
    rows = even and len(lines) >= (1 if sizes[0] > 8 else 3 if bare or sizes[0] > 5 else 5)
    # Phrases use "the" again and again, where a list of words has it once.
    if (rows and len(set(little)) >= 0.9 * len(little)) or min(sizes) > 15:
        raise _either(NONE, SPACE, f"{quoted(lines[0])} may be one phrase or a row of words")
    return NONE


def _either(one: Separator, other: Separator, doubt: str) -> AmbiguousList:
    advice = f"say which with --separator {one.name} or --separator {other.name}"
    return AmbiguousList(f"{doubt}; {advice}", "separator", (one.name, other.name))


def _size(text: str) -> int:
    return len(text.split())
