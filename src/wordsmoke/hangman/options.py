"""Everything that a player chooses before playing, in a form that can be kept."""

import json
from dataclasses import asdict, dataclass, field
from typing import Self

from wordsmoke.errors import WordsmokeError
from wordsmoke.hangman.dealer import Setup
from wordsmoke.hangman.drawings import CALCULATOR
from wordsmoke.words.themes import THEMES, pool, theme
from wordsmoke.words.wordlist import WordList

_FOREIGN_THEMES = {about.language: name for name, about in THEMES.items() if about.language != "en"}


@dataclass(frozen=True, slots=True)
class ListFile:
    """A user's list, and how to read it."""

    path: str
    column: str | None = None
    separator: str | None = None
    encoding: str | None = None


@dataclass(frozen=True, slots=True)
class Options:
    setup: Setup = field(default_factory=Setup)
    two_player: bool = False
    theme: str | None = None
    file: ListFile | None = None
    seed: int | None = None
    art: str | None = field(default=None, compare=False)  # another picture is the same game

    @property
    def drawing(self) -> str:
        return self.art or (CALCULATOR if self.setup.rules == "hp41" else "gallows")

    def load_words(self) -> WordList:
        if self.file:
            if self.file.path == "-":
                raise WordsmokeError("That list came from standard input, and was not kept.")
            from wordsmoke.words import read_words

            return read_words(**asdict(self.file), language=self.setup.language)
        name = self.theme or _FOREIGN_THEMES.get(self.setup.language or "")
        return theme(name) if name else pool()

    def dumps(self) -> str:
        """The options as stored. A new field needs a default; any other change, a migration."""
        return json.dumps(asdict(self))

    @classmethod
    def loads(cls, stored: str) -> Self:
        data = json.loads(stored)
        setup, file = data.pop("setup"), data.pop("file")
        setup["lengths"] = setup["lengths"] and tuple(setup["lengths"])
        return cls(Setup(**setup), file=file and ListFile(**file), **data)
