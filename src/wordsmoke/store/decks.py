"""Decks: the words and choices that games in the browser are dealt from, and their expiry."""

import json
import sqlite3
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Self

from wordsmoke.hangman.dealer import Difficulty, Setup
from wordsmoke.words.themes import THEMES, pool, theme
from wordsmoke.words.wordlist import Entry, WordList

COMMON = "common"  # the pool, named as if it were a theme


@dataclass(frozen=True, slots=True)
class DeckOptions:
    """The maker's choices. They are stored by name, so a new one needs only a default."""

    rules: str
    lives: int
    language: str
    art: str
    difficulty: Difficulty | None = None
    evil: bool = False
    clues: bool = True
    hints: bool = True

    @property
    def setup(self) -> Setup:
        return Setup(
            self.rules, self.lives, self.language, difficulty=self.difficulty, evil=self.evil
        )

    @classmethod
    def loads(cls, stored: str) -> Self:
        return cls(**json.loads(stored))


@dataclass(frozen=True, slots=True)
class Deck:
    """`words` stays as JSON until it is needed, because a user's list can be long."""

    title: str
    size: int
    options: DeckOptions
    words: str

    def word_list(self) -> WordList:
        words = json.loads(self.words)
        if isinstance(words, str):
            # A later release may have dropped the theme.
            return theme(words) if words in THEMES else pool()
        return WordList(tuple(Entry(*pair) for pair in words), self.title, self.options.language)


def pack(words: str | Iterable[Entry]) -> str:
    """A theme's name, or entries, as `Deck.words`."""
    return json.dumps(words if isinstance(words, str) else list(words), ensure_ascii=False)


def add(connection: sqlite3.Connection, deck: Deck, now: float) -> int:
    ((deck_id,),) = connection.execute(
        "INSERT INTO decks (created, title, size, options, words) VALUES (?, ?, ?, ?, ?)"
        " RETURNING id",
        (now, deck.title, deck.size, json.dumps(asdict(deck.options)), deck.words),
    )
    return int(deck_id)


def load(connection: sqlite3.Connection, deck_id: int) -> Deck:
    title, size, options, words = connection.execute(
        "SELECT title, size, options, words FROM decks WHERE id = ?", (deck_id,)
    ).fetchone()
    return Deck(title, size, DeckOptions.loads(options), words)


def remove(connection: sqlite3.Connection, deck_id: int) -> None:
    """Delete a deck with its challenge, players and attempts."""
    connection.execute("DELETE FROM decks WHERE id = ?", (deck_id,))


_LAST_USED = "coalesce((SELECT max(updated) FROM players WHERE deck = decks.id), created)"


def last_used(connection: sqlite3.Connection, deck_id: int) -> float:
    query = f"SELECT {_LAST_USED} FROM decks WHERE id = ?"
    return float(connection.execute(query, (deck_id,)).fetchone()[0])


def unused_since(connection: sqlite3.Connection, *, games: float, challenges: float) -> list[int]:
    """The decks last used before the time given for their kind."""
    rows = connection.execute(
        f"SELECT id FROM decks WHERE {_LAST_USED}"
        " < CASE WHEN id IN (SELECT deck FROM challenges) THEN ? ELSE ? END",
        (challenges, games),
    )
    return [deck_id for (deck_id,) in rows]


def bytes_in_use(connection: sqlite3.Connection) -> int:
    query = (
        "SELECT (page_count - freelist_count) * page_size"
        " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
    )
    return int(connection.execute(query).fetchone()[0])
