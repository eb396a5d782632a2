"""What comes of reading a list: the entries and how they were found, or a question."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from wordsmoke.errors import WordsmokeError
from wordsmoke.text import counted, quoted
from wordsmoke.words.wordlist import WordList


class Skipped(NamedTuple):
    """A line that gave no entry. It is `routine` if nobody would miss it, like a header."""

    line: int
    text: str
    reason: str
    routine: bool = False


@dataclass(frozen=True, slots=True)
class Reading(WordList):
    """A user's list, with what was understood of the file and what was left out."""

    format: str = "list"
    encoding: str | None = None
    columns: tuple[str, ...] = ()
    word_column: int | None = None
    clue_column: int | None = None
    notes: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    skipped: tuple[Skipped, ...] = ()

    @property
    def doubts(self) -> str:
        """What to tell someone who uses the list without looking it over. Often nothing."""
        doubts = list(self.warnings)
        if lost := [line for line in self.skipped if not line.routine]:
            doubts.append(
                f"skipped {counted(len(lost), 'line')}, such as {quoted(lost[0].text)} "
                f"({lost[0].reason}); `wordsmoke words` shows how a list is read"
            )
        return "; ".join(doubts)

    def view(self) -> dict[str, object]:
        """Everything, ready for JSON."""
        return {
            "name": self.name,
            "format": self.format,
            "encoding": self.encoding,
            "language": self.language,
            "columns": list(self.columns),
            "word_column": self.word_column,
            "clue_column": self.clue_column,
            "notes": list(self.notes),
            "warnings": list(self.warnings),
            "entries": [{"word": word, "clue": clue} for word, clue in self.entries],
            "skipped": [line._asdict() for line in self.skipped],
        }


class AmbiguousList(WordsmokeError):
    """A file with more than one reading. Setting `option` to one of `choices` settles it."""

    def __init__(
        self,
        message: str,
        option: Literal["column", "separator", "encoding"],
        choices: Sequence[str] = (),
    ) -> None:
        super().__init__(message)
        self.option = option
        self.choices = tuple(choices)
