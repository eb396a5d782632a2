"""Where every format puts what it finds, so that all obey the same rules for an entry."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from operator import attrgetter
from typing import TypeVar

from wordsmoke.errors import WordsmokeError
from wordsmoke.text import quoted
from wordsmoke.words.alphabet import alphabet_of
from wordsmoke.words.reader.cleaning import has_letter, only_words, tidy
from wordsmoke.words.reader.reading import Reading, Skipped
from wordsmoke.words.wordlist import MAX_CLUE, MAX_ENTRY, Entry

Found = tuple[int, str, str]  # a line's number, a word and its clue, not yet cleaned

_Item = TypeVar("_Item")
_BATCH = 500  # entries that are checked together, which is several times as quick
_entry = partial(tuple.__new__, Entry)  # twice as quick as Entry's own constructor
_ADDRESS = re.compile(r"://|^www\.|\w@\w+\.\w")
_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|[A-Z/0]+[!?])")


@dataclass
class Collector:
    """What the user asked for, and the reading so far."""

    suffix: str = ""
    column: str | None = None
    separator: str | None = None
    language: str | None = None

    format: str = "list"
    encoding: str | None = None
    columns: tuple[str, ...] = ()
    word_column: int | None = None
    clue_column: int | None = None
    _sheet: str | None = None
    _waiting: list[Found] = field(default_factory=list)
    _entries: dict[str, Entry] = field(default_factory=dict)
    _skipped: dict[str | None, list[Skipped]] = field(default_factory=dict)
    _notes: dict[str, None] = field(default_factory=dict)
    _warnings: dict[str, None] = field(default_factory=dict)

    @property
    def wants_every_cell(self) -> bool:
        return (self.column or "").lower() == "all"

    @property
    def is_spreadsheet(self) -> bool:
        return self.suffix in (".csv", ".tsv", ".xlsx", ".xls", ".ods")

    def add(self, line: int, word: str, clue: str = "") -> None:
        """Take an entry, or record why not."""
        self._waiting.append((line, word, clue))
        if len(self._waiting) == _BATCH:
            self._take_waiting()

    def add_all(self, lines: Sequence[int], words: Sequence[str], clues: Sequence[str]) -> None:
        """As `add` for each in turn."""
        self._take_waiting()
        if _are_clean(words, clues):
            self._keep(lines, words, clues)
        elif cleaned := [*filter(None, map(self._cleaned, lines, words, clues))]:
            self._keep(*zip(*cleaned, strict=True))

    def start_sheet(self, name: str) -> None:
        """Name a sheet in each reason from now on, as its line numbers start again."""
        self._take_waiting()
        self._sheet = name

    def skip(self, line: int, text: str, reason: str, *, routine: bool = False) -> None:
        if self._sheet is not None:
            reason = f"{reason} (sheet {quoted(self._sheet)})"
        shown = tidy(text[:MAX_ENTRY]) + "…" * (len(text) > MAX_ENTRY)
        self._skipped.setdefault(self._sheet, []).append(Skipped(line, shown, reason, routine))

    def note(self, text: str) -> None:
        """Say how something was read."""
        self._notes[text] = None

    def warn(self, text: str) -> None:
        """Own up to a guess, with the option that overrules it."""
        self._warnings[text] = None

    def declare_language(self, code: str) -> None:
        """Use the file's own language, unless the user gave one or it has no known alphabet."""
        with suppress(WordsmokeError):
            self.language = self.language or alphabet_of(code).language

    def finish(self, name: str) -> Reading:
        self._take_waiting()
        by_line = attrgetter("line")
        skipped = [one for sheet in self._skipped.values() for one in sorted(sheet, key=by_line)]
        if not self._entries:
            raise WordsmokeError(_why_no_words(skipped))
        return Reading(
            tuple(self._entries.values()),
            name,
            self.language,
            format=self.format,
            encoding=self.encoding,
            columns=self.columns,
            word_column=self.word_column,
            clue_column=self.clue_column,
            notes=tuple(self._notes),
            warnings=tuple(self._warnings),
            skipped=tuple(skipped),
        )

    def _take_waiting(self) -> None:
        found, self._waiting = self._waiting, []
        if found:
            self.add_all(*zip(*found, strict=True))

    def _keep(self, lines: Sequence[int], words: Sequence[str], clues: Sequence[str]) -> None:
        text = "\n".join(words)
        folded = self._folded(text)
        keys = words if folded == text else folded.split("\n")
        entries = [*map(_entry, zip(words, [clue or None for clue in clues], strict=True))]
        expected = len(self._entries) + len(entries)
        firsts = [*map(self._entries.setdefault, keys, entries)]
        if len(self._entries) < expected:
            for line, key, entry, first in zip(lines, keys, entries, firsts, strict=True):
                if entry is not first:
                    self._merge(line, key, entry)

    def _cleaned(self, line: int, word: str, clue: str) -> Found | None:
        if not (word.isascii() and word.isalpha() and len(word) <= MAX_ENTRY):
            word = tidy(word[: 10 * MAX_ENTRY])
            if fault := _fault(word):
                self.skip(line, word or clue, fault)
                return None
        return line, word, clue and self._clue(clue)

    def _merge(self, line: int, key: str, duplicate: Entry) -> None:
        first = self._entries[key]
        if duplicate.clue and not first.clue:
            self._entries[key] = Entry(first.word, duplicate.clue)
        lost = first.clue is not None and duplicate.clue not in (None, first.clue)
        reason = f"duplicate of {quoted(first.word)}" + ", with another clue" * lost
        self.skip(line, duplicate.word, reason, routine=not lost)

    def _folded(self, text: str) -> str:
        # Not casefold, which would make one word of German Maße and Masse.
        if self.language == "tr":
            text = text.replace("I", "ı").replace("İ", "i")
        return text.lower().replace("’", "'").replace("‘", "'").replace("ʼ", "'")

    def _clue(self, text: str) -> str:
        clue = tidy(text[: 10 * MAX_CLUE])
        if len(clue) > MAX_CLUE:
            self.warn(f"clues were cut to {MAX_CLUE:,} characters")
            return clue[: MAX_CLUE - 1] + "…"
        return "" if _SPREADSHEET_ERROR.fullmatch(clue) else clue


def batches(items: list[_Item]) -> Iterator[list[_Item]]:
    """Stretches long enough to gain by a quick way, and short enough that most can take it."""
    return (items[start : start + _BATCH] for start in range(0, len(items), _BATCH))


def _are_clean(words: Sequence[str], clues: Sequence[str]) -> bool:
    """Whether cleaning each would surely change nothing."""
    if not all(words) or max(map(len, words)) > MAX_ENTRY or max(map(len, clues)) > MAX_CLUE:
        return False
    text = " ".join([*words, *filter(None, clues)])
    return only_words("\n".join(words)) and "#" not in text and tidy(text) == text


def _fault(word: str) -> str | None:
    if len(word) > MAX_ENTRY:
        return f"longer than {MAX_ENTRY} characters"
    if word.replace(" ", "").isalpha():
        return None
    if not has_letter(word):
        return "no letters" if word else "no word"
    if "\ufffd" in word:
        return "a letter was lost when the file was saved"
    if _ADDRESS.search(word):
        return "a web or mail address"
    return "a spreadsheet error" if _SPREADSHEET_ERROR.fullmatch(word) else None


def _why_no_words(skipped: list[Skipped]) -> str:
    if not skipped:
        return "empty: it has no words"
    first = min(skipped, key=attrgetter("routine"))
    return f"no words found; line {first.line}, {quoted(first.text)}, was skipped: {first.reason}"
