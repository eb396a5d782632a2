"""What the terminal game keeps. When the store fails, the player is told once and plays on."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple, TypeVar

from wordsmoke.errors import WordsmokeError
from wordsmoke.hangman.drawings import ART
from wordsmoke.hangman.game import Status
from wordsmoke.hangman.options import Options
from wordsmoke.hangman.round import Round
from wordsmoke.store import statistics
from wordsmoke.store.claims import Claim
from wordsmoke.store.database import Database, StoreError, open_database

T = TypeVar("T")

_MAX_UNFINISHED = 100
_UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, WordsmokeError)


class Saved(NamedTuple):
    name: str
    options: Options
    round: Round


class Journal:
    def __init__(self, database: Database | None = None) -> None:
        self._database = database or open_database()
        self._warning = self._database.warning
        self._failed = False

    @property
    def is_keeping(self) -> bool:
        """Whether what is saved will be there next time."""
        return self._database.path is not None and not self._failed

    def take_warning(self) -> str:
        """What went wrong with the store, if the player has not yet been told."""
        warning, self._warning = self._warning, ""
        return warning

    def claim(self, name: str) -> Claim | None:
        """The sole right to play a game, unless it is open elsewhere."""
        path = self._database.path
        claim = Claim(path and path.parent, name)
        return claim if claim.take() else None

    def unfinished(self) -> Iterator[Saved]:
        """The saved games, latest first."""
        for name, options, stored in self._run(
            "SELECT id, setup, round FROM games ORDER BY updated DESC"
        ):
            with suppress(*_UNREADABLE):  # one bad row is left alone, and stops nothing
                saved = Saved(name, Options.loads(options), Round.loads(stored))
                if saved.round.game.status is Status.PLAYING and saved.options.drawing in ART:
                    yield saved

    def save(self, game: Saved, *, count: bool = False) -> None:
        """Keep a game while it can go on. With `count`, its result enters the statistics."""

        def write(connection: sqlite3.Connection) -> None:
            if count:
                statistics.record(connection, game.round.game, time.time())
            connection.execute("DELETE FROM games WHERE id = ?", (game.name,))
            if game.round.game.status is Status.PLAYING:
                row = (game.name, game.options.dumps(), game.round.dumps(), time.time())
                connection.execute("INSERT INTO games VALUES (?, ?, ?, ?)", row)
            connection.execute(
                "DELETE FROM games WHERE id IN"
                " (SELECT id FROM games ORDER BY updated DESC LIMIT -1 OFFSET ?)",
                (_MAX_UNFINISHED,),
            )

        self._attempt(write)

    def discard(self, name: str) -> None:
        self._run("DELETE FROM games WHERE id = ?", name)

    def drawn(self, list_key: str) -> set[str]:
        return {word for (word,) in self._run("SELECT word FROM drawn WHERE list = ?", list_key)}

    def add_drawn(self, list_key: str, word: str, *, afresh: bool) -> None:
        if afresh:
            self._run("DELETE FROM drawn WHERE list = ?", list_key)
        self._run("INSERT OR IGNORE INTO drawn VALUES (?, ?)", list_key, word)

    def statistics(self) -> statistics.Statistics:
        return self._attempt(statistics.statistics) or statistics.Statistics(0, 0, 0, 0, {})

    def menu_options(self) -> Options:
        for (stored,) in self._run("SELECT value FROM preferences WHERE name = 'options'"):
            with suppress(*_UNREADABLE):
                return Options.loads(stored)
        return Options()

    def keep_menu_options(self, options: Options) -> None:
        self._run("INSERT OR REPLACE INTO preferences VALUES ('options', ?)", options.dumps())

    def _run(self, statement: str, *values: str) -> list[tuple[str, ...]]:
        return self._attempt(lambda db: db.execute(statement, values).fetchall()) or []

    def _attempt(self, work: Callable[[sqlite3.Connection], T]) -> T | None:
        if self._failed:
            return None
        try:
            with self._database.transaction() as connection:
                return work(connection)
        except StoreError as error:
            self._failed, self._warning = True, f"{error}. Nothing more will be saved."
            return None
