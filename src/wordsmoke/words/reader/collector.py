"""Where every format puts what it finds, so that all obey the same rules for an entry."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import repeat
from operator import attrgetter

from wordsmoke.errors import WordsmokeError
from wordsmoke.text import quoted
from wordsmoke.words.alphabet import alphabet_of
from wordsmoke.words.reader.cleaning import has_letter, tidy
from wordsmoke.words.reader.reading import Reading, Skipped
from wordsmoke.words.wordlist import MAX_CLUE, MAX_ENTRY, Entry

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
    sheet: str | None = None  # named in each reason, as line numbers start again
    _entries: dict[str, Entry] = field(default_factory=dict)
    _skipped: dict[str | None, list[Skipped]] = field(default_factory=dict)
    _notes: dict[str, None] = field(default_factory=dict)
    _warnings: dict[str, None] = field(default_factory=dict)

    def add(self, line: int, word: str, clue: str = "") -> None:
        """Take an entry, or record why not."""
        if not (word.isascii() and word.isalpha() and len(word) <= MAX_ENTRY):
            word = tidy(word[: 10 * MAX_ENTRY])
            if fault := _fault(word):
                self.skip(line, word or clue, fault)
                return
        entry = _entry((word, self._clue(clue) if clue else None))
        key = word if word.isascii() and word.islower() else self._key(word)
        first = self._entries.setdefault(key, entry)
        if first is not entry:
            self._entries[key] = Entry(first.word, first.clue or entry.clue)
            lost = first.clue is not None and entry.clue not in (None, first.clue)
            reason = f"duplicate of {quoted(first.word)}" + ", with another clue" * lost
            self.skip(line, word, reason, routine=not lost)

    def add_distinct(self, words: list[str]) -> bool:
        """Take faultless words all at once. Takes none, and says so, if any is a duplicate."""
        text = "\n".join(words)
        folded = self._key(text)
        keys = words if folded == text else folded.split("\n")
        entries = dict(zip(keys, map(_entry, zip(words, repeat(None))), strict=True))
        if self._entries or len(entries) < len(words):
            return False
        self._entries = entries
        return True

    def skip(self, line: int, text: str, reason: str, *, routine: bool = False) -> None:
        if self.sheet is not None:
            reason = f"{reason} (sheet {quoted(self.sheet)})"
        shown = tidy(text[:MAX_ENTRY]) + "…" * (len(text) > MAX_ENTRY)
        self._skipped.setdefault(self.sheet, []).append(Skipped(line, shown, reason, routine))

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

    def _key(self, word: str) -> str:
        # Not casefold, which would make one word of German Maße and Masse.
        if self.language == "tr":
            word = word.replace("I", "ı").replace("İ", "i")
        if word.isascii():
            return word.lower()
        return word.lower().replace("’", "'").replace("‘", "'").replace("ʼ", "'")

    def _clue(self, text: str) -> str | None:
        clue = tidy(text[: 10 * MAX_CLUE])
        if len(clue) > MAX_CLUE:
            self.warn(f"clues were cut to {MAX_CLUE:,} characters")
            return clue[: MAX_CLUE - 1] + "…"
        return None if not clue or (clue[0] == "#" and _SPREADSHEET_ERROR.fullmatch(clue)) else clue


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
