"""What divides a line: into cells, into a word and its clue, or not at all."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import repeat
from typing import NamedTuple

from wordsmoke.text import quoted
from wordsmoke.words.reader.errors import refusal
from wordsmoke.words.reader.labels import section_of

_LIST_LABEL = re.compile(r"([^,:]{1,60}?)(?::| [-–—] )")
_LAST_AND = re.compile(r"^(?:and|&) | (?:and|&) (?=\w+\.$)")
_csv = partial(csv.reader, skipinitialspace=True, strict=True)


class Separator(NamedTuple):
    name: str
    text: str  # as it is usually written
    pattern: re.Pattern[str] | None = None  # every way to write it, if there are several
    limit: int = 0  # how often it divides a line, if any later one is part of the clue
    others: tuple["Separator", ...] = ()  # to try on a line that lacks it

    def split(self, line: str) -> list[str]:
        """The cells, stripped."""
        if self.pattern:
            cells = self.pattern.split(line.strip(), self.limit)
        elif '"' in line and len(self.text) == 1:
            cells = self._as_csv(line)
        elif self.limit:
            cells = line.rstrip(" ,;").split(self.text, self.limit)
        else:
            run = self is COMMA and ", " in line and (line.count(", ") > 1 or _is_labelled(line))
            cells = _run_of_words(line) if run else line.split(self.text)
        if len(cells) == 1 and self.others:
            cells = next((other.split(line) for other in self.others if other.divides(line)), cells)
        return [*map(str.strip, cells)]

    def split_plainly(self, lines: list[str]) -> Iterator[list[str]]:
        """As `split` for each line that it divides, but sooner, and without stripping the cells."""
        if self.pattern:
            return map(self.pattern.split, map(str.strip, lines), repeat(self.limit))
        text = "".join(lines)
        if '"' in text or (self is COMMA and ", " in text):
            return map(self.split, lines)
        trimmed = map(str.rstrip, lines, repeat(" ,;" if self.limit else ""))
        return map(str.split, trimmed, repeat(self.text), repeat(self.limit or -1))

    def find(self, line: str) -> int:
        if self.pattern is None:
            return line.find(self.text)
        return found.start() if (found := self.pattern.search(line)) else -1

    def divides(self, line: str) -> bool:
        return self.find(line) > 0

    def _as_csv(self, line: str) -> list[str]:
        for form in (line, line.replace(f'" {self.text}', f'"{self.text}')):
            with suppress(csv.Error, ValueError):  # then its quotes are only characters
                (cells,) = _csv([form], delimiter=self.text)
                if self.limit and len(cells) > self.limit:
                    cells[self.limit :] = [f"{self.text} ".join(filter(None, cells[self.limit :]))]
                return cells
        return line.split(self.text, self.limit or -1)


NONE = Separator("none", "\n")
TAB = Separator("tab", "\t")
COMMA = Separator("comma", ",")
SEMICOLON = Separator("semicolon", ";")
PIPE = Separator("pipe", "|")
SPACE = Separator("space", " ", re.compile(r"\s+"))
GAP = Separator("gap", "  ", re.compile(r"\s{2,}"))
# After a comma, a hyphen that touches a letter starts an ending, as in `die Katze, -n`.
_DASHES = r" (?!(?<=, )-\w)[-–—]{1,3}(?![>\d])|- |– |—|--|\.\.\.\.+"
DASH = Separator("dash", " - ", re.compile(_DASHES), 1)
COLON = Separator("colon", ": ", re.compile(r":(?![/\d]):?|："), 1)
EQUALS = Separator("equals", " = ", re.compile(r"=>?|-{1,2}>|→"), 1)

PAIRS = (DASH, COLON, EQUALS)
DELIMITERS = (TAB, PIPE, SEMICOLON, COMMA)
_NAMED = {one.name: one for one in (NONE, SPACE, GAP, *DELIMITERS, *PAIRS)}
_NAMED |= {"\\t": TAB, "\\n": NONE, "\n": NONE, "newline": NONE, ":": COLON}
_NAMED |= {one.text: one for one in (SPACE, *DELIMITERS)}


def named(text: str) -> Separator:
    """The separator that a user or a file asks for, by name or as it is written."""
    if not 0 < len(text) <= 20:
        raise refusal("no_separator", name=quoted(text))
    once = text.strip() in ("-", "–", "—", "=")
    return _NAMED.get(text.lower()) or Separator(quoted(text), text, limit=int(once))


def _is_labelled(line: str) -> bool:
    return bool(section_of(line) and _LIST_LABEL.match(line))


def _run_of_words(line: str) -> list[str]:
    """The cells of `Animals: cat, dog, and hen.` The label keeps its colon."""
    label = _LIST_LABEL.match(line)
    *cells, last = line[label.end() if label else 0 :].split(",")
    if line.count(" ") > 2 * len(cells) + 5:  # prose, then: a clue with commas in it
        return line.split(",")
    ending = [part.removesuffix(".") for part in _LAST_AND.split(last.strip()) if part]
    return ([f"{label[1]}:"] if label else []) + cells + ending
